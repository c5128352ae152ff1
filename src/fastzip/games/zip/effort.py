"""What makes a Zip take long."""

from __future__ import annotations

from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.techniques import rating_of, walker_for
from fastzip.model.budget import Budget
from fastzip.model.estimates import Features, Model
from fastzip.model.techniques import Rating

# Players draw and redraw more than they deduce, so the steps count for little.
FIRST_GUESS = Model(
    1.4,
    {
        "blanks": 0.01,
        "turns": 0.17,
        "detours": 0.3,
        "surprise": 0.5,
        "medium": 0.03,
        "expert": 0.4,
        "supposed": 0.03,
        "guesses": 3.0,
    },
)


def features(puzzle: Zip, answer: Trail, budget: Budget) -> Features:
    walker = walker_for(puzzle, "expert", budget)
    walker.expect(answer)
    return walker.features()


def rated_features(puzzle: Zip, answer: Trail, budget: Budget) -> tuple[Rating | None, Features]:
    """The features come from the grader's solve, carried on past its caps."""
    walker = walker_for(puzzle, "expert", budget)
    walker.expect(answer)
    found = walker.features()
    uses, longest = walker.run()  # no step is left, so this only reports
    if found["expert"]:
        uses["what-if"] = int(found["expert"])
    return None if found["guesses"] else rating_of(uses, longest), found
