"""A puzzle and its answer as arrays."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fastzip.games.takuzu.puzzle import Grid, Takuzu
from fastzip.model.arrays import GRID, SIZE, Column, east_and_south

COLUMNS = {
    "size": SIZE,
    "givens": Column("int8", GRID, -2, "0 or 1; -1 for a blank"),
    "signs_east": Column("int8", GRID, 0, "to the square on the right: 1 a tie, -1 a cross"),
    "signs_south": Column("int8", GRID, 0, "to the square below: 1 a tie, -1 a cross"),
    "distinct_lines": Column("bool", (), 0, "whether no two rows or columns may be alike"),
    "answer": Column("int8", GRID, -1, "0 or 1"),
}


def arrays(puzzle: Takuzu, answer: Grid | None) -> Mapping[str, Any]:
    signs = dict.fromkeys(puzzle.same, 1) | dict.fromkeys(puzzle.differ, -1)
    east, south = east_and_south(puzzle.size, signs)
    return {
        "size": puzzle.size,
        "givens": _numbers(puzzle.givens),
        "signs_east": east,
        "signs_south": south,
        "distinct_lines": puzzle.distinct_lines,
        **({} if answer is None else {"answer": _numbers(answer)}),
    }


def _numbers(grid: Grid) -> list[list[int]]:
    return [["01".find(symbol) for symbol in row] for row in grid]
