"""What a game says of a puzzle to a reader who has only text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from fastzip.language import all_of, later
from fastzip.model.marks import Link, Square, square_mark

# The attempts that some lines hold, in the answer's shape or as marks, each with its last line.
Attempts = Iterator[tuple[int, object]]

SQUARE_NAMES = later("r2c3 is the square in row 2 from the top and column 3 from the left.")


class Task(NamedTuple):
    board: str
    legend: Sequence[str]
    answer_format: str
    example: str  # the same for every puzzle, so that it gives nothing away
    form: str = r"r[1-9]\d?c[1-9]\d?(?:\s++r[1-9]\d?c[1-9]\d?)*+"  # of an answer just as asked


def labelled_grid(rows: Sequence[Sequence[str]]) -> str:
    """Cells in columns, under c1, c2 ... and beside r1, r2 ..."""
    table = [["", *(f"c{col}" for col in range(1, len(rows[0]) + 1))]]
    table += [[f"r{number}", *row] for number, row in enumerate(rows, 1)]
    width = max(len(cell) for row in table for cell in row)
    return "\n".join(" ".join(cell.rjust(width) for cell in row) for row in table)


def square_names(squares: Iterable[Square], between: str = " ") -> str:
    return between.join(map(square_mark, squares))


def pair_names(links: Iterable[Link]) -> str:
    return "; ".join(all_of(map(square_mark, link)) for link in links)
