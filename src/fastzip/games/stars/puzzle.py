"""A Stars puzzle, and the checks that its fields describe a board."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from string import ascii_uppercase
from typing import ClassVar

from fastzip._native import plain_fields
from fastzip._native.layers import Layer
from fastzip.model import fields, schemas
from fastzip.model.marks import Square
from fastzip.model.puzzle import (
    GRID,
    Column,
    Field,
    Puzzle,
    Typed,
    field,
    number_column,
    on_board,
    puzzle_class,
    side_field,
    squares_holding,
)

Regions = tuple[tuple[int, ...], ...]
Answer = tuple[Square, ...]


def _read_regions(name: str, value: object, rows: int, cols: int) -> Regions:
    return plain_fields.labels(value, rows, cols) or numbered(
        _labels(f"{name}[{i}]", row, cols) for i, row in enumerate(fields.items(name, value, rows))
    )


@puzzle_class
class Stars(Puzzle):
    """Each row, column and region holds its stars, and no two touch, even diagonally.

    Args:
        rows, cols: From 1 to 32. Squares are (row, col), counted from 0.
        stars: How many each holds.
        regions: Each square's region as an integer. A region may be in pieces. They are numbered
            afresh from 0, in reading order.

    Raises:
        InvalidInput: The fields describe no board. One that has no answer is still a board.

    Examples:
        >>> fastzip.count(fastzip.Stars(rows=4, cols=4, regions=[[row] * 4 for row in range(4)]))
        2
    """

    game: ClassVar[str] = "stars"

    rows: int = side_field()
    cols: int = side_field()
    stars: int = field(
        lambda name, value, _: fields.whole(name, value, 1, fields.MAX_SIDE),
        schemas.whole(1, fields.MAX_SIDE)
        | {"description": "In each row, column and region.", "default": 1},
        default=1,
        columns={"stars": number_column("int8", 1, fields.MAX_SIDE)},
    )
    regions: Typed[Regions, Sequence[Sequence[int]]] = field(
        on_board(_read_regions),
        schemas.array(schemas.array({"type": "integer"}), "Row by row, the region of each square."),
        columns={
            "regions": Column("int16", GRID, -1, lambda puzzle, regions: regions, (0, 2**15 - 1))
        },
    )
    ANSWER = Field(
        on_board(fields.square_set),
        schemas.array(schemas.SQUARE, "The stars."),
        columns={
            "answer": Column(
                "int8",
                GRID,
                -1,
                lambda puzzle, at: -1 if at is None else Layer(puzzle.size).put(at, 1),
                (-1, 1),
            )
        },
        back=squares_holding,
    )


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
