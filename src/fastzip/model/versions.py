"""The rows of a game's two tables of versions. Once released, a row never changes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from fastzip._native.rng import Random
from fastzip.model.budget import Budget
from fastzip.model.marks import Marks
from fastzip.model.techniques import Outline, Rating, Walk

P = TypeVar("P")
A = TypeVar("A")
O = TypeVar("O")  # noqa: E741

# What a call gets that names no recipe or version. It never moves.
DEFAULT_VERSION = 1


class Generated(NamedTuple, Generic[P, A]):
    puzzle: P
    answer: A
    rating: Rating | None = None


class Recipe(NamedTuple, Generic[P, A, O]):
    """A way from seeds to puzzles, and the version of the grader whose levels it aims at."""

    # A unique puzzle of exactly that level, or GenerationFailed after bounded attempts.
    generate: Callable[[O, str | None, Random, Budget], Generated[P, A]]
    grader: int


class Grader(NamedTuple, Generic[P]):
    """A scale of levels: a technique solver with its caps."""

    # The lowest level that finishes a unique puzzle, or None. No step is worded, so it is quick.
    rate: Callable[[P, Budget], Rating | None]
    # (puzzle, level, known, limit): up to `limit` steps within a level, easiest idea first, from
    # marks that are all right. It works in the canonical orientation, and words the caller's.
    walk: Callable[[P, str, Marks, int | None, Budget], Walk]
    # (puzzle, answer, known): the steps of a walk at the top level with no limit, but unworded.
    # The answer may only make them come sooner.
    outline: Callable[[P, Any, Marks, Budget], Outline]
