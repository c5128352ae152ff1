"""Making an ambiguous puzzle unique, with few more givens."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fastzip._native.rng import Random
from fastzip.games.takuzu.kernel import generate
from fastzip.games.takuzu.puzzle import BLANK, Rows, Takuzu
from fastzip.model.budget import Budget
from fastzip.model.marks import board_links, board_squares, square_mark
from fastzip.model.phrases import listing
from fastzip.solving.repairs import Clues

# What it is ("0", "1", "tie" or "cross"), and its square or link.
Clue = tuple[str, Any]

ADDABLE: Sequence[str] = ("givens", "signs")
# Orders of removal to try, times the number of blank squares: a loose board's are costly.
_BLANKS_TRIED = 800
_MOST_ORDERS = 24


def _with_few(puzzle: Takuzu, keep: Rows, random: Random, budget: Budget) -> Takuzu:
    orders = min(_MOST_ORDERS, max(1, _BLANKS_TRIED // _blanks(puzzle.givens)))
    givens = max(
        (generate.repair(puzzle, keep, random, budget) for _ in range(orders)), key=_blanks
    )
    return replace(puzzle, givens=givens)


def _blanks(grid: Rows) -> int:
    return sum(row.count(BLANK) for row in grid)


def _givens(grid: Rows) -> list[Clue]:
    squares = board_squares(len(grid), len(grid[0]))
    return [(grid[row][col], (row, col)) for row, col in squares if grid[row][col] != BLANK]


def _own(puzzle: Takuzu) -> list[Clue]:
    signs = [("tie", link) for link in puzzle.same] + [("cross", link) for link in puzzle.differ]
    return _givens(puzzle.givens) + signs


def _true_of(puzzle: Takuzu, keep: Rows, kind: str | None) -> list[Clue]:
    if kind != "signs":
        return _givens(keep)
    return [
        ("tie" if keep[one[0]][one[1]] == keep[other[0]][other[1]] else "cross", (one, other))
        for one, other in board_links(puzzle.rows, puzzle.cols)
    ]


def _with_only(puzzle: Takuzu, keep: Rows, clues: Sequence[Clue]) -> Takuzu:
    given = {place: kind for kind, place in clues}
    rows, cols = range(puzzle.rows), range(puzzle.cols)
    held = {
        "givens": tuple("".join([given.get((row, col), BLANK) for col in cols]) for row in rows),
        "same": tuple(sorted(link for kind, link in clues if kind == "tie")),
        "differ": tuple(sorted(link for kind, link in clues if kind == "cross")),
    }
    return Takuzu._trusted(**{**puzzle.__getstate__(), **held})


def _name(puzzle: Takuzu, clue: Clue) -> str:
    kind, place = clue
    if kind in ("tie", "cross"):
        return f"a {kind} between {listing(map(square_mark, place))}"
    return f"a given {kind} at {square_mark(place)}"


def _guesses(puzzle: Takuzu, random: Random) -> list[Clue]:
    blanks = [(r, c) for r, c in board_squares(*puzzle.size) if puzzle.givens[r][c] == BLANK]
    random.shuffle(blanks)
    return [("01"[random.below(2)], square) for square in blanks[: 2 * puzzle.rows]]


repair = Clues(_own, _true_of, _with_only, _with_few, _name, _guesses).repair
