"""Making an ambiguous puzzle unique, with few more givens."""

from __future__ import annotations

from dataclasses import replace

from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.games.takuzu import _weave
from fastzip.games.takuzu.board import marks_in
from fastzip.games.takuzu.puzzle import BLANK, Grid, Takuzu

# Orders of removal to try, times the number of blank squares: a loose board's are costly.
_EFFORT = 800
_MOST_ORDERS = 24


def repair(puzzle: Takuzu, keep: Grid, random: Random, budget: Budget) -> tuple[Takuzu, list[str]]:
    orders = min(_MOST_ORDERS, max(1, _EFFORT // _blanks(puzzle.givens)))
    givens = max(
        (_weave.pin_down(puzzle, keep, random, budget) for _ in range(orders)), key=_blanks
    )
    given = marks_in(puzzle.givens)
    changes = [
        f"Gave {mark} as {value:d}."
        for mark, value in marks_in(givens).items()
        if mark not in given
    ]
    return replace(puzzle, givens=givens), changes


def _blanks(grid: Grid) -> int:
    return sum(row.count(BLANK) for row in grid)
