from fastzip.budget import Budget
from fastzip.games.zip.puzzle import Zip

def count(puzzle: Zip, memory: int, budget: Budget) -> int | None: ...
