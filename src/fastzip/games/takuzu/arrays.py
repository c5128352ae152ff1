"""A puzzle and its answer as arrays."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from fastzip.games.takuzu.puzzle import Takuzu
from fastzip.model.arrays import GRID, SIZE, Column, Grid

COLUMNS = {
    "size": SIZE,
    "givens": Column("int8", GRID, -2, "0 or 1; -1 for a blank"),
    "signs_east": Column("int8", GRID, 0, "to the square on the right: 1 a tie, -1 a cross"),
    "signs_south": Column("int8", GRID, 0, "to the square below: 1 a tie, -1 a cross"),
    "distinct_lines": Column("bool", (), 0, "whether no two rows or columns may be alike"),
    "answer": Column("int8", GRID, -1, "0 or 1"),
}


def arrays(puzzle: Takuzu, answer: Sequence[str] | None) -> Mapping[str, Any]:
    size = puzzle.size
    return {
        "size": size,
        "givens": Grid(size).spell(puzzle.givens, "01"),
        "signs_east": Grid(size).put_east(puzzle.same, 1).put_east(puzzle.differ, -1),
        "signs_south": Grid(size).put_south(puzzle.same, 1).put_south(puzzle.differ, -1),
        "distinct_lines": puzzle.distinct_lines,
        **({} if answer is None else {"answer": Grid(size).spell(answer, "01")}),
    }
