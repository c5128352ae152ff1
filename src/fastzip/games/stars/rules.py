"""The marks and the rules, in plain Python that shares nothing with the counter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from fastzip.games.stars.puzzle import Answer, Stars, region_squares, regions_in_pieces
from fastzip.model.constraints import Constraint, at_least, at_most, counts
from fastzip.model.marks import Marks, board_squares, square_mark
from fastzip.model.phrases import counted
from fastzip.results import Violation

GENERAL_RULES: Sequence[str] = (
    "Every row, column and region holds the same number of stars.",
    "That number is one, unless the puzzle says otherwise.",
    "No two stars may touch, not even diagonally.",
)
MARKS_GUIDE = (
    "A mark is a square, such as r1c2: true for a star, and false for a cross. To finish, set "
    "every star; crosses are optional notes."
)


def all_marks(puzzle: Stars) -> Sequence[str]:
    return [square_mark(square) for square in board_squares(puzzle.rows, puzzle.cols)]


def attempt_marks(puzzle: Stars, attempt: Answer) -> Marks:
    return {square_mark(square): True for square in attempt}


goal = attempt_marks


def quota(puzzle: Stars) -> str:
    return f"{counted(puzzle.stars, 'star')} in each row, column and region"


def sentences(puzzle: Stars) -> list[str]:
    return [f"Place {quota(puzzle)}.", "No two stars may touch, not even diagonally."]


def is_answer(puzzle: Stars, attempt: Answer) -> bool:
    regions = 1 + max(map(max, puzzle.regions))
    return all(
        sorted(starred) == sorted([*range(units)] * puzzle.stars)
        for units, starred in (
            (puzzle.rows, [row for row, _ in attempt]),
            (puzzle.cols, [col for _, col in attempt]),
            (regions, [puzzle.regions[row][col] for row, col in attempt]),
        )
    ) and set(attempt).isdisjoint(
        (row + down, col + right)
        for row, col in attempt
        for down, right in ((0, 1), (1, -1), (1, 0), (1, 1))
    )


def broken_moves(puzzle: Stars, attempt: Answer) -> list[Violation]:
    return []


def given_marks(puzzle: Stars) -> Marks:
    return {}


def story(puzzle: Stars) -> None:
    return None


def describe(puzzle: Stars, mark: str, value: bool) -> str:
    return f"{mark} holds a star" if value else f"{mark} is empty"


def notes(puzzle: Stars) -> list[str]:
    said = [f"Place {quota(puzzle)}."] if puzzle.stars > 1 else []
    if regions_in_pieces(puzzle):
        said.append("Squares with the same label are one region.")
    return said


def constraints(puzzle: Stars) -> Iterator[Constraint]:
    rows, cols, stars = puzzle.rows, puzzle.cols, counted(puzzle.stars, "star")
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
        at_most(
            puzzle.stars, "too-many", f"{{name}} has more than {stars}: {{marks}}.", evident=True
        ),
        at_least(
            puzzle.stars,
            True,
            "no-room",
            f"The crosses leave {{name}} no room for {stars}.",
            unfinished="Stars are missing from {name}.",
        ),
    )
