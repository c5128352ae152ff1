"""Simple reasons why a puzzle has no answer."""

from __future__ import annotations

from fastzip.games.stars.puzzle import Stars, region_squares
from fastzip.model.budget import Budget
from fastzip.model.marks import square_mark
from fastzip.model.phrases import counted


def why_impossible(puzzle: Stars, budget: Budget) -> str | None:
    rows, cols, stars = puzzle.rows, puzzle.cols, puzzle.stars
    regions = region_squares(puzzle.regions).values()
    if rows != cols:
        return f"{counted(rows, 'row')} and {counted(cols, 'column')} cannot hold the same stars"
    if len(regions) != rows:
        verb = "is" if len(regions) == 1 else "are"
        return f"there {verb} {counted(len(regions), 'region')} for {counted(rows, 'row')}"
    if rows < 4 * stars:
        return f"a board with {counted(stars, 'star')} a row needs a side of at least {4 * stars}"
    for squares in regions:
        height, width = (max(axis) - min(axis) + 1 for axis in zip(*squares, strict=True))
        if min(len(squares), ((height + 1) // 2) * ((width + 1) // 2)) < stars:
            return f"the region of {square_mark(squares[0])} has no room for {stars} stars"
    return None
