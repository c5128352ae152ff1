"""A Zip puzzle and its answer as grids of numbers."""

from __future__ import annotations

from typing import Any

from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.model.arrays import GRID, ROUTE, SIZE, Column, Grid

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
    return {
        "size": size,
        "playable": Grid(size, 1).put(puzzle.holes, 0),
        "numbers": Grid(size).number(puzzle.numbers, 1),
        "walls_east": Grid(size).put_east(puzzle.walls, 1),
        "walls_south": Grid(size).put_south(puzzle.walls, 1),
        "straights": Grid(size).put(puzzle.straights, 1),
        "turns": Grid(size).put(puzzle.turns, 1),
        "answer": Grid(size, -1).number(answer or (), 0),
    }
