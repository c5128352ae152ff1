"""The kernel's steps, turned back to the player's board and put into words."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from fastzip.games.tracks.puzzle import Line, Tracks
from fastzip.games.tracks.rules import name_of, piece_marks, statement
from fastzip.language import all_of, any_of, later, say, say_n, voice
from fastzip.model.marks import (
    Link,
    Marks,
    Square,
    link_mark,
    square_mark,
    squares_of,
)
from fastzip.model.names import any_of_these, area_name, marked, these
from fastzip.model.symmetry import Symmetry
from fastzip.model.techniques import deduction
from fastzip.results import Step
from fastzip.solving.what_ifs import refutation, summary, supposing

if TYPE_CHECKING:
    from fastzip.games.tracks.kernel.deduce import RawMark, RawStep

_SQUARE, _EAST, _SOUTH = range(3)


class _Case(NamedTuple):
    """What a sentence is made from. `squares` are those that the idea turns on."""

    line: str
    total: int
    squares: list[str]
    marks: dict[str, bool]
    crossings: int

    def say(self, message: str, **places: object) -> str:
        fact = statement(self.marks)
        return say(message, line=self.line, total=self.total, fact=fact, **places)

    @property
    def first(self) -> str:
        return marked(self.squares[:1])

    @property
    def joining(self) -> str:
        return these(next(iter(self.marks)).split("-"))

    @property
    def area(self) -> str:
        if voice().pointing:
            return area_name(())
        squares = area_name(squares_of(mark)[0] for mark in self.squares)
        return say("the area made of {squares}", squares=squares)


def _two_ways(case: _Case) -> str:
    if voice().pointing:
        return say("The track must pass through this square, which has only two open sides.")
    (square,) = case.squares
    return say(
        "The track must pass through {square}, which has only two open sides, so it joins "
        "{square} to {others}.",
        square=square,
        others=all_of([end for mark in case.marks for end in mark.split("-") if end != square]),
    )


def _full_line(case: _Case) -> str:
    if not case.total:
        return case.say("{Line} has a total of 0, so {fact}.")
    return say_n(
        "{Line} already has its {n} track square, so {fact}.",
        "{Line} already has its {n} track squares, so {fact}.",
        case.total,
        line=case.line,
        fact=statement(case.marks),
    )


def _no_early_finish(case: _Case) -> str:
    return case.say(
        later(
            "Joining {both} would finish the track without the track in {square}, so they are not "
            "joined."
        )
        if case.squares
        else later(
            "Joining {both} would finish the track with {line} short of its total of {total}, so "
            "they are not joined."
        ),
        both=case.joining,
        square=case.first,
    )


def _loose_ends(case: _Case) -> str:
    return say_n(
        "The track cannot cross {line} straight over at {squares}, so there it must run on into a "
        "neighbour in that line. That uses up the total of {total}, so {fact}.",
        "The track cannot cross {line} straight over at {squares}, so at each it must run on into "
        "a neighbour in that line. That uses up the total of {total}, so {fact}.",
        len(case.squares),
        line=case.line,
        squares=marked(case.squares) if voice().pointing else any_of(case.squares),
        total=case.total,
        fact=statement(case.marks),
    )


def _parity(case: _Case) -> str:
    return say_n(
        "The track must cross the edge of {area} an even number of times. It has {n} crossing and "
        "only one more is possible, so {fact}.",
        "The track must cross the edge of {area} an even number of times. It has {n} crossings "
        "and only one more is possible, so {fact}.",
        case.crossings,
        area=case.area,
        fact=statement(case.marks),
    )


_SENTENCES: dict[str, Callable[[_Case], str]] = {
    "two-ways": _two_ways,
    "dead-end": lambda case: say(
        "Track could not both enter and leave {square}, so it is empty.", square=these(case.squares)
    ),
    "full-line": _full_line,
    "must-hold-track": lambda case: case.say(
        "{Line} needs every square that it has left to reach its total of {total}, so {fact}."
    ),
    "no-loop": lambda case: say(
        "Joining {both} would close a loop, so they are not joined.", both=case.joining
    ),
    "no-early-finish": _no_early_finish,
    "last-square": lambda case: case.say(
        "{Line} needs one more track square, and the track cannot cross straight over it. That "
        "square must join track already in the line, so {fact}."
    ),
    "no-room-for-two": lambda case: case.say(
        "{Line} needs only one more track square. Track in {squares} would have to run on into a "
        "second one, so {fact}.",
        squares=any_of_these(case.marks),
    ),
    "loose-ends": _loose_ends,
    "one-blank": lambda case: case.say(
        "{Line} has only one more empty square. Leaving {squares} empty would make {square} a "
        "dead end and empty too, so {fact}.",
        squares=any_of_these(case.marks),
        square=case.first,
    ),
    "parity": _parity,
    "suppose": lambda case: supposing(statement(case.marks)),
}
_FAULTS: dict[str, Callable[[_Case], str]] = {
    "stuck": lambda case: say("the track in {square} would run into a dead end", square=case.first),
    "odd-area": lambda case: say_n(
        "the track would cross the edge of {area} {n} time, with no way to make that even",
        "the track would cross the edge of {area} {n} times, with no way to make that even",
        case.crossings,
        area=case.area,
    ),
    "too-many": lambda case: say(
        "{line} would have more track than its total of {total}", line=case.line, total=case.total
    ),
    "too-few": lambda case: say(
        "{line} could not reach its total of {total}", line=case.line, total=case.total
    ),
    "loop": lambda case: say("the track would close a loop at {square}", square=case.first),
    "early-finish": lambda case: say(
        later("the track would be finished without the track in {square}")
        if case.squares
        else later("the track would be finished with {line} short of its total of {total}"),
        square=case.first,
        line=case.line,
        total=case.total,
    ),
}


class Narrator:
    """Speaks for the kernel, which sees the puzzle after `turn`."""

    def __init__(self, puzzle: Tracks, turn: Symmetry) -> None:
        self._puzzle, self._turn, self._back = puzzle, turn, turn.inverse
        self._fault = ""  # that ends the what-if in hand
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
            chain = tuple(map(self.step, raw_chain))
            said = summary(statement(chain[0].marks), len(chain) - 2, self._fault, statement(marks))
            return refutation("what-if", said, chain)
        squares = sorted(map(self._back.square, raw_squares))
        line = self._line(*raw_line) if raw_line else None
        is_area = name in ("parity", "odd-area")
        crossings = self._crossings(set(squares), premises) if is_area else 0
        named = list(map(square_mark, squares))
        title, total = (name_of(line), line.total or 0) if line else ("", 0)
        case = _Case(title, total, named, marks, crossings)
        if name in _FAULTS:
            self._fault = _FAULTS[name](case)
            message = say("But then {fault}.", fault=self._fault)
        else:
            message = _SENTENCES[name](case)
        clues = [line.clue] if line else []
        if name != "suppose":
            clues += self._end_clues(name, squares, premises)
            clues += [self._piece_of[mark] for mark in premises if mark in self._piece_of]
        areas: tuple[tuple[str, ...], ...] | None = None
        if voice().pointing:
            areas = (tuple(map(square_mark, line.squares)),) if line else ()
            areas += (tuple(named),) if is_area else tuple(zip(named))
        cited = tuple(dict.fromkeys(clues))
        return deduction(name, marks, message, tuple(premises), cited, (), areas)

    def marks(self, raw: list[RawMark]) -> dict[str, bool]:
        placed = sorted([_turned_back(self._back, each) for each in raw])
        return {mark: value for _, mark, value in placed}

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
def _turned_back(back: Symmetry, raw: RawMark) -> tuple[Link, str, bool]:
    row, col, kind, value = raw
    one, other = link = back.link(((row, col), (row + (kind == _SOUTH), col + (kind == _EAST))))
    return link, square_mark(one) if one == other else link_mark(one, other), value


@lru_cache(maxsize=8192)
def _fact(turn: Symmetry, mark: str) -> tuple[int, int, int]:
    squares = sorted(map(turn.square, squares_of(mark)))
    one, other = squares[0], squares[-1]
    return *one, _SQUARE if one == other else _EAST if one[0] == other[0] else _SOUTH
