"""The technique solver's log as steps that a player can read, on the board as the player has it.

Wording takes far longer than solving, so names and orders are worked out once and looked up.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from fastzip.games.stars.picture import region_name
from fastzip.games.stars.puzzle import Regions, Stars
from fastzip.language import Voice, all_of, any_of, say, say_n, voice
from fastzip.model.marks import Marks, board_squares, square_mark
from fastzip.model.names import empty_fact, line_name, these
from fastzip.model.symmetry import symmetries
from fastzip.model.techniques import PointingStep
from fastzip.results import Step
from fastzip.solving.what_ifs import summary, supposing

_NONE = -1
_LONGEST_LIST = 8


class Entry(NamedTuple):
    """The kernel's Deduction, with squares and units numbered in the canonical orientation."""

    idea: int
    star: int
    emptied: list[int]
    because: list[int]
    cited: list[int]
    focus: int
    sources: list[int]
    targets: list[int]
    shares: list[int]
    starred: list[int]  # those of `because` that hold a star
    chain: int


class _Board:
    """The kernel's squares and lines as the player has them, whatever the regions."""

    def __init__(self, side: int, turn: int, spoken: Voice) -> None:
        back = symmetries(side, side)[turn].inverse
        places = [back.square(square) for square in board_squares(side, side)]
        self.marks = [square_mark(place) for place in places]
        self.clues = ["regions[{}][{}]".format(*place) for place in places]
        self.rank = [row * side + col for row, col in places].__getitem__
        self.order = sorted(range(side * side), key=self.rank)
        firsts = [places[i * side] for i in range(side)] + places[:side]
        is_row = [not back.transpose] * side + [back.transpose] * side
        self.lines = [
            ("row", row + 1) if across else ("column", col + 1)
            for (row, col), across in zip(firsts, is_row, strict=True)
        ]
        self.names = {line: line_name(*each) for line, each in enumerate(self.lines)}
        self.line_ranks = [number + side * (kind != "row") for kind, number in self.lines]


_board = lru_cache(maxsize=64)(_Board)


class Narrator:
    def __init__(self, puzzle: Stars, turn: int, regions: Regions) -> None:
        self._puzzle, self._side, self._stars = puzzle, puzzle.rows, puzzle.stars
        self._board = board = _board(puzzle.rows, turn, voice())
        self._pointing = voice().pointing
        self.marks = board.marks
        self._labels = labels = [*chain(*regions)]
        self._lines = 2 * puzzle.rows  # the regions are numbered on from them
        first_of = {labels[square]: square for square in reversed(board.order)}
        self._firsts = {self._lines + label: square for label, square in first_of.items()}
        ranks = [self._lines + 1 + board.rank(first_of[label]) for label in sorted(first_of)]
        self._rank = (board.line_ranks + ranks).__getitem__
        self._names = dict(board.names)
        self._emptied: list[str] = []  # by the step in hand
        self._fault = ""  # that ends the what-if in hand

    def squares(self, marks: Marks, value: bool) -> list[int]:
        """The kernel's numbers for the marks that have this value."""
        if not marks:
            return []
        return [square for square, mark in enumerate(self.marks) if marks.get(mark) is value]

    def steps(self, log: Iterable[tuple[Any, ...]], ideas: Sequence[str]) -> list[Step]:
        """A what-if comes after the entries of its chain."""
        steps: list[Step] = []
        mark, rank, clues = self.marks.__getitem__, self._board.rank, self._board.clues
        lines, firsts = self._lines, self._firsts
        for entry in map(Entry._make, log):
            idea, substeps = ideas[entry.idea], tuple(steps[len(steps) - entry.chain :])
            self._emptied = [*map(mark, sorted(entry.emptied, key=rank))]
            marks = dict.fromkeys(self._emptied, False)
            if entry.star != _NONE:
                marks[mark(entry.star)] = True
            if substeps:
                del steps[-entry.chain :]
            message = self._what_if(entry, substeps) if substeps else _SENTENCES[idea](self, entry)
            because = tuple(map(mark, sorted(entry.because, key=rank)))
            corners = sorted([firsts[unit] for unit in entry.cited if unit >= lines], key=rank)
            step = idea, marks, message, because, tuple(map(clues.__getitem__, corners)), substeps
            if self._pointing:
                steps.append(PointingStep("deduction", *step, self._areas(entry, substeps)))
            else:
                steps.append(Step("deduction", *step))
        return steps

    def _areas(self, entry: Entry, substeps: Sequence[Step]) -> tuple[tuple[str, ...], ...]:
        if substeps and isinstance(substeps[-1], PointingStep):
            return substeps[-1].areas
        is_square = entry.idea == 0  # the focus is the star that is cleared around
        units = entry.cited if is_square else {entry.focus, *entry.sources, *entry.targets}
        areas = [
            tuple(self.marks[each] for each in self._board.order if unit in self._units_at(each))
            for unit in sorted(set(units) - {_NONE}, key=self._rank)
        ]
        return (*areas, (self.marks[entry.focus],)) if is_square else tuple(areas)

    # One sentence for each idea

    def _clear_around(self, entry: Entry) -> str:
        at, side = self.marks[entry.focus], self._side
        if not entry.cited:
            fact = self._fact(entry)
            if self._pointing:
                return say("No {star} may touch the marked one, so {fact}.", fact=fact)
            return say("No {star} may touch the one at {at}, so {fact}.", at=at, fact=fact)
        which = say("the marked {star}") if self._pointing else say("the {star} at {at}", at=at)
        full = all_of(
            [
                self._name(unit) if unit < self._lines else say("its region")
                for unit in sorted(entry.cited, key=self._rank)
            ]
        )
        is_long = len(self._emptied) > _LONGEST_LIST and not self._pointing
        row, col = divmod(entry.focus, side)
        for square in entry.emptied:
            if -2 < square // side - row < 2 and -2 < square % side - col < 2:
                rest = is_long and say("every other square there or touching it is empty")
                return say(
                    "{It} completes {units}, and no {star} may touch it, so {fact}.",
                    it=which,
                    units=full,
                    fact=rest or self._fact(entry),
                )
        fact = say("every other square there is empty") if is_long else self._fact(entry)
        return say("{It} completes {units}, so {fact}.", it=which, units=full, fact=fact)

    def _last_free_square(self, entry: Entry) -> str:
        unit, need = self._name(entry.focus), self._need(entry, [entry.focus])
        if need > 1:
            return say(
                "{Wants} and has just {n} free squares, so {fact}.",
                wants=self._wants(entry, [entry.focus]),
                n=need,
                fact=self._fact(entry),
            )
        if self._pointing:
            return say("This is the only free square in {unit}, so it holds {star:a}.", unit=unit)
        at = self.marks[entry.star]
        return say(
            "The only free square in {unit} is {at}, so it holds {star:a}.", unit=unit, at=at
        )

    def _only_fit(self, entry: Entry) -> str:
        return say(
            "{Wants}, and they fit in only one way without touching, so {fact}.",
            wants=self._wants(entry, [entry.focus]),
            fact=self._fact(entry),
        )

    def _confined(self, entry: Entry) -> str:
        inner = entry.sources or [entry.focus]
        need, outer = self._need(entry, inner), self._named(entry.targets)
        kind = (
            "region" if entry.targets[0] >= self._lines else self._board.lines[entry.targets[0]][0]
        )
        supply = _supply(need, kind, len(entry.targets), voice())
        is_long = len(self._emptied) > _LONGEST_LIST and not self._pointing
        return say_n(
            "{Inner} has free squares only in {outer}, and must supply {supply}, so {fact}.",
            "{Inner} have free squares only in {outer}, and must supply {supply}, so {fact}.",
            len(inner),
            inner=self._named(inner),
            outer=outer,
            supply=supply,
            fact=say("the rest of {units} is empty", units=outer) if is_long else self._fact(entry),
        )

    def _starving_square(self, entry: Entry) -> str:
        placed = self._placed(self._emptied)
        return say_n(
            "{Placed} would leave {unit} no room for its {star}, so {fact}.",
            "{Placed} would leave {unit} no room for its {n} {star:many}, so {fact}.",
            self._stars,
            placed=placed,
            unit=self._name(entry.focus),
            fact=say_n("it is empty", "they are empty", len(self._emptied)),
        )

    def _boxes(self, entry: Entry) -> str:
        return say(
            "{Wants}. A 2x2 box holds at most one, so without {square} there is room for only "
            "{rest}, and {fact}.",
            wants=self._wants(entry, [entry.focus]),
            square=these([self.marks[entry.star]]),
            rest=self._need(entry, [entry.focus]) - 1,
            fact=self._fact(entry),
        )

    def _line_pair(self, entry: Entry) -> str:
        return say_n(
            "{Wants}, and one box of 2x2 covers their free squares. That is possible only if "
            "{fact}.",
            "{Wants}, and {n} boxes of 2x2 cover their free squares, so each box holds one. That "
            "is possible only if {fact}.",
            self._need(entry, entry.targets),
            wants=self._wants(entry, entry.targets),
            fact=self._fact(entry),
        )

    def _least_share(self, entry: Entry) -> str:
        start = say(
            "{Wants}. For lack of room elsewhere, at least {shares} must go there, which leaves "
            "none to spare.",
            wants=self._wants(entry, entry.targets),
            shares=self._shares(entry),
        )
        if entry.focus == _NONE:
            return " ".join([start, say("So {fact}.", fact=self._fact(entry))])
        end = say_n(
            "So {unit} must fit {n} {star} elsewhere. That is possible only if {fact}.",
            "So {unit} must fit {n} {star:many} elsewhere. That is possible only if {fact}.",
            self._need(entry, [entry.focus]) - self._share(entry),
            unit=self._one_source(entry),
            fact=self._fact(entry),
        )
        return f"{start} {end}"

    def _most_share(self, entry: Entry) -> str:
        start = say(
            "{Wants}. At most {shares} can go there, which is only just enough.",
            wants=self._wants(entry, entry.targets),
            shares=self._shares(entry),
        )
        if entry.focus == _NONE:
            return " ".join([start, say("So {fact}.", fact=self._fact(entry))])
        end = say_n(
            "So {unit} must fit {n} {star} there. That is possible only if {fact}.",
            "So {unit} must fit {n} {star:many} there. That is possible only if {fact}.",
            self._share(entry),
            unit=self._one_source(entry),
            fact=self._fact(entry),
        )
        return f"{start} {end}"

    def _suppose(self, entry: Entry) -> str:
        return supposing(self._fact(entry))

    def _no_room(self, entry: Entry) -> str:
        if entry.focus != _NONE:
            self._fault = say_n(
                "{unit} has no room for its {star}",
                "{unit} has no room for its {n} {star:many}",
                self._stars,
                unit=self._name(entry.focus),
            )
        elif entry.sources:
            self._fault = say(
                "{wants}, but can use only {units}, with room for {spare}",
                wants=self._wants(entry, entry.sources),
                units=self._named(entry.targets),
                spare=self._need(entry, entry.targets),
            )
        else:
            units = self._named(entry.targets)
            self._fault = say("{units} have no room for their {star:many}", units=units)
        return say("Now {fault}.", fault=self._fault)

    def _what_if(self, entry: Entry, steps: Sequence[Step]) -> str:
        fact = self._fact(entry)
        forced = [mark for step in steps[1:] for mark, star in step.marks.items() if star]
        if forced and entry.star == _NONE and not self._pointing:
            return say_n(
                "{Placed} would force {star:a} at {squares}, and then {fault}. So {fact}.",
                "{Placed} would force {star:many} at {squares}, and then {fault}. So {fact}.",
                len(forced),
                placed=self._placed(self._emptied),
                squares=all_of(forced),
                fault=self._fault,
                fact=fact,
            )
        supposed = _holds(self._emptied[0]) if self._emptied else empty_fact([*steps[0].marks])
        return summary(supposed, len(steps) - 2, self._fault, fact)

    # Their clauses and names

    def _fact(self, entry: Entry) -> str:
        """What the step finds."""
        return empty_fact(self._emptied) if entry.star == _NONE else _holds(self.marks[entry.star])

    def _placed(self, marks: list[str]) -> str:
        if self._pointing:
            return say_n("{star:a} on this square", "{star:a} on any of these squares", len(marks))
        return say("{star:a} at {squares}", squares=any_of(marks))

    def _wants(self, entry: Entry, units: list[int]) -> str:
        n, name = self._need(entry, units), self._named(units)
        if n == self._stars * len(units):
            stars = say_n("{n} {star}", "{n} {star:many}", n)
        else:
            stars = say_n("{n} more {star}", "{n} more {star:many}", n)
        return say_n("{units} needs {few}", "{units} need {few}", len(units), units=name, few=stars)

    def _shares(self, entry: Entry) -> str:
        pairs = sorted(
            zip(map(self._rank, entry.sources), entry.sources, entry.shares, strict=True)
        )
        shares = [(self._name(unit), share) for _, unit, share in pairs]
        if len(dict(shares)) < len(shares):  # pointing cannot tell them apart
            shares = [(self._named(entry.sources), sum(entry.shares))]
        return all_of([say("{share} from {unit}", share=n, unit=name) for name, n in shares])

    def _share(self, entry: Entry) -> int:
        return dict(zip(entry.sources, entry.shares, strict=True)).get(entry.focus, 0)

    def _one_source(self, entry: Entry) -> str:
        name = self._name(entry.focus)
        is_clear = all(self._name(unit) != name for unit in entry.sources if unit != entry.focus)
        return name if is_clear else say("one of them")

    def _need(self, entry: Entry, units: list[int]) -> int:
        held = entry.starred and [
            u for at in entry.starred for u in self._units_at(at) if u in units
        ]
        return self._stars * len(units) - len(held)

    def _units_at(self, square: int) -> tuple[int, int, int]:
        row, col = divmod(square, self._side)
        return row, self._side + col, self._lines + self._labels[square]

    def _name(self, unit: int) -> str:
        if (name := self._names.get(unit)) is None:
            name = self._names[unit] = region_name(self._puzzle, [self.marks[self._firsts[unit]]])
        return name

    def _named(self, units: list[int]) -> str:
        """Such as "rows 1 and 2", or "the region of r1c2", which is its first square."""
        if len(units) == 1:
            return self._name(units[0])
        units, lines = sorted(units, key=self._rank), self._board.lines
        if units[0] >= self._lines:
            return region_name(self._puzzle, [self.marks[self._firsts[unit]] for unit in units])
        return line_name(lines[units[0]][0], *[lines[unit][1] for unit in units])


@lru_cache(maxsize=64)
def _supply(need: int, kind: str, units: int, spoken: Voice) -> str:
    few = (
        say("both {star:many}")
        if need == 2
        else say_n("the one {star}", "all {n} {star:many}", need)
    )
    if kind == "row":
        return say_n("{few} that row needs", "{few} those rows need", units, few=few)
    if kind == "column":
        return say_n("{few} that column needs", "{few} those columns need", units, few=few)
    return say_n("{few} that region needs", "{few} those regions need", units, few=few)


def _holds(mark: str) -> str:
    return say("{square} holds {star:a}", square=these([mark]))


_SENTENCES: dict[str, Callable[[Narrator, Entry], str]] = {
    "clear-around": Narrator._clear_around,
    "last-free-square": Narrator._last_free_square,
    "only-fit": Narrator._only_fit,
    "squeezed-region": Narrator._confined,
    "squeezed-line": Narrator._confined,
    "starving-square": Narrator._starving_square,
    "region-group": Narrator._confined,
    "line-group": Narrator._confined,
    "boxes": Narrator._boxes,
    "line-pair": Narrator._line_pair,
    "least-share": Narrator._least_share,
    "most-share": Narrator._most_share,
    "suppose": Narrator._suppose,
    "no-room": Narrator._no_room,
}
