"""Counting and listing a puzzle's answers."""

from __future__ import annotations

from fastzip.games.stars.kernel import count as kernel
from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.model.budget import Budget

_NO_LIMIT = 2**63 - 1


def count(puzzle: Stars, limit: int | None, budget: Budget) -> int:
    return kernel.count(puzzle.regions, puzzle.stars, limit or _NO_LIMIT, budget)


def answers(puzzle: Stars, limit: int, budget: Budget) -> list[Answer]:
    return kernel.answers(puzzle.regions, puzzle.stars, limit, budget)
