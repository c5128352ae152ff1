"""The solve that a person would make: its ideas and levels, its hints, and what takes long."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fastzip.games.logic.counting import board_of
from fastzip.games.logic.explain import ALL_STEPS, FAULTS, Move, step_for
from fastzip.games.logic.kernel import deduce
from fastzip.games.logic.marks import category_items, items_of, pair_mark
from fastzip.games.logic.puzzle import Arrangement, Item, Logic
from fastzip.games.logic.wording import Narrator, narrating, sentence
from fastzip.language import later, say, say_n
from fastzip.model.budget import Budget
from fastzip.model.marks import Marks
from fastzip.model.techniques import Features, Grounds, Model, Outline, Rating, Technique, Walk
from fastzip.results import LEVELS, Step
from fastzip.solving.what_ifs import refutation, supposing

# The kernels number the techniques in this order.
TECHNIQUES: Sequence[Technique] = (
    Technique(
        "one-match",
        later("One match"),
        "easy",
        later(
            "An item has one partner in each category. Once a square is ticked, cross out the rest "
            "of its row and column in that box."
        ),
    ),
    Technique(
        "plain-clue",
        later("What a clue says outright"),
        "easy",
        later(
            "Every clue settles some squares at once. If one comes before another, they are not "
            "the same, the one is not last and the other is not first."
        ),
    ),
    Technique(
        "last-option",
        later("The last option"),
        "easy",
        later(
            "When all but one square of a row or column in a box are crossed out, tick that one."
        ),
    ),
    Technique(
        "carry-over",
        later("Carry facts over"),
        "easy",
        later(
            "Two items that go together share everything. Copy the ticks and crosses of one to the "
            "other."
        ),
    ),
    Technique(
        "either-or",
        later("Either/or"),
        "easy",
        later("When one option of an either/or clue is crossed out, tick the other."),
    ),
    Technique(
        "two-pairs",
        later("Two pairs"),
        "easy",
        later(
            "A clue may share two things between two others without saying which way round. One "
            "cross among them rules out one way, which leaves the other."
        ),
    ),
    Technique(
        "count-along",
        later("Count along"),
        "easy",
        later(
            "Once one item of an order clue has its place, count along from there to see where the "
            "other can be."
        ),
    ),
    Technique(
        "no-room",
        later("No room"),
        "medium",
        later(
            "Neither item of an order clue has its place yet. Cross out each place for one that "
            "would leave the other only places that are crossed out."
        ),
    ),
    Technique(
        "roll-call",
        later("Roll call"),
        "medium",
        later(
            "A clue that keeps apart as many items as a category has names everyone. Any other "
            "item goes with one of them, so when only one is left, tick it."
        ),
    ),
    Technique(
        "either-way",
        later("Either way"),
        "hard",
        later(
            "An item goes with one of two others. Whatever is crossed out for both of those is "
            "crossed out for it too, whichever it turns out to be."
        ),
    ),
    Technique(
        "two-for-two",
        later("Two for two"),
        "hard",
        later(
            "Two rows of a box have only the same two columns left, or the reverse. They take one "
            "each, so cross those out for the rest."
        ),
    ),
    Technique(
        "nothing-in-common",
        later("Nothing in common"),
        "expert",
        later(
            "Two items that go together share a partner in every category. If in some category no "
            "option is open to both, cross them against each other."
        ),
    ),
    Technique(
        "overlap",
        later("Overlap"),
        "expert",
        later(
            "However the two items of an order clue stand, one of them may have to take a certain "
            "place. Whatever is crossed out for both is crossed out for that place."
        ),
    ),
)

if TYPE_CHECKING:
    from fastzip.games.logic.kernel.deduce import RawStep

_MOST_TRIMMED = 20  # of the chains, the shortest before trimming

FIRST_GUESS = Model(
    1.0,
    {
        "blanks": 0.5,
        "easy": 1.5,
        "medium": 15.0,
        "hard": 40.0,
        "expert": 80.0,
        "guesses": 200.0,
        "search": 0.2,
        "depth": 1.0,
        "bottleneck": 1.0,
    },
)


def rating(level: int, uses: Sequence[int]) -> Rating:
    """What a kernel's numbers mean."""
    used = {each.name: count for each, count in zip(TECHNIQUES, uses, strict=True) if count}
    return Rating(LEVELS[level], used)


def rate(puzzle: Logic, budget: Budget, answer: object = None) -> Rating | None:
    # No idea is lost by knowing more, so the level is the same under any labelling.
    level, uses = deduce.rate(board_of(puzzle), budget)
    return None if level < 0 else rating(level, uses)


def walk(puzzle: Logic, level: str, known: Marks, limit: int | None, budget: Budget) -> Walk:
    start = [(*items_of(mark), value) for mark, value in known.items()]
    most = ALL_STEPS if limit is None else limit
    found, finished = deduce.walk(board_of(puzzle), LEVELS.index(level), start, most, budget)
    so_far, steps = dict(known), []
    with narrating(puzzle) as words:
        for technique, number, item, grounds, marks in found:
            budget.check()
            move = Move(puzzle, words, so_far, number, item, grounds, marks)
            steps.append(step_for(TECHNIQUES[technique].name, move))
            so_far.update(steps[-1].marks)
    return Walk(steps, finished)


def outline(puzzle: Logic, answer: object, known: Marks, budget: Budget) -> Outline:
    start = [(*items_of(mark), value) for mark, value in known.items()]
    found, _ = deduce.walk(board_of(puzzle), len(LEVELS) - 1, start, ALL_STEPS, budget)
    return [
        (TECHNIQUES[technique].name, {pair_mark(one, other): value for one, other, value in marks})
        for technique, *_, marks in found
    ]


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
    if not found:
        return None
    with narrating(puzzle) as words:
        chains = (_chain(puzzle, words, known, *each, budget) for each in found[:_MOST_TRIMMED])
        chain = min(chains, key=len)
        ((mark, value),) = chain[0].marks.items()
        after = say_n("After {n} step that fails.", "After {n} steps that fails.", len(chain) - 2)
        truth = sentence(say("So {fact}.", fact=words.fact(*items_of(mark), not value)))
    return refutation("what-if", f"{chain[0].message} {after} {chain[-1].message} {truth}", chain)


def _chain(
    puzzle: Logic,
    words: Narrator,
    known: Marks,
    supposed: tuple[Item, Item, bool],
    steps: Sequence[RawStep],
    budget: Budget,
) -> tuple[Step, ...]:
    """Word the steps from the broken rule back, each with only the marks that are cited later."""
    budget.check()
    names = (*(each.name for each in TECHNIQUES), *FAULTS)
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
            chain.append(step_for(names[technique], move))
            needed.update(chain[-1].because)
    opening = sentence(supposing(words.fact(*supposed)))
    return (Step("deduction", "suppose", first, opening), *reversed(chain))


def features(puzzle: Logic, answer: Arrangement, budget: Budget) -> Features:
    return deduce.features(board_of(puzzle), budget)


rated_features = None
