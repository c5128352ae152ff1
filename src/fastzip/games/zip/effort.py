"""What makes a Zip take long."""

from __future__ import annotations

from fastzip.games.zip.canonical import orientation
from fastzip.games.zip.kernel.deduce import Walker
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.techniques import CAPS, rating_of
from fastzip.model.budget import Budget
from fastzip.model.estimates import Features, Model
from fastzip.model.techniques import Rating

# Of surprise, about what a 12x12 holds. On a larger board a wrong move undoes only its own part.
_MOST_REDRAWN = 30
# Players draw and redraw more than they deduce, so the steps count for little.
FIRST_GUESS = Model(
    1.4,
    {
        "blanks": 0.025,
        "turns": 0.2,
        "detours": 0.3,
        "retries": 0.15,
        "medium": 0.03,
        "expert": 0.8,
        "expert_by_retries": 0.02,
        "supposed": 0.015,
        "guesses": 4.0,
    },
)


def features(puzzle: Zip, answer: Trail, budget: Budget) -> Features:
    return rated_features(puzzle, answer, budget)[1]


def rated_features(puzzle: Zip, answer: Trail, budget: Budget) -> tuple[Rating | None, Features]:
    """Up to the caps these are the grader's steps, so they also give its rating."""
    caps = CAPS["expert"]._replace(what_ifs=2 * len(answer))
    walker = Walker(puzzle, orientation(puzzle), caps, caps.length, budget)
    walker.expect(answer)
    found = walker.features()
    # A wrong move shows only later, after others that must then be tried again.
    found["retries"] = found["surprise"] * min(found["surprise"], _MOST_REDRAWN)
    found["expert_by_retries"] = found["expert"] * found["retries"]
    return None if found["guesses"] else rating_of(*walker.run()), found
