from fastzip._native.rng import Random
from fastzip.games.stars.filling import Aim, Effort, Plan
from fastzip.model.budget import Budget

PINNED: int
FIELD: int
STAR: int

def fill(
    layout: Plan,
    aim: Aim,
    effort: Effort,
    what_ifs: int,
    chain: int,
    random: Random,
    budget: Budget,
) -> bytes | None: ...
