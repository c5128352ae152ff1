"""What hints need beyond the grader's steps. No level of a logic grid allows a what-if."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fastzip.games.logic.counting import board_of
from fastzip.games.logic.explain import ALL_STEPS, FAULTS, Move, step_for
from fastzip.games.logic.kernel import deduce
from fastzip.games.logic.marks import category_items, items_of, pair_mark
from fastzip.games.logic.puzzle import Arrangement, Item, Logic
from fastzip.games.logic.techniques import TECHNIQUES
from fastzip.games.logic.wording import narrator_for, sentence
from fastzip.model.budget import Budget
from fastzip.model.marks import Marks
from fastzip.model.phrases import counted
from fastzip.model.techniques import Grounds
from fastzip.results import Step
from fastzip.solving.what_ifs import refutation

if TYPE_CHECKING:
    from fastzip.games.logic.kernel.deduce import RawStep

_NAMES = (*(each.name for each in TECHNIQUES), *FAULTS)
_MOST_TRIMMED = 20  # of the chains, the shortest before trimming


def shown(puzzle: Logic, marks: Marks) -> dict[str, Grounds]:
    """The rest of each tick's row and column in its box."""
    found = {}
    for tick in sorted(mark for mark, value in marks.items() if value):
        pair = items_of(tick)
        for item, partner in (pair, pair[::-1]):
            for other in category_items(partner[0], puzzle.size[1]):
                if (mark := pair_mark(item, other)) not in marks:
                    found[mark] = Grounds((tick,))
    return found


def long_what_if(puzzle: Logic, answer: Arrangement, known: Marks, budget: Budget) -> Step | None:
    board = board_of(puzzle)
    start = [(*items_of(mark), value) for mark, value in known.items()]
    found = [
        (supposed, steps)
        for supposed in deduce.refuted_marks(board, start, budget)
        if (steps := deduce.chain(board, [*start, supposed], ALL_STEPS, budget))
    ]
    found.sort(key=lambda each: len(each[1]))
    chains = [_chain(puzzle, known, *each, budget) for each in found[:_MOST_TRIMMED]]
    if not chains:
        return None
    chain = min(chains, key=len)
    ((mark, value),) = chain[0].marks.items()
    truth = narrator_for(puzzle.categories).fact(*items_of(mark), not value)
    after = f"After {counted(len(chain) - 2, 'step')} that fails."
    message = f"{chain[0].message} {after} {chain[-1].message} {sentence(f'so {truth}')}"
    return refutation("what-if", message, chain)


def _chain(
    puzzle: Logic,
    known: Marks,
    supposed: tuple[Item, Item, bool],
    steps: Sequence[RawStep],
    budget: Budget,
) -> tuple[Step, ...]:
    """Word the steps from the broken rule back, each with only the marks that are cited later."""
    budget.check()
    words = narrator_for(puzzle.categories)
    first = {pair_mark(*supposed[:2]): supposed[2]}
    so_far = {**known, **first}
    so_far.update((pair_mark(a, b), value) for *_, marks in steps for a, b, value in marks)
    chain: list[Step] = []
    needed: set[str] = set()
    for technique, number, item, grounds, marks in reversed(steps):
        for one, other, _ in marks:
            del so_far[pair_mark(one, other)]
        kept = [mark for mark in marks if pair_mark(*mark[:2]) in needed]
        if kept or not chain:
            move = Move(puzzle, words, so_far, number, item, grounds, kept)
            chain.append(step_for(_NAMES[technique], move))
            needed.update(chain[-1].because)
    opening = sentence(f"suppose that {words.fact(*supposed)}")
    return (Step("deduction", "suppose", first, opening), *reversed(chain))
