"""What makes a Stars board take long."""

from __future__ import annotations

from fastzip.games.stars.kernel import deduce
from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.games.stars.techniques import CHAIN
from fastzip.model.budget import Budget
from fastzip.model.estimates import Features, Model
from fastzip.model.symmetry import symmetries

FIRST_GUESS = Model(
    1.5,
    {
        "blanks": 0.08,
        "easy": 0.1,
        "medium": 0.8,
        "hard": 1.6,
        "expert": 5.0,
        "supposed": 0.5,
        "guesses": 20.0,
        "search": 0.005,
        "depth": 0.05,
        "bottleneck": 0.05,
    },
)


def features(puzzle: Stars, answer: Answer, budget: Budget) -> Features:
    number, regions = deduce.canonical(puzzle.regions)
    turn = symmetries(puzzle.rows, puzzle.cols)[number]
    stars = [row * puzzle.cols + col for row, col in map(turn.square, answer)]
    return deduce.features(regions, puzzle.stars, CHAIN, stars, budget)
