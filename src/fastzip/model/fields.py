"""Checks that turn a user's value into a field's normal form, or say what is wrong with it."""

from __future__ import annotations

import operator
from collections.abc import Collection, Mapping, Set
from difflib import get_close_matches
from typing import Any

from fastzip._native import plain_fields
from fastzip._native.limits import MAX_SIDE as MAX_SIDE
from fastzip.errors import InvalidInput, brief
from fastzip.model.marks import Link, Square, are_neighbours
from fastzip.results import FAIR, GRADE_VERSION, LEVELS, UNGRADED, WANTED_LEVELS

# No list of a 32x32 board comes near this, repeats included.
_MAX_ITEMS = 20_000
_MAX_TITLE = 200
# For isinstance, which is far quicker to find a dict than a Mapping.
OBJECT = (dict, Mapping)


def whole(field: str, value: Any, least: int, most: int) -> int:
    """An integer within bounds. NumPy's integers serve; booleans and floats do not."""
    if type(value) is int and least <= value <= most:
        return value
    if type(value) is not int:
        try:
            if isinstance(value, bool):
                raise TypeError
            value = operator.index(value)
        except TypeError:
            message = f"expected a whole number, not {brief(value)}"
            raise InvalidInput(message, field=field) from None
    if not least <= value <= most:
        raise InvalidInput(f"must be from {least} to {most}, not {brief(value)}", field=field)
    return int(value)


def side(field: str, value: object) -> int:
    return whole(field, value, 1, MAX_SIDE)


def flag(field: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise InvalidInput(f"expected true or false, not {brief(value)}", field=field)
    return value


def text(field: str, value: object) -> str:
    """A string that can be written as UTF-8."""
    if not isinstance(value, str):
        raise InvalidInput(f"expected text, not {brief(value)}", field=field)
    try:
        value.encode()
    except UnicodeEncodeError:
        raise InvalidInput(f"{brief(value)} is not valid Unicode", field=field) from None
    return value


def title(value: object) -> str:
    """The name of a site or a book."""
    name = text("title", value)
    if len(name) > _MAX_TITLE:
        raise InvalidInput(f"may have at most {_MAX_TITLE} characters", field="title")
    return name


def items(field: str, value: Any, length: int | None = None, *, ordered: bool = True) -> list[Any]:
    """A list, tuple or array (or a set, where order means nothing), of `length` if given."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, list | tuple | range) and (ordered or not isinstance(value, Set)):
        raise InvalidInput(f"expected a list, not {brief(value)}", field=field)
    if length is not None and len(value) != length:
        raise InvalidInput(f"expected {length} entries, not {len(value)}", field=field)
    if len(value) > _MAX_ITEMS:
        raise InvalidInput(f"{len(value)} entries are too many", field=field)
    return list(value)


def entries(
    field: str, value: object, required: Collection[str], optional: Collection[str] = ()
) -> Mapping[str, Any]:
    """An object with the required keys and no unknown one. `field` is "" at the top level."""
    if not isinstance(value, OBJECT):
        raise InvalidInput(f"expected an object, not {brief(value)}", field=field or None)
    for key in value:
        if key not in required and key not in optional:
            advice = suggestion(key, [*required, *optional])
            raise InvalidInput(f"unknown field {brief(key)}{advice}", field=field or None)
    for key in required:
        if key not in value:
            raise InvalidInput(f"the field {key!r} is missing", field=field or None)
    return value


def suggestion(word: object, known: Collection[str]) -> str:
    """The end of a message about a word that may be misspelt."""
    close = get_close_matches(word[:50].lower(), known, n=1) if isinstance(word, str) else []
    return f"; did you mean {close[0]!r}?" if close else ""


def square(field: str, value: Any, rows: int, cols: int) -> Square:
    """A [row, col] on the board."""
    row, col = items(field, value, 2)
    if type(row) is not int or type(col) is not int:
        row, col = (whole(field, part, -(2**63), 2**63) for part in (row, col))
    if not (0 <= row < rows and 0 <= col < cols):
        raise InvalidInput(f"{brief([row, col])} is off the {rows}x{cols} board", field=field)
    return row, col


def indexed_square(field: str, value: object, rows: int, cols: int) -> Square:
    """A square given by its place in reading order, from 0."""
    return divmod(whole(field, value, 0, rows * cols - 1), cols)


def squares(field: str, value: object, rows: int, cols: int) -> tuple[Square, ...]:
    """Squares in the order given."""
    if (plain := plain_fields.squares(value, rows, cols)) is not None:
        return plain
    listed = items(field, value)
    if (plain := plain_fields.squares(listed, rows, cols)) is not None:
        return plain
    return tuple(square(f"{field}[{i}]", entry, rows, cols) for i, entry in enumerate(listed))


def square_set(field: str, value: object, rows: int, cols: int) -> tuple[Square, ...]:
    """Squares sorted, without repeats."""
    if (plain := plain_fields.square_set(value, rows, cols)) is not None:
        return plain
    return tuple(sorted(set(squares(field, items(field, value, ordered=False), rows, cols))))


def link_set(field: str, value: object, rows: int, cols: int) -> tuple[Link, ...]:
    """Pairs of neighbours, sorted within and between the pairs, without repeats."""
    if (plain := plain_fields.link_set(value, rows, cols)) is not None:
        return plain
    links = set()
    for i, entry in enumerate(items(field, value, ordered=False)):
        place = f"{field}[{i}]"
        one, other = (square(place, end, rows, cols) for end in items(place, entry, 2))
        if not are_neighbours(one, other):
            raise InvalidInput(f"{list(one)} and {list(other)} are not neighbours", field=place)
        links.add((one, other) if one < other else (other, one))
    return tuple(sorted(links))


def size(value: Any, least: int = 1, most: int = MAX_SIDE) -> tuple[int, int]:
    """The `size` option: 7, (6, 8) or "6x8"."""
    if isinstance(value, str):
        parts = [part.strip() for part in value.lower().replace("×", "x").split("x")]
        if len(parts) > 2 or not all(part.isdecimal() and len(part) < 10 for part in parts):
            raise InvalidInput(f"expected a size like 7 or 6x8, not {brief(value)}", field="size")
        value = int(parts[0]), int(parts[-1])
    rows, cols = items("size", value, 2) if isinstance(value, list | tuple) else (value, value)
    return whole("size", rows, least, most), whole("size", cols, least, most)


def level(name: str, value: object, known: tuple[str, ...] = LEVELS) -> str:
    if isinstance(value, str) and value.lower() in known:
        return value.lower()
    raise InvalidInput(f"expected one of {', '.join(known)}, not {brief(value)}", field=name)


def wanted_level(value: object) -> str | None:
    """The argument `level`. Left out it means fair, and "ungraded" becomes None."""
    wanted = FAIR if value is None else level("level", value, WANTED_LEVELS)
    return None if wanted == UNGRADED else wanted


def grade_version(field: str, value: object) -> None:
    if (number := whole(field, value, 1, 2**31)) != GRADE_VERSION:
        message = f"{number} is newer: this fastzip knows grade versions up to {GRADE_VERSION}"
        raise InvalidInput(message, field=field)
