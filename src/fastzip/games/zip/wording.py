"""The technique solver's deductions as steps that a player can read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from fastzip.games.zip.puzzle import Zip
from fastzip.games.zip.rules import links_needed
from fastzip.model.marks import Link, Square, describe_area, link_mark, square_mark
from fastzip.model.phrases import counted, listing
from fastzip.results import Step
from fastzip.solving.what_ifs import refutation, trimmed


class Deduction(NamedTuple):
    """One rule used, or broken, at one square or region."""

    rule: str
    square: Square
    neighbours: Mapping[Square, bool]  # joined to the square or not; if broken, the one refused
    is_broken: bool
    links: Sequence[Link]  # that it rests on, with those closed by walls and holes
    numbered: Sequence[Square]  # the numbers that it rests on, those that it is about first
    region: Sequence[Square]


class Narrator:
    """Words the steps of one puzzle."""

    def __init__(self, puzzle: Zip) -> None:
        self._puzzle = puzzle
        self._number_at = {square: number for number, square in enumerate(puzzle.numbers, 1)}
        self._places: dict[str, dict[Any, str]] = {
            field: {clue: f"{field}[{i}]" for i, clue in enumerate(getattr(puzzle, field))}
            for field in ("numbers", "walls", "straights", "turns", "holes")
        }

    def step(self, technique: str, found: Sequence[tuple[Any, ...]]) -> Step:
        """A basic step from its one deduction, or an advanced one from its chain."""
        chain = [Deduction(*fields) for fields in found]
        substeps = tuple(map(self._substep, chain))
        if len(chain) == 1:
            return substeps[0]
        return refutation(
            technique, self._refutation(chain[0], len(chain) - 2, chain[-1]), substeps
        )

    def long_what_if(self, found: Sequence[tuple[str, Sequence[tuple[Any, ...]]]]) -> Step:
        """One step from a supposition, the steps after it and the rule that they break."""
        chain = trimmed([self.step(*each) for each in found])
        first, last = (Deduction(*deductions[0]) for _, deductions in (found[0], found[-1]))
        return refutation("what-if", self._refutation(first, len(chain) - 2, last), chain)

    def _substep(self, it: Deduction) -> Step:
        if it.is_broken:
            marks, message = {}, f"But then {self._fault(it)}."
        else:
            marks = {link_mark(it.square, other): it.neighbours[other] for other in it.neighbours}
            message = self._reason(it)
        because = tuple(link_mark(*link) for link in it.links if not self._closed_by(link))
        clues = tuple(dict.fromkeys(self._clues(it)))
        return Step("deduction", it.rule, marks, message, because, clues)

    def _closed_by(self, link: Link) -> str | None:
        holes = self._places["holes"]
        return holes.get(link[0]) or holes.get(link[1]) or self._places["walls"].get(link)

    def _clues(self, it: Deduction) -> Iterator[str]:
        numbers, ends = self._places["numbers"], (self._puzzle.numbers[0], self._puzzle.numbers[-1])
        if it.rule in ("straight", "turn"):
            yield self._places[f"{it.rule}s"][it.square]
        if it.rule == "no-early-finish":
            yield from (numbers[end] for end in ends)
        elif it.square in ends and it.rule != "suppose":
            yield numbers[it.square]
        yield from (numbers[square] for square in it.numbered)
        yield from filter(None, map(self._closed_by, it.links))

    def _reason(self, it: Deduction) -> str:
        here = square_mark(it.square)
        joined, closed = (_named(it, value, joiner) for value, joiner in ((1, "and"), (0, "or")))
        is_end = links_needed(self._puzzle, it.square) == 1
        number = self._number_at.get(it.square)
        end = f"The trail {'starts' if number == 1 else 'finishes'} at {here}"
        match it.rule:
            case "suppose":
                return f"Suppose that {here} {_joins(joined, closed)}."
            case "two-ways-in" if is_end:
                return f"{end}, which has only one way left, so it joins {joined}."
            case "two-ways-in":
                return f"There are only two ways into {here}, so it joins {joined}."
            case "full-square" if is_end:
                return f"{end}, which has its one link, so it cannot join {closed}."
            case "full-square":
                return f"The trail already enters and leaves {here}, so it cannot join {closed}."
            case "straight":
                return f"The trail goes straight through {here}, so it {_joins(joined, closed)}."
            case "turn":
                return f"The trail turns on {here}, so it {_joins(joined, closed)}."
        return f"Joining {here} to {closed} would {self._bad_join(it)}."

    def _bad_join(self, it: Deduction) -> str:
        if it.rule == "no-loop":
            return "close a loop"
        if it.rule == "no-early-finish":
            return "finish the trail with squares left out"
        low, high = sorted(self._number_at[square] for square in it.numbered[:2])
        return f"lead from {low} to {high} without passing {low + 1}"

    def _fault(self, it: Deduction) -> str:
        """A clause that says what would go wrong."""
        here = square_mark(it.square)
        is_end = links_needed(self._puzzle, it.square) == 1
        match it.rule:
            case "dead-end":
                return f"{here} would be {'shut in' if is_end else 'a dead end'}"
            case "branch":
                return f"the trail would {'run on through' if is_end else 'branch at'} {here}"
            case "straight":
                return f"the trail could not go straight through {here}"
            case "turn":
                return f"the trail could not turn on {here}"
            case "pocket":
                return (
                    f"{describe_area(it.region)} would be left in a pocket that the trail "
                    "cannot fill on its way from one number to the next"
                )
            case "stranded-end":
                number = self._number_at[it.numbered[0]]
                near = [n for n in (number - 1, number + 1) if 0 < n <= len(self._number_at)]
                return (
                    f"the trail from {number} would be trapped at {here}, "
                    f"with no way on to {listing(map(str, near), 'or')}"
                )
            case "blocked-leg":
                return f"there would be no route {self._leg(it)}"
        return f"the link from {here} to {_named(it, 1, 'and')} would {self._bad_join(it)}"

    def _leg(self, it: Deduction) -> str:
        low, high = sorted(self._number_at[square] for square in it.numbered[:2])
        return f"from {low} to {high}"

    def _refutation(self, first: Deduction, between: int, last: Deduction) -> str:
        ((other, is_joined),) = first.neighbours.items()
        pair = listing(map(square_mark, sorted((first.square, other))))
        if not between and last.rule == "blocked-leg" and not is_joined:
            return f"Every route {self._leg(last)} needs the link between {pair}, so it is used."
        supposed, truth = ("", "not ") if is_joined else ("not ", "")
        later = f" after {counted(between, 'forced step')}" if between else ""
        return (
            f"If {pair} were {supposed}joined, then{later} {self._fault(last)}. "
            f"So they are {truth}joined."
        )


def _named(it: Deduction, value: int, joiner: str) -> str:
    chosen = sorted(square for square, joined in it.neighbours.items() if joined == value)
    return listing(map(square_mark, chosen), joiner)


def _joins(joined: str, closed: str) -> str:
    if joined and closed:
        return f"joins {joined}, and not {closed}"
    return f"joins {joined}" if joined else f"does not join {closed}"
