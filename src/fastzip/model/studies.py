"""Experiments that a game offers to `fastzip study`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from fastzip.model.budget import Budget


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
