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
    level, uses = _rating(game, puzzle, answer, version, budget)
    return Grade(level, version, uses, _steps(game, puzzle, answer, version, level, budget))


def graded_unworded(
    game: Game[P, A, Any],
    puzzle: P,
    answer: A,
    version: int,
    budget: Budget,
    rating: Rating | None = None,
) -> Grade:
    """The same grade, whose steps are worded only if they are read. Its `rating` may be known.

    By then the budget may be spent, but they only repeat a solve that kept within it.
    """
    level, uses = rating or _rating(game, puzzle, answer, version, budget)
    steps = when_read(lambda: _steps(game, puzzle, answer, version, level, UNLIMITED))
    return Grade(level, version, uses, steps)


def _rating(game: Game[P, A, Any], puzzle: P, answer: A, version: int, budget: Budget) -> Rating:
    rating = game.graders[version].rate(puzzle, budget)
    return rating or unfair_rating(game, puzzle, answer, version, budget)


def unfair_rating(
    game: Game[P, A, Any], puzzle: P, answer: A, version: int, budget: Budget
) -> Rating:
    """The techniques of _steps_with_reveals, without its words."""
    grader = game.graders[version]
    uses: Counter[str] = Counter()
    known: dict[str, bool] = {}
    missing = missing_marks(game, puzzle, answer, known)
    while missing := {mark: value for mark, value in missing.items() if mark not in known}:
        budget.check()
        revealed = "reveal", dict([next(iter(missing.items()))])
        for technique, marks in grader.outline(puzzle, answer, known, budget) or [revealed]:
            uses[technique] += 1
            known.update(marks)
    return Rating(UNFAIR, dict(uses))


def _steps(
    game: Game[P, A, Any], puzzle: P, answer: A, version: int, level: str, budget: Budget
) -> tuple[Step, ...]:
    if level == UNFAIR:
        return _steps_with_reveals(game, puzzle, answer, version, budget)
    return tuple(game.graders[version].walk(puzzle, level, {}, None, budget).steps)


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
