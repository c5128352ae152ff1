from fastzip.games.zip.puzzle import Zip
from fastzip.model.budget import Budget
from fastzip.model.puzzle import Clue

def spare_clues(puzzle: Zip, budget: Budget) -> list[Clue]: ...
