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
from fastzip.model.game import AnyGame
from fastzip.model.making import Generated
from fastzip.model.options import is_crafted, is_path
from fastzip.model.puzzle import Puzzle
from fastzip.model.seeds import purpose, random_for
from fastzip.model.techniques import Rating
from fastzip.record import Origin, Record
from fastzip.results import FAIR, GRADE_VERSION, UNGRADED, Grade

_PLAIN = frozenset({int, bool, type(None)})
# These choose the puzzles of the level "fair".
_FAIR_TRIES, _LARGEST_OFTEN_FAIR = 20, 100
# For each recipe that some request has left behind, the last release that had it.
_LAST_RELEASE_OF = {1: "1.1"}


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

    def record(self, seed: str, budget: Budget) -> Record:
        """The one puzzle that this request and seed give."""
        return self.record_of(seed, *self.make(seed, budget))

    def make(self, seed: str, budget: Budget) -> Generated[Puzzle, Any]:
        """The same, without the work of making it a record."""
        random = random_for(self.purpose, seed)
        if self.level == FAIR:
            return self._fair(random, budget)
        return self.game.generator.generate(self.options, self.level, random, budget)

    def record_of(self, seed: str, puzzle: Puzzle, answer: object, rating: Rating | None) -> Record:
        grade = rating and Grade(rating.level, GRADE_VERSION, rating.techniques)
        origin = Origin(self.recipe, seed, self.level, dict(self.recorded_options))
        record = object.__new__(Record)
        record.__dict__.update(
            puzzle=puzzle, answer=answer, grade=grade, origin=origin, date=None, slot=None, meta={}
        )
        return record

    def is_that_of(self, origin: Origin) -> bool:
        """Whether an origin asks for the same, by whatever recipe."""
        try:
            return request_of(self.game, origin, pinned=False).purpose == self.purpose
        except InvalidInput:
            return False

    def _fair(self, random: Random, budget: Budget) -> Generated[Puzzle, Any]:
        """The first ungraded puzzle that needs no guess, or else a medium or an easy one."""
        generate, (rows, cols) = self.game.generator.generate, self.options.size
        for _ in range(_FAIR_TRIES if rows * cols <= _LARGEST_OFTEN_FAIR else 0):
            puzzle, answer, rating = generate(self.options, None, random, budget)
            if rating := rating or self.game.solver.rate(puzzle, budget, answer):
                return Generated(puzzle, answer, rating)
        with suppress(GenerationFailed):
            return generate(self.options, "medium", random, budget)
        return generate(self.options, "easy", random, budget)


class OlderRecipe(InvalidInput):
    """The puzzles of a request have changed since the recipe that was named."""


def request_of(game: AnyGame, origin: Origin, *, pinned: bool = True) -> Request:
    """The request that made a record."""
    try:
        if any(names_a_file(*option) for option in origin.options.items()):
            raise InvalidInput("it names a file, where it should hold that file's content")
        recipe = origin.recipe if pinned else None
        return request_for(game, origin.level or UNGRADED, recipe, origin.options)
    except InvalidInput as error:
        raise type(error)(str(error), field="origin") from None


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


def _new_request(game: AnyGame, asked: object, pin: object, /, **given: Any) -> Request:
    generator = game.generator
    level = None if asked is None and generator.IS_ALWAYS_FAIR else fields.wanted_level(asked)
    defaults = {each.name: each.default for each in dataclasses.fields(generator.Options)}
    for option in given:
        if option not in defaults:
            message = f"{game.name} has no option {brief(option)}; it has {', '.join(defaults)}"
            raise InvalidInput(message)
    options = generator.checked_options(given, None if level == FAIR else level)
    if level == FAIR and is_crafted(vars(options)):
        level = None  # it is fair anyway
    recipe = generator.recipe(options, level)
    _check_pin(pin, recipe)
    # Options at their defaults stay out of the hash, so adding one later changes no puzzle.
    chosen = {key: value for key, value in vars(options).items() if value != defaults[key]}
    chosen.pop("language", None)  # it never changes a puzzle
    recorded = {key: value for key, value in vars(options).items() if value is not None}
    return Request(
        game, level, recipe, options, recorded, purpose(game.name, recipe, level, chosen)
    )


def _check_pin(pin: object, recipe: int) -> None:
    if pin is None or (number := fields.whole("recipe", pin, 1, 2**31)) == recipe:
        return
    today = f"this fastzip makes that request by recipe {recipe}"
    if number > recipe:
        raise InvalidInput(f"{number} is newer: {today}; upgrade fastzip", field="recipe")
    message = f"fastzip {_LAST_RELEASE_OF[number]} had recipe {number}, and {today}"
    raise OlderRecipe(f"{message}; install that release for the same puzzles", field="recipe")


_kept_request = lru_cache(maxsize=256, typed=True)(_new_request)
