from collections.abc import Callable, Collection, Iterable

from fastzip._native.rng import Random
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.model.budget import Budget
from fastzip.model.marks import Square

class Filler:
    def __init__(self, board: Zip, random: Random, budget: Budget) -> None: ...
    @property
    def has_trail(self) -> bool: ...
    @property
    def trail(self) -> Trail: ...
    def draw_trail(self, moves: int, ends: Collection[Square] = ()) -> bool: ...
    def fill(
        self,
        numbered: Iterable[Square],
        fixed: dict[Square, int],
        is_easy: bool,
        least_open: int,
        judge: Callable[[Trail, Trail], int],
        steps: int,
    ) -> tuple[Trail, Trail] | None: ...
    def aim(
        self,
        numbered: Iterable[Square],
        level: int,
        judge: Callable[[Trail, Trail], int],
        steps: int,
    ) -> tuple[Trail, Trail] | None: ...
