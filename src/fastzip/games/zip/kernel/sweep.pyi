from fastzip.games.zip.puzzle import Zip
from fastzip.model.budget import Budget

def count(puzzle: Zip, memory: int, budget: Budget) -> int | None: ...
