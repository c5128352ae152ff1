from typing import Literal

from fastzip.budget import Budget
from fastzip.games.zip.puzzle import Trail, Zip

_Engine = Literal["plain", "learning"] | None

def count(puzzle: Zip, limit: int, budget: Budget, /) -> int: ...
def answers(puzzle: Zip, limit: int, budget: Budget, engine: _Engine = None) -> list[Trail]: ...
def effort(puzzle: Zip, limit: int, budget: Budget, engine: _Engine = None) -> tuple[int, int]: ...
