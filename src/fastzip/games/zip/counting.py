"""Counting and listing a Zip puzzle's answers."""

from __future__ import annotations

from fastzip import _core
from fastzip.budget import Budget
from fastzip.games.zip.obstacles import why_impossible
from fastzip.games.zip.puzzle import Trail, Zip

__all__ = ["answers", "count", "why_impossible"]


def count(puzzle: Zip, limit: int | None, budget: Budget) -> int:
    """The exact number of answers, or `limit` if there are that many."""
    return _core.count(puzzle, limit or 2**62, budget)


def answers(puzzle: Zip, limit: int, budget: Budget) -> list[Trail]:
    """Distinct answers: all of them, or `limit` if there are that many."""
    return _core.answers(puzzle, limit, budget)
