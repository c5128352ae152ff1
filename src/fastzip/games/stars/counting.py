"""A puzzle's answers or why it has none, and its one form however it is turned."""

from __future__ import annotations

from fastzip.games.stars.kernel import engine
from fastzip.games.stars.puzzle import Answer, Stars, region_squares
from fastzip.model.budget import Budget
from fastzip.model.marks import square_mark
from fastzip.model.phrases import counted
from fastzip.model.symmetry import symmetries

_NO_LIMIT = 2**63 - 1


def count(puzzle: Stars, limit: int | None, budget: Budget) -> int:
    return engine.count(puzzle.regions, puzzle.stars, limit or _NO_LIMIT, budget)


def answers(puzzle: Stars, limit: int, budget: Budget) -> list[Answer]:
    return engine.answers(puzzle.regions, puzzle.stars, limit, budget)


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


def canonical(puzzle: Stars) -> bytes:
    return bytes([puzzle.stars]) + engine.canonical_bytes(puzzle.regions)


def canonical_layout(puzzle: Stars) -> bytes:
    """The regions are the only clues, so they are the layout."""
    return engine.canonical_bytes(puzzle.regions)


def canonical_answer(puzzle: Stars, answer: Answer) -> bytes:
    return min(
        bytes([*turn.shape, *(n for star in sorted(map(turn.square, answer)) for n in star)])
        for turn in symmetries(puzzle.rows, puzzle.cols)
    )


spare_clues = None
count_rows = engine.count_rows
