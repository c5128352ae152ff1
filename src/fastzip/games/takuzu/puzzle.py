"""A Takuzu puzzle, and the checks that its fields describe a board."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import ClassVar

from fastzip._native import plain_fields
from fastzip.errors import InvalidInput, brief
from fastzip.model import fields
from fastzip.model.marks import Link, link_mark
from fastzip.model.puzzle import Puzzle

Grid = tuple[str, ...]  # a string of 0, 1 and BLANK for each row
BLANK = "."
_SYMBOLS = frozenset("01" + BLANK)


@dataclass(frozen=True, init=False)
class Takuzu(Puzzle):
    """Each row and column holds as many 0s as 1s, and no three alike in a row.

    `givens` has a string of 0, 1 and "." for each row. The pairs of neighbours in `same` match and
    those in `differ` do not. With `distinct_lines`, no two rows and no two columns are alike.
    Squares are (row, col), counted from 0.
    """

    game: ClassVar[str] = "takuzu"

    rows: int
    cols: int
    givens: Grid
    same: tuple[Link, ...]
    differ: tuple[Link, ...]
    distinct_lines: bool

    def __init__(
        self,
        *,
        rows: int,
        cols: int,
        givens: Sequence[str],
        same: Collection[Sequence[Sequence[int]]] = (),
        differ: Collection[Sequence[Sequence[int]]] = (),
        distinct_lines: bool = False,
    ) -> None:
        rows, cols = even_side("rows", rows), even_side("cols", cols)
        self._hold(
            rows=rows,
            cols=cols,
            givens=read_grid("givens", givens, rows, cols),
            same=fields.link_set("same", same, rows, cols),
            differ=fields.link_set("differ", differ, rows, cols),
            distinct_lines=fields.flag("distinct_lines", distinct_lines),
        )
        if both := set(self.same).intersection(self.differ):
            message = f"{link_mark(*min(both))} holds both a tie and a cross"
            raise InvalidInput(message, field="differ")


def even_side(field: str, value: object) -> int:
    side = fields.whole(field, value, 2, fields.MAX_SIDE)
    if side % 2:
        message = f"must be even, so that a line can hold as many 0s as 1s, not {side}"
        raise InvalidInput(message, field=field)
    return side


def read_grid(field: str, value: object, rows: int, cols: int) -> Grid:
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
