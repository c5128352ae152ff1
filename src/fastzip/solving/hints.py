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
    return steps[0] if steps else _last_resort(game, puzzle, answer, marks, budget)


def walkthrough(
    game: Game[P, A, Any], puzzle: P, answer: A, version: int, budget: Budget
) -> tuple[Step, ...]:
    """Steps that finish a unique puzzle. A fair one's are its grade's.

    An unfair one's go on past the caps, then use longer what-ifs, and only then reveal a mark.
    """
    grader = game.graders[version]
    if rating := grader.rate(puzzle, budget):
        return tuple(grader.walk(puzzle, rating.level, {}, None, budget).steps)
    steps: list[Step] = []
    known: dict[str, bool] = {}
    while missing_marks(game, puzzle, answer, known):
        budget.check()
        walk = grader.walk(puzzle, LEVELS[-1], known, None, budget)
        for step in walk.steps or [_last_resort(game, puzzle, answer, known, budget)]:
            steps.append(step)
            known.update(step.marks)
    return tuple(steps)


def _last_resort(game: Game[P, A, Any], puzzle: P, answer: A, known: Marks, budget: Budget) -> Step:
    return game.long_what_if(puzzle, answer, known, budget) or reveal(game, puzzle, answer, known)


def missing_marks(game: Game[P, A, Any], puzzle: P, answer: A, known: Marks) -> dict[str, bool]:
    given = game.given_marks(puzzle)
    goal = game.goal(puzzle, answer)
    return {mark: goal[mark] for mark in goal if mark not in known and mark not in given}


def reveal(game: Game[P, A, Any], puzzle: P, answer: A, known: Marks) -> Step:
    mark, value = next(iter(missing_marks(game, puzzle, answer, known).items()))
    fact = game.describe(puzzle, mark, value)
    message = f"No technique helps here, so this comes from the answer: {fact}."
    return Step("reveal", "reveal", {mark: value}, message)
