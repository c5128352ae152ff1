"""Zip behind the interface that every game shares."""

from __future__ import annotations

from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.games import fields
from fastzip.games.base import Game
from fastzip.games.parts import Made
from fastzip.games.zip import (
    arrays,
    canonical,
    clues,
    counting,
    levels,
    notation,
    options,
    picture,
    repair,
    rules,
    sketch,
    techniques,
)
from fastzip.games.zip.generate import generate_minimal
from fastzip.games.zip.options import ZipOptions
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.studies import STUDIES


class ZipGame(Game[Zip, Trail, ZipOptions]):
    name = "zip"
    title = "Zip"
    puzzle_type = Zip
    options_type = ZipOptions
    columns = arrays.COLUMNS
    studies = STUDIES

    # Bound directly: a small board is counted in the time of a few Python calls.
    count = staticmethod(counting.count)
    answers = staticmethod(counting.answers)
    why_impossible = staticmethod(counting.why_impossible)
    canonical_answer = staticmethod(canonical.canonical_answer)
    canonical = staticmethod(canonical.canonical)
    arrays = staticmethod(arrays.arrays)

    marks = staticmethod(rules.all_marks)
    given_marks = staticmethod(rules.given_marks)
    attempt_marks = staticmethod(rules.attempt_marks)
    broken_moves = staticmethod(rules.broken_moves)
    violations = staticmethod(rules.violations)
    notes = staticmethod(rules.mark_rules)
    rules = staticmethod(rules.rules)

    rate = staticmethod(techniques.rate)
    walk = staticmethod(techniques.walk)
    techniques = techniques.CATALOGUE

    settle = staticmethod(options.settle)
    removable = staticmethod(clues.removable)
    without = staticmethod(clues.without)
    repair = staticmethod(repair.repair)

    recognise = staticmethod(notation.recognise)
    read = staticmethod(notation.read)
    text = staticmethod(sketch.text)
    controls = staticmethod(picture.controls)
    picture = staticmethod(picture.picture)

    def read_answer(self, puzzle: Zip, data: object, field: str) -> Trail:
        return fields.squares(field, data, puzzle.rows, puzzle.cols)

    def generate(
        self, options: ZipOptions, level: str | None, recipe: int, random: Random, budget: Budget
    ) -> Made[Zip, Trail]:
        if level is None:
            return generate_minimal(options, random, budget)
        return levels.generate_graded(options, level, random, budget)

    def size(self, puzzle: Zip) -> tuple[int, int]:
        return puzzle.rows, puzzle.cols


GAME = ZipGame()
