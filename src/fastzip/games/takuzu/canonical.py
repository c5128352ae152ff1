"""One form for a puzzle however it is turned or relabelled. Its bytes never change."""

from __future__ import annotations

from fastzip.games.takuzu.kernel import deduce
from fastzip.games.takuzu.layout import layout_of
from fastzip.games.takuzu.puzzle import Grid, Takuzu
from fastzip.model.figures import least_layout


def canonical(puzzle: Takuzu) -> bytes:
    givens, same, differ = deduce.canonical(puzzle)
    signs = f"{same} {differ}" if same or differ else ""
    return f"{'/'.join(givens)} {puzzle.distinct_lines:d} {signs}".encode()


def canonical_answer(puzzle: Takuzu, answer: Grid) -> bytes:
    clues = {"givens": answer, "same": (), "differ": (), "distinct_lines": False}
    return canonical(Takuzu._trusted(rows=puzzle.rows, cols=puzzle.cols, **clues))


def canonical_layout(puzzle: Takuzu) -> bytes:
    """Where the givens and signs stand, whatever they say."""
    layout = layout_of(puzzle)
    return least_layout(puzzle.rows, puzzle.cols, [layout.givens], layout.signs)
