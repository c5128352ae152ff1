"""The technique solver's deductions as steps that a player can read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from fastzip.games.zip.puzzle import Zip
from fastzip.games.zip.rules import links_needed
from fastzip.language import all_of, any_of, later, say, say_n, voice
from fastzip.model.marks import Link, Square, link_mark, square_mark
from fastzip.model.names import area_name, link_fact, marked, these
from fastzip.model.techniques import deduction
from fastzip.results import Step
from fastzip.solving.what_ifs import refutation, supposing, trimmed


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
        self._pointing = voice().pointing
        self._has_obstacles = bool(puzzle.walls or puzzle.holes)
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
            marks, message = {}, say("But then {fault}.", fault=self._fault(it))
        else:
            marks = {link_mark(it.square, other): it.neighbours[other] for other in it.neighbours}
            message = self._reason(it)
        closers = [*map(self._closed_by, it.links)] if self._has_obstacles else []
        because = [link_mark(*link) for link, by in zip_longest(it.links, closers) if not by]
        clues = tuple(dict.fromkeys([*self._clues(it), *filter(None, closers)]))
        areas = self._areas(it) if self._pointing else None
        return deduction(it.rule, marks, message, tuple(because), clues, (), areas)

    def _areas(self, it: Deduction) -> tuple[tuple[str, ...], ...]:
        area = tuple(map(square_mark, it.region if it.rule == "pocket" else [it.square]))
        return () if it.rule in ("suppose", "blocked-leg") else (area,)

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

    def _reason(self, it: Deduction) -> str:
        here, rule = these([square_mark(it.square)]), it.rule
        joined, closed = _neighbours(it, True), _neighbours(it, False)
        if rule == "suppose":
            if self._pointing:
                return supposing(link_fact(link_mark(it.square, *it.neighbours), bool(joined)))
            if joined:
                return say("Suppose that {square} joins {other}.", square=here, other=joined[0])
            return say("Suppose that {square} does not join {other}.", square=here, other=closed[0])
        if rule not in ("two-ways-in", "full-square", "straight", "turn"):
            if self._pointing:
                both = these([here, *closed])
            else:
                # Translators: two squares, as in "Joining r1c1 to r1c2 would close a loop."
                both = say("{square} to {other}", square=here, other=any_of(closed))
            return say(_BAD_JOINS[rule][0], both=both, **self._leg(it))
        if rule in ("straight", "turn") or links_needed(self._puzzle, it.square) == 2:
            message = _REASONS[rule]
        else:
            message = _AT_ENDS[rule][self._number_at[it.square] != 1]
        return say(message, here=here, fact=self._joins(joined, closed))

    def _joins(self, joined: list[str], closed: list[str]) -> str:
        """What follows for the square that the sentence is about."""
        if self._pointing:
            return say("it goes as shown") if joined else say("it cannot use the ways crossed out")
        if not closed:
            return say("it joins {squares}", squares=all_of(joined))
        if not joined:
            return say("it cannot join {squares}", squares=any_of(closed))
        return say("it joins {these}, and not {those}", these=all_of(joined), those=any_of(closed))

    def _fault(self, it: Deduction) -> str:
        """A clause that says what would go wrong."""
        here = marked([square_mark(it.square)])
        is_end = links_needed(self._puzzle, it.square) == 1
        match it.rule:
            case "dead-end" if is_end:
                return say("{square} would be shut in", square=here)
            case "dead-end":
                return say("{square} would be a dead end", square=here)
            case "branch" if is_end:
                return say("the trail would run on through {square}", square=here)
            case "branch":
                return say("the trail would branch at {square}", square=here)
            case "straight":
                return say("the trail could not go straight through {square}", square=here)
            case "turn":
                return say("the trail could not turn on {square}", square=here)
            case "pocket":
                return say_n(
                    "{area} would be left in a pocket that the trail cannot fill on its way from "
                    "one number to the next",
                    "{area} would be left in a pocket that the trail cannot fill on its way from "
                    "one number to the next",
                    1 if self._pointing else len(it.region),
                    area=area_name(it.region),
                )
            case "stranded-end":
                number = self._number_at[it.numbered[0]]
                near = [n for n in (number - 1, number + 1) if 0 < n <= len(self._number_at)]
                return say(
                    "the trail from {number} would be trapped at {square}, with no way on to "
                    "{next}",
                    number=number,
                    square=here,
                    next=any_of(map(str, near)),
                )
            case "blocked-leg":
                return say("there would be no route from {low} to {high}", **self._leg(it))
        if self._pointing:
            link = say("the last link from the marked square")
        else:
            link = say("the link from {first} to {last}", first=here, last=_neighbours(it, True)[0])
        return say(_BAD_JOINS[it.rule][1], link=link, **self._leg(it))

    def _leg(self, it: Deduction) -> dict[str, int]:
        numbers = sorted([self._number_at[square] for square in it.numbered[:2]])
        return {"low": numbers[0], "high": numbers[-1], "missed": numbers[0] + 1} if numbers else {}

    def _refutation(self, first: Deduction, between: int, last: Deduction) -> str:
        ((other, is_joined),) = first.neighbours.items()
        link = link_mark(first.square, other)
        if not between and last.rule == "blocked-leg" and not is_joined:
            return say(
                "Every route from {low} to {high} needs the link between {both}, so it is used.",
                both=these(link.split("-")),
                **self._leg(last),
            )
        places = {"both": these(link.split("-")), "fault": self._fault(last)}
        if between:
            places["fault"] = say_n(
                "after {n} forced step {fault}", "after {n} forced steps {fault}", between, **places
            )
        if is_joined:
            return say("If {both} were joined, then {fault}. So they are not joined.", **places)
        return say("If {both} were not joined, then {fault}. So they are joined.", **places)


def _neighbours(it: Deduction, value: bool) -> list[str]:
    return [square_mark(each) for each in sorted(it.neighbours) if it.neighbours[each] == value]


_REASONS = {
    "two-ways-in": later("There are only two ways into {here}, so {fact}."),
    "full-square": later("The trail already enters and leaves {here}, so {fact}."),
    "straight": later("The trail goes straight through {here}, so {fact}."),
    "turn": later("The trail turns on {here}, so {fact}."),
}
# At the first number, and at the last.
_AT_ENDS = {
    "two-ways-in": (
        later("The trail starts at {here}, which has only one way left, so {fact}."),
        later("The trail finishes at {here}, which has only one way left, so {fact}."),
    ),
    "full-square": (
        later("The trail starts at {here}, which has its one link, so {fact}."),
        later("The trail finishes at {here}, which has its one link, so {fact}."),
    ),
}
# As a step, and as the clause that ends a what-if.
_BAD_JOINS = {
    "no-loop": (later("Joining {both} would close a loop."), later("{link} would close a loop")),
    "no-early-finish": (
        later("Joining {both} would finish the trail with squares left out."),
        later("{link} would finish the trail with squares left out"),
    ),
    "in-order": (
        later("Joining {both} would lead from {low} to {high} without passing {missed}."),
        later("{link} would lead from {low} to {high} without passing {missed}"),
    ),
}
