from typing import Literal

from fastzip._native.rng import Random
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.model.budget import Budget
from fastzip.model.marks import Link

_Engine = Literal["plain", "learning"] | None

def count(puzzle: Zip, limit: int, budget: Budget, /) -> int: ...
def count_rows(
    cells: bytes, rows: int, cols: int, limit: int, few: int, budget: Budget
) -> bytes: ...
def answers(puzzle: Zip, limit: int, budget: Budget, engine: _Engine = None) -> list[Trail]: ...
def search_cost(
    puzzle: Zip, limit: int, budget: Budget, engine: _Engine = None
) -> tuple[int, int]: ...
def random_answer(
    rows: int,
    cols: int,
    walls: int,
    holes: int,
    straights: int,
    turns: int,
    random: Random,
    budget: Budget,
) -> tuple[Trail, tuple[Link, ...], Trail, Trail, Trail] | None: ...
