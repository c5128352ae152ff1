"""A puzzle's answers or why it has none, and its one form however it is turned."""

from __future__ import annotations

import json
from collections.abc import Iterable
from math import factorial

from fastzip.games.logic.kernel import count as kernel
from fastzip.games.logic.kernel import deduce
from fastzip.games.logic.kernel.board import Board
from fastzip.games.logic.kernel.canonical import canonical_form
from fastzip.games.logic.marks import matches
from fastzip.games.logic.puzzle import KIND_NUMBERS, Arrangement, Clue, Logic
from fastzip.model.budget import UNLIMITED, Budget
from fastzip.model.phrases import listing
from fastzip.solving.removal import removed_in_turn

_NO_LIMIT = 2**64 - 1

# Looking for the clues at fault takes quadratic time.
_MOST_CLUES_TO_BLAME = 300


def board_for(size: tuple[int, int], clues: Iterable[Clue]) -> Board:
    numbered = [(KIND_NUMBERS[kind], items, along, steps) for kind, items, along, steps in clues]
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


def why_impossible(puzzle: Logic, budget: Budget) -> str | None:
    """Names clues that the deduction pass shows cannot all hold, none of them spare."""
    numbers = range(len(puzzle.clues))

    def is_broken_without(removed: list[int]) -> bool:
        budget.check()
        kept = (puzzle.clues[number] for number in sorted(set(numbers).difference(removed)))
        return deduce.closure(board_for(puzzle.size, kept), 3, budget) == "broken"

    if len(numbers) > _MOST_CLUES_TO_BLAME or not is_broken_without([]):
        return None
    innocent = set(removed_in_turn(reversed(numbers), is_broken_without))
    blamed = [str(number + 1) for number in numbers if number not in innocent]
    if len(blamed) == 1:
        return f"clue {blamed[0]} can never hold"
    return f"clues {listing(blamed)} contradict each other"


def canonical(puzzle: Logic) -> bytes:
    return canonical_form(board_of(puzzle), UNLIMITED)


def canonical_answer(puzzle: Logic, answer: Arrangement) -> bytes:
    """Names are kept here: without them, all answers of a size would be the same."""
    names = [
        sorted((puzzle.categories[c].name, puzzle.categories[c].items[i]) for c, i in pair)
        for pair in matches(answer)
    ]
    return json.dumps(sorted(names)).encode()


def canonical_layout(puzzle: Logic) -> bytes:
    return canonical(puzzle)


spare_clues = None
count_rows = None
