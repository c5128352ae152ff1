"""Clue removal, once for all games."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from fastzip._native.rng import Random
from fastzip.model.budget import Budget
from fastzip.model.game import Game, P
from fastzip.model.puzzle import Clue, removable, without
from fastzip.model.techniques import is_at_most

C = TypeVar("C")


def removed_in_turn(clues: Iterable[C], can_do_without: Callable[[list[C]], bool]) -> list[C]:
    """Try each clue in turn and return those removed.

    One pass is enough for uniqueness: removing clues only lets more answers fit, so a clue that
    could not go early cannot go later.
    """
    removed: list[C] = []
    for clue in clues:
        if can_do_without([*removed, clue]):
            removed.append(clue)
    return removed


def minimised(
    game: Game[P, Any],
    puzzle: P,
    level: str | None,
    random: Random,
    budget: Budget,
) -> P:
    """A unique puzzle less every clue, in random order, that uniqueness and the level spare."""

    def can_do_without(clues: list[Clue]) -> bool:
        budget.check()
        trial = without(puzzle, clues)
        return game.counter.count(trial, 2, budget) == 1 and is_within(game, trial, level, budget)

    order = list(removable(puzzle))
    random.shuffle(order)
    return without(puzzle, removed_in_turn(order, can_do_without))


def is_within(
    game: Game[P, Any],
    puzzle: P,
    level: str | None,
    budget: Budget,
) -> bool:
    """Whether a unique puzzle is no harder than `level`."""
    if level is None:
        return True
    rating = game.solver.rate(puzzle, budget)
    return rating is not None and is_at_most(rating.level, level)


def spare_clues(game: Game[P, Any], puzzle: P, budget: Budget) -> list[Clue]:
    """The clues of a unique puzzle that could each go without a second answer appearing."""
    if game.counter.spare_clues:
        return game.counter.spare_clues(puzzle, budget)
    return [
        clue
        for clue in removable(puzzle)
        if game.counter.count(without(puzzle, [clue]), 2, budget) == 1
    ]
