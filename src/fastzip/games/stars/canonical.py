"""One form for a puzzle however it is turned or relabelled. Its bytes never change."""

from __future__ import annotations

from fastzip.games.stars.kernel import deduce
from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.model.symmetry import symmetries


def canonical(puzzle: Stars) -> bytes:
    return bytes([puzzle.stars]) + deduce.canonical_bytes(puzzle.regions)


def canonical_layout(puzzle: Stars) -> bytes:
    """The regions are the only clues, so they are the layout."""
    return deduce.canonical_bytes(puzzle.regions)


def canonical_answer(puzzle: Stars, answer: Answer) -> bytes:
    return min(
        bytes([*turn.shape, *(n for star in sorted(map(turn.square, answer)) for n in star)])
        for turn in symmetries(puzzle.rows, puzzle.cols)
    )
