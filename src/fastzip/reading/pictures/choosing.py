"""Published puzzles have one answer, so the counter can choose between doubtful readings."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product
from math import prod
from typing import Any

from fastzip.errors import InvalidInput
from fastzip.model.budget import Budget
from fastzip.model.game import Game, P
from fastzip.model.phrases import short_listing
from fastzip.model.source import Doubt, Reading

# With more to choose from, a wrong reading may be the only unique one by chance.
MOST_READINGS = 36
_MOST_NAMED = 12
_ADVICE = "give a sharper picture with nothing over the board, or type the puzzle"


def chosen(game: Game[P, Any], reading: Reading[P], budget: Budget) -> P:
    """The only reading that has exactly one answer."""
    doubts = reading.doubts
    if not 0 < prod(len(doubt.options) for doubt in doubts.values()) <= MOST_READINGS:
        raise _in_doubt(doubts)
    unique: dict[P, dict[Any, Any]] = {}
    answers: list[int] = []
    for options in product(*(doubt.options for doubt in doubts.values())):
        choice = dict(zip(doubts, options, strict=True))
        try:
            for puzzle in reading.puzzles(choice):
                answers.append(game.counter.count(puzzle, 2, budget))
                if answers[-1] == 1:
                    unique[puzzle] = choice
                    break
        except InvalidInput:
            if not doubts:
                raise
    if len(unique) == 1:
        return next(iter(unique))
    if unique:
        first, *others = unique.values()
        differing = (key for key in doubts if any(first[key] != each[key] for each in others))
        raise _in_doubt({key: doubts[key] for key in differing})
    if doubts:
        raise _in_doubt(doubts)
    found = "more than one answer" if answers[0] else "no answer"
    raise InvalidInput(f"as read it has {found}, so a clue may be hidden or misread; {_ADVICE}")


def _in_doubt(doubts: Mapping[Any, Doubt]) -> InvalidInput:
    places = list(dict.fromkeys(place for doubt in doubts.values() for place in doubt.places))
    names = short_listing(places, _MOST_NAMED, "more places")
    return InvalidInput(f"{names} {'is' if len(places) == 1 else 'are'} in doubt; {_ADVICE}")
