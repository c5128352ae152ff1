"""What makes a logic grid take long."""

from __future__ import annotations

from fastzip.games.logic.counting import board_of
from fastzip.games.logic.kernel import deduce
from fastzip.games.logic.puzzle import Arrangement, Logic
from fastzip.model.budget import Budget
from fastzip.model.estimates import Features, Model

FIRST_GUESS = Model(
    1.0,
    {
        "blanks": 0.5,
        "easy": 1.5,
        "medium": 15.0,
        "hard": 40.0,
        "expert": 80.0,
        "guesses": 200.0,
        "search": 0.2,
        "depth": 1.0,
        "bottleneck": 1.0,
    },
)


def features(puzzle: Logic, answer: Arrangement, budget: Budget) -> Features:
    return deduce.features(board_of(puzzle), budget)
