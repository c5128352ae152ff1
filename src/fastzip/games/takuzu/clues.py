"""The clues that can be taken away."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from itertools import filterfalse

from fastzip.games.takuzu.marks import marks_in
from fastzip.games.takuzu.puzzle import BLANK, Takuzu
from fastzip.model.marks import Link, squares_of


def removable(puzzle: Takuzu) -> Sequence[Hashable]:
    """Givens by their marks, and signs by their pairs of squares."""
    return [*marks_in(puzzle.givens), *puzzle.same, *puzzle.differ]


def without(puzzle: Takuzu, clues: Collection[str | Link]) -> Takuzu:
    gone = set(clues)
    givens = list(puzzle.givens)
    for clue in gone:
        if isinstance(clue, str):
            ((row, col),) = squares_of(clue)
            givens[row] = givens[row][:col] + BLANK + givens[row][col + 1 :]
    return Takuzu._trusted(
        rows=puzzle.rows,
        cols=puzzle.cols,
        givens=tuple(givens),
        same=tuple(filterfalse(gone.__contains__, puzzle.same)),
        differ=tuple(filterfalse(gone.__contains__, puzzle.differ)),
        distinct_lines=puzzle.distinct_lines,
    )
