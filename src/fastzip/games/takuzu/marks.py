"""A board's lines, and its squares as marks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fastzip.games.takuzu.puzzle import BLANK, Grid, Takuzu, read_grid
from fastzip.model.marks import Marks, Square, square_mark


class Line(NamedTuple):
    kind: str  # "row" or "column"
    number: int
    squares: tuple[Square, ...]
    marks: tuple[str, ...]

    @property
    def name(self) -> str:
        return f"{self.kind} {self.number}"

    @property
    def half(self) -> int:
        return len(self.squares) // 2


@lru_cache(maxsize=32)
def lines_of(rows: int, cols: int) -> tuple[Line, ...]:
    """The rows, then the columns."""
    across = [tuple((row, col) for col in range(cols)) for row in range(rows)]
    return tuple(
        Line(kind, number, squares, tuple(map(square_mark, squares)))
        for kind, lines in (("row", across), ("column", zip(*across, strict=True)))
        for number, squares in enumerate(lines, 1)
    )


def marks_in(grid: Sequence[str]) -> dict[str, bool]:
    """The squares that are not blank. A mark is true for a 1."""
    return {
        mark: symbol == "1"
        for line, row in zip(lines_of(len(grid), len(grid[0])), grid, strict=False)
        for mark, symbol in zip(line.marks, row, strict=True)
        if symbol != BLANK
    }


def grid_with(puzzle: Takuzu, marks: Marks) -> Grid:
    """The givens, and the marks in the other squares."""
    return tuple(
        "".join(
            "01"[marks[mark]] if given == BLANK and mark in marks else given
            for mark, given in zip(line.marks, row, strict=True)
        )
        for line, row in zip(lines_of(puzzle.rows, puzzle.cols), puzzle.givens, strict=False)
    )


def read_answer(puzzle: Takuzu, data: object, field: str) -> Grid:
    return read_grid(field, data, puzzle.rows, puzzle.cols)


def all_marks(puzzle: Takuzu) -> Sequence[str]:
    rows = lines_of(puzzle.rows, puzzle.cols)[: puzzle.rows]
    return [mark for row in rows for mark in row.marks]


def given_marks(puzzle: Takuzu) -> Marks:
    return marks_in(puzzle.givens)


def attempt_marks(puzzle: Takuzu, attempt: Grid) -> Marks:
    return marks_in(attempt)


goal = attempt_marks
