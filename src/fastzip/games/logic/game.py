"""Logic grids behind the game interface."""

from __future__ import annotations

import json
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Any

from fastzip._native.rng import Random
from fastzip.budget import UNLIMITED, Budget
from fastzip.games.arrays import SIZE
from fastzip.games.base import Game
from fastzip.games.logic import counting, explain, notation, picture, rules, wording
from fastzip.games.logic._canonical import canonical_form
from fastzip.games.logic.generate import generate
from fastzip.games.logic.marks import all_marks, items_of, matches, pair_mark
from fastzip.games.logic.options import LogicOptions, settle
from fastzip.games.logic.puzzle import KINDS, Arrangement, Logic, as_data
from fastzip.games.logic.repair import repair
from fastzip.games.logic.techniques import TECHNIQUES, rating
from fastzip.games.marks import Marks
from fastzip.games.parts import Column, Made, Rating, Walk

_COLUMNS = {
    "size": SIZE._replace(meaning="categories, and items in each"),
    "clue_kinds": Column(
        "int8", ("clues",), -1, ", ".join(f"{n} {kind}" for n, kind in enumerate(KINDS))
    ),
    "clue_items": Column(
        "int8", ("clues", "named", "pair"), -1, "the category and index of each item in a clue"
    ),
    "clue_along": Column("int8", ("clues",), -1, "the category that an order clue runs along"),
    "clue_steps": Column("int8", ("clues",), 0, "an offset's steps"),
    "answer": Column(
        "int8", ("items", "categories"), -1, "each first item's index in every category"
    ),
}


class LogicGame(Game[Logic, Arrangement, LogicOptions]):
    name = "logic"
    title = "Logic grid"
    puzzle_type = Logic
    options_type = LogicOptions
    techniques = TECHNIQUES
    columns = _COLUMNS

    read_answer = staticmethod(rules.read_answer)
    violations = staticmethod(rules.violations)
    count = staticmethod(counting.count)
    why_impossible = staticmethod(counting.why_impossible)
    settle = staticmethod(settle)
    repair = staticmethod(repair)
    recognise = staticmethod(notation.recognise)
    read = staticmethod(notation.read)
    text = staticmethod(notation.text)
    controls = staticmethod(picture.controls)
    picture = staticmethod(picture.picture)
    notes = staticmethod(wording.notes)

    def fields(self, puzzle: Logic) -> dict[str, Any]:
        return {name: list(map(as_data, parts)) for name, parts in super().fields(puzzle).items()}

    def canonical(self, puzzle: Logic) -> bytes:
        return canonical_form(counting.solver_of(puzzle), UNLIMITED)

    def canonical_answer(self, puzzle: Logic, answer: Arrangement) -> bytes:
        """Names are kept here: without them, all answers of a size would be the same."""
        names = [
            sorted((puzzle.categories[c].name, puzzle.categories[c].items[i]) for c, i in pair)
            for pair in matches(answer)
        ]
        return json.dumps(sorted(names)).encode()

    def arrays(self, puzzle: Logic, answer: Arrangement | None) -> Mapping[str, Any]:
        clues, kinds = puzzle.clues, list(KINDS)
        longest = max((len(clue.items) for clue in clues), default=0)
        arrays: dict[str, Any] = {
            "size": puzzle.size,
            "clue_kinds": [kinds.index(clue.kind) for clue in clues],
            "clue_items": [[*c.items, *[(-1, -1)] * (longest - len(c.items))] for c in clues],
            "clue_along": [-1 if clue.along is None else clue.along for clue in clues],
            "clue_steps": [clue.steps or 0 for clue in clues],
        }
        rows = answer or [[None] * puzzle.size[0]] * puzzle.size[1]
        arrays["answer"] = [[-1 if index is None else index for index in row] for row in rows]
        return arrays

    def marks(self, puzzle: Logic) -> Sequence[str]:
        return all_marks(*puzzle.size)

    def given_marks(self, puzzle: Logic) -> Marks:
        return {}

    def attempt_marks(self, puzzle: Logic, attempt: Arrangement) -> Marks:
        return {pair_mark(*pair): True for pair in matches(attempt)}

    def goal(self, puzzle: Logic, answer: Arrangement) -> Marks:
        return {pair_mark(one, other): True for one, other in matches(answer) if one[0] == 0}

    def rules(self, puzzle: Logic) -> Sequence[str]:
        return rules.RULES

    def answers(self, puzzle: Logic, limit: int, budget: Budget) -> list[Arrangement]:
        return counting.solver_of(puzzle).answers(limit, budget)

    def rate(self, puzzle: Logic, version: int, budget: Budget) -> Rating | None:
        level, uses = counting.solver_of(puzzle).rate(budget)
        return None if level < 0 else rating(level, uses)

    def walk(
        self,
        puzzle: Logic,
        level: str,
        known: Marks,
        limit: int | None,
        version: int,
        budget: Budget,
    ) -> Walk:
        # No idea is lost by knowing more, so the level is the same under any labelling.
        return explain.walk(puzzle, level, known, limit, budget)

    def generate(
        self, options: LogicOptions, level: str | None, recipe: int, random: Random, budget: Budget
    ) -> Made[Logic, Arrangement]:
        return generate(options, level, random, budget)

    def removable(self, puzzle: Logic) -> Sequence[Hashable]:
        """Clues by their places in the record, since a case may hold the same clue twice."""
        return [f"clues[{index}]" for index in range(len(puzzle.clues))]

    def without(self, puzzle: Logic, clues: Collection[Any]) -> Logic:
        gone, numbered = set(clues), zip(self.removable(puzzle), puzzle.clues, strict=True)
        return puzzle.with_clues([clue for name, clue in numbered if name not in gone])

    def claims_minimal(self, level: str | None, options: Mapping[str, Any]) -> bool:
        return True

    def describe(self, mark: str, value: bool, puzzle: Logic) -> str:
        return wording.narrator_for(puzzle.categories).fact(*items_of(mark), value)

    def size(self, puzzle: Logic) -> tuple[int, int]:
        return puzzle.size


GAME = LogicGame()
