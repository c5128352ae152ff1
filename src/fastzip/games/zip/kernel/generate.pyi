from fastzip._native.rng import Random
from fastzip.games.zip.puzzle import Zip
from fastzip.model.budget import Budget
from fastzip.model.marks import Square
from fastzip.model.puzzle import Clue

_Squares = tuple[Square, ...]

def remove_clues(
    draft: Zip, random: Random, budget: Budget
) -> tuple[_Squares, _Squares, _Squares]: ...
def spare_clues(puzzle: Zip, budget: Budget) -> list[Clue]: ...
