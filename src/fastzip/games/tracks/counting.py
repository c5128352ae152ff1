"""Counting and listing a puzzle's answers."""

from __future__ import annotations

from fastzip.games.tracks.kernel import count as kernel
from fastzip.games.tracks.obstacles import wrong_sum
from fastzip.games.tracks.puzzle import Track, Tracks
from fastzip.model.budget import Budget

_NO_LIMIT = 2**64 - 1


def count(puzzle: Tracks, limit: int | None, budget: Budget) -> int:
    return 0 if wrong_sum(puzzle) else kernel.count(puzzle.plan, limit or _NO_LIMIT, budget)


def answers(puzzle: Tracks, limit: int, budget: Budget) -> list[Track]:
    if wrong_sum(puzzle):
        return []
    start = puzzle.ends[0].at
    tracks = kernel.answers(puzzle.plan, limit, budget)
    return [track if track[0] == start else track[::-1] for track in tracks]
