"""The board as a picture. Heavy borders, not colour, are what tell the regions apart."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from fastzip.games.stars.puzzle import (
    Stars,
    beside,
    region_letters,
    region_squares,
    regions_in_pieces,
)
from fastzip.model.controls import Controls, Spot
from fastzip.model.marks import Marks, board_squares, square_mark
from fastzip.model.shapes import TINTS, Line, Picture, Rect, Shape, Text, cross, frame, moved


def _star() -> Line:
    corners = [(0.14 if i % 2 else 0.31, i * math.pi / 5) for i in range(10)]
    points = tuple(
        (round(0.5 + reach * math.sin(angle), 3), round(0.525 - reach * math.cos(angle), 3))
        for reach, angle in corners
    )
    return Line(points, "ink", 0.05, fill="ink", closed=True)


_STAR = (_star(),)
_CROSS = tuple(cross(0.5, 0.5, 0.1))


def picture(puzzle: Stars, marks: Marks) -> Picture:
    shapes = [*_tints(puzzle), *_seams(puzzle, borders=False), *_piece_labels(puzzle)]
    for row, col in board_squares(puzzle.rows, puzzle.cols):
        value = marks.get(square_mark((row, col)))
        if value is not None:
            shapes += moved(_STAR if value else _CROSS, col, row)
    top = (*_seams(puzzle, borders=True), frame(puzzle.rows, puzzle.cols))
    return Picture(puzzle.cols, puzzle.rows, tuple(shapes), top)


def controls(puzzle: Stars) -> Controls:
    spots = [
        Spot(
            square_mark((row, col)),
            col,
            row,
            f"row {row + 1}, column {col + 1}, region {region_letters(puzzle.regions[row][col])}",
        )
        for row, col in board_squares(puzzle.rows, puzzle.cols)
    ]
    return Controls("squares", spots, _STAR, _CROSS, "star", "cross", first=False)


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


def _seams(puzzle: Stars, *, borders: bool) -> Iterator[Shape]:
    """The borders between regions, or the thin lines within them, as long straight runs."""
    # The usual grid colour is too faint on a tint.
    colour, weight = ("ink", 0.07) if borders else ("muted", 0.015)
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


def _piece_labels(puzzle: Stars) -> Iterator[Shape]:
    """Borders cannot show that two pieces belong together, so their squares share a label."""
    scattered = regions_in_pieces(puzzle)
    for row, col in board_squares(puzzle.rows, puzzle.cols):
        if (region := puzzle.regions[row][col]) in scattered:
            yield Text(
                col + 0.09, row + 0.21, region_letters(region), 0.26, anchor="start", bold=True
            )
