"""A puzzle worked out again before it is shown to anyone."""

from __future__ import annotations

from typing import Any, NamedTuple

from fastzip.errors import VerificationFailed
from fastzip.games import load_game
from fastzip.model.budget import Budget
from fastzip.model.game import AnyGame
from fastzip.model.puzzle import Puzzle
from fastzip.record import Record
from fastzip.results import UNFAIR


class ProvedPuzzle(NamedTuple):
    """A puzzle with the one answer that the counter has just found, and its level."""

    game: AnyGame
    puzzle: Puzzle
    answer: Any
    level: str


def proved(record: Record, name: str, budget: Budget) -> ProvedPuzzle:
    """Solve the public puzzle afresh. `name` says which one, should it disagree with its record."""
    game = load_game(record.puzzle.game)
    answers = game.counter.answers(record.puzzle, 2, budget)
    if len(answers) != 1:
        raise VerificationFailed(f"{name} has {'more than one answer' if answers else 'no answer'}")
    if record.answer is not None and record.answer != answers[0]:
        raise VerificationFailed(f"{name} is stored with an answer that is not its answer")
    rating = game.solver.rate(record.puzzle, budget)
    level = rating.level if rating else UNFAIR
    if record.grade and record.grade.level != level:
        raise VerificationFailed(f"{name} is stored as {record.grade.level}, but grades as {level}")
    return ProvedPuzzle(game, record.puzzle, answers[0], level)
