"""A game's techniques, each shown at work on its example."""

from __future__ import annotations

import json
from collections.abc import Iterator
from importlib.resources import files
from typing import NamedTuple

from fastzip.budget import UNLIMITED
from fastzip.drawing.shapes import Picture
from fastzip.games.base import AnyGame
from fastzip.games.grading import graded
from fastzip.games.parts import Technique
from fastzip.games.sheet import illustration
from fastzip.results import Step


class Lesson(NamedTuple):
    technique: Technique
    step: Step
    picture: Picture


def lessons(game: AnyGame) -> Iterator[Lesson]:
    """For each technique, the solver's own first use of it on the game's example."""
    lines = (files(f"fastzip.games.{game.name}") / "examples.jsonl").read_bytes().splitlines()
    examples = {data["meta"]["technique"]: data for data in map(json.loads, lines)}
    names = game.puzzle_type.__match_args__
    for technique in game.techniques:
        data = examples[technique.name]
        puzzle = game.puzzle_type(**{name: data[name] for name in names if name in data})
        (answer,) = game.answers(puzzle, 2, UNLIMITED)
        known: dict[str, bool] = {}
        for step in graded(game, puzzle, answer, game.grade_versions[-1], UNLIMITED).steps:
            if step.technique == technique.name:
                yield Lesson(technique, step, illustration(game, puzzle, known, step))
                break
            known.update(step.marks)
