"""A player's attempt, given in the answer's shape or as marks."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from fastzip.errors import InvalidInput, brief
from fastzip.model import fields
from fastzip.model.game import Game, P
from fastzip.model.marks import Marks
from fastzip.results import Violation


class Attempt(NamedTuple):
    marks: Marks
    broken_moves: list[Violation]


def read_attempt(
    game: Game[P, Any, Any], puzzle: P, attempt: object, field: str = "attempt"
) -> Attempt:
    if attempt is None:
        return Attempt({}, [])
    if isinstance(attempt, Mapping):
        return Attempt(_checked_marks(game, puzzle, attempt, field), [])
    played = game.read_answer(puzzle, attempt, field)
    return Attempt(game.attempt_marks(puzzle, played), game.broken_moves(puzzle, played))


def violations_of(game: Game[P, Any, Any], puzzle: P, attempt: Attempt) -> list[Violation]:
    return attempt.broken_moves + game.violations(puzzle, attempt.marks)


def _checked_marks(
    game: Game[P, Any, Any], puzzle: P, attempt: Mapping[Any, Any], field: str
) -> Marks:
    known = set(game.marks(puzzle))
    marks: dict[str, bool] = {}
    for name, value in attempt.items():
        mark = name.lower() if isinstance(name, str) else ""
        if mark not in known:
            mark = "-".join(reversed(mark.split("-")))
        if mark not in known:
            raise InvalidInput(f"{brief(name)} is not a mark of this puzzle", field=field)
        if marks.setdefault(mark, fields.flag(f"{field}.{mark}", value)) != value:
            raise InvalidInput(f"{mark} is both true and false", field=field)
    return marks
