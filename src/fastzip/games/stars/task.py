"""A puzzle and its answers as text, for a language model."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from fastzip.games.stars.puzzle import Answer, Stars, region_letters, region_squares
from fastzip.language import say, say_n
from fastzip.model.marks import Square, board_squares
from fastzip.model.tasks import SQUARE_NAMES, Attempts, Task, labelled_grid, square_names
from fastzip.reading.answers import grids_in

CURRICULUM_SIZES: Sequence[int | str] = (6, 7, 8, 9, 10, 12)
_STARS = frozenset("*★☆⭐🌟✦✱👑♛♕♚♔1")
_NAMED = frozenset({"q", "s", "star", "queen", "crown"})
_SQUARE = re.compile(
    f"[A-Z]{{1,3}}|(?i:{'|'.join(sorted(_NAMED))}|empty)|[-0xe.·•_□▢◻⬜⬛🟥-🟫❌✖{''.join(_STARS)}]"
)
_COLUMNS = re.compile(r"(?i)[-* ]*+(?:row|zeile|reihe|fila) ?\d\d?[*:=>→ -]++\d\d?(?:, \d\d?)*+ *+")


def task(puzzle: Stars) -> Task:
    letters = say("The squares that have the same letter make one region.")
    legend = [f"{say(SQUARE_NAMES)} {letters}"]
    legend += [
        say(
            "Region {letter}: {squares}",
            letter=region_letters(region),
            squares=square_names(squares),
        )
        for region, squares in region_squares(puzzle.regions).items()
    ]
    return Task(
        labelled_grid([list(map(region_letters, row)) for row in puzzle.regions]),
        legend,
        say_n(
            "List the {n} square with a star, in any order.",
            "List the {n} squares with a star, in any order.",
            puzzle.rows * puzzle.stars,
        ),
        "r1c1 r2c3 r3c5",
    )


def write_answer(puzzle: Stars, answer: Answer) -> str:
    return square_names(answer)


def attempts_in(puzzle: Stars, lines: Sequence[str]) -> Attempts:
    yield from starred_in(lines, puzzle.size)
    yield from _columns_in(lines, puzzle.rows, puzzle.stars)


def _columns_in(lines: Sequence[str], rows: int, stars: int) -> Attempts:
    """A line for each row in turn, with just its stars' columns. A tally is alike on every line."""
    for is_run, group in groupby(enumerate(lines), lambda each: bool(_COLUMNS.fullmatch(each[1]))):
        if not is_run:
            continue
        places, texts = zip(*group, strict=True)
        run = [list(map(int, re.findall(r"\d+", text))) for text in texts]
        first = min(1, run[0][0])
        in_turn = [line[0] - first for line in run if len(line) == stars + 1]
        if len(run) == rows and in_turn == list(range(rows)) and len({line[1] for line in run}) > 1:
            least = min(1, *(col for line in run for col in line[1:]))
            yield places[-1], [(row - first, col - least) for row, *cols in run for col in cols]


def starred_in(lines: Sequence[str], size: tuple[int, int]) -> Iterator[tuple[int, list[Square]]]:
    """Grids with a sign for each star. Q and S are stars unless there are regions' letters too."""
    for at, rows in grids_in(lines, size, _SQUARE):
        words = {cell for row in rows for cell in row if cell.isalpha()}
        words -= {each for each in words if each.lower() in ("x", "e", "empty")}
        stars = _STARS | words if len(words) == 1 and min(words).lower() in _NAMED else _STARS
        yield at, [(row, col) for row, col in board_squares(*size) if rows[row][col] in stars]
