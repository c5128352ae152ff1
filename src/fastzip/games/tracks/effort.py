"""What makes a Tracks board take long."""

from __future__ import annotations

from fastzip.games.tracks.kernel import deduce
from fastzip.games.tracks.puzzle import Track, Tracks
from fastzip.games.tracks.techniques import what_if_caps
from fastzip.model.budget import Budget
from fastzip.model.estimates import Features, Model
from fastzip.model.symmetry import symmetries

FIRST_GUESS = Model(
    1.0,
    {
        "blanks": 0.5,
        "easy": 0.5,
        "medium": 8.0,
        "hard": 25.0,
        "expert": 25.0,
        "expert_by_blanks": 0.6,
        "supposed": 4.0,
        "guesses": 180.0,
        "search": 0.2,
        "depth": 1.0,
        "bottleneck": 1.0,
    },
)


def features(puzzle: Tracks, answer: Track, budget: Budget) -> Features:
    number, plan = deduce.canonical(puzzle.plan)
    track = list(map(symmetries(puzzle.rows, puzzle.cols)[number].square, answer))
    caps = what_if_caps(puzzle.rows, puzzle.cols)
    return deduce.features(plan, caps, min(track, track[::-1]), budget)
