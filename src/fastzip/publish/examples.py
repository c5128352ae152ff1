"""A game's techniques, each shown at work on its example."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import NamedTuple

from fastzip.drawing.sheet import illustration
from fastzip.model.budget import UNLIMITED
from fastzip.model.game import AnyGame
from fastzip.model.looks import COLOUR, Look
from fastzip.model.puzzle import Puzzle
from fastzip.model.shapes import Picture, Spot
from fastzip.model.techniques import Technique
from fastzip.results import Step
from fastzip.solving.grading import graded


class Example(NamedTuple):
    technique: Technique
    step: Step
    picture: Picture
    spots: Sequence[Spot]


def example_puzzles(game: AnyGame) -> dict[str, Puzzle]:
    """A puzzle for each technique, by its name."""
    lines = (files(f"fastzip.games.{game.name}") / "examples.jsonl").read_bytes().splitlines()
    names = game.puzzle_type.__match_args__
    return {
        data["meta"]["technique"]: game.translated(
            game.puzzle_type(**{n: data[n] for n in names if n in data})
        )
        for data in map(json.loads, lines)
    }


def worked_examples(game: AnyGame, look: Look = COLOUR) -> Iterator[Example]:
    """For each technique, the solver's own first use of it on the game's example."""
    examples = example_puzzles(game)
    for technique in game.solver.TECHNIQUES:
        puzzle = examples[technique.name]
        (answer,) = game.counter.answers(puzzle, 2, UNLIMITED)
        known: dict[str, bool] = {}
        for step in graded(game, puzzle, answer, UNLIMITED).steps:
            if step.technique == technique.name:
                picture = illustration(game, puzzle, known, step, look)
                yield Example(technique, step, picture, game.drawing.controls(puzzle, look).spots)
                break
            known.update(step.marks)
