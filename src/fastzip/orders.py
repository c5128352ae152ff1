"""An order: a game, level, recipe and options, checked once and then filled for any seed."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from typing import Any

from fastzip.budget import Budget
from fastzip.errors import InvalidInput, brief
from fastzip.games import fields, game_named, load_game
from fastzip.games.base import AnyGame
from fastzip.games.parts import Made, Rating
from fastzip.games.puzzle import Puzzle
from fastzip.games.seeds import purpose, random_for
from fastzip.record import Origin, Record, read_level
from fastzip.results import Grade

_PLAIN = frozenset({int, bool, type(None)})


@dataclass(frozen=True)
class Order:
    """What to generate. It pickles, so workers can be sent it."""

    game: str
    level: str | None
    recipe: int
    options: Any
    recorded_options: Mapping[str, Any]
    purpose: bytes

    @property
    def description(self) -> str:
        """Such as "hard 7x7 zip"."""
        return " ".join(filter(None, (self.level, "{}x{}".format(*self.options.size), self.game)))

    def fill(self, seed: str, budget: Budget) -> Record:
        """The one puzzle that this order and seed give."""
        return self.record(seed, *self.make(seed, budget))

    def make(self, seed: str, budget: Budget) -> Made[Puzzle, Any]:
        random = random_for(self.purpose, seed)
        return load_game(self.game).generate(self.options, self.level, self.recipe, random, budget)

    def record(self, seed: str, puzzle: Puzzle, answer: object, rating: Rating | None) -> Record:
        """The record of what `make` made."""
        version = load_game(self.game).grade_versions[-1]
        grade = rating and Grade(rating.level, version, rating.techniques)
        origin = Origin(self.recipe, seed, self.level, dict(self.recorded_options))
        return Record._generated(puzzle, answer, grade, origin)

    def matches(self, origin: Origin) -> bool:
        """Whether this is the order that an origin describes."""
        try:
            return order_of(self.game, origin).purpose == self.purpose
        except InvalidInput:
            return False


def order_of(game: str, origin: Origin) -> Order:
    """The order that made a record."""
    try:
        if any(map(names_a_file, origin.options.values())):
            raise InvalidInput("it names a file, where it should hold that file's content")
        return order_for(game, origin.level, origin.recipe, origin.options)
    except InvalidInput as error:
        raise InvalidInput(str(error), field="origin") from None


def order_for(game: str, level: object, recipe: object, options: Mapping[str, Any]) -> Order:
    """The order, checked. Checking takes as long as a small puzzle, so plain ones are kept."""
    plain = type(game) is str and (level is None or type(level) is str) and type(recipe) in _PLAIN
    if plain and all(map(_is_plain, options.values())):
        return _kept_order(game, level, recipe, **options)
    return _new_order(game, level, recipe, **options)


def names_a_file(option: object) -> bool:
    """Whether an option's value is the path of a TOML file, such as a theme."""
    return isinstance(option, str) and option.lower().endswith(".toml")


def fingerprint_of(puzzle: Puzzle) -> bytes:
    return _digest(puzzle.game, load_game(puzzle.game).canonical(puzzle))


def answer_fingerprint_of(puzzle: Puzzle, answer: object) -> bytes:
    return _digest(f"{puzzle.game} answer", load_game(puzzle.game).canonical_answer(puzzle, answer))


def _digest(kind: str, canonical: bytes) -> bytes:
    return sha256(f"{kind}\n".encode() + canonical).digest()[:16]


def _is_plain(value: object) -> bool:
    # Text may name a file, whose content can change.
    return type(value) in _PLAIN or (type(value) is tuple and all(type(n) is int for n in value))


def _new_order(name: str, level: object, recipe: object, /, **given: Any) -> Order:
    game = game_named(name)
    level = None if level is None else read_level("level", level)
    recipe = _checked_recipe(game, recipe)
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
    return Order(
        game.name, level, recipe, options, recorded, purpose(game.name, recipe, level, chosen)
    )


_kept_order = lru_cache(maxsize=256, typed=True)(_new_order)


def _checked_recipe(game: AnyGame, recipe: object) -> int:
    if recipe is None:
        return game.recipes[-1]
    number = fields.whole("recipe", recipe, 1, 2**31)
    if number not in game.recipes:
        message = f"this fastzip knows {game.name} recipes up to {game.recipes[-1]}, not {number}"
        raise InvalidInput(message, field="recipe")
    return number
