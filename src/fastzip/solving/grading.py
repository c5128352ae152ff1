"""From a game's technique solver to grades and walkthroughs."""

from __future__ import annotations

from collections import Counter

from fastzip.language import in_this_voice
from fastzip.model.budget import UNLIMITED, Budget
from fastzip.model.game import A, Game, P
from fastzip.model.techniques import Rating
from fastzip.results import GRADE_VERSION, LEVELS, UNFAIR, Grade, Step, when_read
from fastzip.solving.hints import missing_marks, reveal


def graded(game: Game[P, A], puzzle: P, answer: A, budget: Budget) -> Grade:
    """A unique puzzle's grade, with the steps that finish it, all within the budget."""
    level, uses = _rating(game, puzzle, answer, budget)
    return Grade(level, GRADE_VERSION, uses, _steps(game, puzzle, answer, level, budget))


def graded_unworded(
    game: Game[P, A],
    puzzle: P,
    answer: A,
    budget: Budget,
    rating: Rating | None = None,
) -> Grade:
    """The same grade, whose steps are worded only if they are read. Its `rating` may be known.

    By then the budget may be spent, but they only repeat a solve that kept within it.
    """
    level, uses = rating or _rating(game, puzzle, answer, budget)
    steps = when_read(in_this_voice(lambda: _steps(game, puzzle, answer, level, UNLIMITED)))
    return Grade(level, GRADE_VERSION, uses, steps)


def _rating(game: Game[P, A], puzzle: P, answer: A, budget: Budget) -> Rating:
    rating = game.solver.rate(puzzle, budget)
    return rating or unfair_rating(game, puzzle, answer, budget)


def unfair_rating(game: Game[P, A], puzzle: P, answer: A, budget: Budget) -> Rating:
    """The techniques of _steps_with_reveals, without its words."""
    uses: Counter[str] = Counter()
    known: dict[str, bool] = {}
    missing = missing_marks(game, puzzle, answer, known)
    while missing := {mark: value for mark, value in missing.items() if mark not in known}:
        budget.check()
        revealed = "reveal", dict([next(iter(missing.items()))])
        for technique, marks in game.solver.outline(puzzle, answer, known, budget) or [revealed]:
            uses[technique] += 1
            known.update(marks)
    return Rating(UNFAIR, dict(uses))


def _steps(game: Game[P, A], puzzle: P, answer: A, level: str, budget: Budget) -> tuple[Step, ...]:
    if level == UNFAIR:
        return _steps_with_reveals(game, puzzle, answer, budget)
    return tuple(game.solver.walk(puzzle, level, {}, None, budget).steps)


def _steps_with_reveals(game: Game[P, A], puzzle: P, answer: A, budget: Budget) -> tuple[Step, ...]:
    """Go on past the caps, and reveal a mark whenever the ideas run out."""
    steps: list[Step] = []
    known: dict[str, bool] = {}
    while missing_marks(game, puzzle, answer, known):
        budget.check()
        walk = game.solver.walk(puzzle, LEVELS[-1], known, None, budget)
        for step in walk.steps or [reveal(game, puzzle, answer, known)]:
            steps.append(step)
            known.update(step.marks)
    return tuple(steps)
