"""From a game's technique solver to grades, walkthroughs and hints."""

from __future__ import annotations

from collections import Counter
from typing import Any

from fastzip.budget import Budget
from fastzip.games.base import A, Game, P
from fastzip.games.marks import Marks
from fastzip.results import LEVELS, UNFAIR, Grade, Step


def graded(game: Game[P, A, Any], puzzle: P, answer: A, version: int, budget: Budget) -> Grade:
    """A unique puzzle's grade, with the steps that finish it."""
    rating = game.rate(puzzle, version, budget)
    if rating is None:
        steps = _steps_with_reveals(game, puzzle, answer, version, budget)
        return Grade(UNFAIR, version, dict(Counter(step.technique for step in steps)), steps)
    walk = game.walk(puzzle, rating.level, {}, None, version, budget)
    return Grade(rating.level, version, rating.techniques, tuple(walk.steps))


def next_step(
    game: Game[P, A, Any], puzzle: P, answer: A, marks: Marks, budget: Budget
) -> Step | None:
    """The first wrong mark, or else the easiest step from a player's marks."""
    truth = game.answer_marks(puzzle, answer)
    for mark, value in marks.items():
        if value != truth[mark]:
            message = (
                f"There is a mistake: in the answer, {game.describe(mark, not value, puzzle)}."
            )
            return Step("mistake", "mistake", {mark: not value}, message)
    if not _missing(game, puzzle, answer, marks):
        return None
    steps = game.walk(puzzle, LEVELS[-1], marks, 1, game.grade_versions[-1], budget).steps
    return steps[0] if steps else _reveal(game, puzzle, answer, marks)


def _steps_with_reveals(
    game: Game[P, A, Any], puzzle: P, answer: A, version: int, budget: Budget
) -> tuple[Step, ...]:
    """Go on past the caps, and reveal a mark whenever the ideas run out."""
    steps: list[Step] = []
    known: dict[str, bool] = {}
    while _missing(game, puzzle, answer, known):
        budget.check()
        walk = game.walk(puzzle, LEVELS[-1], known, None, version, budget)
        for step in walk.steps or [_reveal(game, puzzle, answer, known)]:
            steps.append(step)
            known.update(step.marks)
    return tuple(steps)


def _missing(game: Game[P, A, Any], puzzle: P, answer: A, known: Marks) -> dict[str, bool]:
    given = game.given_marks(puzzle)
    goal = game.goal(puzzle, answer)
    return {mark: goal[mark] for mark in goal if mark not in known and mark not in given}


def _reveal(game: Game[P, A, Any], puzzle: P, answer: A, known: Marks) -> Step:
    mark, value = next(iter(_missing(game, puzzle, answer, known).items()))
    fact = game.describe(mark, value, puzzle)
    message = f"No technique helps here, so this comes from the answer: {fact}."
    return Step("reveal", "reveal", {mark: value}, message)
