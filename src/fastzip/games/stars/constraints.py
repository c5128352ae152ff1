"""The rules as data, for the player."""

from __future__ import annotations

from collections.abc import Iterator

from fastzip.games.stars.puzzle import Stars, region_squares
from fastzip.model.constraints import Constraint, at_least, at_most, counts
from fastzip.model.marks import board_squares, square_mark
from fastzip.model.phrases import counted


def constraints(puzzle: Stars) -> Iterator[Constraint]:
    rows, cols, quota = puzzle.rows, puzzle.cols, counted(puzzle.stars, "star")
    grid = [[square_mark((row, col)) for col in range(cols)] for row in range(rows)]
    # Two stars touch just when they share a block of two by two.
    blocks = (
        ("", [mark for marks in grid[row : row + 2] for mark in marks[col : col + 2]])
        for row, col in board_squares(max(1, rows - 1), max(1, cols - 1))
    )
    yield counts(blocks, at_most(1, "touching", "The stars at {marks} touch.", evident=True))
    units = [
        *((f"row {number}", marks) for number, marks in enumerate(grid, 1)),
        *((f"column {number}", marks) for number, marks in enumerate(zip(*grid, strict=True), 1)),
        *(
            (f"the region of {square_mark(squares[0])}", list(map(square_mark, squares)))
            for squares in region_squares(puzzle.regions).values()
        ),
    ]
    yield counts(
        units,
        at_most(puzzle.stars, "too-many", f"{{name}} has more than {quota}.", evident=True),
        at_least(puzzle.stars, True, "no-room", f"The crosses leave {{name}} no room for {quota}."),
    )
