"""A Zip puzzle and its answer as grids of numbers."""

from __future__ import annotations

from typing import Any

from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.model.arrays import (
    GRID,
    ROUTE,
    SIZE,
    Column,
    east_and_south,
    flags_of,
    grid_of,
    places_of,
)

COLUMNS = {
    "size": SIZE,
    "playable": Column("bool", GRID, 0, "squares that the trail must fill"),
    "numbers": Column("int16", GRID, 0, "the number on each square, or 0"),
    "walls_east": Column("bool", GRID, 0, "a wall on the square's right"),
    "walls_south": Column("bool", GRID, 0, "a wall below the square"),
    "straights": Column("bool", GRID, 0, "straight marks"),
    "turns": Column("bool", GRID, 0, "turn marks"),
    "answer": ROUTE,
}


def arrays(puzzle: Zip, answer: Trail | None) -> dict[str, Any]:
    size = puzzle.rows, puzzle.cols
    east, south = east_and_south(size, dict.fromkeys(puzzle.walls, 1))
    return {
        "size": size,
        "playable": grid_of(size, ((hole, 0) for hole in puzzle.holes), 1),
        "numbers": places_of(size, puzzle.numbers, 1),
        "walls_east": east,
        "walls_south": south,
        "straights": flags_of(size, puzzle.straights),
        "turns": flags_of(size, puzzle.turns),
        **({} if answer is None else {"answer": places_of(size, answer)}),
    }
