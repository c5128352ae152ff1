"""What is asked of a generator, a repair and a study, and what each gives."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from fastzip.model.budget import Budget
from fastzip.model.techniques import Rating

P = TypeVar("P")
A = TypeVar("A")


class Generated(NamedTuple, Generic[P, A]):
    puzzle: P
    answer: A
    rating: Rating | None = None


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


class Table(NamedTuple):
    """A study's result. A chart draws the `charted` columns as bars against the first."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | int | float]]
    charted: Sequence[str] = ()


class StudyRequest(NamedTuple):
    """`n` puzzles a size (None: the study's own number), or the user's `puzzles`."""

    n: int | None
    seed: str
    puzzles: Sequence[Any]
    new_budget: Callable[[], Budget]  # one for each puzzle


class Study(NamedTuple):
    name: str
    summary: str
    run: Callable[[StudyRequest], Sequence[Table]]
    takes_puzzles: bool = False
