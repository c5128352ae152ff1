"""One form for a puzzle however it is turned, mirrored or reversed. Its bytes never change."""

from __future__ import annotations

from fastzip.games.zip.kernel.canonical import least_form
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.model.figures import least_layout


def canonical(puzzle: Zip) -> bytes:
    return _least(puzzle)[0]


def canonical_answer(puzzle: Zip, answer: Trail) -> bytes:
    return least_form(puzzle.rows, puzzle.cols, (answer, (), (), (), ()))[0]


def canonical_layout(puzzle: Zip) -> bytes:
    """Where the clues stand, whatever the numbers' order."""
    clues = (puzzle.numbers, puzzle.straights, puzzle.turns, puzzle.holes)
    return least_layout(puzzle.rows, puzzle.cols, clues, puzzle.walls)


def orientation(puzzle: Zip) -> int:
    """The symmetry that gives the canonical form, as _native/symmetries.pxd numbers it."""
    return _least(puzzle)[1]


def _least(puzzle: Zip) -> tuple[bytes, int]:
    lists = (puzzle.numbers, puzzle.walls, puzzle.straights, puzzle.turns, puzzle.holes)
    return least_form(puzzle.rows, puzzle.cols, lists)
