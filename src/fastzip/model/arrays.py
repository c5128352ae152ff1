"""What the games' arrays have in common.

Every game has `size` and `answer`, and an answer is padded with -1. Where a clue may be missing
and 0 is a value, -1 stands for no clue and -2 is the padding.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from fastzip.model.marks import Link, Square


class Column(NamedTuple):
    """One array of to_numpy: `axes` names a record's dimensions, and `pad` fills what is unused."""

    dtype: str
    axes: tuple[str, ...]
    pad: int
    meaning: str


GRID = ("rows", "cols")
SIZE = Column("int8", ("pair",), 0, "rows and columns")
ROUTE = Column("int16", GRID, -1, "each square's place along the answer, from 0; -1 off it")

Rows = list[list[int]]


def grid_of(size: tuple[int, int], values: Iterable[tuple[Square, int]], rest: int = 0) -> Rows:
    """A number for every square: `rest` where none is given."""
    grid = [[rest] * size[1] for _ in range(size[0])]
    for (row, col), value in values:
        grid[row][col] = value
    return grid


def flags_of(size: tuple[int, int], squares: Iterable[Square]) -> Rows:
    return grid_of(size, ((square, 1) for square in squares))


def places_of(size: tuple[int, int], squares: Iterable[Square], first: int = 0) -> Rows:
    """The squares numbered in order from `first`, and the others one less than that."""
    places = ((square, place) for place, square in enumerate(squares, first))
    return grid_of(size, places, first - 1)


def east_and_south(size: tuple[int, int], links: dict[Link, int]) -> tuple[Rows, Rows]:
    """Each link's value on its first square: the links to the east, then those to the south."""
    east, south = grid_of(size, ()), grid_of(size, ())
    for ((row, col), (last_row, _)), value in links.items():
        (east if row == last_row else south)[row][col] = value
    return east, south
