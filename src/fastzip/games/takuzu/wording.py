"""The technique solver's moves as steps: sentences for a player, and what they rest on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from fastzip.games.takuzu.kernel import deduce
from fastzip.games.takuzu.puzzle import BLANK, Takuzu
from fastzip.games.takuzu.rules import Line, lines_of, marks_in
from fastzip.model.marks import Link
from fastzip.model.phrases import listing
from fastzip.results import Step
from fastzip.solving.what_ifs import refutation

_MOST_WAYS_SHOWN = 4
_MOST_MOVES_TOLD = 5  # of a what-if, in its own sentence


class Move(NamedTuple):
    """A move in one line. `others` are lines; the other lists are places along it."""

    technique: str
    line: int
    zeros: list[int]
    ones: list[int]
    because: list[int]
    reserved: list[int]
    others: list[int]


class Narrator:
    """Words moves in turn, and keeps the board that they leave."""

    def __init__(self, puzzle: Takuzu, grid: Sequence[str]) -> None:
        self.puzzle = puzzle
        self.lines = lines_of(puzzle.rows, puzzle.cols)
        self.known = marks_in(grid)
        self.signs: dict[Link, str] = {
            link: f"{field}[{index}]"
            for field, links in (("same", puzzle.same), ("differ", puzzle.differ))
            for index, link in enumerate(links)
        }

    def step(self, move: Move, chain: Sequence[Move] = ()) -> Step:
        scene = Scene(self, move)
        step = self._what_if(scene, chain) if chain else scene.step()
        self.known.update(step.marks)
        return step

    def _what_if(self, scene: Scene, chain: Sequence[Move]) -> Step:
        before = dict(self.known)
        substeps = tuple(self.step(move) for move in chain)
        self.known = before
        ((mark, value),) = scene.marks.items()
        forced = {mark: value for step in substeps[1:] for mark, value in step.marks.items()}
        cited = {mark for step in substeps for mark in step.because}
        results = listing(f"{each} would be {forced[each]:d}" for each in forced if each in cited)
        broken = substeps[-1].message.removeprefix("Now ")
        supposed = f"If {mark} were {not value:d}, then {results}."
        if len(chain) - 2 > _MOST_MOVES_TOLD:
            supposed = f"Suppose that {mark} is {not value:d}, and follow {len(chain) - 2} moves."
        message = f"{supposed} But now {broken} So {mark} is {value:d}."
        return refutation("what-if", message, substeps)


class Scene:
    """One move, just before it is made, with the phrases that its sentence is built from."""

    def __init__(self, narrator: Narrator, move: Move) -> None:
        self.narrator, self.move = narrator, move
        self.line: Line = narrator.lines[move.line]
        self.others = [narrator.lines[index] for index in move.others]
        self.places = sorted(move.zeros + move.ones)
        self.marks = {self.line.marks[place]: place in move.ones for place in self.places}
        self.because = [self.line.marks[place] for place in move.because]
        # The symbol that the move rules out. Only moves that set one symbol use it.
        self.barred = "0" if move.ones else "1"

    def step(self) -> Step:
        technique = self.move.technique
        sentence = _SENTENCES[technique](self)
        because = (*self.because, *(mark for line in self.others for mark in line.marks))
        clues = (*self.signs(), *["distinct_lines"] * bool(self.others))
        return Step("deduction", technique, self.marks, sentence, because, clues)

    def signs(self) -> list[str]:
        """The places in the record of the signs that the move uses."""
        links: Sequence[Sequence[int]]
        match self.move.technique:
            case "tie" | "cross" | "broken-tie" | "broken-cross":
                links = [sorted(self.places + self.move.because)]
            case "tied-pair":
                links = [self.places]
            case "counting-signs":
                links = self.reserved(2) + [self.places] * (self.needed() > len(self.reserved(2)))
            case "whole-line" | "distinct-lines" | "no-way":
                every = pairwise(range(len(self.line.marks)))
                links = [link for link in every if not set(link) <= set(self.move.because)]
            case _:
                links = []
        squares, signs = self.line.squares, self.narrator.signs
        named = (signs.get((squares[one], squares[other])) for one, other in links)
        return [name for name in named if name]

    def reserved(self, width: int) -> list[list[int]]:
        places = self.move.reserved
        return [places[start : start + width] for start in range(0, len(places), width)]

    def spans(self, width: int, joiner: str) -> str:
        marks = self.line.marks
        return listing(
            f"{marks[each[0]]}{joiner}{marks[each[-1]]}" for each in self.reserved(width)
        )

    def spelt(self, line: Line) -> str:
        known = self.narrator.known
        return "".join("01"[known[mark]] if mark in known else BLANK for mark in line.marks)

    def needed(self) -> int:
        return self.line.half - self.spelt(self.line).count(self.barred)

    def needs(self) -> str:
        number = self.needed()
        amount = "one more " + self.barred if number == 1 else f"{number} more {self.barred}s"
        return f"{self.line.name.capitalize()} needs {amount}"

    def reason(self) -> str:
        """The symbol in the first square that the move rests on."""
        return "01"[self.narrator.known[self.because[0]]]

    def result(self) -> str:
        """Such as "r1c1 and r1c4 are 0, and r1c5 is 1"."""
        clauses = []
        for value in (False, True):
            if marks := [mark for mark in self.marks if self.marks[mark] == value]:
                clauses.append(f"{listing(marks)} {'is' if len(marks) == 1 else 'are'} {value:d}")
        return ", and ".join(clauses)

    def ways(self) -> list[str]:
        """The ways to finish the line that copy no other, if they are few enough to show."""
        puzzle = self.narrator.puzzle
        grid = [self.spelt(row) for row in self.narrator.lines[: puzzle.rows]]
        copies = [self.spelt(line) for line in self.others]
        found = deduce.ways(puzzle, grid, self.move.line, _MOST_WAYS_SHOWN + len(copies) + 1)
        ways = [way for way in found if way not in copies]
        return ways if len(ways) <= _MOST_WAYS_SHOWN else []


def _sign(scene: Scene) -> str:
    (mark,) = scene.marks
    joined = f"a {scene.move.technique} joins it to {mark}"
    return f"{scene.because[0]} is {scene.reason()}, and {joined}, so {scene.result()}."


def _counting_signs(scene: Scene) -> str:
    crosses = len(scene.reserved(2))
    taken = (
        f"the cross {scene.spans(2, '×')} takes {'it' if scene.needed() == 1 else 'one'}"
        if crosses == 1
        else f"the crosses {scene.spans(2, '×')} take one each"
    )
    if scene.needed() == crosses:
        return f"{scene.needs()}, and {taken}, so {scene.result()}."
    tie = f"The tie {'='.join(scene.marks)} would take two, so {scene.result()}."
    return f"{scene.needs()}, and {taken}. {tie}" if crosses else f"{scene.needs()}. {tie}"


def _breaking_runs(scene: Scene) -> str:
    takes = "must hold it" if scene.needed() == 1 else "must hold one each"
    return (
        f"{scene.needs()}, and {scene.spans(3, ' to ')} {takes}, or there would be three "
        f"{1 - int(scene.barred)}s in a row. So {scene.result()}."
    )


def _whole_line(scene: Scene) -> str:
    name = scene.line.name
    if ways := scene.ways():
        return (
            f"The rules let {name} be finished only as {listing(ways, 'or')}, so {scene.result()}."
        )
    obeyed = ", its signs obeyed" if scene.signs() else ""
    return (
        f"However {name} is finished, with {scene.line.half} of each symbol{obeyed} and no three "
        f"alike in a row, {scene.result()}."
    )


def _distinct_lines(scene: Scene) -> str:
    ways = scene.ways()
    left = f"it can only be {listing(ways, 'or')}, so" if ways else "however else it is finished,"
    copied = listing((line.name for line in scene.others), "or")
    return f"{scene.line.name.capitalize()} may not copy {copied}: {left} {scene.result()}."


def _no_way(scene: Scene) -> str:
    if scene.others:
        copied = listing((line.name for line in scene.others), "or")
        return f"Now {scene.line.name} can only be finished as a copy of {copied}."
    obeyed = ", its signs obeyed" if scene.signs() else ""
    return (
        f"Now {scene.line.name} cannot be finished with {scene.line.half} of each symbol{obeyed} "
        "and no three alike in a row."
    )


def _counting(scene: Scene) -> str:
    half, symbol = scene.line.half, scene.barred
    held = f"its one {symbol}" if half == 1 else f"all {half} of its {symbol}s"
    return f"{scene.line.name.capitalize()} has {held}, so {scene.result()}."


_SENTENCES: dict[str, Callable[[Scene], str]] = {
    "pair": lambda s: (
        f"{listing(s.because)} are a pair of {s.barred}s, and a third may not join them, "
        f"so {s.result()}."
    ),
    "gap": lambda s: (
        f"{listing(s.because)} are both {s.barred}, and a third may not come between them, "
        f"so {s.result()}."
    ),
    "tie": _sign,
    "cross": _sign,
    "counting": _counting,
    "tied-pair": lambda s: (
        f"The tie {'='.join(s.marks)} would make three {s.barred}s in a row with {s.because[0]}, "
        f"so {s.result()}."
    ),
    "counting-signs": _counting_signs,
    "breaking-runs": _breaking_runs,
    "whole-line": _whole_line,
    "distinct-lines": _distinct_lines,
    "suppose": lambda s: f"Suppose that {s.result()}.",
    "three-alike": lambda s: f"Now {listing(s.because)} make three {s.reason()}s in a row.",
    "too-many": lambda s: (
        f"Now {s.line.name} has a {s.reason()} in {len(s.because)} squares, "
        f"with room for only {s.line.half}."
    ),
    "broken-tie": lambda s: f"Now {listing(s.because)} differ, though a tie joins them.",
    "broken-cross": lambda s: f"Now {listing(s.because)} are alike, though a cross joins them.",
    "no-way": _no_way,
    "repeated-line": lambda s: f"Now {s.line.name} is a copy of {s.others[0].name}.",
}
