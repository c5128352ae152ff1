from collections.abc import Iterable
from typing import Literal

from fastzip.games.logic.kernel.board import Board
from fastzip.model.budget import Budget

_Item = tuple[int, int]
_Mark = tuple[_Item, _Item, bool]
RawStep = tuple[int, int, _Item, list[_Item], list[_Mark]]

def rate(board: Board, budget: Budget) -> tuple[int, list[int]]: ...
def features(board: Board, budget: Budget) -> dict[str, float]: ...
def closure(board: Board, level: int, budget: Budget) -> Literal["finished", "stuck", "broken"]: ...
def walk(
    board: Board, level: int, known: Iterable[_Mark], limit: int, budget: Budget
) -> tuple[list[RawStep], bool]: ...
def refuted_marks(board: Board, known: Iterable[_Mark], budget: Budget) -> list[_Mark]: ...
def chain(
    board: Board, known: Iterable[_Mark], limit: int, budget: Budget
) -> list[RawStep] | None: ...
