"""The ideas of the deduction pass, easiest first. None is a trial, and none uses two clues."""

from __future__ import annotations

from collections.abc import Sequence

from fastzip.games.logic.counting import board_of
from fastzip.games.logic.kernel import deduce
from fastzip.games.logic.puzzle import Logic
from fastzip.model.budget import Budget
from fastzip.model.techniques import Rating, Technique
from fastzip.results import LEVELS

# The kernels number the techniques in this order.
TECHNIQUES = (
    Technique(
        "one-match",
        "One match",
        "easy",
        "An item has one partner in each category. Once a square is ticked, cross out the rest of "
        "its row and column in that box.",
    ),
    Technique(
        "plain-clue",
        "What a clue says outright",
        "easy",
        "Every clue settles some squares at once. If one comes before another, they are not the "
        "same, the one is not last and the other is not first.",
    ),
    Technique(
        "last-option",
        "The last option",
        "easy",
        "When all but one square of a row or column in a box are crossed out, tick that one.",
    ),
    Technique(
        "carry-over",
        "Carry facts over",
        "easy",
        "Two items that go together share everything. Copy the ticks and crosses of one to the "
        "other.",
    ),
    Technique(
        "either-or",
        "Either/or",
        "easy",
        "When one option of an either/or clue is crossed out, tick the other.",
    ),
    Technique(
        "two-pairs",
        "Two pairs",
        "easy",
        "A clue may share two things between two others without saying which way round. One cross "
        "among them rules out one way, which leaves the other.",
    ),
    Technique(
        "count-along",
        "Count along",
        "easy",
        "Once one item of an order clue has its place, count along from there to see where the "
        "other can be.",
    ),
    Technique(
        "no-room",
        "No room",
        "medium",
        "Neither item of an order clue has its place yet. Cross out each place for one that would "
        "leave the other only places that are crossed out.",
    ),
    Technique(
        "roll-call",
        "Roll call",
        "medium",
        "A clue that keeps apart as many items as a category has names everyone. Any other item "
        "goes with one of them, so when only one is left, tick it.",
    ),
    Technique(
        "either-way",
        "Either way",
        "hard",
        "An item goes with one of two others. Whatever is crossed out for both of those is "
        "crossed out for it too, whichever it turns out to be.",
    ),
    Technique(
        "two-for-two",
        "Two for two",
        "hard",
        "Two rows of a box have only the same two columns left, or the reverse. They take one "
        "each, so cross those out for the rest.",
    ),
    Technique(
        "nothing-in-common",
        "Nothing in common",
        "expert",
        "Two items that go together share a partner in every category. If in some category no "
        "option is open to both, cross them against each other.",
    ),
    Technique(
        "overlap",
        "Overlap",
        "expert",
        "However the two items of an order clue stand, one of them may have to take a certain "
        "place. Whatever is crossed out for both is crossed out for that place.",
    ),
)


def rating(level: int, uses: Sequence[int]) -> Rating:
    """What a kernel's numbers mean."""
    used = {each.name: count for each, count in zip(TECHNIQUES, uses, strict=True) if count}
    return Rating(LEVELS[level], used)


def rate(puzzle: Logic, budget: Budget) -> Rating | None:
    # No idea is lost by knowing more, so the level is the same under any labelling.
    level, uses = deduce.rate(board_of(puzzle), budget)
    return None if level < 0 else rating(level, uses)
