from collections.abc import Iterable
from typing import Literal

from fastzip.games.logic.kernel.board import Board
from fastzip.model.budget import Budget

_Item = tuple[int, int]
_Mark = tuple[_Item, _Item, bool]

def rate(board: Board, budget: Budget) -> tuple[int, list[int]]: ...
def features(board: Board, budget: Budget) -> dict[str, float]: ...
def closure(board: Board, level: int, budget: Budget) -> Literal["finished", "stuck", "broken"]: ...
def walk(
    board: Board, level: int, known: Iterable[_Mark], limit: int, budget: Budget
) -> tuple[list[tuple[int, int, _Item, list[_Item], list[_Mark]]], bool]: ...
