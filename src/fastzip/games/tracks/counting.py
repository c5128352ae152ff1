"""The counter."""

from __future__ import annotations

from fastzip.budget import Budget
from fastzip.games.tracks import _counter
from fastzip.games.tracks.puzzle import Track, Tracks
from fastzip.games.tracks.rules import wrong_sum

_NO_LIMIT = 2**64 - 1


def count(puzzle: Tracks, limit: int | None, budget: Budget) -> int:
    return 0 if wrong_sum(puzzle) else _counter.count(puzzle.plan, limit or _NO_LIMIT, budget)


def answers(puzzle: Tracks, limit: int, budget: Budget) -> list[Track]:
    if wrong_sum(puzzle):
        return []
    start = puzzle.ends[0].at
    tracks = _counter.answers(puzzle.plan, limit, budget)
    return [track if track[0] == start else track[::-1] for track in tracks]
