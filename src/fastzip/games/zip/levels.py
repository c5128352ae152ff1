"""Making a Zip puzzle of exactly one level."""

from __future__ import annotations

from collections.abc import Iterator

from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.errors import GenerationFailed
from fastzip.games.parts import Made
from fastzip.games.zip._thinner import Thinner
from fastzip.games.zip.counting import count
from fastzip.games.zip.generate import draft
from fastzip.games.zip.options import ZipOptions
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.techniques import CAPS, rate
from fastzip.results import LEVELS

_GRADE_VERSION = 1
_DRAFTS = 1000
_SHIFTS = 150


def generate_graded(
    options: ZipOptions, level: str, random: Random, budget: Budget
) -> Made[Zip, Trail]:
    """A unique puzzle that grades at exactly `level`."""
    for _ in range(_DRAFTS):
        budget.check()
        full = draft(options, random, budget)
        for puzzle in _proposals(full, level, random, budget):
            rating = rate(puzzle, _GRADE_VERSION, budget, full.numbers)
            if rating and rating.level == level and count(puzzle, 2, budget) == 1:
                return Made(puzzle, full.numbers, rating)
    rows, cols = options.size
    raise GenerationFailed(
        f"found no {level} {rows}x{cols} Zip in {_DRAFTS} attempts; "
        "try a larger board, or fewer walls, holes and marks"
    )


def _proposals(full: Zip, level: str, random: Random, budget: Budget) -> Iterator[Zip]:
    lower = LEVELS[max(0, LEVELS.index(level) - 1)]
    thinner = Thinner(full, CAPS[level], CAPS[lower], random, budget)
    thinner.thin_numbers()
    if level != lower and thinner.is_too_easy:
        thinner.harden(0, _SHIFTS)
        if thinner.is_too_easy:
            return
    thinner.thin_marks()
    numbers, straights, turns = thinner.clues()
    clues = {"numbers": numbers, "straights": straights, "turns": turns}
    yield Zip._trusted(**{**full.__getstate__(), **clues})
