"""A puzzle and its answer as arrays."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from fastzip.games.marks import Square
from fastzip.games.parts import Column
from fastzip.games.tracks.puzzle import SIDE_BITS, SIDES, Track, Tracks
from fastzip.games.tracks.rules import joined_sides, track_marks

_GRID = ("rows", "cols")
_BITS = "the sum of N=1, E=2, S=4, W=8"
COLUMNS = {
    "size": Column("int8", ("pair",), 0, "rows and columns"),
    "row_totals": Column("int8", ("rows",), -1, "each row's total; -2 if it is hidden"),
    "col_totals": Column("int8", ("cols",), -1, "each column's total; -2 if it is hidden"),
    "ends": Column("int8", ("pair", "triple"), 0, "row, column and side (0 to 3 for NESW) of A, B"),
    "pieces": Column("int8", _GRID, -1, f"the sides of a given piece, {_BITS}; 0 for none"),
    "answer": Column("int8", _GRID, -1, f"the sides that the track joins, {_BITS}; 0 for none"),
    "order": Column("int16", _GRID, -1, "a square's place along the track, from 1; 0 for none"),
}


def arrays(puzzle: Tracks, answer: Track | None) -> dict[str, Any]:
    values: dict[str, Any] = {
        "size": [puzzle.rows, puzzle.cols],
        "row_totals": [-2 if total is None else total for total in puzzle.row_totals],
        "col_totals": [-2 if total is None else total for total in puzzle.col_totals],
        "ends": [[*at, SIDES.index(side)] for at, side in puzzle.ends],
        "pieces": _grid(puzzle, ((at, SIDE_BITS[sides]) for at, sides in puzzle.pieces)),
    }
    if answer is not None:
        marks = track_marks(answer)
        shapes = ((at, SIDE_BITS[joined_sides(puzzle, marks, at)]) for at in answer)
        values["answer"] = _grid(puzzle, shapes)
        values["order"] = _grid(puzzle, ((at, place) for place, at in enumerate(answer, 1)))
    return values


def _grid(puzzle: Tracks, values: Iterable[tuple[Square, int]]) -> list[list[int]]:
    grid = [[0] * puzzle.cols for _ in range(puzzle.rows)]
    for (row, col), value in values:
        grid[row][col] = value
    return grid
