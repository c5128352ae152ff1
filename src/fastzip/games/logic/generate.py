"""Recipe 1: a theme's names round the clues that the kernel chooses. Its numbers are frozen."""

from __future__ import annotations

from typing import cast

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed
from fastzip.games.logic.kernel import generate as kernel
from fastzip.games.logic.options import Options
from fastzip.games.logic.puzzle import KINDS, Arrangement, Clue, Logic
from fastzip.games.logic.techniques import rating
from fastzip.games.logic.theme import theme_for
from fastzip.model.budget import Budget
from fastzip.model.versions import Generated
from fastzip.results import LEVELS

IS_ALWAYS_FAIR = True

_ATTEMPTS = 30_000
_KIND_NAMES = tuple(KINDS)
# How often each kind is drawn, in the order of KINDS. Easy cases lean on the short sentences.
_WEIGHTS = {
    None: (6, 5, 2, 2, 6, 2, 4, 4, 4),
    "easy": (8, 7, 1, 2, 6, 1, 4, 4, 2),
    "medium": (6, 5, 2, 2, 6, 2, 5, 4, 4),
    "hard": (4, 4, 2, 2, 7, 3, 4, 4, 4),
    "expert": (3, 4, 2, 2, 6, 2, 5, 4, 6),
}


def clue_range(size: tuple[int, int]) -> tuple[int, int]:
    """The fewest and most clues that suit a size, from how many plain facts would settle it."""
    facts = (size[0] - 1) * (size[1] - 1)
    return (facts + 1) // 2 + 1, facts + 2


def generate(
    options: Options, level: str | None, random: Random, budget: Budget
) -> Generated[Logic, Arrangement]:
    size = cast("tuple[int, int]", options.size)
    theme = theme_for(options.theme, random)
    categories = theme.cast(size, random)
    number = None if level is None else LEVELS.index(level)
    made = kernel.generate(
        size, theme.ordered, _WEIGHTS[level], number, clue_range(size), _ATTEMPTS, random, budget
    )
    if made is None:
        wanted = f"{level or 'logic'} case of {size[0]} categories of {size[1]} items"
        raise GenerationFailed(f"found no {wanted}; try a larger size or an easier level")
    drawn, answer, rated, uses = made
    clues = [Clue(_KIND_NAMES[kind], items, along, steps) for kind, items, along, steps in drawn]
    return Generated(
        Logic._trusted(categories=categories, clues=tuple(clues)), answer, rating(rated, uses)
    )
