"""A logic grid, and the checks that its fields describe a case."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple
from unicodedata import normalize

from fastzip._native import plain_fields
from fastzip.errors import InvalidInput, brief
from fastzip.games.logic.kernel.fields import plain_clues
from fastzip.language.places import FORM
from fastzip.model import fields, schemas
from fastzip.model.puzzle import (
    Column,
    Field,
    Puzzle,
    Removal,
    Typed,
    field,
    puzzle_class,
)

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
KIND_NUMBERS = {kind: number for number, kind in enumerate(KINDS)}
ORDER_KINDS = ("before", "offset", "next_to")
APART_KINDS = ("different", "all_different", "neither")
_SHAPES = {kind: (named, kind in ORDER_KINDS, kind == "offset") for kind, named in KINDS.items()}

_PRINTABLE = bytes(range(32, 127))
_MAX_NAME, _MAX_PHRASE = 100, 300
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_WITHOUT_GAP = ("verb", "negative", "people", "story", "language")
_LANGUAGE = re.compile("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*")
GAP = re.compile(r"\{(?!n\})([a-z-]+)\}")  # for a form of what goes there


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
    language: str | None = None  # "de", for the whole case too; English if there is none
    # Each form of the items, in their order: (("at", ("am Tor", "an der Mühle")),) fills {at}.
    forms: tuple[tuple[str, tuple[str, ...]], ...] | None = None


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


def _read_categories(field: str, value: object, puzzle: Logic) -> tuple[Category, ...]:
    listed = fields.items(field, value)
    _check_length(field, listed, "categories", MAX_SIZE)
    held = tuple(read_category(f"{field}[{c}]", each) for c, each in enumerate(listed))
    check_distinct(field, [category.name for category in held])
    for c, category in enumerate(held):
        if len(category.items) != len(held[0].items):
            message = f"{len(category.items)} items, where the first has {len(held[0].items)}"
            raise InvalidInput(message, field=f"{field}[{c}].items")
    return held


def _read_clues(field: str, value: object, puzzle: Logic) -> tuple[Clue, ...]:
    return plain_clues(value, *puzzle.size, _SHAPES, Clue) or tuple(
        _clue(f"{field}[{i}]", each, puzzle.categories)
        for i, each in enumerate(fields.items(field, value))
    )


def _read_arrangement(field: str, data: object, puzzle: Logic) -> Arrangement:
    """Rows in the first category's order. An attempt may have None where it is undecided."""
    categories, size = puzzle.size
    if plain := plain_fields.numbered_rows(data, size, categories, size):
        return plain
    rows: list[tuple[Any, ...]] = []
    for r, row in enumerate(fields.items(field, data, size)):
        cells = fields.items(f"{field}[{r}]", row, categories)
        if cells[0] is None:
            raise InvalidInput(
                "a row starts with its item of the first category", field=f"{field}[{r}]"
            )
        rows.append(
            tuple(
                cell if cell is None else fields.whole(f"{field}[{r}][{c}]", cell, 0, size - 1)
                for c, cell in enumerate(cells)
            )
        )
    return tuple(sorted(rows, key=lambda row: row[0]))


def _item_numbers(puzzle: Logic, clues: Sequence[Clue]) -> list[list[Item]]:
    longest = max((len(clue.items) for clue in clues), default=0)
    return [[*clue.items, *[(-1, -1)] * (longest - len(clue.items))] for clue in clues]


def _answer_numbers(puzzle: Logic, answer: Arrangement | None) -> list[list[int]]:
    rows = answer or [[None] * puzzle.size[0]] * puzzle.size[1]
    return [[-1 if index is None else index for index in row] for row in rows]


def _clue_column(pad: int, number: Callable[[Clue], int]) -> Column:
    return Column("int8", ("clues",), pad, lambda puzzle, clues: list(map(number, clues)))


_CLUE_COLUMNS = {
    "clue_kinds": _clue_column(-1, lambda clue: KIND_NUMBERS[clue.kind]),
    "clue_items": Column("int8", ("clues", "named", "pair"), -1, _item_numbers),
    "clue_along": _clue_column(-1, lambda clue: -1 if clue.along is None else clue.along),
    "clue_steps": _clue_column(0, lambda clue: clue.steps or 0),
}
_INDEX = schemas.whole(0, MAX_SIZE - 1)
_ITEM = schemas.array(_INDEX, "[category, item], counted from 0.", least=2, most=2)
_FORMS = {"forms": {"type": "object", "additionalProperties": schemas.array(schemas.text())}}
_CATEGORY = schemas.entries(
    {"name": schemas.text(), "items": schemas.array(schemas.text(), least=2, most=MAX_SIZE)},
    {"wording": schemas.entries({}, dict.fromkeys(Wording._fields, schemas.text()) | _FORMS)},
)
_CLUE = schemas.entries(
    {"kind": {"enum": list(KINDS)}, "items": schemas.array(_ITEM, least=2, most=MAX_SIZE)},
    {
        "along": _INDEX | {"description": "The category that gives an order clue its positions."},
        "steps": schemas.whole(1, MAX_SIZE - 1)
        | {"description": "How far apart an offset's items are."},
    },
)


@puzzle_class
class Logic(Puzzle):
    """Match the items of all the categories one to one, so that each clue holds.

    Args:
        categories: Two to eight of {"name": ..., "items": [...]}, with as many items each.
        clues: Each is {"kind": ..., "items": [...]}. It names an item as (category, index),
            counted from 0, or by a name that only that item has.

    Raises:
        InvalidInput: The fields describe no case. One that has no answer is still a case.

    Examples:
        >>> two = [{"name": "who", "items": ["Al", "Bo"]}, {"name": "pet", "items": ["cat", "dog"]}]
        >>> clue = {"kind": "same", "items": ["Al", "dog"]}
        >>> fastzip.count(fastzip.Logic(categories=two, clues=[clue]))
        1
    """

    game: ClassVar[str] = "logic"

    categories: Typed[tuple[Category, ...], Sequence[Category | Mapping[str, Any]]] = field(
        _read_categories,
        schemas.array(_CATEGORY, "All have as many items.", least=2, most=MAX_SIZE),
        write=lambda categories: list(map(as_data, categories)),
    )
    clues: Typed[tuple[Clue, ...], Sequence[Clue | Mapping[str, Any]]] = field(
        _read_clues,
        schemas.array(_CLUE, "All are true."),
        default=(),
        columns=_CLUE_COLUMNS,
        # By their places, since a case may hold the same clue twice.
        removal=Removal(
            lambda clues: range(len(clues)),
            lambda clues, gone: tuple([clue for i, clue in enumerate(clues) if i not in gone]),
        ),
        write=lambda clues: list(map(as_data, clues)),
    )
    ANSWER = Field(
        _read_arrangement,
        schemas.array(
            schemas.array(_INDEX), "For each item of the first category, its item in each."
        ),
        columns={"answer": Column("int8", ("items", "categories"), -1, _answer_numbers)},
    )

    @property
    def size(self) -> tuple[int, int]:
        """The number of categories, and of items in each."""
        return len(self.categories), len(self.categories[0].items)

    def with_clues(self, clues: Sequence[Clue]) -> Logic:
        """The same categories with other clues, which are already in normal form."""
        return self._trusted(categories=self.categories, clues=tuple(clues))


def as_data(value: Category | Clue | Wording) -> dict[str, Any]:
    """A part of a puzzle as the record has it."""
    data: dict[str, Any] = {
        key: as_data(each) if isinstance(each, Wording) else each
        for key, each in zip(value._fields, value, strict=True)
        if each is not None
    }
    return data | {"forms": dict(data["forms"])} if "forms" in data else data


def read_category(field: str, value: object, most: int = MAX_SIZE) -> Category:
    data = _entries(field, value, Category, ("name", "items"))
    listed = fields.items(f"{field}.items", data["items"])
    _check_length(f"{field}.items", listed, "items", most)
    items = plain_fields.texts(listed, 1, _MAX_NAME, _PRINTABLE) or tuple(
        _name(f"{field}.items[{i}]", each) for i, each in enumerate(listed)
    )
    check_distinct(f"{field}.items", items)
    wording = None if data.get("wording") is None else _wording(f"{field}.wording", data["wording"])
    for form, named in (wording and wording.forms) or ():
        check_distinct(place := f"{field}.wording.forms.{form}", named)
        fields.items(place, named, len(items))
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
    given = dict(_entries(field, value, Wording, ()))
    forms = _forms(f"{field}.forms", given.pop("forms", None))
    phrases = {
        key: read_phrase(f"{field}.{key}", each) for key, each in given.items() if each is not None
    }
    if not _LANGUAGE.fullmatch(phrases.get("language", "en")):
        raise InvalidInput('expected a code such as "de"', field=f"{field}.language")
    for key, phrase in phrases.items():
        if key not in _WITHOUT_GAP:
            _check_gaps(f"{field}.{key}", phrase, dict(forms))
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
    return Wording(**phrases, forms=forms or None) if phrases else None


def _forms(field: str, value: object) -> tuple[tuple[str, tuple[str, ...]], ...]:
    if isinstance(value, tuple) and all(type(each) is tuple and len(each) == 2 for each in value):
        value = {str(form): names for form, names in value}
    if value is not None and not isinstance(value, Mapping):
        raise InvalidInput(f"expected a table of lists, not {brief(value)}", field=field)
    return tuple(
        (_name(field, form), tuple(_name(field, each) for each in fields.items(field, listed)))
        for form, listed in (value or {}).items()
    )


def _check_gaps(field: str, phrase: str, forms: Mapping[str, object]) -> None:
    """A subject or an object names an item. The other phrases name subjects."""
    names_an_item = field.endswith(("subject", "object"))
    for text in FORM.split(phrase)[::2] if field.endswith("subject") else [phrase]:
        named = [] if "{}" in text else GAP.findall(text)
        if text.count("{}") + len(named) != 1:
            raise InvalidInput("needs one {} to show where the name goes", field=field)
        if names_an_item and named and named[0] not in forms:
            raise InvalidInput(f"its category has no forms called {named[0]!r}", field=field)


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
