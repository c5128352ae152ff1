"""A request to generate: a game, level, recipe and options, checked once for any seed."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed, InvalidInput, brief
from fastzip.model import fields
from fastzip.model.budget import Budget
from fastzip.model.crafting import is_crafted, is_path
from fastzip.model.game import AnyGame
from fastzip.model.puzzle import Puzzle
from fastzip.model.seeds import purpose, random_for
from fastzip.model.versions import Generated, Recipe
from fastzip.results import FAIR

_PLAIN = frozenset({int, bool, type(None)})
# These choose the puzzles of the level "fair", so they never change.
_FAIR_TRIES, _LARGEST_OFTEN_FAIR = 20, 100


@dataclass(frozen=True)
class Request:
    """What to generate. It pickles, so workers can be sent it."""

    game: AnyGame
    level: str | None
    recipe: int
    options: Any
    recorded_options: Mapping[str, Any]
    purpose: bytes

    @property
    def description(self) -> str:
        """Such as "hard 7x7 zip"."""
        return " ".join(
            filter(None, (self.level, "{}x{}".format(*self.options.size), self.game.name))
        )

    def make(self, seed: str, budget: Budget) -> Generated[Puzzle, Any]:
        """The one puzzle that this request and seed give."""
        recipe, random = self.game.recipes[self.recipe], random_for(self.purpose, seed)
        if self.level == FAIR:
            return self._fair(recipe, random, budget)
        return recipe.generate(self.options, self.level, random, budget)

    def _fair(
        self, recipe: Recipe[Any, Any, Any], random: Random, budget: Budget
    ) -> Generated[Puzzle, Any]:
        """The first ungraded puzzle that needs no guess, or else a medium or an easy one."""
        rows, cols = self.options.size
        for _ in range(_FAIR_TRIES if rows * cols <= _LARGEST_OFTEN_FAIR else 0):
            puzzle, answer, rating = recipe.generate(self.options, None, random, budget)
            if rating := rating or self.game.graders[recipe.grader].rate(puzzle, budget):
                return Generated(puzzle, answer, rating)
        with suppress(GenerationFailed):
            return recipe.generate(self.options, "medium", random, budget)
        return recipe.generate(self.options, "easy", random, budget)


def request_for(
    game: AnyGame, level: object, recipe: object, options: Mapping[str, Any]
) -> Request:
    """The request, checked. Checking takes as long as a small puzzle, so plain ones are kept."""
    plain = (level is None or type(level) is str) and type(recipe) in _PLAIN
    if plain and all(map(_is_plain, options.values())):
        return _kept_request(game, level, recipe, **options)
    return _new_request(game, level, recipe, **options)


def names_a_file(option: str, value: object) -> bool:
    """Whether an option's value is a path, such as a layout's or a theme's."""
    if option in ("layout", "answer"):
        return is_path(value)
    return isinstance(value, str) and value.lower().endswith(".toml")


def _is_plain(value: object) -> bool:
    # Text may name a file, whose content can change.
    return type(value) in _PLAIN or (type(value) is tuple and all(type(n) is int for n in value))


def _new_request(game: AnyGame, asked: object, recipe: object, /, **given: Any) -> Request:
    level = None if asked is None and game.is_always_fair else fields.wanted_level(asked)
    recipe = game.recipe_number(recipe)
    known = {each.name: each for each in dataclasses.fields(game.options_type)}
    for option in given:
        if option not in known:
            message = f"{game.name} has no option {brief(option)}; it has {', '.join(known)}"
            raise InvalidInput(message)
    options = game.settle(game.options_type(**given), None if level == FAIR else level)
    if level == FAIR and is_crafted(vars(options)):
        level = None  # it is fair anyway
    # Options at their defaults stay out of the hash, so adding one later changes no puzzle.
    chosen = {key: value for key, value in vars(options).items() if value != known[key].default}
    recorded = {
        key: value
        for key, value in vars(options).items()
        if key in chosen or known[key].metadata["always_recorded"]
    }
    return Request(
        game, level, recipe, options, recorded, purpose(game.name, recipe, level, chosen)
    )


_kept_request = lru_cache(maxsize=256, typed=True)(_new_request)
