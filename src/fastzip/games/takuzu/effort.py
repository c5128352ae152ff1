"""What makes a Takuzu take long."""

from __future__ import annotations

from fastzip.games.takuzu.kernel import deduce
from fastzip.games.takuzu.puzzle import Grid, Takuzu
from fastzip.model.budget import Budget
from fastzip.model.estimates import Features, Model

FIRST_GUESS = Model(
    1.0,
    {
        "blanks": 0.5,
        "medium": 1.5,
        "expert_by_blanks": 0.9,
        "supposed": 3.0,
        "guesses": 200.0,
        "search": 0.2,
        "depth": 1.0,
        "bottleneck": 1.0,
    },
)


def features(puzzle: Takuzu, answer: Grid, budget: Budget) -> Features:
    return deduce.features(puzzle, answer, budget)
