from collections.abc import Hashable

from fastzip.games.zip.puzzle import Zip
from fastzip.model.budget import Budget

def spare_clues(puzzle: Zip, budget: Budget) -> list[Hashable]: ...
