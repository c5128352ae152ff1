"""The names of marks: the yes/no facts that make up an answer. They count from 1."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

Square = tuple[int, int]
Link = tuple[Square, Square]
Marks = Mapping[str, bool]


@lru_cache(maxsize=4096)
def square_mark(square: Square) -> str:
    """`r1c2` for the square [0, 1]."""
    return f"r{square[0] + 1}c{square[1] + 1}"


@lru_cache(maxsize=8192)
def link_mark(one: Square, other: Square) -> str:
    """`r1c2-r1c3`, the smaller square first."""
    return f"{square_mark(min(one, other))}-{square_mark(max(one, other))}"


@lru_cache(maxsize=4096)
def squares_of(mark: str) -> tuple[Square, ...]:
    """The square that a square mark names, or the two that a link mark joins."""
    parts = (part[1:].partition("c") for part in mark.split("-"))
    return tuple((int(row) - 1, int(col) - 1) for row, _, col in parts)


def board_squares(rows: int, cols: int) -> list[Square]:
    """Every square, in reading order."""
    return [(row, col) for row in range(rows) for col in range(cols)]


def board_links(rows: int, cols: int) -> list[Link]:
    """Every pair of neighbours, sorted."""
    return [
        ((row, col), other)
        for row, col in board_squares(rows, cols)
        for other in ((row, col + 1), (row + 1, col))
        if other[0] < rows and other[1] < cols
    ]


@lru_cache(maxsize=16)
def board_moves(rows: int, cols: int) -> frozenset[Link]:
    """Every pair of neighbours, both ways round."""
    return frozenset(move for link in board_links(rows, cols) for move in (link, link[::-1]))


def are_neighbours(one: Square, other: Square) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1
