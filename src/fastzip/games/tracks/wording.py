"""The kernel's steps, turned back to the player's board and put into words."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from fastzip.games.tracks.puzzle import Line, Tracks
from fastzip.games.tracks.rules import clause, piece_marks
from fastzip.model.marks import (
    Marks,
    Square,
    describe_area,
    link_mark,
    square_mark,
    squares_of,
)
from fastzip.model.phrases import counted, listing
from fastzip.model.symmetry import Symmetry
from fastzip.results import Step
from fastzip.solving.what_ifs import refutation

if TYPE_CHECKING:
    from fastzip.games.tracks.kernel.deduce import RawMark, RawStep

_SQUARE, _EAST, _SOUTH = range(3)
_NO_LINE = Line("", "", None, ())


class _Case(NamedTuple):
    """What a sentence is made from. `squares` are those that the idea turns on."""

    line: Line
    squares: list[str]
    marks: dict[str, bool]
    crossings: int

    @property
    def title(self) -> str:
        return self.line.name.capitalize()

    @property
    def settled(self) -> str:
        return statement(self.marks)


def statement(marks: Marks) -> str:
    """One link, or squares of one value, as a clause."""
    mark, value = next(iter(marks.items()))
    if len(marks) == 1:
        return clause(mark, value)
    return f"{listing(marks)} {'hold track' if value else 'are empty'}"


def _two_ways(case: _Case) -> str:
    (square,) = case.squares
    others = [end for mark in case.marks for end in mark.split("-") if end != square]
    return (
        f"The track must pass through {square}, which has only two open sides, "
        f"so it joins {square} to {listing(others)}."
    )


def _unfinished_business(case: _Case) -> str:
    if case.squares:
        return f"without the track in {case.squares[0]}"
    return f"with {case.line.name} short of its total of {case.line.total}"


def _joining(case: _Case) -> str:
    return f"Joining {next(iter(case.marks)).replace('-', ' and ')}"


def _loose_ends(case: _Case) -> str:
    there = "there" if len(case.squares) == 1 else "at each"
    return (
        f"The track cannot cross {case.line.name} straight over at {listing(case.squares, 'or')}, "
        f"so {there} it must run on into a neighbour in that line. "
        f"That uses up the total of {case.line.total}, so {case.settled}."
    )


def _one_blank(case: _Case) -> str:
    return (
        f"{case.title} has only one more empty square. Leaving {listing(case.marks, 'or')} empty "
        f"would make {case.squares[0]} a dead end and empty too, so {case.settled}."
    )


def _area(case: _Case) -> str:
    area = describe_area(squares_of(mark)[0] for mark in case.squares)
    return f"the edge of the area made of {area}"


def _parity(case: _Case) -> str:
    return (
        f"The track must cross {_area(case)} an even number of times. It has "
        f"{counted(case.crossings, 'crossing')} and only one more is possible, so {case.settled}."
    )


def _odd_area(case: _Case) -> str:
    return (
        f"The track must cross {_area(case)} an even number of times, but would have "
        f"{counted(case.crossings, 'crossing')} and no way to another."
    )


_SENTENCES: dict[str, Callable[[_Case], str]] = {
    "two-ways": _two_ways,
    "dead-end": lambda case: (
        f"Track could not both enter and leave {case.squares[0]}, so it is empty."
    ),
    "full-line": lambda case: (
        f"{case.title} already has its {counted(case.line.total or 0, 'track square')}, "
        f"so {case.settled}."
        if case.line.total
        else f"{case.title} has a total of 0, so {case.settled}."
    ),
    "must-hold-track": lambda case: (
        f"{case.title} needs every square that it has left to reach its total of "
        f"{case.line.total}, so {case.settled}."
    ),
    "no-loop": lambda case: f"{_joining(case)} would close a loop, so they are not joined.",
    "no-early-finish": lambda case: (
        f"{_joining(case)} would finish the track {_unfinished_business(case)}, "
        "so they are not joined."
    ),
    "last-square": lambda case: (
        f"{case.title} needs one more track square, and the track cannot cross straight over it. "
        f"That square must join track already in the line, so {case.settled}."
    ),
    "no-room-for-two": lambda case: (
        f"{case.title} needs only one more track square. Track in {listing(case.marks, 'or')} "
        f"would have to run on into a second one, so {case.settled}."
    ),
    "loose-ends": _loose_ends,
    "one-blank": _one_blank,
    "parity": _parity,
    "suppose": lambda case: f"Suppose that {case.settled}.",
    "stuck": lambda case: f"The track in {case.squares[0]} would run into a dead end.",
    "odd-area": _odd_area,
    "too-many": lambda case: (
        f"{case.title} would have more track than its total of {case.line.total}."
    ),
    "too-few": lambda case: f"{case.title} could not reach its total of {case.line.total}.",
    "loop": lambda case: f"The track would close a loop at {case.squares[0]}.",
    "early-finish": lambda case: f"The track would be finished {_unfinished_business(case)}.",
}


class Narrator:
    """Speaks for the kernel, which sees the puzzle after `turn`."""

    def __init__(self, puzzle: Tracks, turn: Symmetry) -> None:
        self._puzzle, self._turn, self._back = puzzle, turn, turn.inverse
        self._piece_of = {
            mark: f"pieces[{i}]"
            for i, piece in enumerate(puzzle.pieces)
            for mark in piece_marks(puzzle, piece)
        }

    def raw_marks(self, marks: Marks) -> list[RawMark]:
        """The marks as the kernel takes them, sorted, so that their order changes no hint."""
        return sorted((*_fact(self._turn, mark), value) for mark, value in marks.items())

    def step(self, raw: RawStep) -> Step:
        name, raw_line, raw_squares, raw_marks, raw_premises, raw_chain = raw
        marks, premises = self.marks(raw_marks), self.marks(raw_premises)
        if raw_chain:
            return _what_if(marks, tuple(map(self.step, raw_chain)))
        squares = sorted(map(self._back.square, raw_squares))
        line = self._line(*raw_line) if raw_line else _NO_LINE
        is_area = name in ("parity", "odd-area")
        crossings = self._crossings(set(squares), premises) if is_area else 0
        message = _SENTENCES[name](_Case(line, list(map(square_mark, squares)), marks, crossings))
        clues = [line.clue] if raw_line else []
        if name != "suppose":
            clues += self._end_clues(name, squares, premises)
            clues += [self._piece_of[mark] for mark in premises if mark in self._piece_of]
        return Step("deduction", name, marks, message, tuple(premises), tuple(dict.fromkeys(clues)))

    def marks(self, raw: list[RawMark]) -> dict[str, bool]:
        places = []
        for row, col, kind, value in raw:
            other = row + (kind == _SOUTH), col + (kind == _EAST)
            places.append((self._back.link(((row, col), other)), value))
        return {
            square_mark(one) if one == other else link_mark(one, other): value
            for (one, other), value in sorted(places)
        }

    def _line(self, axis: int, index: int) -> Line:
        row, col = self._back.square((0, index) if axis else (index, 0))
        is_column = bool(axis) != self._back.transpose
        return self._puzzle.lines[self._puzzle.rows + col if is_column else row]

    def _crossings(self, area: set[Square], premises: Marks) -> int:
        links = (squares_of(mark) for mark, value in premises.items() if value and "-" in mark)
        inner = sum((one in area) != (other in area) for one, other in links)
        return inner + sum(end.at in area for end in self._puzzle.ends)

    def _end_clues(self, name: str, squares: list[Square], premises: Marks) -> list[str]:
        touched = {*squares, *(square for mark in premises for square in squares_of(mark))}
        return [
            f"ends[{i}]"
            for i, end in enumerate(self._puzzle.ends)
            if end.at in touched or name.endswith("early-finish")
        ]


@lru_cache(maxsize=8192)
def _fact(turn: Symmetry, mark: str) -> tuple[int, int, int]:
    squares = sorted(map(turn.square, squares_of(mark)))
    one, other = squares[0], squares[-1]
    return *one, _SQUARE if one == other else _EAST if one[0] == other[0] else _SOUTH


def _what_if(marks: dict[str, bool], chain: tuple[Step, ...]) -> Step:
    ending = chain[-1].message
    after = f"After {counted(len(chain) - 2, 'step')}," if len(chain) > 2 else "Then"
    message = f"{chain[0].message} {after} {ending[0].lower()}{ending[1:]} So {statement(marks)}."
    return refutation("what-if", message, chain)
