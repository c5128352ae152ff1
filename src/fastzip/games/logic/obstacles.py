"""Simple reasons why a puzzle has no answer."""

from __future__ import annotations

from fastzip.games.logic.counting import board_for
from fastzip.games.logic.kernel import deduce
from fastzip.games.logic.puzzle import Logic
from fastzip.model.budget import Budget
from fastzip.model.phrases import listing
from fastzip.solving.removal import removed_in_turn

# Looking for the clues at fault takes quadratic time.
_MOST_CLUES_TO_BLAME = 300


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
