"""Clue removal, once for all games."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from fastzip._native.rng import Random
from fastzip.model.budget import Budget
from fastzip.model.game import Game, P
from fastzip.model.techniques import is_at_most
from fastzip.model.versions import DEFAULT_VERSION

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
    game: Game[P, Any, Any],
    puzzle: P,
    level: str | None,
    random: Random,
    budget: Budget,
    version: int,
) -> P:
    """A unique puzzle less every clue, in random order, that uniqueness and the level spare."""

    def can_do_without(clues: list[Hashable]) -> bool:
        budget.check()
        trial = game.without(puzzle, clues)
        return game.count(trial, 2, budget) == 1 and is_within(game, trial, level, budget, version)

    order = list(game.removable(puzzle))
    random.shuffle(order)
    return game.without(puzzle, removed_in_turn(order, can_do_without))


def is_within(
    game: Game[P, Any, Any],
    puzzle: P,
    level: str | None,
    budget: Budget,
    version: int = DEFAULT_VERSION,
) -> bool:
    """Whether a unique puzzle is no harder than `level`."""
    if level is None:
        return True
    rating = game.graders[version].rate(puzzle, budget)
    return rating is not None and is_at_most(rating.level, level)


def spare_clues(game: Game[P, Any, Any], puzzle: P, budget: Budget) -> list[Hashable]:
    """The clues of a unique puzzle that could each go without a second answer appearing."""
    if (spare := game.spare_clues(puzzle, budget)) is not None:
        return spare
    return [
        clue
        for clue in game.removable(puzzle)
        if game.count(game.without(puzzle, [clue]), 2, budget) == 1
    ]
