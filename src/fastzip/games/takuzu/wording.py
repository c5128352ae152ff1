"""The technique solver's moves as steps: sentences for a player, and what they rest on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from fastzip.games.takuzu.kernel import deduce
from fastzip.games.takuzu.puzzle import BLANK, Takuzu
from fastzip.games.takuzu.rules import Line, fact, lines_of, marks_in, symbol_of
from fastzip.language import Voice, all_of, any_of, later, say, say_n, voice
from fastzip.model.marks import Link
from fastzip.model.names import marked, span_name, these
from fastzip.model.techniques import deduction
from fastzip.results import Step
from fastzip.solving.what_ifs import refutation, summary, supposing

_MOST_WAYS_SHOWN = 4
_MOST_MOVES_TOLD = 5  # of a what-if, in its own sentence
# How a whole line is spelt, where the symbols are not digits.
_LETTERS = {"suns": str.maketrans("01", "☀☾"), "circles": str.maketrans("01", "○●")}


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
        self.pointing, self.kinds = voice().pointing, (symbol_of(False), symbol_of(True))
        self.letters = _LETTERS.get(voice().look.symbols.get(puzzle.game, ""), {})
        self.fault = ""  # that ends the what-if in hand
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
        supposed, found = fact(these([mark]), 1, self.kinds[not value]), scene.result()
        if self.pointing or not 0 < len(chain) - 2 <= _MOST_MOVES_TOLD:
            message = summary(supposed, len(chain) - 2, self.fault, found)
        else:
            would = later("{square} would be {kind:is}")
            results = [
                say(would, square=m, kind=self.kinds[forced[m]]) for m in forced if m in cited
            ]
            message = say(
                "If {square} were {kind:is}, then {results}. But now {fault}. So {fact}.",
                square=mark,
                kind=self.kinds[not value],
                results=all_of(results),
                fault=self.fault,
                fact=found,
            )
        return refutation("what-if", message, substeps)


class Scene:
    """One move, just before it is made, with the phrases that its sentence is built from."""

    def __init__(self, narrator: Narrator, move: Move) -> None:
        self.narrator, self.move = narrator, move
        self.line: Line = narrator.lines[move.line]
        self.others = [*map(narrator.lines.__getitem__, move.others)]
        self.places = sorted(move.zeros + move.ones)
        self.marks = {self.line.marks[place]: place in move.ones for place in self.places}
        self.because = [*map(self.line.marks.__getitem__, move.because)]
        # The symbol that the move rules out. Only moves that set one symbol use it.
        self.barred = not move.ones
        self.kind = narrator.kinds[self.barred]

    def step(self) -> Step:
        technique = self.move.technique
        if technique in _FAULTS:
            self.narrator.fault = _FAULTS[technique](self)
            sentence = say("Now {fault}.", fault=self.narrator.fault)
        else:
            sentence = _SENTENCES[technique](self)
        because, clues = tuple(self.because), tuple(self.signs())
        if self.others:
            because += tuple(mark for line in self.others for mark in line.marks)
            clues += ("distinct_lines",)
        areas = self.areas() if self.narrator.pointing else None
        return deduction(technique, self.marks, sentence, because, clues, (), areas)

    def areas(self) -> tuple[tuple[str, ...], ...]:
        technique, marks = self.move.technique, self.line.marks
        if technique in ("three-alike", "broken-tie", "broken-cross"):
            return (tuple(self.because),)
        if technique in ("pair", "gap", "tie", "cross", "tied-pair", "suppose"):
            return ()
        width = {"counting-signs": 2, "breaking-runs": 3}.get(technique)
        held = [tuple(marks[at] for at in each) for each in self.reserved(width)] if width else []
        return (marks, *(line.marks for line in self.others), *held)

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
                return []
        squares, signs = self.line.squares, self.narrator.signs
        return [name for one, other in links if (name := signs.get((squares[one], squares[other])))]

    def reserved(self, width: int) -> list[list[int]]:
        places = self.move.reserved
        return [places[start : start + width] for start in range(0, len(places), width)]

    def ends(self, width: int) -> list[tuple[str, str]]:
        return [(self.line.marks[at[0]], self.line.marks[at[-1]]) for at in self.reserved(width)]

    def spelt(self, line: Line) -> str:
        known = self.narrator.known
        return "".join("01"[known[mark]] if mark in known else BLANK for mark in line.marks)

    def needed(self) -> int:
        return self.line.half - [*map(self.narrator.known.get, self.line.marks)].count(self.barred)

    def needs(self) -> str:
        return say_n(
            "{line} needs one more {kind}",
            "{line} needs {n} more {kind:many}",
            self.needed(),
            line=self.line.name,
            kind=self.kind,
        )

    def reason(self) -> str:
        """The symbol in the first square that the move rests on."""
        return self.narrator.kinds[self.narrator.known[self.because[0]]]

    def result(self) -> str:
        """Such as "r1c1 and r1c4 are 0, and r1c5 is 1"."""
        marks, kinds = self.marks, self.narrator.kinds
        if not (self.move.zeros and self.move.ones):
            return _all_are(tuple(marks), kinds[not self.barred], voice())
        if self.narrator.pointing:
            return say("these squares are as shown")
        zeros, ones = ([mark for mark in marks if marks[mark] == value] for value in (False, True))
        first, second = (
            fact(all_of(zeros), len(zeros), kinds[0]),
            fact(all_of(ones), len(ones), kinds[1]),
        )
        return say("{first}, and {second}", first=first, second=second)

    def copied(self) -> str:
        if self.narrator.pointing:
            return say_n("the other marked line", "the other marked lines", len(self.others))
        return any_of([line.name for line in self.others])

    def ways(self) -> list[str]:
        """The ways to finish the line that copy no other, if they are few enough to show."""
        puzzle = self.narrator.puzzle
        grid = [self.spelt(row) for row in self.narrator.lines[: puzzle.rows]]
        copies = [self.spelt(line) for line in self.others]
        found = deduce.ways(puzzle, grid, self.move.line, _MOST_WAYS_SHOWN + len(copies) + 1)
        ways = [way.translate(self.narrator.letters) for way in found if way not in copies]
        return ways if len(ways) <= _MOST_WAYS_SHOWN else []


@lru_cache(maxsize=2048)
def _all_are(marks: tuple[str, ...], kind: str, spoken: Voice) -> str:
    """Most steps set a square or two, so the same clauses keep coming."""
    return fact(these(marks), len(marks), kind)


def _pair(scene: Scene) -> str:
    is_gap = scene.move.technique == "gap"
    return say(
        later("{Both} are both {kind:are}, and a third may not come between them, so {fact}.")
        if is_gap
        else later("{Both} are a pair of {kind:many}, and a third may not join them, so {fact}."),
        both=marked(scene.because),
        kind=scene.kind,
        fact=scene.result(),
    )


def _sign(scene: Scene) -> str:
    is_tie, known = (
        scene.move.technique == "tie",
        fact(marked(scene.because[:1]), 1, scene.reason()),
    )
    if scene.narrator.pointing:
        return say(
            later("{Known}, and a tie joins the two, so this is {kind:a} too.")
            if is_tie
            else later("{Known}, and a cross joins the two, so this is {kind:a}."),
            known=known,
            kind=scene.narrator.kinds[not scene.barred],
        )
    return say(
        later("{Known}, and a tie joins it to {square}, so {fact}.")
        if is_tie
        else later("{Known}, and a cross joins it to {square}, so {fact}."),
        known=known,
        square=these(scene.marks),
        fact=scene.result(),
    )


def _counting(scene: Scene) -> str:
    return say_n(
        "{Line} has its one {kind}, so {fact}.",
        "{Line} has all {n} of its {kind:many}, so {fact}.",
        scene.line.half,
        line=scene.line.name,
        kind=scene.kind,
        fact=scene.result(),
    )


def _tie(scene: Scene) -> str:
    if scene.narrator.pointing:
        return say("this tie")
    return say("the tie {squares}", squares="=".join(scene.marks))


def _tied_pair(scene: Scene) -> str:
    return say(
        "{Tie} would make three {kind:many} in a row with {square}, so {fact}.",
        tie=_tie(scene),
        kind=scene.kind,
        square=marked(scene.because[:1]),
        fact=scene.result(),
    )


def _counting_signs(scene: Scene) -> str:
    signs = ["×".join(ends) for ends in scene.ends(2)]
    n, needs = len(signs), scene.needs()
    if scene.narrator.pointing:
        crosses = say_n("the marked cross", "the marked crosses", n)
    else:
        crosses = say_n("the cross {signs}", "the crosses {signs}", n, signs=all_of(signs))
    places = {"needs": needs, "crosses": crosses, "tie": _tie(scene), "fact": scene.result()}
    if scene.needed() == n:
        return say_n(
            "{Needs}, and {crosses} takes it, so {fact}.",
            "{Needs}, and {crosses} take one each, so {fact}.",
            n,
            **places,
        )
    if not signs:
        return say("{Needs}. {Tie} would take two, so {fact}.", **places)
    return say_n(
        "{Needs}, and {crosses} takes one. {Tie} would take two, so {fact}.",
        "{Needs}, and {crosses} take one each. {Tie} would take two, so {fact}.",
        n,
        **places,
    )


def _breaking_runs(scene: Scene) -> str:
    spans = [span_name(*ends) for ends in scene.ends(3)]
    if scene.narrator.pointing:
        spans = [say_n("the marked three", "the marked threes", len(spans))]
    return say_n(
        "{Needs}, and {spans} must hold it, or there would be three {other:many} in a row. "
        "So {fact}.",
        "{Needs}, and {spans} must hold one each, or there would be three {other:many} in a row. "
        "So {fact}.",
        scene.needed(),
        needs=scene.needs(),
        spans=all_of(spans),
        other=scene.narrator.kinds[not scene.barred],
        fact=scene.result(),
    )


def _whole_line(scene: Scene) -> str:
    if ways := scene.ways():
        message = later("The rules let {line} be finished only as {ways}, so {fact}.")
    elif scene.signs():
        message = later(
            "However {line} is finished, with {half} of each symbol, its signs obeyed and no "
            "three alike in a row, {fact}."
        )
    else:
        message = later(
            "However {line} is finished, with {half} of each symbol and no three alike in a row, "
            "{fact}."
        )
    line = scene.line
    return say(message, line=line.name, half=line.half, ways=any_of(ways), fact=scene.result())


def _distinct_lines(scene: Scene) -> str:
    return say(
        later("{Line} may not copy {others}: it can only be {ways}, so {fact}.")
        if (ways := scene.ways())
        else later("{Line} may not copy {others}: however else it is finished, {fact}."),
        line=scene.line.name,
        others=scene.copied(),
        ways=any_of(ways),
        fact=scene.result(),
    )


def _no_way(scene: Scene) -> str:
    if scene.others:
        message = later("{line} can only be finished as a copy of {others}")
    elif scene.signs():
        message = later(
            "{line} cannot be finished with {half} of each symbol, its signs obeyed and no three "
            "alike in a row"
        )
    else:
        message = later(
            "{line} cannot be finished with {half} of each symbol and no three alike in a row"
        )
    return say(message, line=scene.line.name, half=scene.line.half, others=scene.copied())


_SENTENCES: dict[str, Callable[[Scene], str]] = {
    "pair": _pair,
    "gap": _pair,
    "tie": _sign,
    "cross": _sign,
    "counting": _counting,
    "tied-pair": _tied_pair,
    "counting-signs": _counting_signs,
    "breaking-runs": _breaking_runs,
    "whole-line": _whole_line,
    "distinct-lines": _distinct_lines,
    "suppose": lambda s: supposing(s.result()),
}
_FAULTS: dict[str, Callable[[Scene], str]] = {
    "three-alike": lambda s: say(
        "{squares} make three {kind:many} in a row", squares=marked(s.because), kind=s.reason()
    ),
    "too-many": lambda s: say(
        "{line} has {kind:a} in {count} squares, with room for only {half}",
        line=s.line.name,
        kind=s.reason(),
        count=len(s.because),
        half=s.line.half,
    ),
    "broken-tie": lambda s: say("{both} differ, though a tie joins them", both=marked(s.because)),
    "broken-cross": lambda s: say(
        "{both} are alike, though a cross joins them", both=marked(s.because)
    ),
    "no-way": _no_way,
    "repeated-line": lambda s: say(
        "{line} is a copy of {other}", line=s.line.name, other=s.copied()
    ),
}
