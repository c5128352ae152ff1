"""The marks of a board, and of an attempt at it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.model import fields
from fastzip.model.marks import Link, Square, board_links, link_mark


def all_marks(puzzle: Zip) -> list[str]:
    """The links between playable squares, walled or not."""
    holes = set(puzzle.holes)
    named = _named_links(puzzle.rows, puzzle.cols)
    return [mark for link, mark in named if holes.isdisjoint(link)]


def given_marks(puzzle: Zip) -> dict[str, bool]:
    holes = set(puzzle.holes)
    return {link_mark(*wall): False for wall in puzzle.walls if holes.isdisjoint(wall)}


def attempt_marks(puzzle: Zip, attempt: Trail) -> dict[str, bool]:
    """Each move, then the links that it passes by. Nothing is said of the trail's head."""
    holes = set(puzzle.holes)
    marks: dict[str, bool] = {}
    for square, onward in pairwise(attempt):
        if square in holes:
            continue
        links = links_at(puzzle.rows, puzzle.cols, square)
        if onward in links and onward not in holes:
            marks[links[onward]] = True
        for other, mark in links.items():
            if other not in holes:
                marks.setdefault(mark, False)
    return marks


def goal(puzzle: Zip, answer: Trail) -> dict[str, bool]:
    return {mark: True for mark, value in attempt_marks(puzzle, answer).items() if value}


def read_answer(puzzle: Zip, data: object, field: str) -> Trail:
    return fields.squares(field, data, puzzle.rows, puzzle.cols)


@lru_cache(maxsize=16)
def _named_links(rows: int, cols: int) -> list[tuple[Link, str]]:
    return [(link, link_mark(*link)) for link in board_links(rows, cols)]


@lru_cache(maxsize=4096)
def links_at(rows: int, cols: int, square: Square) -> Mapping[Square, str]:
    row, col = square
    around = ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))
    return {(r, c): link_mark(square, (r, c)) for r, c in around if 0 <= r < rows and 0 <= c < cols}
