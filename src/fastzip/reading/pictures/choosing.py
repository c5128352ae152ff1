"""Published puzzles have one answer, so the counter can choose between doubtful readings."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product
from math import prod
from typing import Any

from fastzip.errors import InvalidInput
from fastzip.language import speaking
from fastzip.language.catalogues import BUILT_IN
from fastzip.model.budget import Budget
from fastzip.model.game import Game, P
from fastzip.model.phrases import short_listing
from fastzip.model.source import Doubt, OpenRule, Reading
from fastzip.reading.pictures.board import Board
from fastzip.reading.pictures.glyphs import has_writing, note_among
from fastzip.reading.unstated import Told, refuse_contradiction, refuse_if_another_fits, under

# With more to choose from, a wrong reading may be the only unique one by chance.
MOST_READINGS = 36
_MOST_NAMED = 12
_ADVICE = "give a sharper picture with nothing over the board, or type the puzzle"


def chosen(game: Game[P, Any], reading: Reading[P], board: Board, told: Told, budget: Budget) -> P:
    """The only reading that has exactly one answer, under the rule that is stated or usual."""
    doubts, rule = reading.doubts, game.notation.OPEN_RULE
    choices, is_open = _choices(reading), False
    if rule:
        noted = _noted(game, rule, next(iter(choices)), board)
        value = told.rules.get(rule.name) if noted is None else noted
        if not (is_open := value is None):
            choices = {under(each, rule, value): choice for each, choice in choices.items()}
            refuse_contradiction(next(iter(choices)), told)
    answers = {puzzle: game.counter.count(puzzle, 2, budget) for puzzle in choices}
    unique = [puzzle for puzzle in choices if answers[puzzle] == 1]
    # Writing that cannot be read may state another rule.
    if is_open and (not unique or has_writing(board)):
        for puzzle in unique or choices:
            budget.check()
            refuse_if_another_fits(game, puzzle, told, budget.cancel, even_if_unique=True)
    if len(unique) == 1:
        return unique[0]
    if unique:
        first, *others = (choices[puzzle] for puzzle in unique)
        differing = (key for key in doubts if any(first[key] != each[key] for each in others))
        raise _in_doubt({key: doubts[key] for key in differing})
    if doubts:
        raise _in_doubt(doubts)
    found = "more than one answer" if any(answers.values()) else "no answer"
    raise InvalidInput(f"as read it has {found}, so a clue may be hidden or misread; {_ADVICE}")


def _choices(reading: Reading[P]) -> dict[P, dict[Any, Any]]:
    """Each puzzle that the picture may show, with the options that make it."""
    doubts, choices = reading.doubts, {}
    if prod(len(doubt.options) for doubt in doubts.values()) <= MOST_READINGS:
        for options in product(*(doubt.options for doubt in doubts.values())):
            choice = dict(zip(doubts, options, strict=True))
            try:
                choices[reading.puzzle(choice)] = choice
            except InvalidInput:
                if not doubts:
                    raise
    if not choices:
        raise _in_doubt(doubts)
    return choices


def _noted(game: Game[P, Any], rule: OpenRule[P], puzzle: P, board: Board) -> Any:
    """The rule that the note below one of our own pictures states, in a language that we ship."""
    notes = {}
    for language, value in product(BUILT_IN if has_writing(board) else (), rule.others(puzzle)):
        with speaking(language):
            notes[game.rules.notes(under(puzzle, rule, value))[0]] = value
    return notes.get(note_among(board, notes)) if notes else None


def _in_doubt(doubts: Mapping[Any, Doubt]) -> InvalidInput:
    places = list(dict.fromkeys(place for doubt in doubts.values() for place in doubt.places))
    names = short_listing(places, _MOST_NAMED, "more places")
    return InvalidInput(f"{names} {'is' if len(places) == 1 else 'are'} in doubt; {_ADVICE}")
