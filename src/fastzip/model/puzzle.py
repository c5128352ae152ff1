"""A puzzle class is one table of fields.

From the table come its constructor's checks, its JSON and JSON Schema, its arrays and the way back
from them, and the puzzle without a clue.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence, Set
from inspect import Parameter, Signature
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Generic,
    NamedTuple,
    Self,
    TypeVar,
    dataclass_transform,
)

from fastzip._native.layers import Layer
from fastzip.errors import InvalidInput
from fastzip.model import fields, schemas
from fastzip.model.marks import Link, Square

P = TypeVar("P", bound="Puzzle")
Held = TypeVar("Held")
Given = TypeVar("Given")
# A clue that can be taken away: its field's name, and which of that field's clues it is.
Clue = tuple[str, Any]
# (the name to blame, the user's value, the puzzle with its earlier fields) -> the normal form
Reader = Callable[[str, Any, Any], Any]
Cells = Sequence[Sequence[int]]  # one record's part of a grid's array

REQUIRED: Any = Parameter.empty
GRID = ("rows", "cols")


class Column(NamedTuple):
    """One array of to_numpy. `axes` names a record's dimensions, and `pad` fills what is unused.

    An answer is padded with -1. Where a clue may be missing and 0 is a value, -1 stands for no
    clue and -2 is the padding.
    """

    dtype: str
    axes: tuple[str, ...]
    pad: int
    of: Callable[[Any, Any], object]  # (puzzle, the field's value) -> a number, lists or a Layer
    values: tuple[int, int] = (0, 1)  # the least and the most on the board
    usual: int | None = None  # what it holds if it is left out; None if it may not be


def _less(clues: Sequence[Hashable], gone: Set[Any]) -> tuple[Hashable, ...]:
    return tuple([each for each in clues if each not in gone])


class Removal(NamedTuple):
    """Which parts of a field's value are clues, in a defined order, and the value less some."""

    clues: Callable[[Any], Sequence[Hashable]] = tuple
    without: Callable[[Any, Set[Any]], Any] = _less


class Field(NamedTuple):
    """A row of the table. The answer has one too, and its columns also get None for a value."""

    read: Reader
    schema: schemas.Schema
    default: Any = REQUIRED
    columns: Mapping[str, Column] = {}
    back: Callable[..., Any] = lambda only: only  # its columns, as lists -> a value for `read`
    removal: Removal | None = None
    write: Callable[[Any], Any] | None = None  # where the value is not JSON's as it stands


class Typed(Generic[Held, Given]):
    """Tells a type checker what a field holds, and what else the constructor takes for it."""

    if TYPE_CHECKING:

        def __get__(self, puzzle: object, owner: type) -> Held: ...
        def __set__(self, puzzle: object, value: Given) -> None: ...


Squares = Typed[tuple[Square, ...], Collection[Sequence[int]]]
Links = Typed[tuple[Link, ...], Collection[Sequence[Sequence[int]]]]


def field(read: Reader, schema: schemas.Schema, *, default: Any = REQUIRED, **more: Any) -> Any:
    return Field(read, schema, default, **more)


def on_board(read: Callable[[str, Any, int, int], Any]) -> Reader:
    return lambda name, value, puzzle: read(name, value, puzzle.rows, puzzle.cols)


def side_field() -> Any:
    return Field(lambda name, value, _: fields.side(name, value), schemas.whole(1, fields.MAX_SIDE))


def square_set(meaning: str, *, default: Any, **more: Any) -> Any:
    return Field(
        on_board(fields.square_set), schemas.array(schemas.SQUARE, meaning), default, **more
    )


def link_set(meaning: str, *, default: Any, **more: Any) -> Any:
    return Field(on_board(fields.link_set), schemas.array(schemas.LINK, meaning), default, **more)


def number_column(dtype: str, least: int, most: int) -> Column:
    """It is the least if it is left out."""
    return Column(dtype, (), 0, lambda puzzle, value: value, (least, most), least)


ROUTE = Column(
    "int16",
    GRID,
    -1,
    lambda puzzle, route: Layer(puzzle.size, -1).number(route or (), 0),
    (-1, fields.MAX_SIDE**2 - 1),
)


def squares_holding(grid: Cells, value: int = 1) -> list[Square]:
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held == value]


def links_holding(east: Cells, south: Cells, value: int = 1) -> list[Link]:
    links = [((r, c), (r, c + 1)) for r, c in squares_holding(east, value)]
    return links + [((r, c), (r + 1, c)) for r, c in squares_holding(south, value)]


def squares_in_order(grid: Cells, name: str = "answer", first: int = 0) -> list[Square]:
    """Those that are numbered from `first`. A lower number means none."""
    held = [(n, (r, c)) for r, row in enumerate(grid) for c, n in enumerate(row) if n >= first]
    held.sort()
    for wanted, (number, _) in enumerate(held, first):
        if number != wanted:
            fault = f"{number} is there twice" if number < wanted else f"{wanted} is missing"
            raise InvalidInput(fault, field=name)
    return [square for _, square in held]


@dataclasses.dataclass(frozen=True, init=False)
class Puzzle:
    """A frozen, hashable, picklable puzzle of any game. It holds no answer.

    Attributes:
        game: The game's own name, such as "zip".
        size: Rows and columns; in a logic grid, categories and items.

    Examples:
        >>> puzzle = fastzip.generate("queens", seed=1).puzzle
        >>> isinstance(puzzle, fastzip.Puzzle), puzzle.game, puzzle.size
        (True, 'stars', (8, 8))
    """

    game: ClassVar[str]
    FIELDS: ClassVar[Mapping[str, Field]]
    ANSWER: ClassVar[Field]
    _DEFAULTS: ClassVar[dict[str, Any]]
    # A notebook's picture. Drawing needs the game, which needs this class, so api.py supplies it.
    _repr_svg_: ClassVar[Callable[[Any], str]]

    def __init__(self, **given: Any) -> None:
        for name, row in self.FIELDS.items():
            if row.default is REQUIRED and name not in given:
                raise TypeError(f"{type(self).__name__}() needs the argument {name!r}")
        for name in given:
            if name not in self.FIELDS:
                raise TypeError(f"{type(self).__name__}() has no argument {name!r}")
        self._read(given)

    def _read(self, given: Mapping[str, Any]) -> None:
        """Take the fields from data that has all the required ones, and may have more."""
        object.__setattr__(self, "__dict__", held := self._DEFAULTS.copy())
        for name, row in self.FIELDS.items():
            if name in given:
                held[name] = row.read(name, given[name], self)
        self._check()

    def _check(self) -> None:
        """Refuse fields that are sound alone but not together."""

    @property
    def size(self) -> tuple[int, int]:
        """The size, as the `size` option gives it."""
        return self.__dict__["rows"], self.__dict__["cols"]

    @classmethod
    def _trusted(cls, **held: Any) -> Self:
        """A puzzle from fields already in normal form, as generators have them."""
        puzzle = object.__new__(cls)
        object.__setattr__(puzzle, "__dict__", held)
        return puzzle

    def _with(self, **changed: Any) -> Self:
        """The same with some fields changed, to values in normal form."""
        return self._trusted(**{**self.__getstate__(), **changed})

    def __getstate__(self) -> dict[str, Any]:
        # Only the record's fields: what a game caches beside them may change between releases.
        held = self.__dict__
        return {name: held[name] for name in self.FIELDS}


@dataclass_transform(
    kw_only_default=True,
    frozen_default=True,
    field_specifiers=(field, side_field, square_set, link_set),
)
def puzzle_class(kind: type[P]) -> type[P]:
    """Gather the fields of a class's body into its table."""
    kind.FIELDS = {
        name: row for name, row in vars(kind).items() if name.islower() and isinstance(row, Field)
    }
    for name in kind.FIELDS:
        delattr(kind, name)
    rows = kind.FIELDS.items()
    kind._DEFAULTS = {name: row.default for name, row in rows}
    parameters = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=row.default) for name, row in rows
    ]
    kind.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return dataclasses.dataclass(frozen=True, init=False)(kind)


def puzzle_data(puzzle: Puzzle) -> dict[str, Any]:
    """The fields for a JSON writer, to which tuples are lists. Empty lists are left out."""
    held = puzzle.__dict__
    return {
        name: row.write(value) if row.write else value
        for name, row in puzzle.FIELDS.items()
        if (value := held[name]) != ()
    }


def read_answer(puzzle: Puzzle, data: object, name: str) -> Any:
    """An answer or an attempt in normal form. Only its shape is checked."""
    return puzzle.ANSWER.read(name, data, puzzle)


def removable(puzzle: Puzzle) -> list[Clue]:
    """The clues that may be taken away, in a defined order."""
    rows = ((name, row.removal) for name, row in puzzle.FIELDS.items() if row.removal)
    return [(name, each) for name, removal in rows for each in removal.clues(getattr(puzzle, name))]


def without(puzzle: P, clues: Collection[Clue]) -> P:
    changed = {}
    for name, row in puzzle.FIELDS.items():
        if row.removal and (gone := {each for own, each in clues if own == name}):
            changed[name] = row.removal.without(getattr(puzzle, name), gone)
    return puzzle._with(**changed)
