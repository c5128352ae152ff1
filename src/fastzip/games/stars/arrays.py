"""A puzzle and its answer as arrays."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.model.arrays import GRID, SIZE, Column, Grid

COLUMNS = {
    "size": SIZE,
    "stars": Column("int8", (), 0, "the stars in each row, column and region"),
    "regions": Column("int16", GRID, -1, "each square's region, from 0"),
    "answer": Column("int8", GRID, -1, "1 for a star and 0 for an empty square"),
}


def arrays(puzzle: Stars, answer: Answer | None) -> Mapping[str, Any]:
    size = puzzle.size
    arrays = {"size": size, "stars": puzzle.stars, "regions": puzzle.regions}
    return arrays if answer is None else {**arrays, "answer": Grid(size).put(answer, 1)}
