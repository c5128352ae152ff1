"""Stars behind the interface that every game has."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.games import fields
from fastzip.games.arrays import GRID, SIZE, flags_of
from fastzip.games.base import Game
from fastzip.games.marks import Marks, board_squares, square_mark
from fastzip.games.parts import Column, Made, Rating, Walk
from fastzip.games.stars import _kernel, drawing, notation, picture, rules, techniques
from fastzip.games.stars.generate import generate
from fastzip.games.stars.options import Options, settle
from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.games.stars.puzzlink import write_link
from fastzip.games.stars.repair import repair
from fastzip.games.symmetry import symmetries

_NO_LIMIT = 2**63 - 1
_COLUMNS = {
    "size": SIZE,
    "stars": Column("int8", (), 0, "the stars in each row, column and region"),
    "regions": Column("int16", GRID, -1, "each square's region, from 0"),
    "answer": Column("int8", GRID, -1, "1 for a star and 0 for an empty square"),
}


class StarsGame(Game[Stars, Answer, Options]):
    name = "stars"
    title = "Stars"
    puzzle_type = Stars
    options_type = Options
    techniques = techniques.TECHNIQUES
    columns = _COLUMNS
    writers = MappingProxyType({"puzzlink": write_link, "typed": notation.write_typed})

    violations = staticmethod(rules.violations)
    why_impossible = staticmethod(rules.why_impossible)
    rules = staticmethod(rules.rules)
    repair = staticmethod(repair)
    recognise = staticmethod(notation.recognise)
    read = staticmethod(notation.read)
    text = staticmethod(drawing.draw)
    notes = staticmethod(picture.notes)
    controls = staticmethod(picture.controls)
    picture = staticmethod(picture.picture)

    def read_answer(self, puzzle: Stars, data: object, field: str) -> Answer:
        return fields.square_set(field, data, puzzle.rows, puzzle.cols)

    def canonical(self, puzzle: Stars) -> bytes:
        return bytes([puzzle.stars]) + _kernel.canonical_bytes(puzzle.regions)

    def canonical_answer(self, puzzle: Stars, answer: Answer) -> bytes:
        return min(
            bytes([*turn.shape, *(n for star in sorted(map(turn.square, answer)) for n in star)])
            for turn in symmetries(puzzle.rows, puzzle.cols)
        )

    def arrays(self, puzzle: Stars, answer: Answer | None) -> Mapping[str, Any]:
        size = self.size(puzzle)
        arrays = {"size": size, "stars": puzzle.stars, "regions": puzzle.regions}
        return arrays if answer is None else {**arrays, "answer": flags_of(size, answer)}

    def marks(self, puzzle: Stars) -> Sequence[str]:
        return [square_mark(square) for square in board_squares(puzzle.rows, puzzle.cols)]

    def given_marks(self, puzzle: Stars) -> Marks:
        return {}

    def attempt_marks(self, puzzle: Stars, attempt: Answer) -> Marks:
        return {square_mark(square): True for square in attempt}

    def count(self, puzzle: Stars, limit: int | None, budget: Budget) -> int:
        return _kernel.count(puzzle.regions, puzzle.stars, limit or _NO_LIMIT, budget)

    def answers(self, puzzle: Stars, limit: int, budget: Budget) -> list[Answer]:
        return _kernel.count(puzzle.regions, puzzle.stars, limit, budget, True)

    def rate(self, puzzle: Stars, version: int, budget: Budget) -> Rating | None:
        return techniques.rate(puzzle, budget)

    def walk(
        self,
        puzzle: Stars,
        level: str,
        known: Marks,
        limit: int | None,
        version: int,
        budget: Budget,
    ) -> Walk:
        return techniques.walk(puzzle, level, known, limit, budget)

    def settle(self, options: Options, level: str | None) -> Options:
        return settle(options)

    def generate(
        self, options: Options, level: str | None, recipe: int, random: Random, budget: Budget
    ) -> Made[Stars, Answer]:
        return generate(options, level, random, budget)

    def describe(self, mark: str, value: bool, puzzle: Stars) -> str:
        return f"{mark} holds a star" if value else f"{mark} is empty"

    def size(self, puzzle: Stars) -> tuple[int, int]:
        return puzzle.rows, puzzle.cols


GAME = StarsGame()
