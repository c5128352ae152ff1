from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.games.marks import Link, Square

_Squares = tuple[Square, ...]

def draw(
    rows: int,
    cols: int,
    walls: int,
    holes: int,
    straights: int,
    turns: int,
    random: Random,
    budget: Budget,
) -> tuple[_Squares, tuple[Link, ...], _Squares, _Squares, _Squares] | None: ...
