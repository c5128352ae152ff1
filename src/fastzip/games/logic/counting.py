"""Counting and listing a puzzle's answers."""

from __future__ import annotations

from collections.abc import Iterable
from math import factorial

from fastzip.games.logic.kernel import count as kernel
from fastzip.games.logic.kernel.board import Board
from fastzip.games.logic.puzzle import KINDS, Arrangement, Clue, Logic
from fastzip.model.budget import Budget

_KIND_NUMBERS = {kind: number for number, kind in enumerate(KINDS)}
_NO_LIMIT = 2**64 - 1


def board_for(size: tuple[int, int], clues: Iterable[Clue]) -> Board:
    numbered = [(_KIND_NUMBERS[kind], items, along, steps) for kind, items, along, steps in clues]
    return Board(*size, numbered)


def board_of(puzzle: Logic) -> Board:
    """The puzzle as the kernels hold it, made once."""
    board: Board | None = puzzle.__dict__.get("_board")
    if board is None:
        board = puzzle.__dict__["_board"] = board_for(puzzle.size, puzzle.clues)
    return board


def count(puzzle: Logic, limit: int | None, budget: Budget) -> int:
    if limit is not None and limit <= 2:
        return kernel.count(board_of(puzzle), limit, budget)
    # A category that no clue speaks of can be in any order, so it only multiplies the count.
    categories, size = puzzle.size
    used = {category for clue in puzzle.clues for category, _ in clue.items}
    used.update(clue.along for clue in puzzle.clues if clue.along is not None)
    moved = {category: number for number, category in enumerate(sorted(used))}
    clues = [
        Clue(kind, tuple((moved[c], i) for c, i in items), along and moved[along], steps)
        for kind, items, along, steps in puzzle.clues
    ]
    searched = max(2, len(used))
    orders: int = factorial(size) ** (categories - searched)
    needed = _NO_LIMIT if limit is None else -(-limit // orders)
    total = orders * kernel.count(board_for((searched, size), clues), needed, budget)
    return total if limit is None else min(total, limit)


def answers(puzzle: Logic, limit: int, budget: Budget) -> list[Arrangement]:
    return kernel.answers(board_of(puzzle), limit, budget)
