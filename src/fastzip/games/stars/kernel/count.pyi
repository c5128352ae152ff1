from fastzip.games.stars.puzzle import Answer, Regions
from fastzip.model.budget import Budget

def count(
    regions: Regions,
    stars: int,
    limit: int,
    budget: Budget,
    patience: int = ...,
    by_rows: bool = ...,
    learning: bool = ...,
) -> int: ...
def answers(regions: Regions, stars: int, limit: int, budget: Budget) -> list[Answer]: ...
