"""The eight ways to turn or mirror a rectangular board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from fastzip.model.marks import Link, Square

T = TypeVar("T")


class Symmetry(NamedTuple):
    """Flip the rows, flip the columns, then transpose. `rows` and `cols` are those before it."""

    rows: int
    cols: int
    flip_rows: bool = False
    flip_cols: bool = False
    transpose: bool = False

    @property
    def shape(self) -> tuple[int, int]:
        """Rows and columns afterwards."""
        return (self.cols, self.rows) if self.transpose else (self.rows, self.cols)

    @property
    def inverse(self) -> Symmetry:
        if self.transpose:
            return Symmetry(self.cols, self.rows, self.flip_cols, self.flip_rows, True)
        return self

    def square(self, square: Square) -> Square:
        row, col = square
        if self.flip_rows:
            row = self.rows - 1 - row
        if self.flip_cols:
            col = self.cols - 1 - col
        return (col, row) if self.transpose else (row, col)

    def link(self, link: Link) -> Link:
        one, other = self.square(link[0]), self.square(link[1])
        return (one, other) if one < other else (other, one)

    def grid(self, grid: Sequence[Sequence[T]]) -> list[tuple[T, ...]]:
        """A grid of values, one a square, moved with the board."""
        rows = grid[::-1] if self.flip_rows else grid
        moved = [tuple(row[::-1] if self.flip_cols else row) for row in rows]
        return list(zip(*moved, strict=True)) if self.transpose else moved


def symmetries(rows: int, cols: int) -> list[Symmetry]:
    """All eight, the identity first. Symmetry i flips rows by bit 0 of i, and so on."""
    return [Symmetry(rows, cols, bool(i & 1), bool(i & 2), bool(i & 4)) for i in range(8)]
