"""A practised player's seconds, and the files of fitted models."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cache
from numbers import Real
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.games import NAMES, load_game
from fastzip.model import fields
from fastzip.model.budget import Budget
from fastzip.model.game import A, AnyGame, Game, P
from fastzip.model.techniques import Model
from fastzip.results import Grade
from fastzip.solving.grading import graded_unworded, unfair_rating

Models = Mapping[str, Model]  # by game
# Whatever the board, the seconds stay a finite number.
MAX_WEIGHT, MIN_POWER, MAX_POWER = 1e9, 0.1, 4.0


def estimate(game: Game[P, A], puzzle: P, answer: A, models: Models, budget: Budget) -> float:
    return model_for(game, models).seconds(game.solver.features(puzzle, answer, budget))


def graded_with_effort(
    game: Game[P, A], puzzle: P, answer: A, models: Models, budget: Budget
) -> tuple[Grade, float]:
    """The grade and the effort, from one solve where the game allows it."""
    solve = game, puzzle, answer, budget
    if game.solver.rated_features:
        rating, features = game.solver.rated_features(puzzle, answer, budget)
        grade = graded_unworded(*solve, rating or unfair_rating(*solve))
        return grade, model_for(game, models).seconds(features)
    return graded_unworded(*solve), estimate(game, puzzle, answer, models, budget)


def model_for(game: AnyGame, models: Models) -> Model:
    """A game that `models` lacks gets the built-in fit, or else its first guess."""
    return models.get(game.name) or _built_in().get(game.name) or game.solver.FIRST_GUESS


@cache
def _built_in() -> Models:
    import tomllib

    with open(os.path.join(os.path.dirname(__file__), "effort.toml"), "rb") as file:
        return {name: Model(**table) for name, table in tomllib.load(file).items()}


def models_from(data: Mapping[str, Any]) -> Models:
    tables = fields.entries("", data, (), NAMES)
    if not tables:
        raise InvalidInput("it holds no model of effort")
    return {name: _model(name, table) for name, table in tables.items()}


def _model(name: str, table: object) -> Model:
    given = fields.entries(name, table, Model._fields)
    known = load_game(name).solver.FIRST_GUESS.weights
    weights = fields.entries(f"{name}.weights", given["weights"], (), known)
    return Model(
        number(f"{name}.power", given["power"], MIN_POWER, MAX_POWER),
        {key: number(f"{name}.weights.{key}", weights[key], 0, MAX_WEIGHT) for key in weights},
    )


def number(field: str, value: Any, least: float, most: float) -> float:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if is_number and least <= value <= most:
        return float(value)
    message = f"expected a number from {least:g} to {most:g}, not {brief(value)}"
    raise InvalidInput(message, field=field)


def models_text(models: Models) -> str:
    """The TOML whose tables `models_from` takes."""
    lines = ["# Written by `fastzip study effort`: seconds = (sum of weight x feature) ** power."]
    for name, (power, weights) in models.items():
        lines += ["", f"[{name}]", f"power = {power:.3f}", "", f"[{name}.weights]"]
        lines += [f"{feature} = {weight:.4g}" for feature, weight in weights.items()]
    return "\n".join([*lines, ""])
