"""The clues that can be taken away: inner numbers and marks. Walls and holes are the board."""

from __future__ import annotations

from collections.abc import Collection

from fastzip.games.zip.puzzle import Zip
from fastzip.model.marks import Square

# The record's field, and the square.
Clue = tuple[str, Square]


def removable(puzzle: Zip) -> list[Clue]:
    return [
        *(("numbers", square) for square in puzzle.numbers[1:-1]),
        *(("straights", square) for square in puzzle.straights),
        *(("turns", square) for square in puzzle.turns),
    ]


def without(puzzle: Zip, clues: Collection[Clue]) -> Zip:
    state, gone = puzzle.__getstate__(), set(clues)
    for field in ("numbers", "straights", "turns"):
        state[field] = tuple(square for square in state[field] if (field, square) not in gone)
    return Zip._trusted(**state)
