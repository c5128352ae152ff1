"""A puzzle and its answer as arrays."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fastzip.games.logic.puzzle import KINDS, Arrangement, Logic
from fastzip.model.arrays import SIZE, Column

COLUMNS = {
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


def arrays(puzzle: Logic, answer: Arrangement | None) -> Mapping[str, Any]:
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
