"""The next thing to tell a player."""

from __future__ import annotations

from typing import Any

from fastzip.model.budget import Budget
from fastzip.model.game import A, Game, P
from fastzip.model.marks import Marks
from fastzip.model.versions import DEFAULT_VERSION
from fastzip.results import LEVELS, Step


def next_step(
    game: Game[P, A, Any], puzzle: P, answer: A, marks: Marks, budget: Budget
) -> Step | None:
    """The first wrong mark, or else the easiest step from a player's marks."""
    truth = game.answer_marks(puzzle, answer)
    for mark, value in marks.items():
        if value != truth[mark]:
            message = (
                f"There is a mistake: in the answer, {game.describe(puzzle, mark, not value)}."
            )
            return Step("mistake", "mistake", {mark: not value}, message)
    if not missing_marks(game, puzzle, answer, marks):
        return None
    steps = game.graders[DEFAULT_VERSION].walk(puzzle, LEVELS[-1], marks, 1, budget).steps
    return steps[0] if steps else reveal(game, puzzle, answer, marks)


def missing_marks(game: Game[P, A, Any], puzzle: P, answer: A, known: Marks) -> dict[str, bool]:
    given = game.given_marks(puzzle)
    goal = game.goal(puzzle, answer)
    return {mark: goal[mark] for mark in goal if mark not in known and mark not in given}


def reveal(game: Game[P, A, Any], puzzle: P, answer: A, known: Marks) -> Step:
    mark, value = next(iter(missing_marks(game, puzzle, answer, known).items()))
    fact = game.describe(puzzle, mark, value)
    message = f"No technique helps here, so this comes from the answer: {fact}."
    return Step("reveal", "reveal", {mark: value}, message)
