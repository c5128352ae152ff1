"""From a game's technique solver to grades and walkthroughs."""

from __future__ import annotations

from collections import Counter
from typing import Any

from fastzip.model.budget import UNLIMITED, Budget
from fastzip.model.game import A, Game, P
from fastzip.model.techniques import Rating
from fastzip.results import LEVELS, UNFAIR, Grade, Step, when_read
from fastzip.solving.hints import missing_marks, reveal


def graded(game: Game[P, A, Any], puzzle: P, answer: A, version: int, budget: Budget) -> Grade:
    """A unique puzzle's grade, with the steps that finish it, all within the budget."""
    rating = game.graders[version].rate(puzzle, budget)
    steps = _steps(game, puzzle, answer, version, rating, budget)
    if rating is None:
        return Grade(UNFAIR, version, dict(Counter(step.technique for step in steps)), steps)
    return Grade(rating.level, version, rating.techniques, steps)


def graded_unworded(
    game: Game[P, A, Any], puzzle: P, answer: A, version: int, budget: Budget
) -> Grade:
    """The same grade, whose steps are worded only if they are read.

    By then the budget may be spent, but they only repeat a solve that kept within it.
    """
    rating = game.graders[version].rate(puzzle, budget)
    if rating is None:
        steps = _steps_with_reveals(game, puzzle, answer, version, budget)
        return Grade(UNFAIR, version, dict(Counter(step.technique for step in steps)), steps)
    steps = when_read(lambda: _steps(game, puzzle, answer, version, rating, UNLIMITED))
    return Grade(rating.level, version, rating.techniques, steps)


def _steps(
    game: Game[P, A, Any], puzzle: P, answer: A, version: int, rating: Rating | None, budget: Budget
) -> tuple[Step, ...]:
    if rating is None:
        return _steps_with_reveals(game, puzzle, answer, version, budget)
    return tuple(game.graders[version].walk(puzzle, rating.level, {}, None, budget).steps)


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
