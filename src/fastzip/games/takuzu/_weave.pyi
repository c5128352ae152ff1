from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.games.marks import Link
from fastzip.games.takuzu.puzzle import Grid, Takuzu

def weave(
    rows: int,
    cols: int,
    signs: int,
    distinct: bool,
    level: int | None,
    attempts: int,
    random: Random,
    budget: Budget,
) -> tuple[Grid, tuple[Link, ...], tuple[Link, ...], Grid, dict[str, int]] | None: ...
def pin_down(puzzle: Takuzu, answer: Grid, random: Random, budget: Budget) -> Grid: ...
