from collections.abc import Mapping
from typing import TypeAlias

from fastzip.model.budget import Budget

RawMark: TypeAlias = tuple[int, int, int, bool]
RawStep: TypeAlias = tuple[
    str, tuple[int, int] | None, list[tuple[int, int]], list[RawMark], list[RawMark], list[RawStep]
]

def canonical(plan: bytes) -> tuple[int, bytes]: ...
def rate(plan: bytes, caps: Mapping[str, int], budget: Budget) -> dict[str, int] | None: ...
def features(
    plan: bytes, caps: Mapping[str, int], answer: list[tuple[int, int]], budget: Budget
) -> dict[str, float]: ...
def walk(
    plan: bytes,
    level: int,
    caps: Mapping[str, int],
    known: list[RawMark],
    limit: int,
    budget: Budget,
) -> tuple[list[RawStep], bool]: ...
def long_what_if(plan: bytes, known: list[RawMark], budget: Budget) -> RawStep | None: ...
