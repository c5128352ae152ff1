from collections.abc import Sequence

from fastzip.games.takuzu.puzzle import Grid, Takuzu
from fastzip.model.budget import Budget
from fastzip.model.marks import Link

_Move = tuple[str, int, list[int], list[int], list[int], list[int], list[int]]

def canonical(puzzle: Takuzu) -> tuple[Grid, tuple[Link, ...], tuple[Link, ...]]: ...
def rate(puzzle: Takuzu, budget: Budget) -> tuple[int, dict[str, int]] | None: ...
def walk(
    puzzle: Takuzu, grid: Sequence[str], level: int, limit: int, budget: Budget
) -> tuple[list[tuple[_Move, list[_Move]]], bool]: ...
def ways(puzzle: Takuzu, grid: Sequence[str], index: int, limit: int) -> list[str]: ...
