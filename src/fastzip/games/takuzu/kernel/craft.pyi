from fastzip._native.rng import Random
from fastzip.games.takuzu.puzzle import Rows, Takuzu
from fastzip.model.budget import Budget
from fastzip.model.marks import Link

def fill_layout(
    fixed: Takuzu,
    places: Takuzu,
    answer: Rows | None,
    easiest: int,
    hardest: int,
    pace: int,
    steps: int,
    random: Random,
    budget: Budget,
) -> tuple[Rows, tuple[Link, ...], tuple[Link, ...], Rows, int, dict[str, int]] | None: ...
