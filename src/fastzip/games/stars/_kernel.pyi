from collections.abc import Collection, Iterable
from typing import Literal, overload

from fastzip._native.rng import Random
from fastzip.budget import Budget

_Grid = tuple[tuple[int, ...], ...]
_Answer = tuple[tuple[int, int], ...]
_Entry = tuple[
    int, int, list[int], list[int], list[int], int, list[int], list[int], list[int], list[int], int
]

def canonical(regions: _Grid) -> tuple[int, _Grid]: ...
def canonical_bytes(regions: _Grid) -> bytes: ...
@overload
def count(
    regions: _Grid, stars: int, limit: int, budget: Budget, *, patience: int = ...
) -> int: ...
@overload
def count(
    regions: _Grid,
    stars: int,
    limit: int,
    budget: Budget,
    listing: Literal[True],
    patience: int = ...,
) -> list[_Answer]: ...
def rate(
    regions: _Grid, stars: int, what_ifs: int, chain: int, budget: Budget
) -> tuple[int, list[int]] | None: ...
def walk(
    regions: _Grid,
    stars: int,
    level: int,
    what_ifs: int,
    chain: int,
    starred: Iterable[int],
    emptied: Iterable[int],
    limit: int | None,
    budget: Budget,
) -> tuple[list[_Entry], bool]: ...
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
) -> tuple[_Grid, _Answer, list[int] | None] | None: ...
def mend(
    regions: _Grid,
    stars: int,
    answer: Collection[tuple[int, int]],
    stalls: int,
    random: Random,
    budget: Budget,
) -> _Grid | None: ...
