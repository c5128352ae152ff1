"""A Takuzu puzzle, and the checks that its fields describe a board."""

from __future__ import annotations

from collections.abc import Callable, Sequence, Set
from typing import ClassVar

from fastzip._native import plain_fields
from fastzip._native.layers import Layer
from fastzip.errors import InvalidInput, brief
from fastzip.model import fields, schemas
from fastzip.model.marks import Link, Square, link_mark
from fastzip.model.puzzle import (
    GRID,
    Cells,
    Column,
    Field,
    Links,
    Puzzle,
    Removal,
    Typed,
    field,
    link_set,
    links_holding,
    number_column,
    on_board,
    puzzle_class,
)

Rows = tuple[str, ...]  # a string of 0, 1 and BLANK for each row
BLANK = "."
_SYMBOLS = frozenset("01" + BLANK)
_EVEN = schemas.whole(2, fields.MAX_SIDE) | {"multipleOf": 2}
_ROW = schemas.text("^[01.]+$")


def even_side(field: str, value: object) -> int:
    side = fields.whole(field, value, 2, fields.MAX_SIDE)
    if side % 2:
        message = f"must be even, so that a line can hold as many 0s as 1s, not {side}"
        raise InvalidInput(message, field=field)
    return side


def read_grid(field: str, value: object, rows: int, cols: int) -> Rows:
    """Row strings of the board's size."""
    if (plain := plain_fields.texts(value, cols, cols, b"01.")) and len(plain) == rows:
        return plain
    grid = []
    for index, entry in enumerate(fields.items(field, value, rows)):
        place = f"{field}[{index}]"
        row = fields.text(place, entry)
        if len(row) != cols:
            raise InvalidInput(f"expected {cols} squares, not {len(row)}", field=place)
        if not _SYMBOLS.issuperset(row):
            stray = next(symbol for symbol in row if symbol not in _SYMBOLS)
            raise InvalidInput(f"expected 0, 1 or '.', not {brief(stray)}", field=place)
        grid.append(str(row))
    return tuple(grid)


def filled_squares(grid: Rows) -> list[Square]:
    return [(r, c) for r, row in enumerate(grid) for c, symbol in enumerate(row) if symbol != BLANK]


def _blanked(grid: Rows, gone: Set[Square]) -> Rows:
    rows = list(grid)
    for row, col in gone:
        rows[row] = rows[row][:col] + BLANK + rows[row][col + 1 :]
    return tuple(rows)


def _digits(puzzle: Takuzu, grid: Rows | None) -> object:
    return -1 if grid is None else Layer(puzzle.size).spell(grid, "01")


def _spelt(grid: Cells) -> list[str]:
    return ["".join([("0", "1", BLANK)[digit] for digit in row]) for row in grid]


def _signs(put: Callable[[Layer, Sequence[Link], int], Layer]) -> Column:
    """1 for a tie and -1 for a cross."""

    def layer(puzzle: Takuzu, _: object) -> Layer:
        return put(put(Layer(puzzle.size), puzzle.same, 1), puzzle.differ, -1)

    return Column("int8", GRID, 0, layer, (-1, 1), usual=0)


_SIGNS = {"signs_east": _signs(Layer.put_east), "signs_south": _signs(Layer.put_south)}


@puzzle_class
class Takuzu(Puzzle):
    """Each row and column holds as many 0s as 1s, and no three alike in a row.

    Args:
        rows, cols: Even, up to 32. Squares are (row, col), counted from 0.
        givens: A string of 0, 1 and "." for each row.
        same, differ: Pairs of neighbours that match, and pairs that do not.
        distinct_lines: Whether no two rows and no two columns may be alike.

    Raises:
        InvalidInput: The fields describe no board. One that has no answer is still a board.

    Examples:
        >>> fastzip.solve(fastzip.Takuzu(rows=2, cols=2, givens=["0.", ".."])).answers
        (('01', '10'),)
    """

    game: ClassVar[str] = "takuzu"

    rows: int = field(lambda name, value, _: even_side(name, value), _EVEN)
    cols: int = field(lambda name, value, _: even_side(name, value), _EVEN)
    givens: Typed[Rows, Sequence[str]] = field(
        on_board(read_grid),
        schemas.array(_ROW, "A string for each row, with a dot for an empty square."),
        columns={"givens": Column("int8", GRID, -2, _digits, (-1, 1))},
        back=_spelt,
        removal=Removal(filled_squares, _blanked),
    )
    same: Links = link_set(
        "Neighbours that are alike.",
        default=(),
        columns=_SIGNS,
        back=links_holding,
        removal=Removal(),
    )
    differ: Links = link_set(
        "Neighbours that differ.",
        default=(),
        columns=_SIGNS,
        back=lambda east, south: links_holding(east, south, -1),
        removal=Removal(),
    )
    distinct_lines: bool = field(
        lambda name, value, _: fields.flag(name, value),
        {"type": "boolean", "description": "No two rows or columns are alike."},
        default=False,
        columns={"distinct_lines": number_column("bool", 0, 1)},
        back=bool,
    )
    ANSWER = Field(
        on_board(read_grid),
        schemas.array(_ROW, "A string for each row."),
        columns={"answer": Column("int8", GRID, -1, _digits, (-1, 1))},
        back=_spelt,
    )

    def _check(self) -> None:
        if both := set(self.same).intersection(self.differ):
            message = f"{link_mark(*min(both))} holds both a tie and a cross"
            raise InvalidInput(message, field="differ")
