"""One form for a puzzle however it is turned or relabelled. Its bytes never change."""

from __future__ import annotations

import json

from fastzip.games.logic.counting import board_of
from fastzip.games.logic.kernel.canonical import canonical_form
from fastzip.games.logic.marks import matches
from fastzip.games.logic.puzzle import Arrangement, Logic
from fastzip.model.budget import UNLIMITED


def canonical(puzzle: Logic) -> bytes:
    return canonical_form(board_of(puzzle), UNLIMITED)


def canonical_answer(puzzle: Logic, answer: Arrangement) -> bytes:
    """Names are kept here: without them, all answers of a size would be the same."""
    names = [
        sorted((puzzle.categories[c].name, puzzle.categories[c].items[i]) for c, i in pair)
        for pair in matches(answer)
    ]
    return json.dumps(sorted(names)).encode()
