"""A Stars puzzle, and the checks that its fields describe a board."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import ClassVar

from fastzip._native import plain_fields
from fastzip.model import fields
from fastzip.model.marks import Square
from fastzip.model.puzzle import Puzzle

Regions = tuple[tuple[int, ...], ...]
Answer = tuple[Square, ...]


@dataclass(frozen=True, init=False)
class Stars(Puzzle):
    """Each row, column and region holds `stars` stars, and no two touch, even diagonally.

    `regions` gives each square's region as an integer. A region may be in pieces. The regions are
    numbered afresh from 0, in reading order.
    """

    game: ClassVar[str] = "stars"

    rows: int
    cols: int
    stars: int
    regions: Regions

    def __init__(
        self, *, rows: int, cols: int, stars: int = 1, regions: Sequence[Sequence[int]]
    ) -> None:
        rows, cols = fields.side("rows", rows), fields.side("cols", cols)
        labels = plain_fields.labels(regions, rows, cols) or numbered(
            _labels(f"regions[{i}]", row, cols)
            for i, row in enumerate(fields.items("regions", regions, rows))
        )
        stars = fields.whole("stars", stars, 1, fields.MAX_SIDE)
        self._hold(rows=rows, cols=cols, stars=stars, regions=labels)


def numbered(labels: Iterable[Iterable[Hashable]]) -> Regions:
    """A grid's labels as 0, 1, 2 ... in the order that they are first met."""
    numbers: dict[Hashable, int] = {}
    return tuple(tuple([numbers.setdefault(each, len(numbers)) for each in row]) for row in labels)


def region_squares(regions: Sequence[Sequence[int]]) -> dict[int, list[Square]]:
    """The squares of each region, in reading order."""
    squares: dict[int, list[Square]] = {}
    for row, labels in enumerate(regions):
        for col, label in enumerate(labels):
            squares.setdefault(label, []).append((row, col))
    return squares


def region_letters(region: int) -> str:
    """What a region is shown as: A to Z, and then AA, AB and so on."""
    before, last = divmod(region, len(ascii_uppercase))
    return (region_letters(before - 1) if before else "") + ascii_uppercase[last]


def beside(square: Square) -> tuple[Square, ...]:
    """The four squares that share a side with this one. Some may be off the board."""
    row, col = square
    return (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)


def pieces(squares: Iterable[Square]) -> list[list[Square]]:
    """The squares, split into the connected pieces that they make."""
    left = dict.fromkeys(squares)
    found = []
    while left:
        piece = [next(iter(left))]
        del left[piece[0]]
        for square in piece:
            for other in beside(square):
                if other in left:
                    del left[other]
                    piece.append(other)
        found.append(piece)
    return found


def _labels(field: str, row: object, cols: int) -> list[int]:
    return [
        label if type(label) is int else fields.whole(f"{field}[{i}]", label, -(2**63), 2**64)
        for i, label in enumerate(fields.items(field, row, cols))
    ]


def regions_in_pieces(puzzle: Stars) -> set[int]:
    regions = region_squares(puzzle.regions)
    return {region for region, squares in regions.items() if len(pieces(squares)) > 1}
