from collections.abc import Iterable
from typing import Literal

from fastzip.budget import Budget

_Item = tuple[int, int]
_Mark = tuple[_Item, _Item, bool]

class Solver:
    def __init__(
        self,
        categories: int,
        size: int,
        clues: list[tuple[int, tuple[_Item, ...], int | None, int | None]],
    ) -> None: ...
    def count(self, limit: int, budget: Budget) -> int: ...
    def answers(self, limit: int, budget: Budget) -> list[tuple[tuple[int, ...], ...]]: ...
    def rate(self, budget: Budget) -> tuple[int, list[int]]: ...
    def closure(self, level: int, budget: Budget) -> Literal["finished", "stuck", "broken"]: ...
    def walk(
        self, level: int, known: Iterable[_Mark], limit: int, budget: Budget
    ) -> tuple[list[tuple[int, int, _Item, list[_Item], list[_Mark]]], bool]: ...
