"""A logic grid, and the checks that its fields describe a case."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple
from unicodedata import normalize

from fastzip._native import plain_fields as plain
from fastzip.errors import InvalidInput, brief
from fastzip.games.logic.kernel.fields import plain_clues
from fastzip.model import fields
from fastzip.model.game import plain_fields
from fastzip.model.puzzle import Puzzle

MAX_SIZE = 8
Item = tuple[int, int]
Arrangement = tuple[tuple[int, ...], ...]

# kind: how many items it names. The kernels number the kinds in this order.
KINDS = {
    "same": 2,
    "different": 2,
    "all_different": None,
    "neither": 3,
    "either": 3,
    "pairs": 4,
    "before": 2,
    "offset": 2,
    "next_to": 2,
}
ORDER_KINDS = ("before", "offset", "next_to")
APART_KINDS = ("different", "all_different", "neither")
_SHAPES = {kind: (named, kind in ORDER_KINDS, kind == "offset") for kind, named in KINDS.items()}

_PRINTABLE = bytes(range(32, 127))
_MAX_NAME, _MAX_PHRASE = 100, 300
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_WITHOUT_GAP = ("verb", "negative", "people", "story")


class Wording(NamedTuple):
    """How sentences speak of a category. `{}` stands for a name, and `{n}` for a number."""

    subject: str | None = None  # "the suspect with the {}"
    verb: str | None = None  # "carried"
    negative: str | None = None  # "did not carry"
    object: str | None = None  # "the {}"
    before: str | None = None  # "was somewhere west of {}"
    directly_before: str | None = None  # "was at the stop directly west of {}"
    steps_before: str | None = None  # "was exactly {n} stops west of {}"
    next_to: str | None = None  # "was one stop from {}, on either side"
    order: str | None = None  # "From west to east, the stops are {}."
    people: str | None = None  # "suspects"; like the story, it serves the whole case
    story: str | None = None


class Category(NamedTuple):
    name: str
    items: tuple[str, ...]
    wording: Wording | None = None


class Clue(NamedTuple):
    """`along` is the category that gives an order clue its positions. `steps` is an offset's."""

    kind: str
    items: tuple[Item, ...]
    along: int | None = None
    steps: int | None = None

    def in_order(self, first: int, second: int) -> bool:
        """Whether an order clue holds with its two items at these positions."""
        if self.kind == "before":
            return first < second
        return second - first == self.steps if self.steps else abs(first - second) == 1


@dataclass(frozen=True, init=False)
class Logic(Puzzle):
    """Match the items of all the `categories` one to one so that each of the `clues` holds.

    A clue names an item as (category, index), counted from 0, or by a name that only it has.
    """

    game: ClassVar[str] = "logic"

    categories: tuple[Category, ...]
    clues: tuple[Clue, ...]

    def __init__(
        self,
        *,
        categories: Sequence[Category | Mapping[str, Any]],
        clues: Sequence[Clue | Mapping[str, Any]] = (),
    ) -> None:
        listed = fields.items("categories", categories)
        _check_length("categories", listed, "categories", MAX_SIZE)
        held = tuple(read_category(f"categories[{c}]", each) for c, each in enumerate(listed))
        check_distinct("categories", [category.name for category in held])
        for c, category in enumerate(held):
            if len(category.items) != len(held[0].items):
                message = f"{len(category.items)} items, where the first has {len(held[0].items)}"
                raise InvalidInput(message, field=f"categories[{c}].items")
        read = plain_clues(clues, len(held), len(held[0].items), _SHAPES, Clue) or tuple(
            _clue(f"clues[{i}]", each, held) for i, each in enumerate(fields.items("clues", clues))
        )
        self._hold(categories=held, clues=read)

    @property
    def size(self) -> tuple[int, int]:
        """The number of categories, and of items in each."""
        return len(self.categories), len(self.categories[0].items)

    def with_clues(self, clues: Sequence[Clue]) -> Logic:
        """The same categories with other clues, which are already in normal form."""
        return self._trusted(categories=self.categories, clues=tuple(clues))


def as_data(value: Category | Clue | Wording) -> dict[str, Any]:
    """A part of a puzzle as the record has it."""
    return {
        key: as_data(each) if isinstance(each, Wording) else each
        for key, each in zip(value._fields, value, strict=True)
        if each is not None
    }


def read_category(field: str, value: object, most: int = MAX_SIZE) -> Category:
    data = _entries(field, value, Category, ("name", "items"))
    listed = fields.items(f"{field}.items", data["items"])
    _check_length(f"{field}.items", listed, "items", most)
    items = plain.texts(listed, 1, _MAX_NAME, _PRINTABLE) or tuple(
        _name(f"{field}.items[{i}]", each) for i, each in enumerate(listed)
    )
    check_distinct(f"{field}.items", items)
    wording = None if data.get("wording") is None else _wording(f"{field}.wording", data["wording"])
    return Category(_name(f"{field}.name", data["name"]), items, wording)


def check_distinct(field: str, names: Sequence[str]) -> None:
    if len(set(names)) < len(names):
        twice = next(name for name in names if names.count(name) > 1)
        raise InvalidInput(f"{brief(twice)} is there twice", field=field)


def read_phrase(field: str, value: object, most: int = _MAX_PHRASE) -> str:
    """One line of text, which a terminal will show as it is."""
    text = fields.text(field, value).strip()
    if not 0 < len(text) <= most:
        raise InvalidInput(f"expected 1 to {most} characters, not {len(text)}", field=field)
    if _CONTROL.search(text):
        raise InvalidInput(f"{brief(text)} holds a line break or control character", field=field)
    # Accents can be typed in two ways that look alike.
    return normalize("NFC", text)


def _entries(field: str, value: object, kind: Any, required: Sequence[str]) -> Mapping[str, Any]:
    if isinstance(value, kind):
        return dict(zip(kind._fields, value, strict=True))
    return fields.entries(field, value, required, kind._fields)


def _check_length(field: str, listed: Sequence[object], noun: str, most: int) -> None:
    if not 2 <= len(listed) <= most:
        raise InvalidInput(f"expected 2 to {most} {noun}, not {len(listed)}", field=field)


def _name(field: str, value: object) -> str:
    if type(value) is int:
        value = str(fields.whole(field, value, -(2**63), 2**63))
    return read_phrase(field, value, _MAX_NAME)


def _wording(field: str, value: object) -> Wording | None:
    if type(value) is dict and {str}.issuperset(map(type, value.values())):
        return _kept_wording(field, tuple(value.items()))
    return _new_wording(field, value)


@lru_cache(maxsize=128)
def _kept_wording(field: str, phrases: tuple[tuple[str, str], ...]) -> Wording | None:
    """The records of a file share a few themes."""
    return _new_wording(field, dict(phrases))


def _new_wording(field: str, value: object) -> Wording | None:
    phrases = {
        key: read_phrase(f"{field}.{key}", each)
        for key, each in _entries(field, value, Wording, ()).items()
        if each is not None
    }
    for key, phrase in phrases.items():
        if key not in _WITHOUT_GAP and phrase.count("{}") != 1:
            raise InvalidInput("needs one {} to show where the name goes", field=f"{field}.{key}")
        if key in _WITHOUT_GAP and "{}" in phrase:
            raise InvalidInput("takes no {}", field=f"{field}.{key}")
    if "{n}" not in phrases.get("steps_before", "{n}"):
        raise InvalidInput("needs {n} to show where the number goes", field=f"{field}.steps_before")
    for key, needed in (
        ("verb", "negative"),
        ("negative", "verb"),
        ("object", "verb"),
        ("verb", "subject"),
    ):
        if key in phrases and needed not in phrases:
            raise InvalidInput(f"{key!r} needs {needed!r} beside it", field=field)
    return Wording(**phrases) if phrases else None


def _clue(field: str, value: object, categories: Sequence[Category]) -> Clue:
    data = _entries(field, value, Clue, ("kind", "items"))
    kind = fields.text(f"{field}.kind", data["kind"]).lower()
    if kind not in KINDS:
        advice = fields.suggestion(kind, KINDS) or f"; the kinds are {', '.join(KINDS)}"
        raise InvalidInput(f"no clue kind is called {brief(kind)}{advice}", field=f"{field}.kind")
    listed = fields.items(f"{field}.items", data["items"], KINDS[kind])
    _check_length(f"{field}.items", listed, "items", MAX_SIZE)
    items = tuple(_item(f"{field}.items[{i}]", each, categories) for i, each in enumerate(listed))
    if len(set(items)) < len(items):
        raise InvalidInput("the clue names one item twice", field=f"{field}.items")
    along, steps = data.get("along"), data.get("steps")
    for key, given, wanted in (
        ("along", along, kind in ORDER_KINDS),
        ("steps", steps, kind == "offset"),
    ):
        if wanted == (given is None):
            verb = "needs the" if wanted else "has no"
            raise InvalidInput(f"the kind {kind!r} {verb} field {key!r}", field=field)
    if along is not None:
        along = _category_number(f"{field}.along", along, categories)
    if steps is not None:
        steps = fields.whole(f"{field}.steps", steps, 1 - MAX_SIZE, MAX_SIZE - 1)
        if steps == 0:
            raise InvalidInput("cannot be 0; use the kind 'same'", field=f"{field}.steps")
        if steps < 0:
            items, steps = items[::-1], -steps
    return Clue(kind, items, along, steps)


def _category_number(field: str, value: object, categories: Sequence[Category]) -> int:
    if not isinstance(value, str):
        return fields.whole(field, value, 0, len(categories) - 1)
    value, names = _name(field, value), [category.name for category in categories]
    if value not in names:
        raise InvalidInput(f"no category is called {brief(value)}", field=field)
    return names.index(value)


def _item(field: str, value: object, categories: Sequence[Category]) -> Item:
    if isinstance(value, str):
        value = _name(field, value)
        found = [
            (c, each.items.index(value)) for c, each in enumerate(categories) if value in each.items
        ]
        if len(found) != 1:
            many = "more than one item" if found else "no item"
            raise InvalidInput(f"{many} is called {brief(value)}", field=field)
        return found[0]
    category, index = fields.items(field, value, 2)
    return (
        fields.whole(f"{field}[0]", category, 0, len(categories) - 1),
        fields.whole(f"{field}[1]", index, 0, len(categories[0].items) - 1),
    )


def record_fields(puzzle: Logic) -> dict[str, Any]:
    return {name: list(map(as_data, parts)) for name, parts in plain_fields(puzzle).items()}
