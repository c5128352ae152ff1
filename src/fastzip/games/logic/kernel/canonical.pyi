from fastzip.games.logic.kernel.board import Board
from fastzip.model.budget import Budget

def canonical_form(board: Board, budget: Budget) -> bytes: ...
