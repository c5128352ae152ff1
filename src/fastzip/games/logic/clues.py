"""The clues that can be taken away."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Any

from fastzip.games.logic.puzzle import Logic


def removable(puzzle: Logic) -> Sequence[Hashable]:
    """Clues by their places in the record, since a case may hold the same clue twice."""
    return [f"clues[{index}]" for index in range(len(puzzle.clues))]


def without(puzzle: Logic, clues: Collection[Any]) -> Logic:
    gone, numbered = set(clues), zip(removable(puzzle), puzzle.clues, strict=True)
    return puzzle.with_clues([clue for name, clue in numbered if name not in gone])


def claims_minimal(level: str | None, options: Mapping[str, Any]) -> bool:
    return True
