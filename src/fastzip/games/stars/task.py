"""A puzzle and its answers as text, for a language model."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from fastzip.games.stars.puzzle import Answer, Stars, region_letters, region_squares
from fastzip.model.marks import Square, board_squares
from fastzip.model.phrases import counted
from fastzip.model.tasks import SQUARE_NAMES, Attempts, Task, labelled_grid, square_names
from fastzip.reading.answers import grids_in

CURRICULUM_SIZES: Sequence[int | str] = (6, 7, 8, 9, 10, 12)
_STARS = frozenset("*★☆⭐👑♛♕1")
_SQUARE = re.compile(f"[A-Z]{{1,3}}|[0x.·_{''.join(_STARS)}]")


def task(puzzle: Stars) -> Task:
    legend = [f"{SQUARE_NAMES} The squares that have the same letter make one region."]
    legend += [
        f"Region {region_letters(region)}: {square_names(squares)}"
        for region, squares in region_squares(puzzle.regions).items()
    ]
    return Task(
        labelled_grid([list(map(region_letters, row)) for row in puzzle.regions]),
        legend,
        f"List the {counted(puzzle.rows * puzzle.stars, 'square')} with a star, in any order.",
        "r1c1 r2c3 r3c5",
    )


def write_answer(puzzle: Stars, answer: Answer) -> str:
    return square_names(answer)


def attempts_in(puzzle: Stars, lines: Sequence[str]) -> Attempts:
    return starred_in(lines, puzzle.size)


def starred_in(lines: Sequence[str], size: tuple[int, int]) -> Iterator[tuple[int, list[Square]]]:
    """Grids with a sign for each star. Q and S are stars unless there are regions' letters too."""
    for at, rows in grids_in(lines, size, _SQUARE):
        letters = {cell for row in rows for cell in row if cell.isupper()}
        stars = _STARS | (letters - {"X"} if letters - {"X"} in ({"Q"}, {"S"}) else set())
        yield (
            at,
            [(row, col) for row, col in board_squares(*size) if rows[row][col] in stars],
        )
