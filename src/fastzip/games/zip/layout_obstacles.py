"""Simple reasons why no trail keeps to a layout, however it is numbered."""

from __future__ import annotations

from collections import Counter

from fastzip.games.zip.layout import Layout
from fastzip.games.zip.obstacles import Ways, blocked_mark, reached, ways_of
from fastzip.model.marks import Square, square_mark
from fastzip.model.phrases import counted, listing, short_listing


def why_unfillable(layout: Layout) -> str | None:
    board = layout.puzzle(layout.numbered)
    ways = ways_of(board)
    return (
        _split(ways)
        or _dead_ends(layout, ways)
        or blocked_mark(board, ways)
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
        return f"{colours}, but a trail takes them in turn; add or move a hole"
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
