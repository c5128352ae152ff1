"""A puzzle and its answers as text, for a language model."""

from __future__ import annotations

import re
from collections.abc import Sequence

from fastzip.games.takuzu.puzzle import Rows, Takuzu
from fastzip.model.tasks import SQUARE_NAMES, Attempts, Task, labelled_grid, square_names
from fastzip.reading.answers import grids_in

CURRICULUM_SIZES: Sequence[int | str] = (6, 8, 10, 12, 14)
_SQUARE = re.compile("[01._?]")


def task(puzzle: Takuzu) -> Task:
    legend = [f"{SQUARE_NAMES} A dot is a square to fill; the digits that are given stay."]
    for sign, links in (("tie (=)", puzzle.same), ("cross (×)", puzzle.differ)):
        if links:
            pairs = "; ".join(square_names(link, " and ") for link in links)
            legend.append(f"A {sign} joins each of these pairs of squares: {pairs}.")
    return Task(
        labelled_grid(puzzle.givens),
        legend,
        f"Write the whole grid, givens too, as {puzzle.rows} lines of {puzzle.cols} digits.",
        "0110\n1001",
    )


def write_answer(puzzle: Takuzu, answer: Rows) -> str:
    return "\n".join(answer)


def attempts_in(puzzle: Takuzu, lines: Sequence[str]) -> Attempts:
    for at, rows in grids_in(lines, puzzle.size, _SQUARE, between="xX"):
        yield at, [re.sub("[_?]", ".", "".join(row)) for row in rows]
