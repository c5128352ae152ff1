"""A Zip puzzle and its answer as grids of numbers."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import repeat
from typing import Any

from fastzip.games.marks import Square
from fastzip.games.parts import Column
from fastzip.games.zip.puzzle import Trail, Zip

_GRID = ("rows", "cols")
COLUMNS = {
    "size": Column("int8", ("sides",), 0, "rows and columns"),
    "playable": Column("bool", _GRID, 0, "squares that the trail must fill"),
    "numbers": Column("int16", _GRID, 0, "the number on each square, or 0"),
    "walls_east": Column("bool", _GRID, 0, "a wall on the square's right"),
    "walls_south": Column("bool", _GRID, 0, "a wall below the square"),
    "straights": Column("bool", _GRID, 0, "straight marks"),
    "turns": Column("bool", _GRID, 0, "turn marks"),
    "answer": Column("int16", _GRID, -1, "each square's place on the trail, from 0"),
}


def arrays(puzzle: Zip, answer: Trail | None) -> dict[str, Any]:
    def grid(squares: Iterable[Square], values: Iterable[int], rest: int = 0) -> list[list[int]]:
        rows = [[rest] * puzzle.cols for _ in range(puzzle.rows)]
        for (row, col), value in zip(squares, values, strict=False):
            rows[row][col] = value
        return rows

    found = {
        "size": [puzzle.rows, puzzle.cols],
        "playable": grid(puzzle.holes, repeat(0), 1),
        "numbers": grid(puzzle.numbers, range(1, len(puzzle.numbers) + 1)),
        "walls_east": grid((one for one, other in puzzle.walls if one[0] == other[0]), repeat(1)),
        "walls_south": grid((one for one, other in puzzle.walls if one[0] != other[0]), repeat(1)),
        "straights": grid(puzzle.straights, repeat(1)),
        "turns": grid(puzzle.turns, repeat(1)),
    }
    if answer is not None:
        found["answer"] = grid(answer, range(len(answer)), -1)
    return found
