"""A player's attempt, given in the answer's shape or as marks."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from fastzip.errors import InvalidInput, brief
from fastzip.games import load_game
from fastzip.language import Voice, voice
from fastzip.model import fields
from fastzip.model.constraints import Constraint
from fastzip.model.game import Game, P
from fastzip.model.marks import Marks
from fastzip.model.puzzle import Puzzle, read_answer
from fastzip.results import Violation
from fastzip.solving.judging import judged


class Attempt(NamedTuple):
    marks: Marks
    broken_moves: list[Violation]


def read_attempt(game: Game[P, Any], puzzle: P, attempt: object, field: str = "attempt") -> Attempt:
    if attempt is None:
        return Attempt({}, [])
    if isinstance(attempt, Mapping):
        return Attempt(_checked_marks(game, puzzle, attempt, field), [])
    played = read_answer(puzzle, attempt, field)
    return Attempt(
        game.rules.attempt_marks(puzzle, played), game.rules.broken_moves(puzzle, played)
    )


def violations_of(puzzle: Puzzle, attempt: Attempt) -> list[Violation]:
    return attempt.broken_moves + violations(puzzle, attempt.marks)


def violations(puzzle: Puzzle, marks: Marks) -> list[Violation]:
    return judged(*_rules_as_data(puzzle, voice()), marks)


@lru_cache(maxsize=16)  # a player's or a model's attempts come many to a puzzle
def _rules_as_data(puzzle: Puzzle, spoken: Voice) -> tuple[list[Constraint], Marks]:
    rules = load_game(puzzle.game).rules
    return list(rules.constraints(puzzle)), rules.given_marks(puzzle)


def _checked_marks(game: Game[P, Any], puzzle: P, attempt: Mapping[Any, Any], field: str) -> Marks:
    known = set(game.rules.all_marks(puzzle))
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
