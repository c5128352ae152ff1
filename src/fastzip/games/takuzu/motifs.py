"""The crafted style's layouts: a figure of givens, and one of signs beside it."""

from __future__ import annotations

from collections.abc import Sequence

from fastzip._native.rng import Random
from fastzip.model import figures
from fastzip.model.figures import Figure, Motif, Sheet, between, copies, pick, weighted

_TRIES = 5
# A larger board has no room for enough figures: it gets those that fit, and then single givens.
LARGEST_OF_FIGURES = 196


def _inside(figure: Figure) -> Figure:
    """A sign between every two neighbours of a figure of squares."""
    squares = set(figure)
    across = [(y, x + 1) for y, x in figure if (y, x + 2) in squares]
    return across + [(y + 1, x) for y, x in figure if (y + 2, x) in squares]


def _single(random: Random, side: int) -> Figure:
    return [(0, 1)]


def _ladder(random: Random, side: int) -> Figure:
    """Parallel signs, side by side or on a slant."""
    return copies([(0, 1)], between(random, 2, side - 2), 1, random.below(3) == 0)


def _dashes(random: Random, side: int) -> Figure:
    """Signs along one line."""
    gap = between(random, 1, 2)
    return copies([(0, 1)], between(random, 2, side // 2), 0, gap)


def _elbow(random: Random, side: int) -> Figure:
    return _inside(figures.corner(random, side))


def _diamond(random: Random, side: int) -> Figure:
    return [(0, 1), (1, 0), (1, 2), (2, 1)]


def _staircase(random: Random, side: int) -> Figure:
    return [(n, n + 1) for n in range(between(random, 2, side))]


def _frame(random: Random, side: int) -> Figure:
    return _inside(figures.ring(random, side)) or _diamond(random, side)


def _lattice(random: Random, side: int) -> Figure:
    row = copies([(1, 0)], between(random, 2, side // 2), 0, between(random, 1, 2))
    return copies(row, 2, 2, random.below(2))


_SIGNS = weighted({
    _single: 2, _ladder: 7, _dashes: 4, _elbow: 4, _diamond: 2, _staircase: 2, _frame: 1,
    _lattice: 2,
})  # fmt: skip
_LESSER_SIGNS = (_single, _single, _single, _ladder, _elbow)
_GIVENS = weighted({
    figures.pair: 2, figures.line: 3, figures.diagonal: 2, figures.dotted_line: 1,
    figures.corner: 10, figures.block: 8, figures.chevron: 1, figures.arc: 1, figures.ring: 3,
    figures.zigzag: 1, figures.stairs: 4, figures.lattice: 2, figures.repeated_group: 5,
})  # fmt: skip
_LESSER_GIVENS = (figures.dot, figures.pair, figures.pair, figures.corner, figures.block)


def draw_givens(sheet: Sheet, least: int, most: int, random: Random) -> int:
    """Figures with so many squares in all; or 0."""
    return _draw(sheet, (_GIVENS, _LESSER_GIVENS), 0, least, most, random)


def draw_signs(sheet: Sheet, givens: int, least: int, most: int, random: Random) -> int:
    """Figures with so many signs in all; or 0. A sign on a given would be a given in disguise."""
    barred = sheet.spread(givens)
    if 3 not in sheet.group and random.below(4):
        # The figure of the givens again, across the board and in signs.
        echo = sheet.inside(sheet.opposite(givens))
        if least <= echo.bit_count() <= most and not echo & barred:
            return echo
    # Signs stand well apart from the givens, where there is room.
    apart = sheet.spread(sheet.spread(givens, 2))
    is_roomy = 4 * givens.bit_count() <= sheet.rows * sheet.cols and random.below(2)
    return _draw(sheet, (_SIGNS, _LESSER_SIGNS), apart if is_roomy else barred, least, most, random)


def add_dots(sheet: Sheet, givens: int, signs: int, wanted: int, random: Random) -> int:
    """The givens with single ones added, up to the number wanted, in the gaps first."""
    for steps in (2, 0):
        while givens.bit_count() < wanted and (
            added := sheet.place(
                [(0, 0)], sheet.spread(givens, steps) | sheet.spread(signs), random
            )
        ):
            givens |= added
    return givens


def _draw(
    sheet: Sheet,
    motifs: tuple[Sequence[Motif], Sequence[Motif]],
    barred: int,
    least: int,
    most: int,
    random: Random,
) -> int:
    """Figures that keep clear of each other: main ones, and lesser ones to make up the count."""
    drawn = count = near = 0
    side, most_figures = min(sheet.side, 8), 1 + sheet.rows * sheet.cols // 20
    for _ in range(_TRIES * most_figures):
        is_lesser = drawn and most - drawn.bit_count() < 4 * len(sheet.group)
        figure = pick(random, motifs[bool(is_lesser)])(random, side)
        added = sheet.place(figure, barred | near, random, is_flush=random.below(2) == 0)
        if not added or (drawn | added).bit_count() > most or sheet.may_be_swastika(added, 2):
            continue
        # The fourth sign round a corner says nothing, and mirrors would put one on most boards.
        if sheet.enclosed(added) and random.below(4):
            continue
        # Givens that run into their own images make a lump in the middle.
        is_thick = sheet.inside(sheet.enclosed(sheet.inside(added)))
        if is_thick and not added & sheet.edge and random.below(8):
            continue
        drawn, count = drawn | added, count + 1
        if drawn.bit_count() >= least:
            return drawn
        if count == most_figures and sheet.rows * sheet.cols <= LARGEST_OF_FIGURES:
            drawn = count = 0
        near = sheet.around(drawn) | sheet.spread(sheet.spread(drawn))
    return drawn if sheet.rows * sheet.cols > LARGEST_OF_FIGURES else 0
