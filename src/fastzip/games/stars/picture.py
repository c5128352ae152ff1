"""The board as a picture. Heavy borders, not colour, are what tell the regions apart."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from fastzip.games.stars.puzzle import (
    Answer,
    Stars,
    beside,
    region_letters,
    region_squares,
    regions_in_pieces,
)
from fastzip.language import all_of, later, name_symbol, say, say_n, speaking, voice
from fastzip.model.looks import COLOUR, Look
from fastzip.model.marks import Marks, board_squares, square_mark, squares_of
from fastzip.model.names import place_name
from fastzip.model.shapes import (
    TINTS,
    Circle,
    Controls,
    Line,
    Picture,
    Rect,
    Shape,
    Spot,
    Text,
    cross,
    frame,
    moved,
)

OFFERED_SYMBOLS: Mapping[str, str] = {}


def _star() -> Line:
    corners = [(0.14 if i % 2 else 0.31, i * math.pi / 5) for i in range(10)]
    points = tuple(
        (round(0.5 + reach * math.sin(angle), 3), round(0.525 - reach * math.cos(angle), 3))
        for reach, angle in corners
    )
    return Line(points, "ink", 0.05, fill="ink", closed=True)


def _crown() -> tuple[Shape, ...]:
    peaks = ((0.21, 0.36), (0.5, 0.26), (0.79, 0.36))
    points = ((0.29, 0.64), peaks[0], (0.38, 0.5), peaks[1], (0.62, 0.5), peaks[2], (0.71, 0.64))
    return (
        Line(points, "ink", 0.04, fill="ink", closed=True),
        *(Circle(x, y, 0.05, fill="ink") for x, y in peaks),
        Rect(0.27, 0.7, 0.46, 0.07, fill="ink", radius=0.02),
    )


SYMBOLS: Sequence[str] = ("stars", "crowns")
name_symbol(
    "star",
    Stars.game,
    {
        "stars": later("star | a: a star | many: stars"),
        "crowns": later("crown | a: a crown | many: crowns"),
    },
)
_SHAPES = {"star": (_star(),), "crown": _crown()}
# In the order of TINTS.
_COLOURED = (
    *(later("the orange region"), later("the blue region"), later("the green region")),
    *(later("the purple region"), later("the yellow region"), later("the red region")),
    *(later("the teal region"), later("the grey region"), later("the pink region")),
    later("the lime region"),
)
_MOST_COLOURS_NAMED = 3
_CROSS = tuple(cross(0.5, 0.5, 0.1))


def picture(puzzle: Stars, marks: Marks, look: Look = COLOUR) -> Picture:
    shapes = list(_tints(puzzle)) if look.tints else []
    shapes += [*_seams(puzzle, look, borders=False), *_piece_labels(puzzle, look)]
    for row, col in board_squares(puzzle.rows, puzzle.cols):
        value = marks.get(square_mark((row, col)))
        if value is not None:
            shapes += moved(_SHAPES[_symbol(look)] if value else _CROSS, col, row)
    edge = replace(frame(puzzle.rows, puzzle.cols), weight=_border_weight(look))
    top = (*_seams(puzzle, look, borders=True), edge)
    return Picture(puzzle.cols, puzzle.rows, tuple(shapes), top)


def controls(puzzle: Stars, look: Look = COLOUR) -> Controls:
    with speaking(look=look):
        names = {}
        for region, squares in region_squares(puzzle.regions).items():
            first = square_mark(squares[0])
            if voice().pointing and not _colour_name(puzzle, first):
                names[region] = say("region {letter}", letter=region_letters(region))
            else:
                names[region] = region_name(puzzle, [first])
        spots = [
            Spot(square_mark((r, c)), c, r, f"{place_name((r, c))}, {names[puzzle.regions[r][c]]}")
            for r, c in board_squares(puzzle.rows, puzzle.cols)
        ]
        yes, no = say("{star}"), say("cross")
    return Controls("squares", spots, _SHAPES[_symbol(look)], _CROSS, yes, no, first=False)


def region_of(firsts: Sequence[str]) -> str:
    n, squares = len(firsts), all_of(firsts)
    return say_n("the region of {squares}", "the regions of {squares}", n, squares=squares)


def region_name(puzzle: Stars, firsts: Sequence[str]) -> str:
    """The regions with these first squares."""
    if not voice().pointing:
        return region_of(firsts)
    n = len(firsts)
    colours = [name for first in firsts if (name := _colour_name(puzzle, first))]
    if len(colours) == n <= _MOST_COLOURS_NAMED:
        return all_of(colours)
    return say_n("this region", "these regions", n)


def _colour_name(puzzle: Stars, mark: str) -> str | None:
    """None unless the reader sees that colour, and on no other region."""
    look, tints, ((row, col),) = voice().look, _tint_of(puzzle), squares_of(mark)
    tint = tints[puzzle.regions[row][col]]
    is_usual = look.tints and tuple(look.palette[tint]) == COLOUR.palette[tint]
    is_alone = list(tints.values()).count(tint) == 1
    return say(_COLOURED[TINTS.index(tint)]) if is_usual and is_alone else None


def _symbol(look: Look) -> str:
    return look.symbols.get(Stars.game, SYMBOLS[0]).removesuffix("s")


@lru_cache(maxsize=8)
def _tint_of(puzzle: Stars) -> Mapping[int | None, str]:
    """Each region takes the least used tint that no neighbour has."""
    region_at = {(r, c): puzzle.regions[r][c] for r, c in board_squares(puzzle.rows, puzzle.cols)}
    tint_of: dict[int | None, str] = {}
    uses: Counter[str] = Counter()
    for region, squares in region_squares(puzzle.regions).items():
        taken = {tint_of.get(region_at.get(other)) for each in squares for other in beside(each)}
        tint_of[region] = min(TINTS, key=lambda tint: (tint in taken, uses[tint]))
        uses[tint_of[region]] += 1
    return tint_of


def _tints(puzzle: Stars) -> Iterator[Shape]:
    tint_of = _tint_of(puzzle)
    for row, labels in enumerate(puzzle.regions):
        col = 0
        for region, run in groupby(labels):
            width = len(list(run))
            yield Rect(col, row, width, 1, fill=tint_of[region])
            col += width


def _border_weight(look: Look) -> float:
    return 0.07 if look.tints else 0.1


def _seams(puzzle: Stars, look: Look, *, borders: bool) -> Iterator[Shape]:
    """The borders between regions, or the thin lines within them, as long straight runs."""
    # The usual grid colour is too faint on a tint.
    thin = ("muted", 0.015) if look.tints else ("grid", 0.025)
    colour, weight = ("ink", _border_weight(look)) if borders else thin
    columns = tuple(zip(*puzzle.regions, strict=True))
    for lines, across in ((puzzle.regions, True), (columns, False)):
        for at in range(1, len(lines)):
            start = 0
            for differ, run in groupby(map(int.__ne__, lines[at - 1], lines[at])):
                end = start + len(list(run))
                if differ == borders:
                    points = ((start, at), (end, at)) if across else ((at, start), (at, end))
                    yield Line(points, colour, weight, cap="square" if borders else "butt")
                start = end


def _piece_labels(puzzle: Stars, look: Look) -> Iterator[Shape]:
    """Borders cannot show that two pieces belong together, so their squares share a label."""
    scattered = regions_in_pieces(puzzle)
    down, size = (0.3, 0.46) if look.large_type else (0.21, 0.26)
    for row, col in board_squares(puzzle.rows, puzzle.cols):
        if (region := puzzle.regions[row][col]) in scattered:
            letters = region_letters(region)
            yield Text(col + 0.09, row + down, letters, size, anchor="start", bold=True)


def answer_table(puzzle: Stars, answer: Answer) -> list[list[str]]:
    return []
