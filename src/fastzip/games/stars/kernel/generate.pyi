from collections.abc import Collection

from fastzip._native.rng import Random
from fastzip.games.stars.puzzle import Answer, Regions
from fastzip.model.budget import Budget

def generate(
    side: int,
    stars: int,
    smallest: int,
    largest: int,
    level: int | None,
    what_ifs: int,
    chain: int,
    attempts: int,
    stalls: int,
    random: Random,
    budget: Budget,
) -> tuple[Regions, Answer, list[int] | None] | None: ...
def repair(
    regions: Regions,
    stars: int,
    answer: Collection[tuple[int, int]],
    stalls: int,
    random: Random,
    budget: Budget,
) -> Regions | None: ...
