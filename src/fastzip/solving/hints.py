"""The next thing to tell a player."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from fastzip.language import say
from fastzip.model.budget import Budget
from fastzip.model.game import A, Game, P
from fastzip.model.marks import Marks
from fastzip.model.techniques import Grounds
from fastzip.results import LEVELS, Step
from fastzip.solving.what_ifs import size_of

# How many steps to look ahead for a mark that the player needs: first a few as easy as the next
# one, then many more.
_NEAR, _FAR = 16, 128
_FAR_LEVEL = "hard"


def next_step(game: Game[P, A], puzzle: P, answer: A, marks: Marks, budget: Budget) -> Step | None:
    """The first wrong mark, or else a step from a player's marks towards one that they need."""
    if mark := mistake_in(game, puzzle, answer, marks):
        fact = game.rules.describe(puzzle, mark, not marks[mark])
        message = say("There is a mistake: in the answer, {fact}.", fact=fact)
        return Step("mistake", "mistake", {mark: not marks[mark]}, message)
    if not (missing := missing_marks(game, puzzle, answer, marks)):
        return None
    shown = game.solver.shown(puzzle, marks)
    known = {**marks, **dict.fromkeys(shown, False)}
    step = _useful_step(game, puzzle, known, missing, budget)
    return _citing_grounds(step or _last_resort(game, puzzle, answer, known, budget), shown)


def mistake_in(game: Game[P, A], puzzle: P, answer: A, marks: Marks) -> str | None:
    """The first mark whose value is not the answer's."""
    truth = game.answer_marks(puzzle, answer)
    return next((mark for mark, value in marks.items() if value != truth[mark]), None)


def _useful_step(
    game: Game[P, Any], puzzle: P, known: Marks, missing: Marks, budget: Budget
) -> Step | None:
    """The first step of the shortest way to a missing mark, or else simply the easiest."""
    walk = game.solver.walk
    easiest = next(iter(walk(puzzle, LEVELS[-1], known, 1, budget).steps), None)
    if easiest is None or easiest.substeps or easiest.marks.keys() & missing.keys():
        return easiest
    level_of = {each.name: each.level for each in game.solver.TECHNIQUES}
    rank = {name: LEVELS.index(level) for name, level in level_of.items()}
    own = level_of[easiest.technique]
    for level, limit in ((own, _NEAR), (max(own, _FAR_LEVEL, key=LEVELS.index), _FAR)):
        if ways := _ways_to(missing, walk(puzzle, level, known, limit, budget).steps):
            return min(ways, key=lambda way: sum(size_of(s) + rank[s.technique] for s in way))[0]
    return easiest


def _ways_to(missing: Marks, steps: Sequence[Step]) -> list[list[Step]]:
    """For each step that first reaches a missing mark: all that it rests on, then itself."""
    needs: dict[str, set[int] | None] = {}  # None: it rests on a missing mark
    ways = []
    for place, step in enumerate(steps):
        earlier = [needs[mark] for mark in step.because if mark in needs]
        way = None if None in earlier else {place}.union(*filter(None, earlier))
        if way and step.marks.keys() & missing.keys():
            ways.append([steps[each] for each in sorted(way)])
            way = None
        needs.update(dict.fromkeys(step.marks, way))
    return ways


def _citing_grounds(step: Step, shown: Mapping[str, Grounds]) -> Step:
    """The step, resting on the player's own marks in place of what those show."""
    if shown.keys().isdisjoint(step.because):
        return step
    grounds = [shown.get(mark) or Grounds((mark,)) for mark in step.because]
    return replace(
        step,
        because=tuple(dict.fromkeys(mark for each in grounds for mark in each.because)),
        clues=tuple(dict.fromkeys([*step.clues, *(c for each in grounds for c in each.clues)])),
        substeps=tuple(_citing_grounds(substep, shown) for substep in step.substeps),
    )


def walkthrough(game: Game[P, A], puzzle: P, answer: A, budget: Budget) -> tuple[Step, ...]:
    """Steps that finish a unique puzzle. A fair one's are its grade's.

    An unfair one's go on past the caps, then use longer what-ifs, and only then reveal a mark.
    """
    if rating := game.solver.rate(puzzle, budget):
        return tuple(game.solver.walk(puzzle, rating.level, {}, None, budget).steps)
    return tuple(_steps_from(game, puzzle, answer, {}, None, budget))


def way_to(
    mark: str, game: Game[P, A], puzzle: P, answer: A, marks: Marks, budget: Budget
) -> list[Step]:
    """The steps from a player's right marks to a missing one, which the last of them settles."""
    steps = []
    known = {**marks, **dict.fromkeys(game.solver.shown(puzzle, marks), False)}
    for step in _steps_from(game, puzzle, answer, known, _NEAR, budget):
        steps.append(step)
        if mark in step.marks:
            break
    return leading_to({mark: True}, as_hints(game, puzzle, steps, marks))


def as_hints(
    game: Game[P, Any], puzzle: P, steps: Sequence[Step], start: Marks | None = None
) -> list[Step]:
    """A solve without the steps that only say what a board shows at a glance."""
    hints, known = [], dict(start or {})
    for step in steps:
        if not step.marks.keys() <= (shown := game.solver.shown(puzzle, known)).keys():
            hints.append(_citing_grounds(step, shown))
            known.update(step.marks)
    return hints


def leading_to(goal: Marks, steps: Sequence[Step]) -> list[Step]:
    """A solve without the steps that lead to none of these marks."""
    wanted, kept = set(goal), []
    for step in reversed(steps):
        if not wanted.isdisjoint(step.marks):
            wanted.update(step.because)
            kept.append(step)
    return kept[::-1]


def _steps_from(
    game: Game[P, A], puzzle: P, answer: A, start: Marks, at_once: int | None, budget: Budget
) -> Iterator[Step]:
    known = dict(start)
    while missing_marks(game, puzzle, answer, known):
        budget.check()
        walk = game.solver.walk(puzzle, LEVELS[-1], known, at_once, budget)
        for step in walk.steps or [_last_resort(game, puzzle, answer, known, budget)]:
            yield step
            known.update(step.marks)


def _last_resort(game: Game[P, A], puzzle: P, answer: A, known: Marks, budget: Budget) -> Step:
    return game.solver.long_what_if(puzzle, answer, known, budget) or reveal(
        game, puzzle, answer, known
    )


def missing_marks(game: Game[P, A], puzzle: P, answer: A, known: Marks) -> dict[str, bool]:
    given = game.rules.given_marks(puzzle)
    goal = game.rules.goal(puzzle, answer)
    return {mark: goal[mark] for mark in goal if mark not in known and mark not in given}


def reveal(game: Game[P, A], puzzle: P, answer: A, known: Marks) -> Step:
    mark, value = next(iter(missing_marks(game, puzzle, answer, known).items()))
    fact = game.rules.describe(puzzle, mark, value)
    message = say("No technique helps here, so this comes from the answer: {fact}.", fact=fact)
    return Step("reveal", "reveal", {mark: value}, message)
