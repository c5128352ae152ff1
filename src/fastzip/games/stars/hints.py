"""What hints need beyond the grader's steps."""

from __future__ import annotations

from fastzip.games.stars.kernel import deduce
from fastzip.games.stars.marks import attempt_marks
from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.games.stars.techniques import oriented, worded
from fastzip.model.budget import Budget
from fastzip.model.marks import Marks, Square, board_squares, square_mark, squares_of
from fastzip.model.techniques import Grounds
from fastzip.results import Step


def shown(puzzle: Stars, marks: Marks) -> dict[str, Grounds]:
    """The squares that touch a star, and the rest of each unit that has all its stars."""
    stars = {squares_of(mark)[0]: mark for mark in sorted(marks) if marks[mark]}
    units: dict[tuple[str, int], list[Square]] = {}
    for row, col in board_squares(puzzle.rows, puzzle.cols):
        for unit in (("row", row), ("column", col), ("region", puzzle.regions[row][col])):
            units.setdefault(unit, []).append((row, col))
    found: dict[Square, Grounds] = {}
    # The plainest grounds come last, and so are kept.
    for (kind, _), squares in sorted(units.items(), key=lambda each: each[0][0] != "region"):
        held = tuple(stars[square] for square in squares if square in stars)
        if len(held) == puzzle.stars:
            clues = ("regions[{}][{}]".format(*squares[0]),) if kind == "region" else ()
            found |= dict.fromkeys(squares, Grounds(held, clues))
    for (row, col), mark in stars.items():
        for r in range(max(0, row - 1), min(puzzle.rows, row + 2)):
            for c in range(max(0, col - 1), min(puzzle.cols, col + 2)):
                found[r, c] = Grounds((mark,))
    return {
        mark: why for square, why in found.items() if (mark := square_mark(square)) not in marks
    }


def long_what_if(puzzle: Stars, answer: Answer, known: Marks, budget: Budget) -> Step | None:
    regions, narrator = oriented(puzzle)
    starred, emptied = narrator.squares(known, True), narrator.squares(known, False)
    stars = narrator.squares(attempt_marks(puzzle, answer), True)
    log = deduce.long_what_if(regions, puzzle.stars, starred, emptied, stars, budget)
    return worded(narrator, log)[0] if log else None
