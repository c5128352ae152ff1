"""Making an ambiguous case unique, with few plain clues."""

from __future__ import annotations

from fastzip._native.rng import Random
from fastzip.games.logic.counting import board_for
from fastzip.games.logic.kernel import count as kernel
from fastzip.games.logic.marks import matches
from fastzip.games.logic.puzzle import Arrangement, Clue, Logic
from fastzip.games.logic.wording import narrator_for
from fastzip.model.budget import Budget
from fastzip.solving.removal import removed_in_turn

_ORDERS = 8


def repair(
    puzzle: Logic, keep: Arrangement, random: Random, budget: Budget
) -> tuple[Logic, list[str]]:
    """One match of the answer if any is enough; else the fewest that several orders leave."""

    def count(added: list[Clue], limit: int) -> int:
        budget.check()
        return kernel.count(board_for(puzzle.size, [*puzzle.clues, *added]), limit, budget)

    def needed(clues: list[Clue]) -> list[Clue]:
        random.shuffle(clues)
        spare = removed_in_turn(clues, lambda gone: count(_less(clues, gone), 2) == 1)
        return _less(clues, spare)

    # A match that every answer has would tell a solver nothing.
    open_matches = [
        Clue("same", pair) for pair in matches(keep) if count([Clue("different", pair)], 1)
    ]
    random.shuffle(open_matches)
    added = next(([clue] for clue in open_matches if count([clue], 2) == 1), None)
    added = added or min((needed(open_matches) for _ in range(_ORDERS)), key=len)
    words = narrator_for(puzzle.categories)
    numbered = enumerate(added, len(puzzle.clues) + 1)
    changes = [f"Added clue {number}: {words.clue(clue)}" for number, clue in numbered]
    return puzzle.with_clues([*puzzle.clues, *added]), changes


def _less(clues: list[Clue], gone: list[Clue]) -> list[Clue]:
    removed = set(gone)
    return [clue for clue in clues if clue not in removed]
