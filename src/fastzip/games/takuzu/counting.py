"""Counting and listing a puzzle's answers."""

from __future__ import annotations

from fastzip.errors import GaveUp
from fastzip.games.takuzu.kernel import count as kernel
from fastzip.games.takuzu.obstacles import too_few_lines
from fastzip.games.takuzu.puzzle import Grid, Takuzu
from fastzip.model.budget import Budget

_NO_LIMIT = 2**64 - 1
_MOST_ROWS_LISTED = 2**23  # over all the answers of one call: under 1 GB


def count(puzzle: Takuzu, limit: int | None, budget: Budget) -> int:
    return 0 if _is_crowded(puzzle) else kernel.count(puzzle, limit or _NO_LIMIT, budget)


def answers(puzzle: Takuzu, limit: int, budget: Budget) -> list[Grid]:
    if _is_crowded(puzzle):
        return []
    most = _MOST_ROWS_LISTED // puzzle.rows
    answers = kernel.answers(puzzle, min(limit, most + 1), budget)
    if len(answers) > most:
        raise GaveUp("there are too many answers to hold in memory")
    return answers


def _is_crowded(puzzle: Takuzu) -> bool:
    """A search would take for ever to find that there are too few different lines to go round."""
    return puzzle.distinct_lines and too_few_lines(puzzle.rows, puzzle.cols) is not None
