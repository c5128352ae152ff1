"""The one interface that every game implements. Nothing outside games/ knows more of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.drawing.shapes import Picture
from fastzip.games.marks import Marks
from fastzip.games.parts import Column, Controls, Made, Rating, Study, Technique, Walk
from fastzip.games.puzzle import Puzzle
from fastzip.games.source import Match, Source
from fastzip.results import Violation

P = TypeVar("P", bound=Puzzle)
A = TypeVar("A")  # an answer: nested tuples, in the record's shape
O = TypeVar("O")  # noqa: E741 - the options: a frozen dataclass, each field with a default


class Game(ABC, Generic[P, A, O]):
    """A game's rules, solvers, generator and notations. `games/NAME/game.py` holds one as GAME.

    Whatever searches takes a Budget, and must ask it every few milliseconds.
    """

    name: str
    title: str
    puzzle_type: type[P]
    options_type: type[O]
    techniques: Sequence[Technique]  # easiest first
    columns: Mapping[str, Column]  # the arrays of to_numpy
    # Other notations that can be written, by name. A writer refuses what it cannot express.
    writers: Mapping[str, Callable[[P], str]] = {}
    studies: Sequence[Study] = ()
    # Once released, every recipe and grade version stays. The last of each is the default.
    recipes: Sequence[int] = (1,)
    grade_versions: Sequence[int] = (1,)

    # The record

    def fields(self, puzzle: P) -> dict[str, Any]:
        """The puzzle's fields for json.dumps (tuples serve as lists), without empty lists."""
        return {name: value for name, value in puzzle.__getstate__().items() if value != ()}

    @abstractmethod
    def read_answer(self, puzzle: P, data: object, field: str) -> A:
        """An answer or attempt in normal form. Only its shape is checked: it may be wrong."""

    @abstractmethod
    def canonical(self, puzzle: P) -> bytes:
        """Bytes equal just for the puzzle's rotations, mirrors, reversal and relabellings."""

    @abstractmethod
    def canonical_answer(self, puzzle: P, answer: A) -> bytes:
        """The same for an answer, whatever the clues."""

    @abstractmethod
    def arrays(self, puzzle: P, answer: A | None) -> Mapping[str, Any]:
        """A number or nested lists for each of `columns`. Without an answer, leave those out."""

    # Marks and rules

    @abstractmethod
    def marks(self, puzzle: P) -> Sequence[str]:
        """Every mark that can be named on this board, in reading order."""

    @abstractmethod
    def given_marks(self, puzzle: P) -> Marks:
        """The marks that the clues state outright: no step is spent on them."""

    @abstractmethod
    def attempt_marks(self, puzzle: P, attempt: A) -> Marks:
        """What an attempt in the answer's shape states, in the order that it was played."""

    def answer_marks(self, puzzle: P, answer: A) -> dict[str, bool]:
        """The value of every mark in a finished answer."""
        return {**dict.fromkeys(self.marks(puzzle), False), **self.attempt_marks(puzzle, answer)}

    def goal(self, puzzle: P, answer: A) -> Marks:
        """The marks that a player must set to have finished; the rest are notes."""
        return {mark: True for mark, value in self.attempt_marks(puzzle, answer).items() if value}

    def broken_moves(self, puzzle: P, attempt: A) -> list[Violation]:
        """Faults that marks cannot express, such as a trail that jumps."""
        return []

    @abstractmethod
    def violations(self, puzzle: P, marks: Marks) -> list[Violation]:
        """The rules that the marks break, with the rule "unfinished" for what is missing.

        Empty just when they solve the puzzle. Plain Python, which shares nothing with the counter.
        """

    @abstractmethod
    def rules(self, puzzle: P) -> Sequence[str]:
        """The rules that apply to this puzzle, as sentences for a player."""

    # The counter

    @abstractmethod
    def count(self, puzzle: P, limit: int | None, budget: Budget) -> int:
        """The exact number of answers, or `limit` (1 to 2**62) if there are that many."""

    @abstractmethod
    def answers(self, puzzle: P, limit: int, budget: Budget) -> list[A]:
        """Distinct answers: all of them, or `limit` if there are that many."""

    def why_impossible(self, puzzle: P, budget: Budget) -> str | None:
        """For a puzzle with no answer: the reason, when it is a simple one."""
        return None

    # The technique solver

    @abstractmethod
    def rate(self, puzzle: P, version: int, budget: Budget) -> Rating | None:
        """The lowest level whose ideas and caps finish a unique puzzle; None if none does.

        Its techniques are those of that level's `walk`. No step is worded, so it is quick.
        """

    @abstractmethod
    def walk(
        self, puzzle: P, level: str, known: Marks, limit: int | None, version: int, budget: Budget
    ) -> Walk:
        """Solve a unique puzzle within a level's ideas and caps, easiest idea first.

        It starts from the given marks and `known`, which are all right, and stops after `limit`
        steps. It works in the canonical orientation and words its steps in the caller's.
        """

    # Making puzzles

    @abstractmethod
    def settle(self, options: O, level: str | None) -> O:
        """The options checked, and in normal form with what depends on the level filled in.

        Settling twice changes nothing. The values, as JSON, are enough to generate again.
        """

    @abstractmethod
    def generate(
        self, options: O, level: str | None, recipe: int, random: Random, budget: Budget
    ) -> Made[P, A]:
        """A unique puzzle of exactly that level, or GenerationFailed after bounded attempts."""

    def removable(self, puzzle: P) -> Sequence[Hashable]:
        """The clues that clue removal may take away, in a defined order."""
        return ()

    def without(self, puzzle: P, clues: Collection[Any]) -> P:
        """The puzzle less some of its removable clues."""
        return puzzle

    def claims_minimal(self, level: str | None, options: Mapping[str, Any]) -> bool:
        """Whether every removable clue is needed in a puzzle generated with these."""
        return level is None

    @abstractmethod
    def repair(self, puzzle: P, keep: A, random: Random, budget: Budget) -> tuple[P, list[str]]:
        """An ambiguous puzzle made unique with the answer `keep`, and a sentence a change."""

    # Reading and showing

    @abstractmethod
    def recognise(self, source: Source) -> Match:
        """How sure it is that the source is this game's. It never raises."""

    @abstractmethod
    def read(self, source: Source) -> P:
        """The puzzle in any notation but the record, or InvalidInput with the line and cause."""

    @abstractmethod
    def text(self, puzzle: P, marks: Marks) -> str:
        """The puzzle and some marks, drawn for a terminal, with no newline at the end."""

    @abstractmethod
    def picture(self, puzzle: P, marks: Marks) -> Picture:
        """The board and some marks. Squares are left unfilled unless colour is a clue."""

    def notes(self, puzzle: P) -> Sequence[str]:
        """Sentences that belong beside the picture, without which it is another puzzle."""
        return ()

    @abstractmethod
    def controls(self, puzzle: P) -> Controls:
        """Where the picture's squares are, and how a player marks them."""

    def describe(self, mark: str, value: bool, puzzle: P) -> str:
        """A mark's value as a clause for mistakes and reveals: "r1c2 holds a star"."""
        joined = mark.replace("-", " and ")
        return f"{joined} are joined" if value else f"{joined} are not joined"

    @abstractmethod
    def size(self, puzzle: P) -> tuple[int, int]:
        """The size, as the `size` option gives it."""


AnyGame = Game[Any, Any, Any]
