from fastzip._native.rng import Random
from fastzip.games.takuzu.puzzle import Grid, Takuzu
from fastzip.model.budget import Budget
from fastzip.model.marks import Link

def fill_layout(
    fixed: Takuzu,
    places: Takuzu,
    answer: Grid | None,
    easiest: int,
    hardest: int,
    pace: int,
    steps: int,
    random: Random,
    budget: Budget,
) -> tuple[Grid, tuple[Link, ...], tuple[Link, ...], Grid, int, dict[str, int]] | None: ...
