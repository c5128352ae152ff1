"""A Zip layout: the walls, holes and signs, and which squares are numbered.

It is typed or drawn like a puzzle, with ? for a number. A number that stands beside a ? keeps its
value. Without any ?, the text is a puzzle, and only the places of its numbers count.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import filterfalse, islice, pairwise, product
from typing import NamedTuple

from fastzip._native.rng import Random
from fastzip.errors import InvalidInput
from fastzip.games.zip import drawn, notation, typed
from fastzip.games.zip.kernel.craft import Filler
from fastzip.games.zip.obstacles import Ways, blocked_sign, reached, ways_of
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.rules import attempt_marks, broken_moves
from fastzip.model import fields
from fastzip.model.budget import Budget
from fastzip.model.marks import Link, Square, square_mark
from fastzip.model.phrases import counted, listing, short_listing
from fastzip.model.puzzle import Clue
from fastzip.model.source import Source
from fastzip.reading.grid import Row, rectangle
from fastzip.solving.attempts import violations

_CLUE = re.compile(r"(\?|\d{1,9})?([st])?", re.IGNORECASE | re.ASCII)
_READER = typed.READER._replace(
    cell=re.compile(rf"\?[st]?|{typed.READER.cell.pattern}", typed.READER.cell.flags)
)
_MOVES_A_SQUARE, _MOST_TRIED_ALONE = 400, 100


class Layout(NamedTuple):
    rows: int
    cols: int
    numbered: tuple[Square, ...] = ()  # in reading order
    fixed: tuple[tuple[Square, int], ...] = ()  # those whose numbers are the setter's
    walls: tuple[Link, ...] = ()
    straights: tuple[Square, ...] = ()
    turns: tuple[Square, ...] = ()
    holes: tuple[Square, ...] = ()

    def puzzle(self, numbers: Sequence[Square]) -> Zip:
        return Zip._trusted(
            rows=self.rows,
            cols=self.cols,
            numbers=tuple(numbers),
            walls=self.walls,
            straights=self.straights,
            turns=self.turns,
            holes=self.holes,
        )


def layout_of(puzzle: Zip) -> Layout:
    clues = (puzzle.walls, puzzle.straights, puzzle.turns, puzzle.holes)
    return Layout(puzzle.rows, puzzle.cols, tuple(sorted(puzzle.numbers)), (), *clues)


def read(source: Source) -> Layout:
    if drawn.is_drawn(source):
        return _layout_from(*drawn.cells_and_walls(source))
    grid = _READER.read(source)
    _READER.refuse_strays(grid.rows)
    grid.check_size(*rectangle(grid.rows))
    return _layout_from(grid.rows, grid.walls)


@lru_cache(maxsize=16)
def from_text(text: str) -> Layout:
    return read(Source(text))


def text(layout: Layout) -> str:
    """The layout drawn in ASCII, as `origin` holds it. It is part of every seed's meaning."""
    cells = dict.fromkeys(layout.numbered, "?") | {at: str(number) for at, number in layout.fixed}
    for squares, letter in ((layout.straights, "S"), (layout.turns, "T"), (layout.holes, "#")):
        cells |= {square: cells.get(square, "") + letter for square in squares}
    width, walls = max(map(len, cells.values()), default=1), set(layout.walls)
    edge = "+" + ("-" * width + "+") * layout.cols
    lines = [edge]
    for row in range(layout.rows):
        inside, below = "|", "+"
        for col in range(layout.cols):
            is_shut = col + 1 == layout.cols or ((row, col), (row, col + 1)) in walls
            inside += cells.get((row, col), ".").ljust(width) + ("|" if is_shut else " ")
            below += ("-" if ((row, col), (row + 1, col)) in walls else " ") * width + "+"
        lines += [inside, below]
    return "\n".join([*lines[:-1], edge])


def checked_answer(layout: Layout, data: object) -> Trail:
    """A setter's trail: its squares in order, or a typed grid with every square numbered."""
    if isinstance(data, Source):
        try:
            data = notation.read(data).numbers
        except InvalidInput as error:
            raise InvalidInput(error.reason, line=error.line, field="answer") from None
    trail = fields.squares("answer", data, layout.rows, layout.cols)
    if fault := _fault_in(trail, layout):
        raise InvalidInput(fault, field="answer")
    return trail


def _fault_in(trail: Trail, layout: Layout) -> str | None:
    length = layout.rows * layout.cols - len(layout.holes)
    if len(trail) != length:
        return f"the trail has {counted(len(trail), 'square')}, but the layout has {length}"
    puzzle = layout.puzzle((trail[0], trail[-1]))
    for fault in broken_moves(puzzle, trail) or violations(puzzle, attempt_marks(puzzle, trail)):
        return fault.message[0].lower() + fault.message[1:-1]
    for end in puzzle.numbers:
        if end in layout.holes + layout.straights + layout.turns:
            return f"the trail cannot end on the hole or sign at {square_mark(end)}"
        if layout.numbered and end not in layout.numbered:
            return f"the trail ends on {square_mark(end)}, which the layout does not number"
    numbers = [square for square in trail if square in layout.numbered]
    for square, number in layout.fixed:
        if numbers[number - 1] != square:
            return (
                f"the trail makes {square_mark(square)} {numbers.index(square) + 1}, not {number}"
            )
    return None


def _layout_from(rows: list[Row], walls: Sequence[Link]) -> Layout:
    height, width = rectangle(rows)
    found, holding = typed.contents(rows, _CLUE)
    numbers = {square: number for number, square, _ in found}
    fixed = {} if all(numbers.values()) else {at: n for at, n in numbers.items() if n}
    _check_numbers(len(numbers), fixed)
    if height * width - len(holding["#"]) < 2:
        raise InvalidInput("a trail needs at least two squares")
    return Layout(
        rows=fields.side("rows", height),
        cols=fields.side("cols", width),
        numbered=tuple(numbers),
        fixed=tuple(fixed.items()),
        walls=tuple(sorted(set(walls))),
        straights=tuple(holding["s"]),
        turns=tuple(holding["t"]),
        holes=tuple(holding["#"]),
    )


def _check_numbers(count: int, fixed: dict[Square, int]) -> None:
    if count == 1:
        raise InvalidInput("one numbered square is too few: a trail has two ends")
    first_at: dict[int, Square] = {}
    for square, number in fixed.items():
        if number > count:
            message = f"{square_mark(square)} holds {number}, but only {count} squares are numbered"
            raise InvalidInput(message)
        if first_at.setdefault(number, square) != square:
            both = f"{square_mark(first_at[number])} and {square_mark(square)}"
            raise InvalidInput(f"the number {number} is repeated, on {both}")


def why_unfillable(layout: Layout) -> str | None:
    board = layout.puzzle(layout.numbered)
    ways = ways_of(board)
    return (
        _split(ways)
        or _dead_ends(layout, ways)
        or blocked_sign(board, ways)
        or _parity(layout, ways)
    )


def _may_end(layout: Layout, ways: Ways) -> set[Square]:
    inner = [square for square, number in layout.fixed if 1 < number < len(layout.numbered)]
    return set(layout.numbered or ways).difference(inner, layout.straights, layout.turns)


def _split(ways: Ways) -> str | None:
    if sealed := [square for square, neighbours in ways.items() if not neighbours]:
        return f"{square_mark(sealed[0])} is sealed off"
    if cut_off := ways.keys() - reached(ways, min(ways)):
        one, other = square_mark(min(cut_off)), square_mark(min(ways))
        return f"the board is split: {one} cannot be reached from {other}"
    return None


def _dead_ends(layout: Layout, ways: Ways) -> str | None:
    dead_ends = [square for square, neighbours in ways.items() if len(neighbours) == 1]
    if len(dead_ends) > 2:
        named = short_listing([square_mark(square) for square in dead_ends], 5)
        return f"{named} each have only one way in, but a trail has only two ends"
    if stuck := set(dead_ends) - _may_end(layout, ways):
        return (
            f"{square_mark(min(stuck))} has only one way in, so it must be free to hold the first "
            "or the last number"
        )
    return None


def _parity(layout: Layout, ways: Ways) -> str | None:
    """A trail changes colour at each move, so the board decides the colours of its ends."""
    squares = Counter(sum(square) % 2 for square in ways)
    (major, most), (minor, fewest) = squares.most_common()
    colours = f"parity: coloured like a chessboard, the board has {counted(most, 'square')} of "
    colours += f"one colour and {fewest} of the other"
    if most - fewest > 1:
        return f"{colours}, but a trail takes them in turn"
    needed = Counter([major, major if most > fewest else minor])
    certain = {square for square in ways if len(ways[square]) == 1}
    certain |= {square for square, number in layout.fixed if number in (1, len(layout.numbered))}
    possible = Counter(sum(square) % 2 for square in _may_end(layout, ways))
    if Counter(sum(square) % 2 for square in certain) <= needed <= possible:
        return None
    example = square_mark(next(square for square in ways if sum(square) % 2 == major))
    ends = f"both have the colour of {example}" if most > fewest else "differ in colour"
    but = "no two squares that could hold them do"
    if not Counter(sum(square) % 2 for square in certain) <= needed:
        but = f"the trail has to end on {listing(map(square_mark, sorted(certain)))}"
    return f"{colours}, so the first and last numbers must {ends}, but {but}"


def filler_for(layout: Layout, random: Random, budget: Budget) -> Filler:
    # A board must have two numbers, but a Filler ignores them.
    taken = {*layout.holes, *layout.straights, *layout.turns}
    squares = product(range(layout.rows), range(layout.cols))
    ends = tuple(islice(filterfalse(taken.__contains__, squares), 2))
    return Filler(layout.puzzle(ends), random, budget)


def less(puzzle: Zip, clues: Collection[Clue]) -> Zip:
    """The puzzle without these clues, which may be walls and holes too."""
    gone = set(clues)
    return puzzle._with(
        **{
            field: tuple(each for each in getattr(puzzle, field) if (field, each) not in gone)
            for field in {field for field, _ in gone}
        }
    )


def obstacles(board: Layout | Zip) -> list[Clue]:
    """Those that matter least to a setter come first."""
    kinds = ("straights", "turns", "walls", "holes")
    return [(kind, place) for kind in kinds for place in getattr(board, kind)]


def way_through(layout: Layout, random: Random, budget: Budget) -> tuple[list[Clue], Trail] | None:
    """A few obstacles without which there is a trail, and that trail.

    None if it is the numbered squares that allow none.
    """

    def trail_without(gone: list[Clue]) -> Trail:
        budget.check()
        board = layout_of(less(layout.puzzle(layout.numbered), gone))._replace(fixed=layout.fixed)
        if why_unfillable(board):
            return ()
        filler = filler_for(board, random, budget)
        moves = _MOVES_A_SQUARE * (1 if 0 < len(gone) < len(every) else 25)
        return filler.trail if filler.draw_trail(moves, _ends_to_try(board)) else ()

    every = obstacles(layout)
    for gone in [[], *([each] for each in every if len(every) <= _MOST_TRIED_ALONE)]:
        if trail := trail_without(gone):
            return gone, trail
    if not (trail := trail_without(gone := every)):
        return None
    # Holes come back only with their colours in turn, so go round until none does.
    while True:
        before = len(gone)
        for each in gone[::-1]:
            fewer = [other for other in gone if other != each]
            is_clear = each[0] == "walls" and not _crosses(trail, each[1])
            if found := trail if is_clear else trail_without(fewer):
                gone, trail = fewer, found
        if len(gone) == before:
            return gone, trail


def _ends_to_try(layout: Layout) -> set[Square]:
    """Where a trail may end. If the setter numbered both ends, it is just there."""
    ends = {square for square, number in layout.fixed if number in (1, len(layout.numbered))}
    return ends if len(ends) == 2 else _may_end(layout, ways_of(layout.puzzle(())))


def _crosses(trail: Trail, wall: Link) -> bool:
    return any(set(link) == set(wall) for link in pairwise(trail))
