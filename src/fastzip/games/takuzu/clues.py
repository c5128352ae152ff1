"""The clues that can be taken away."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence

from fastzip.games.takuzu.marks import lines_of, marks_in
from fastzip.games.takuzu.puzzle import BLANK, Takuzu
from fastzip.model.marks import Link


def removable(puzzle: Takuzu) -> Sequence[Hashable]:
    """Givens by their marks, and signs by their pairs of squares."""
    return [*marks_in(puzzle.givens), *puzzle.same, *puzzle.differ]


def without(puzzle: Takuzu, clues: Collection[str | Link]) -> Takuzu:
    gone = set(clues)
    rows = zip(lines_of(puzzle.rows, puzzle.cols), puzzle.givens, strict=False)
    return Takuzu._trusted(
        rows=puzzle.rows,
        cols=puzzle.cols,
        givens=tuple(
            "".join(BLANK if m in gone else s for m, s in zip(line.marks, row, strict=True))
            for line, row in rows
        ),
        same=tuple(link for link in puzzle.same if link not in gone),
        differ=tuple(link for link in puzzle.differ if link not in gone),
        distinct_lines=puzzle.distinct_lines,
    )
