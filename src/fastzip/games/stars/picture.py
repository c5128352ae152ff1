"""The board as a picture. Heavy borders, not colour, are what tell the regions apart."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from fastzip.games.stars.puzzle import (
    Answer,
    Stars,
    beside,
    region_letters,
    region_squares,
    regions_in_pieces,
)
from fastzip.model.looks import COLOUR, Look
from fastzip.model.marks import Marks, board_squares, square_mark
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
_SHAPES = {"star": (_star(),), "crown": _crown()}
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
    spots = [
        Spot(
            square_mark((row, col)),
            col,
            row,
            f"row {row + 1}, column {col + 1}, region {region_letters(puzzle.regions[row][col])}",
        )
        for row, col in board_squares(puzzle.rows, puzzle.cols)
    ]
    name = _symbol(look)
    return Controls("squares", spots, _SHAPES[name], _CROSS, name, "cross", first=False)


def reworded(text: str, look: Look) -> str:
    if _symbol(look) == "star":
        return text
    return re.sub(r"\b([Ss])tar(?=s?\b)", lambda m: "Crown" if m[1] == "S" else "crown", text)


def _symbol(look: Look) -> str:
    return look.symbols.get(Stars.game, SYMBOLS[0]).removesuffix("s")


def _tints(puzzle: Stars) -> Iterator[Shape]:
    """Each region takes the least used tint that no neighbour has."""
    region_at = {(r, c): puzzle.regions[r][c] for r, c in board_squares(puzzle.rows, puzzle.cols)}
    tint_of: dict[int | None, str] = {}
    uses: Counter[str] = Counter()
    for region, squares in region_squares(puzzle.regions).items():
        taken = {tint_of.get(region_at.get(other)) for each in squares for other in beside(each)}
        tint_of[region] = min(TINTS, key=lambda tint: (tint in taken, uses[tint]))
        uses[tint_of[region]] += 1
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
