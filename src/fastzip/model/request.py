"""A request to generate: a game, level, recipe and options, checked once for any seed."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.model import fields
from fastzip.model.budget import Budget
from fastzip.model.game import AnyGame
from fastzip.model.puzzle import Puzzle
from fastzip.model.seeds import purpose, random_for
from fastzip.model.versions import Generated

_PLAIN = frozenset({int, bool, type(None)})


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
        generate = self.game.recipes[self.recipe].generate
        return generate(self.options, self.level, random_for(self.purpose, seed), budget)


def request_for(
    game: AnyGame, level: object, recipe: object, options: Mapping[str, Any]
) -> Request:
    """The request, checked. Checking takes as long as a small puzzle, so plain ones are kept."""
    plain = (level is None or type(level) is str) and type(recipe) in _PLAIN
    if plain and all(map(_is_plain, options.values())):
        return _kept_request(game, level, recipe, **options)
    return _new_request(game, level, recipe, **options)


def names_a_file(option: object) -> bool:
    """Whether an option's value is the path of a TOML file, such as a theme."""
    return isinstance(option, str) and option.lower().endswith(".toml")


def _is_plain(value: object) -> bool:
    # Text may name a file, whose content can change.
    return type(value) in _PLAIN or (type(value) is tuple and all(type(n) is int for n in value))


def _new_request(game: AnyGame, level: object, recipe: object, /, **given: Any) -> Request:
    level = None if level is None else fields.level("level", level)
    recipe = game.recipe_number(recipe)
    known = {each.name: each for each in dataclasses.fields(game.options_type)}
    for option in given:
        if option not in known:
            message = f"{game.name} has no option {brief(option)}; it has {', '.join(known)}"
            raise InvalidInput(message)
    options = game.settle(game.options_type(**given), level)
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
