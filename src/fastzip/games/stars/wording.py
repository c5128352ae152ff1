"""The technique solver's log as steps that a player can read, on the board as the player has it.

Wording takes far longer than solving, so names and orders are worked out once and looked up.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from fastzip.games.stars.kernel.engine import Log
from fastzip.games.stars.picture import region_name, region_of
from fastzip.games.stars.puzzle import Regions, Stars
from fastzip.language import Voice, all_of, any_of, say, say_n, voice
from fastzip.model.marks import Marks, board_squares, square_mark
from fastzip.model.names import empty_fact, line_name, these
from fastzip.model.symmetry import symmetries
from fastzip.model.techniques import PointingStep, deduction
from fastzip.results import Step
from fastzip.solving.what_ifs import summary, supposing

_NONE = -1
_NEAR = (-1, 0, 1)
_LONGEST_LIST = 8


class Entry(NamedTuple):
    """The kernel's Deduction, with squares and units numbered in the canonical orientation."""

    idea: int
    star: int
    emptied: tuple[str, ...]  # marks and units are in the player's order
    because: tuple[str, ...]
    clues: tuple[str, ...]
    cited: Sequence[int]
    focus: int
    sources: Sequence[int]
    targets: Sequence[int]
    shares: Sequence[int]
    starred: Sequence[int]  # those of `because` that hold a star
    chain: int


class _Board:
    """The kernel's squares and lines as the player has them, whatever the regions."""

    def __init__(self, side: int, turn: int, spoken: Voice) -> None:
        back = symmetries(side, side)[turn].inverse
        places = [back.square(square) for square in board_squares(side, side)]
        self.marks = [square_mark(place) for place in places]
        self.clues = ["regions[{}][{}]".format(*place) for place in places]
        self.halos = [
            {square_mark((row + down, col + right)) for down in _NEAR for right in _NEAR}
            for row, col in places
        ]
        self.order = sorted(range(side * side), key=places.__getitem__)
        self.in_order = itemgetter(*self.order, 0)  # a tuple, even on a board of one square
        firsts = [places[i * side] for i in range(side)] + places[:side]
        is_row = [not back.transpose] * side + [back.transpose] * side
        self.lines = [
            ("row", row + 1) if across else ("column", col + 1)
            for (row, col), across in zip(firsts, is_row, strict=True)
        ]
        self.names = [line_name(*each) for each in self.lines]
        self.regions = [region_of([mark]) for mark in self.marks]  # by their first squares
        self.own_names = self.names + [say("its region")] * side
        self.stars = [
            say("the marked {star}") if spoken.pointing else say("the {star} at {at}", at=mark)
            for mark in self.marks
        ]
        self.line_order = sorted(range(2 * side), key=lambda i: (not is_row[i], self.lines[i][1]))


_board = lru_cache(maxsize=64)(_Board)


class Narrator:
    def __init__(self, puzzle: Stars, turn: int, regions: Regions) -> None:
        self._puzzle, self._side, self._stars = puzzle, puzzle.rows, puzzle.stars
        self._board = board = _board(puzzle.rows, turn, voice())
        self._pointing = voice().pointing
        self.marks = board.marks
        self._labels = labels = [*chain(*regions)]
        self._lines = 2 * puzzle.rows  # the regions are numbered on from them
        ranks = [*map(board.in_order(labels).index, range(max(labels) + 1))]
        self._firsts = firsts = [*map(board.order.__getitem__, ranks)]
        regions_in_order = sorted(range(len(ranks)), key=ranks.__getitem__)
        self._units = [*board.line_order, *map(self._lines.__add__, regions_in_order)]
        clues = [None] * self._lines + [*map(board.clues.__getitem__, firsts)]
        if self._pointing:
            self._names = board.names + [region_name(puzzle, [self.marks[at]]) for at in firsts]
        else:
            self._names = [*board.names, *map(board.regions.__getitem__, firsts)]
        self.log = Log(board.order, board.marks, self._units, clues)
        self._fault = ""  # that ends the what-if in hand

    def squares(self, marks: Marks, value: bool) -> list[int]:
        """The kernel's numbers for the marks that have this value."""
        if not marks:
            return []
        return [square for square, mark in enumerate(self.marks) if marks.get(mark) is value]

    def steps(self, ideas: Sequence[str]) -> list[Step]:
        """A what-if comes after the entries of its chain."""
        steps: list[Step] = []
        for fields in self.log.entries:
            entry = tuple.__new__(Entry, fields)
            idea = ideas[entry.idea]
            marks = dict.fromkeys(entry.emptied, False)
            if entry.star != _NONE:
                marks[self.marks[entry.star]] = True
            if entry.chain:
                substeps, steps[-entry.chain :] = tuple(steps[-entry.chain :]), ()
                message = self._what_if(entry, substeps)
            else:
                substeps, message = (), _SENTENCES[idea](self, entry)
            areas = self._areas(entry, substeps) if self._pointing else None
            step = deduction(idea, marks, message, entry.because, entry.clues, substeps, areas)
            steps.append(step)
        return steps

    def _areas(self, entry: Entry, substeps: Sequence[Step]) -> tuple[tuple[str, ...], ...]:
        if substeps and isinstance(substeps[-1], PointingStep):
            return substeps[-1].areas
        is_square = entry.idea == 0  # the focus is the star that is cleared around
        units = entry.cited if is_square else {entry.focus, *entry.sources, *entry.targets}
        areas = [
            tuple(self.marks[each] for each in self._board.order if unit in self._units_at(each))
            for unit in self._units
            if unit in units
        ]
        return (*areas, (self.marks[entry.focus],)) if is_square else tuple(areas)

    # One sentence for each idea

    def _clear_around(self, entry: Entry) -> str:
        at = self.marks[entry.focus]
        if not entry.cited:
            fact = self._fact(entry)
            if self._pointing:
                return say("No {star} may touch the marked one, so {fact}.", fact=fact)
            return say("No {star} may touch the one at {at}, so {fact}.", at=at, fact=fact)
        which = self._board.stars[entry.focus]
        full = all_of(map(self._board.own_names.__getitem__, entry.cited))
        is_long = len(entry.emptied) > _LONGEST_LIST and not self._pointing
        if not self._board.halos[entry.focus].isdisjoint(entry.emptied):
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
        unit, need = self._names[entry.focus], self._need(entry, [entry.focus])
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
        is_long = len(entry.emptied) > _LONGEST_LIST and not self._pointing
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
        placed = self._placed(entry.emptied)
        return say_n(
            "{Placed} would leave {unit} no room for its {star}, so {fact}.",
            "{Placed} would leave {unit} no room for its {n} {star:many}, so {fact}.",
            self._stars,
            placed=placed,
            unit=self._names[entry.focus],
            fact=say_n("it is empty", "they are empty", len(entry.emptied)),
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
                unit=self._names[entry.focus],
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
                placed=self._placed(entry.emptied),
                squares=all_of(forced),
                fault=self._fault,
                fact=fact,
            )
        supposed = _holds(entry.emptied[0]) if entry.emptied else empty_fact([*steps[0].marks])
        return summary(supposed, len(steps) - 2, self._fault, fact)

    # Their clauses and names

    def _fact(self, entry: Entry) -> str:
        """What the step finds."""
        if entry.star != _NONE:
            return _holds(self.marks[entry.star])
        return empty_fact(entry.emptied)

    def _placed(self, marks: Sequence[str]) -> str:
        if self._pointing:
            return say_n("{star:a} on this square", "{star:a} on any of these squares", len(marks))
        return say("{star:a} at {squares}", squares=any_of(marks))

    def _wants(self, entry: Entry, units: Sequence[int]) -> str:
        n, name = self._need(entry, units), self._named(units)
        if n == self._stars * len(units):
            stars = say_n("{n} {star}", "{n} {star:many}", n)
        else:
            stars = say_n("{n} more {star}", "{n} more {star:many}", n)
        return say_n("{units} needs {few}", "{units} need {few}", len(units), units=name, few=stars)

    def _shares(self, entry: Entry) -> str:
        shares = [(self._names[u], n) for u, n in zip(entry.sources, entry.shares, strict=True)]
        if len(dict(shares)) < len(shares):  # pointing cannot tell them apart
            shares = [(self._named(entry.sources), sum(entry.shares))]
        return all_of([say("{share} from {unit}", share=n, unit=name) for name, n in shares])

    def _share(self, entry: Entry) -> int:
        return dict(zip(entry.sources, entry.shares, strict=True)).get(entry.focus, 0)

    def _one_source(self, entry: Entry) -> str:
        name = self._names[entry.focus]
        is_clear = all(self._names[unit] != name for unit in entry.sources if unit != entry.focus)
        return name if is_clear else say("one of them")

    def _need(self, entry: Entry, units: Sequence[int]) -> int:
        need = self._stars * len(units)
        for star in entry.starred:
            need -= sum(unit in units for unit in self._units_at(star))
        return need

    def _units_at(self, square: int) -> tuple[int, int, int]:
        row, col = divmod(square, self._side)
        return row, self._side + col, self._lines + self._labels[square]

    def _named(self, units: Sequence[int]) -> str:
        """Such as "rows 1 and 2", or "the region of r1c2", which is its first square."""
        if len(units) == 1:
            return self._names[units[0]]
        lines = self._board.lines
        if units[0] >= self._lines:
            return region_name(
                self._puzzle, [self.marks[self._firsts[unit - self._lines]] for unit in units]
            )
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
