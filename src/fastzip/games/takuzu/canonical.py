"""One form for a puzzle however it is turned or relabelled. Its bytes never change."""

from __future__ import annotations

from fastzip.games.takuzu.kernel import deduce
from fastzip.games.takuzu.puzzle import Grid, Takuzu


def canonical(puzzle: Takuzu) -> bytes:
    givens, same, differ = deduce.canonical(puzzle)
    signs = f"{same} {differ}" if same or differ else ""
    return f"{'/'.join(givens)} {puzzle.distinct_lines:d} {signs}".encode()


def canonical_answer(puzzle: Takuzu, answer: Grid) -> bytes:
    clues = {"givens": answer, "same": (), "differ": (), "distinct_lines": False}
    return canonical(Takuzu._trusted(rows=puzzle.rows, cols=puzzle.cols, **clues))
