"""What hints need beyond the grader's steps."""

from __future__ import annotations

from fastzip.games.takuzu.kernel import deduce
from fastzip.games.takuzu.marks import grid_with
from fastzip.games.takuzu.puzzle import Grid, Takuzu
from fastzip.games.takuzu.wording import Move, Narrator
from fastzip.model.budget import Budget
from fastzip.model.marks import Marks
from fastzip.results import Step


def long_what_if(puzzle: Takuzu, answer: Grid, known: Marks, budget: Budget) -> Step | None:
    grid = grid_with(puzzle, known)
    chain = [Move(*move) for move in deduce.long_what_if(puzzle, grid, budget)]
    if not chain:
        return None
    if chain[-1].technique in ("whole-line", "distinct-lines"):
        chain[-1] = chain[-1]._replace(technique="no-way")
    first = chain[0]
    opposite = first._replace(technique="what-if", zeros=first.ones, ones=first.zeros)
    return Narrator(puzzle, grid).step(opposite, chain)
