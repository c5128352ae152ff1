"""The board drawn as text, which the typed reader reads back."""

from __future__ import annotations

from fastzip.games.takuzu.marks import grid_with
from fastzip.games.takuzu.puzzle import Takuzu
from fastzip.games.takuzu.rules import DISTINCT_RULE
from fastzip.model.marks import Marks


def text(puzzle: Takuzu, marks: Marks) -> str:
    """The board in a frame, for a terminal."""
    body = _body(puzzle, marks, spaced=bool(puzzle.same or puzzle.differ))
    rule = "─" * (len(body[0]) + 2)
    framed = [f"┌{rule}┐", *(f"│ {line} │" for line in body), f"└{rule}┘"]
    return "\n".join(framed + [DISTINCT_RULE] * puzzle.distinct_lines)


def write_typed(puzzle: Takuzu) -> str:
    """The board in plain ASCII, as a person would type it."""
    signed = puzzle.same or puzzle.differ
    body = _body(puzzle, {}, spaced=True) if signed else puzzle.givens
    lines = [line.rstrip().replace("×", "x") for line in body if line.strip()]
    return "\n".join(lines + ["distinct_lines: true"] * puzzle.distinct_lines)


def _body(puzzle: Takuzu, marks: Marks, *, spaced: bool) -> list[str]:
    """Lines of one length. `spaced` leaves room for signs."""
    down, along = (2, 4) if spaced else (1, 2)
    canvas = [[" "] * (along * (puzzle.cols - 1) + 1) for _ in range(down * (puzzle.rows - 1) + 1)]
    for row, symbols in enumerate(grid_with(puzzle, marks)):
        canvas[down * row][::along] = symbols
    for sign, links in (("=", puzzle.same), ("×", puzzle.differ)):
        for (row, col), (last_row, last_col) in links:
            canvas[row + last_row][2 * (col + last_col)] = sign
    return ["".join(line) for line in canvas]
