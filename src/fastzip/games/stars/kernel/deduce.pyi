from collections.abc import Iterable

from fastzip.games.stars.puzzle import Regions
from fastzip.model.budget import Budget

_Entry = tuple[
    int, int, list[int], list[int], list[int], int, list[int], list[int], list[int], list[int], int
]

def canonical(regions: Regions) -> tuple[int, Regions]: ...
def canonical_bytes(regions: Regions) -> bytes: ...
def rate(
    regions: Regions, stars: int, what_ifs: int, chain: int, budget: Budget
) -> tuple[int, list[int]] | None: ...
def walk(
    regions: Regions,
    stars: int,
    level: int,
    what_ifs: int,
    chain: int,
    starred: Iterable[int],
    emptied: Iterable[int],
    limit: int | None,
    budget: Budget,
) -> tuple[list[_Entry], bool]: ...
def features(
    regions: Regions, stars: int, chain: int, answer: Iterable[int], budget: Budget
) -> dict[str, float]: ...
def long_what_if(
    regions: Regions,
    stars: int,
    starred: Iterable[int],
    emptied: Iterable[int],
    answer: Iterable[int],
    budget: Budget,
) -> list[_Entry]: ...
