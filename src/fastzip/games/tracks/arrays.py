"""A puzzle and its answer as arrays."""

from __future__ import annotations

from typing import Any

from fastzip.games.tracks.puzzle import SIDE_BITS, SIDES, Track, Tracks
from fastzip.model.arrays import GRID, ROUTE, SIZE, Column, Grid

_BITS = "the sum of N=1, E=2, S=4, W=8"
COLUMNS = {
    "size": SIZE,
    "row_totals": Column("int8", ("rows",), -2, "each row's total; -1 if it is hidden"),
    "col_totals": Column("int8", ("cols",), -2, "each column's total; -1 if it is hidden"),
    "ends": Column("int8", ("pair", "triple"), 0, "row, column and side (0 to 3 for NESW) of A, B"),
    "pieces": Column("int8", GRID, -1, f"the sides of a given piece, {_BITS}; 0 for none"),
    "answer": ROUTE,
    "answer_sides": Column("int8", GRID, -1, f"the sides that the track joins, {_BITS}; or 0"),
}


def arrays(puzzle: Tracks, answer: Track | None) -> dict[str, Any]:
    size = puzzle.rows, puzzle.cols
    values: dict[str, Any] = {
        "size": size,
        "row_totals": [-1 if total is None else total for total in puzzle.row_totals],
        "col_totals": [-1 if total is None else total for total in puzzle.col_totals],
        "ends": [[*at, SIDES.index(side)] for at, side in puzzle.ends],
        "pieces": Grid(size).add(puzzle.pieces, SIDE_BITS),
    }
    if answer is not None:
        reached = [end for end in puzzle.ends if end.at in answer]
        values["answer"] = Grid(size, -1).number(answer, 0)
        values["answer_sides"] = Grid(size).join(answer).add(reached, SIDE_BITS)
    return values
