from typing import Any

from fastzip._native.rng import Random
from fastzip.games.takuzu.puzzle import Rows, Takuzu
from fastzip.model.budget import Budget
from fastzip.model.marks import Link, Square

_Made = tuple[Rows, tuple[Link, ...], tuple[Link, ...], Rows, dict[str, int]]

def generate(
    rows: int,
    cols: int,
    signs: int,
    distinct: bool,
    level: int | None,
    attempts: int,
    random: Random,
    budget: Budget,
) -> _Made | None: ...
def complete(
    places: Takuzu,
    orbits: list[tuple[Square, ...]],
    level: int,
    attempts: int,
    random: Random,
    budget: Budget,
) -> _Made | None: ...
def thin(
    puzzle: Takuzu, answer: Rows, loose: list[tuple[str, Any]], level: int, budget: Budget
) -> tuple[list[tuple[str, Any]], int]: ...
