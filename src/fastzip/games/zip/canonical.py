"""One form for a puzzle however it is turned, mirrored or reversed. Its bytes never change."""

from __future__ import annotations

from fastzip._native.orient import least_form
from fastzip.games.symmetry import Symmetry
from fastzip.games.zip.puzzle import Trail, Zip


def canonical(puzzle: Zip) -> bytes:
    return _least(puzzle)[0]


def canonical_answer(puzzle: Zip, answer: Trail) -> bytes:
    return least_form(puzzle.rows, puzzle.cols, (answer, (), (), (), ()))[0]


def orientation(puzzle: Zip) -> tuple[Symmetry, bool]:
    """The symmetry that gives the canonical form, and whether the numbers are also reversed."""
    way = _least(puzzle)[1]
    flip_rows, flip_cols, transpose, reverse = (bool(way >> bit & 1) for bit in range(4))
    return Symmetry(puzzle.rows, puzzle.cols, flip_rows, flip_cols, transpose), reverse


def _least(puzzle: Zip) -> tuple[bytes, int]:
    lists = (puzzle.numbers, puzzle.walls, puzzle.straights, puzzle.turns, puzzle.holes)
    return least_form(puzzle.rows, puzzle.cols, lists)
