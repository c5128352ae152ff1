"""The counter, and the simple reasons why a case has no answer."""

from __future__ import annotations

from collections.abc import Iterable
from math import factorial

from fastzip.budget import Budget
from fastzip.games.logic._solver import Solver
from fastzip.games.logic.puzzle import KINDS, Clue, Logic
from fastzip.games.marks import listing
from fastzip.games.thinning import thin

_KIND_NUMBERS = {kind: number for number, kind in enumerate(KINDS)}
_NO_LIMIT = 2**64 - 1
# Looking for the clues at fault takes quadratic time.
_MOST_CLUES_TO_BLAME = 300


def solver_for(size: tuple[int, int], clues: Iterable[Clue]) -> Solver:
    numbered = [(_KIND_NUMBERS[kind], items, along, steps) for kind, items, along, steps in clues]
    return Solver(*size, numbered)


def solver_of(puzzle: Logic) -> Solver:
    """The puzzle's solver, made once."""
    solver: Solver | None = puzzle.__dict__.get("_solver")
    if solver is None:
        solver = puzzle.__dict__["_solver"] = solver_for(puzzle.size, puzzle.clues)
    return solver


def count(puzzle: Logic, limit: int | None, budget: Budget) -> int:
    if limit is not None and limit <= 2:
        return solver_of(puzzle).count(limit, budget)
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
    total = orders * solver_for((searched, size), clues).count(needed, budget)
    return total if limit is None else min(total, limit)


def why_impossible(puzzle: Logic, budget: Budget) -> str | None:
    """Names clues that the deduction pass shows cannot all hold, none of them spare."""
    numbers = range(len(puzzle.clues))

    def is_broken_without(removed: list[int]) -> bool:
        budget.check()
        kept = (puzzle.clues[number] for number in sorted(set(numbers).difference(removed)))
        return solver_for(puzzle.size, kept).closure(3, budget) == "broken"

    if len(numbers) > _MOST_CLUES_TO_BLAME or not is_broken_without([]):
        return None
    innocent = set(thin(reversed(numbers), is_broken_without))
    blamed = [str(number + 1) for number in numbers if number not in innocent]
    if len(blamed) == 1:
        return f"clue {blamed[0]} can never hold"
    return f"clues {listing(blamed)} contradict each other"
