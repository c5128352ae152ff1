"""What makes a Stars board take long."""

from __future__ import annotations

from fastzip.games.stars.kernel import deduce
from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.games.stars.techniques import CHAIN
from fastzip.model.budget import Budget
from fastzip.model.estimates import Features, Model
from fastzip.model.symmetry import symmetries

FIRST_GUESS = Model(
    1.6,
    {
        "blanks": 0.08,
        "easy": 0.1,
        "medium": 0.3,
        "hard": 0.6,
        "expert": 1.5,
        "expert_by_blanks": 0.025,
        "supposed": 0.3,
        "guesses": 12.0,
        "search": 0.003,
        "depth": 0.05,
        "hard_bottleneck": 1.0,
    },
)


def features(puzzle: Stars, answer: Answer, budget: Budget) -> Features:
    number, regions = deduce.canonical(puzzle.regions)
    turn = symmetries(puzzle.rows, puzzle.cols)[number]
    stars = [row * puzzle.cols + col for row, col in map(turn.square, answer)]
    return deduce.features(regions, puzzle.stars, CHAIN, stars, budget)
