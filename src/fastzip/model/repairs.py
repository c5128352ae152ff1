"""What is asked of a repair, and what it gives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

P = TypeVar("P")
A = TypeVar("A")


class Wish(NamedTuple, Generic[A]):
    """None leaves each to the repair."""

    keep: A | None  # one of the puzzle's answers
    level: str | None  # exactly this, or "fair": see model.techniques.meets
    add: str | None  # the only kind of clue to add


class Mended(NamedTuple, Generic[P, A]):
    """A game's repair gives None instead if the puzzle has no answer and cannot be given one."""

    puzzle: P
    answer: A
    changes: Sequence[str]  # a sentence each
