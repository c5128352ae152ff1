"""From a game's technique solver to grades and walkthroughs."""

from __future__ import annotations

from collections import Counter
from typing import Any

from fastzip.model.budget import Budget
from fastzip.model.game import A, Game, P
from fastzip.results import LEVELS, UNFAIR, Grade, Step
from fastzip.solving.hints import missing_marks, reveal


def graded(game: Game[P, A, Any], puzzle: P, answer: A, version: int, budget: Budget) -> Grade:
    """A unique puzzle's grade, with the steps that finish it."""
    rating = game.graders[version].rate(puzzle, budget)
    if rating is None:
        steps = _steps_with_reveals(game, puzzle, answer, version, budget)
        return Grade(UNFAIR, version, dict(Counter(step.technique for step in steps)), steps)
    walk = game.graders[version].walk(puzzle, rating.level, {}, None, budget)
    return Grade(rating.level, version, rating.techniques, tuple(walk.steps))


def _steps_with_reveals(
    game: Game[P, A, Any], puzzle: P, answer: A, version: int, budget: Budget
) -> tuple[Step, ...]:
    """Go on past the caps, and reveal a mark whenever the ideas run out."""
    steps: list[Step] = []
    known: dict[str, bool] = {}
    while missing_marks(game, puzzle, answer, known):
        budget.check()
        walk = game.graders[version].walk(puzzle, LEVELS[-1], known, None, budget)
        for step in walk.steps or [reveal(game, puzzle, answer, known)]:
            steps.append(step)
            known.update(step.marks)
    return tuple(steps)
