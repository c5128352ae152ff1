from collections.abc import Sequence

from fastzip._native.rng import Random
from fastzip.games.logic.kernel.board import Board
from fastzip.model.budget import Budget

_Clue = tuple[int, tuple[tuple[int, int], ...], int | None, int | None]

def generate(
    size: tuple[int, int],
    ordered: Sequence[bool],
    weights: Sequence[int],
    level: int | None,
    clue_range: tuple[int, int],
    attempts: int,
    random: Random,
    budget: Budget,
) -> tuple[list[_Clue], tuple[tuple[int, ...], ...], int, list[int]] | None: ...
def thin(board: Board, fixed: int, level: int, budget: Budget) -> tuple[list[int], int]: ...
