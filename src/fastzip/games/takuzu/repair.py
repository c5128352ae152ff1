"""Making an ambiguous puzzle unique, with few more givens."""

from __future__ import annotations

from dataclasses import replace

from fastzip._native.rng import Random
from fastzip.games.takuzu.kernel import generate
from fastzip.games.takuzu.marks import marks_in
from fastzip.games.takuzu.puzzle import BLANK, Grid, Takuzu
from fastzip.model.budget import Budget

# Orders of removal to try, times the number of blank squares: a loose board's are costly.
_EFFORT = 800
_MOST_ORDERS = 24


def repair(puzzle: Takuzu, keep: Grid, random: Random, budget: Budget) -> tuple[Takuzu, list[str]]:
    orders = min(_MOST_ORDERS, max(1, _EFFORT // _blanks(puzzle.givens)))
    givens = max(
        (generate.repair(puzzle, keep, random, budget) for _ in range(orders)), key=_blanks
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
