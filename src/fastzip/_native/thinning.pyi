from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.games.marks import Square
from fastzip.games.zip.puzzle import Zip

_Squares = tuple[Square, ...]

def thin(draft: Zip, random: Random, budget: Budget) -> tuple[_Squares, _Squares, _Squares]: ...
