from collections.abc import Collection, Iterable
from typing import Any

from fastzip._native.rng import Random
from fastzip.games.stars.filling import Aim, Effort, Plan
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
def count_rows(cells: bytes, rows: int, cols: int, limit: int, budget: Budget) -> bytes: ...
def answers(regions: Regions, stars: int, limit: int, budget: Budget) -> list[Answer]: ...
def canonical(regions: Regions) -> tuple[int, Regions]: ...
def canonical_bytes(regions: Regions) -> bytes: ...
def rate(
    regions: Regions, stars: int, what_ifs: int, chain: int, budget: Budget
) -> tuple[int, list[int]] | None: ...

class Log:
    entries: list[tuple[Any, ...]]
    def __init__(
        self,
        squares: Iterable[int],
        marks: Iterable[str],
        units: Iterable[int],
        clues: Iterable[str | None],
    ) -> None: ...

def walk(
    regions: Regions,
    stars: int,
    level: int,
    what_ifs: int,
    chain: int,
    starred: Iterable[int],
    emptied: Iterable[int],
    limit: int | None,
    log: Log,
    budget: Budget,
) -> bool: ...
def features(
    regions: Regions, stars: int, chain: int, answer: Iterable[int], budget: Budget
) -> dict[str, float]: ...
def long_what_if(
    regions: Regions,
    stars: int,
    starred: Iterable[int],
    emptied: Iterable[int],
    answer: Iterable[int],
    log: Log,
    budget: Budget,
) -> None: ...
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
    leaps: bool,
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
def fill(
    layout: Plan,
    aim: Aim,
    effort: Effort,
    what_ifs: int,
    chain: int,
    random: Random,
    budget: Budget,
) -> bytes | None: ...
