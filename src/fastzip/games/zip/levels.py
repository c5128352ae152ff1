"""Making a Zip puzzle of exactly one level."""

from __future__ import annotations

from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.errors import GenerationFailed
from fastzip.games.parts import Made
from fastzip.games.zip._thinner import Thinner
from fastzip.games.zip.counting import count
from fastzip.games.zip.generate import draft, thinned_draft
from fastzip.games.zip.options import ZipOptions
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.techniques import CAPS, rate
from fastzip.results import LEVELS

_GRADE_VERSION = 1
# Attempts are bounded by the squares drawn, so a small board, where a level is rare, gets more.
_SQUARES_DRAWN = 400_000
# Up to this many squares a minimal puzzle is nearly fair, and the counter thins far faster.
_SMALL = 100


def generate_graded(
    options: ZipOptions, level: str, random: Random, budget: Budget
) -> Made[Zip, Trail]:
    """A unique puzzle that grades at exactly `level`."""
    rows, cols = options.size
    attempts = _SQUARES_DRAWN // max(rows * cols, 25)
    for _ in range(attempts):
        budget.check()
        full = draft(options, random, budget)
        if puzzle := _proposal(full, level, random, budget):
            rating = rate(puzzle, _GRADE_VERSION, budget, full.numbers)
            if rating and rating.level == level and count(puzzle, 2, budget) == 1:
                return Made(puzzle, full.numbers, rating)
    raise GenerationFailed(
        f"found no {level} {rows}x{cols} Zip in {attempts} attempts; "
        "try a larger board, or fewer walls and holes"
    )


def _proposal(full: Zip, level: str, random: Random, budget: Budget) -> Zip | None:
    """The draft thinned within the level's caps, unless the level below would finish that."""
    lower = LEVELS[max(0, LEVELS.index(level) - 1)]
    thinner = Thinner(full, CAPS[level], CAPS[lower], random, budget)
    if level == "easy" or len(full.numbers) > _SMALL:
        thinner.thin_numbers()
        thinner.thin_marks()
    else:
        thinner.show_only(thinned_draft(full, random, budget))
        if thinner.restore_numbers():
            thinner.thin_marks()
    if level != "easy" and thinner.is_too_easy:
        return None
    numbers, straights, turns = thinner.clues()
    clues = {"numbers": numbers, "straights": straights, "turns": turns}
    return Zip._trusted(**{**full.__getstate__(), **clues})
