"""Puzzles inside other programs' data. A field that is not understood may be a clue: an error."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from fastzip.errors import InvalidInput, brief
from fastzip.games import NAMES
from fastzip.model import fields

P = TypeVar("P")
# A role's field: the name that the user gave it, and its value.
Field = tuple[str, Any]

_MAX_PAYLOADS = 100
# Names are in lower case and without underscores.
_COMMON = {
    "game": "game",
    "size": "gridsize size boardsize n",
    "rows": "rows height",
    "cols": "cols columns width",
}
_SKIPPED = (
    "solution solutions answer difficulty level name title id date author source seed meta "
    "metadata tags"
)
# These are skipped only with a single value: a list under `number` is a misspelt `numbers`.
_LABELS = (
    "number no num index puzzleid puzzlenumber puzzleno day weekday created createdat createdby "
    "updatedat published publishedat timestamp url link slug description comment notes version "
    "rating license licence copyright"
)
_NUMBERING = re.compile("(?:case|level|board|game|daily)(?:id|no|num|number|index)")


def only_puzzle(payloads: Sequence[Any], read: Callable[[Any], P]) -> P:
    """The puzzle of some payloads. A response may repeat it, but must not hold another."""
    if len(payloads) > _MAX_PAYLOADS:
        raise InvalidInput(f"there are {len(payloads)} puzzles here; give one at a time")
    puzzles = set(map(read, payloads))
    if len(puzzles) > 1:
        raise InvalidInput(f"there are {len(puzzles)} different puzzles here; give one at a time")
    return puzzles.pop()


def by_role(data: Mapping[str, Any], game: str, names: Mapping[str, str]) -> dict[str, Field]:
    """An object's fields. `names` has each role's names; those of the role "" are skipped."""
    roles = {name: role for role, each in {**_COMMON, **names}.items() for name in each.split()}
    given: dict[str, Field] = {}
    for key, value in meaningful("", data).items():
        name = plain_name(key)
        is_label = (name in _LABELS.split() or _NUMBERING.fullmatch(name)) and isinstance(
            value, str | int | float
        )
        role = "" if is_label or name in _SKIPPED.split() else roles.get(name)
        if role is None:
            advice = fields.suggestion(key, [each for each in roles if each[:3] == name[:3]])
            raise InvalidInput(f"the field {brief(key)} is not understood{advice}")
        if role and role in given:
            raise InvalidInput(f"{given[role][0]!r} and {brief(key)} cannot both be given")
        given[role] = key, value
    if is_named(data, game) is False:
        raise InvalidInput(f"this is {brief(given['game'][1])}, not {game}", field="game")
    return given


def is_named(data: Mapping[str, Any], game: str) -> bool | None:
    """Whether an object says that it is of this game, or None if it names none."""
    said = first_of(data, "game")
    return None if said is None else plain_name(said) in map(plain_name, (game, *NAMES[game]))


def first_of(data: Mapping[str, Any], names: str) -> Any:
    """The value under the first of these names that the object has."""
    values = {plain_name(key): value for key, value in data.items()}
    return next((values[name] for name in names.split() if values.get(name) is not None), None)


def meaningful(field: str, data: object) -> dict[str, Any]:
    """An object without its nulls and its `$type`-style keys."""
    if not isinstance(data, Mapping):
        raise InvalidInput(f"expected an object, not {brief(data)}", field=field)
    return {
        key: value
        for key, value in data.items()
        if value is not None and not (isinstance(key, str) and key.startswith(("$", "__")))
    }


def plain_name(name: object) -> str:
    return "".join(c for c in name.lower() if c not in " _-") if isinstance(name, str) else ""


def check_shape(given: Mapping[str, Field], rows: int, cols: int) -> None:
    """Whatever the object says of its grid's size must be true."""
    for role, side in (("rows", rows), ("cols", cols)):
        if role in given and fields.side(*given[role]) != side:
            raise InvalidInput(f"the grid has {side}", field=given[role][0])
    if "size" in given and sorted(fields.size(given["size"][1])) != sorted((rows, cols)):
        raise InvalidInput(f"the grid is {rows}x{cols}", field=given["size"][0])


def stated_shape(given: Mapping[str, Field], *, width_first: bool = False) -> tuple[int, int]:
    """The rows and columns of an object that lists its clues."""
    if "rows" in given and "cols" in given:
        shape = fields.side(*given["rows"]), fields.side(*given["cols"])
        check_shape(given, *shape)
        return shape
    if "size" not in given or "rows" in given or "cols" in given:
        raise InvalidInput("give the board's size once: as 'gridSize', or as 'rows' and 'cols'")
    name, value = given["size"]
    if not isinstance(value, list | tuple):
        return fields.side(name, value), fields.side(name, value)
    width, height = (fields.side(name, side) for side in fields.items(name, value, 2))
    if width != height and not width_first:
        raise InvalidInput("it does not say which side is which; use 'rows' and 'cols'", field=name)
    return height, width
