"""The technique solver's log as steps that a player can read, on the board as the player has it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fastzip.games.stars.puzzle import Regions, Stars
from fastzip.model.marks import Marks, Square, board_squares, square_mark
from fastzip.model.phrases import counted, listing
from fastzip.model.symmetry import Symmetry
from fastzip.results import Step

_NONE = -1
_LONGEST_LIST = 8


class Entry(NamedTuple):
    """The kernel's Deduction, with squares and units numbered in the canonical orientation."""

    idea: str
    star: int
    emptied: list[int]
    because: list[int]
    cited: list[int]
    focus: int
    sources: list[int]
    targets: list[int]
    shares: list[int]
    starred: list[int]  # those of `because` that hold a star


class Unit(NamedTuple):
    kind: str
    squares: list[int]  # in the player's reading order


class Narrator:
    def __init__(self, puzzle: Stars, turn: Symmetry, regions: Regions) -> None:
        side, back = puzzle.rows, turn.inverse
        self._stars = puzzle.stars
        self._its_stars = "its star" if puzzle.stars == 1 else f"its {puzzle.stars} stars"
        self._places = [back.square(square) for square in board_squares(side, side)]
        self.marks = [square_mark(place) for place in self._places]
        kinds = ("column", "row", "region") if turn.transpose else ("row", "column", "region")
        self._units = [Unit(kind, []) for kind in kinds for _ in range(side)]
        for square in self._in_order(range(side * side)):
            row, col = divmod(square, side)
            for unit in (row, side + col, 2 * side + regions[row][col]):
                self._units[unit].squares.append(square)

    def squares(self, marks: Marks, value: bool) -> list[int]:
        """The kernel's numbers for the marks that have this value."""
        return [square for square, mark in enumerate(self.marks) if marks.get(mark) is value]

    def step(self, entry: Entry, chain: Sequence[Step]) -> Step:
        """Word the log's next entry. A what-if comes with its chain, which is worded already."""
        message = self._what_if(entry, chain) if chain else _SENTENCES[entry.idea](self, entry)
        marks = {self.marks[square]: False for square in self._in_order(entry.emptied)}
        if entry.star != _NONE:
            marks[self.marks[entry.star]] = True
        regions = [self._units[unit] for unit in entry.cited if self._units[unit].kind == "region"]
        corners = sorted(self._places[region.squares[0]] for region in regions)
        return Step(
            "deduction",
            entry.idea,
            marks,
            f"{message[0].upper()}{message[1:]}.",
            tuple(self.marks[square] for square in self._in_order(entry.because)),
            tuple(f"regions[{row}][{col}]" for row, col in corners),
            tuple(chain),
        )

    # One sentence for each idea

    def _clear_around(self, entry: Entry) -> str:
        star = self.marks[entry.focus]
        if not entry.cited:
            return f"No star may touch the one at {star}, so {self._outcome(entry)}"
        row, col = self._places[entry.focus]
        touched = any(
            abs(self._places[square][0] - row) <= 1 and abs(self._places[square][1] - col) <= 1
            for square in entry.emptied
        )
        units = sorted(entry.cited, key=self._rank)
        full = listing(
            "its region" if self._units[unit].kind == "region" else self._name(unit)
            for unit in units
        )
        touching = ", and no star may touch it" if touched else ""
        rest = f"every other square there{' or touching it' * touched} is empty"
        return f"The star at {star} completes {full}{touching}, so {self._outcome(entry, rest)}"

    def _last_free_square(self, entry: Entry) -> str:
        unit, need = self._name(entry.focus), self._need(entry, [entry.focus])
        if need == 1:
            return f"The only free square in {unit} is {self.marks[entry.star]}, so it holds a star"
        wants = self._wants(entry, [entry.focus])
        return f"{wants} and has just {need} free squares, so {self._outcome(entry)}"

    def _only_fit(self, entry: Entry) -> str:
        wants = self._wants(entry, [entry.focus])
        return f"{wants}, and they fit in only one way without touching, so {self._outcome(entry)}"

    def _squeeze(self, entry: Entry) -> str:
        return self._confined(entry, [entry.focus])

    def _starving_square(self, entry: Entry) -> str:
        squares = listing((self.marks[each] for each in self._in_order(entry.emptied)), "or")
        room = f"no room for {self._its_stars}"
        outcome = "it is empty" if len(entry.emptied) == 1 else "they are empty"
        return f"A star at {squares} would leave {self._name(entry.focus)} {room}, so {outcome}"

    def _group(self, entry: Entry) -> str:
        return self._confined(entry, entry.sources)

    def _boxes(self, entry: Entry) -> str:
        wants, star = self._wants(entry, [entry.focus]), self.marks[entry.star]
        rest = self._need(entry, [entry.focus]) - 1
        return (
            f"{wants}. A 2x2 box holds at most one, so without {star} there is room for only "
            f"{rest}, and {self._outcome(entry)}"
        )

    def _line_pair(self, entry: Entry) -> str:
        need = self._need(entry, entry.targets)
        return (
            f"{self._wants(entry, entry.targets)}, and {need} boxes of 2x2 cover their free "
            f"squares, so each box holds one. {self._pressed(entry)}"
        )

    def _least_share(self, entry: Entry) -> str:
        shares = self._shares(entry)
        start = (
            f"{self._wants(entry, entry.targets)}. For lack of room elsewhere, at least {shares}, "
            "which leaves none to spare"
        )
        return self._after_shares(entry, start, "elsewhere")

    def _most_share(self, entry: Entry) -> str:
        shares = self._shares(entry)
        start = f"{self._wants(entry, entry.targets)}. At most {shares}, which is only just enough"
        return self._after_shares(entry, start, "there")

    def _suppose(self, entry: Entry) -> str:
        return f"Suppose that {self._outcome(entry)}"

    def _no_room(self, entry: Entry) -> str:
        if entry.focus != _NONE:
            return f"Now {self._name(entry.focus)} has no room for {self._its_stars}"
        if not entry.sources:
            return f"Now {self._names(entry.targets)} have no room for their stars"
        lines, spare = self._names(entry.targets), self._need(entry, entry.targets)
        return (
            f"Now {self._wants(entry, entry.sources)}, but can use only {lines}, "
            f"with room for {spare}"
        )

    def _what_if(self, entry: Entry, chain: Sequence[Step]) -> str:
        forced = [mark for step in chain[1:] for mark, star in step.marks.items() if star]
        stars = f"a star at {forced[0]}" if len(forced) == 1 else f"stars at {listing(forced)}"
        leads = f"force {stars}, and then" if forced else "rule out squares until"
        end = chain[-1].message.removeprefix("Now ").removesuffix(".")
        if entry.star != _NONE:
            supposed = f"Leaving {self.marks[entry.star]} empty"
        else:
            supposed = f"A star at {self.marks[entry.emptied[0]]}"
        return f"{supposed} would {leads} {end}. So {self._outcome(entry)}"

    # Their parts

    def _confined(self, entry: Entry, inner: list[int]) -> str:
        have = "has" if len(inner) == 1 else "have"
        kind = self._units[entry.targets[0]].kind
        outer = f"that {kind} needs" if len(entry.targets) == 1 else f"those {kind}s need"
        need = self._need(entry, inner)
        supply = {1: "the one star", 2: "both stars"}.get(need, f"all {need} stars")
        rest = f"the rest of {self._names(entry.targets)} is empty"
        return (
            f"{self._names(inner)} {have} free squares only in {self._names(entry.targets)}, and "
            f"must supply {supply} {outer}, so {self._outcome(entry, rest)}"
        )

    def _shares(self, entry: Entry) -> str:
        verb = "must come" if entry.idea == "least-share" else "can come"
        pairs = sorted(
            zip(entry.sources, entry.shares, strict=True), key=lambda p: self._rank(p[0])
        )
        return listing(
            f"{share} {verb} from {self._name(unit)}"
            if i == 0
            else f"{share} from {self._name(unit)}"
            for i, (unit, share) in enumerate(pairs)
        )

    def _after_shares(self, entry: Entry, start: str, where: str) -> str:
        if entry.focus == _NONE:
            return f"{start}, so {self._outcome(entry)}"
        stars = dict(zip(entry.sources, entry.shares, strict=True)).get(entry.focus, 0)
        if where == "elsewhere":
            stars = self._need(entry, [entry.focus]) - stars
        unit = self._name(entry.focus)
        return (
            f"{start}. So {unit} must fit {counted(stars, 'star')} {where}. {self._pressed(entry)}"
        )

    def _pressed(self, entry: Entry) -> str:
        return f"That is possible only if {self._outcome(entry)}"

    def _outcome(self, entry: Entry, as_group: str = "") -> str:
        """It names every square, unless they are many and `as_group` says the same."""
        if entry.star != _NONE:
            return f"{self.marks[entry.star]} holds a star"
        marks = [self.marks[square] for square in self._in_order(entry.emptied)]
        if as_group and len(marks) > _LONGEST_LIST:
            return as_group
        return f"{listing(marks)} {'is' if len(marks) == 1 else 'are'} empty"

    def _need(self, entry: Entry, units: list[int]) -> int:
        starred = set(entry.starred)
        return sum(
            self._stars - len(starred.intersection(self._units[unit].squares)) for unit in units
        )

    def _wants(self, entry: Entry, units: list[int]) -> str:
        need = self._need(entry, units)
        noun = "star" if need == self._stars * len(units) else "more star"
        return f"{self._names(units)} need{'s' * (len(units) == 1)} {counted(need, noun)}"

    def _name(self, unit: int) -> str:
        return self._names([unit])

    def _names(self, units: list[int]) -> str:
        """Such as "rows 1 and 2", or "the region of r1c2", which is its first square."""
        kind = self._units[units[0]].kind
        firsts = self._in_order(self._units[unit].squares[0] for unit in units)
        noun = kind + "s" * (len(units) > 1)
        if kind == "region":
            return f"the {noun} of {listing(self.marks[square] for square in firsts)}"
        axis = kind == "column"
        return f"{noun} {listing(str(self._places[square][axis] + 1) for square in firsts)}"

    def _rank(self, unit: int) -> tuple[int, Square]:
        kind, squares = self._units[unit]
        return ("row", "column", "region").index(kind), self._places[squares[0]]

    def _in_order(self, squares: Iterable[int]) -> list[int]:
        return sorted(squares, key=self._places.__getitem__)


_SENTENCES = {
    "clear-around": Narrator._clear_around,
    "last-free-square": Narrator._last_free_square,
    "only-fit": Narrator._only_fit,
    "squeezed-region": Narrator._squeeze,
    "squeezed-line": Narrator._squeeze,
    "starving-square": Narrator._starving_square,
    "region-group": Narrator._group,
    "line-group": Narrator._group,
    "boxes": Narrator._boxes,
    "line-pair": Narrator._line_pair,
    "least-share": Narrator._least_share,
    "most-share": Narrator._most_share,
    "suppose": Narrator._suppose,
    "no-room": Narrator._no_room,
}
