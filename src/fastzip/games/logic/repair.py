"""Making an ambiguous case unique, with few plain clues."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from fastzip._native.rng import Random
from fastzip.games.logic.counting import board_for
from fastzip.games.logic.kernel import count as kernel
from fastzip.games.logic.marks import board_marks, items_of, matches
from fastzip.games.logic.puzzle import Arrangement, Clue, Logic
from fastzip.games.logic.wording import narrator_for
from fastzip.model.budget import Budget
from fastzip.solving.removal import removed_in_turn
from fastzip.solving.repairs import Clues

ADDABLE: Sequence[str] = ("clues",)
_ORDERS = 8


def _with_few(puzzle: Logic, keep: Arrangement, random: Random, budget: Budget) -> Logic:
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
    return puzzle.with_clues([*puzzle.clues, *added])


def _less(clues: list[Clue], gone: list[Clue]) -> list[Clue]:
    removed = set(gone)
    return [clue for clue in clues if clue not in removed]


def _true_of(puzzle: Logic, keep: Arrangement, kind: str | None) -> list[Clue]:
    """Matches alone make a case easy, so there are also clues that only rule out or order."""
    together = set(matches(keep))
    pairs = map(items_of, board_marks(*puzzle.size))
    clues = [Clue("same" if pair in together else "different", pair) for pair in pairs]
    for along in sorted({clue.along for clue in puzzle.clues if clue.along is not None}):
        places = sorted(
            (row[along], (c, i)) for row in keep for c, i in enumerate(row) if c != along
        )
        clues += [
            Clue("before", (one, other), along)
            for (first, one), (second, other) in combinations(places, 2)
            if first < second
        ]
    return clues


def _name(puzzle: Logic, clue: Clue) -> str:
    sentence = narrator_for(puzzle.categories).clue(clue)
    return f"clue {puzzle.clues.index(clue) + 1}: {sentence.removesuffix('.')}"


def _guesses(puzzle: Logic, random: Random) -> list[Clue]:
    marks = list(board_marks(*puzzle.size))
    random.shuffle(marks)
    return [Clue("same", items_of(mark)) for mark in marks[: puzzle.size[0] * puzzle.size[1]]]


repair = Clues[Logic, Arrangement, Clue](
    own=lambda puzzle: puzzle.clues,
    true_of=_true_of,
    with_only=lambda puzzle, keep, clues: puzzle.with_clues(clues),
    few=_with_few,
    name=_name,
    guesses=_guesses,
).repair
