"""A theme's names round the clues that the kernel chooses."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed, InvalidInput
from fastzip.games.logic.kernel import generate as kernel
from fastzip.games.logic.puzzle import KINDS, MAX_SIZE, Arrangement, Clue, Logic
from fastzip.games.logic.techniques import rating
from fastzip.games.logic.theme import BUILT_IN, checked_language, checked_theme, theme_for
from fastzip.model import fields
from fastzip.model.budget import Budget
from fastzip.model.making import Generated
from fastzip.model.options import option
from fastzip.results import LEVELS

_USUAL_CATEGORIES = 3
_USUAL_SIZE = {None: (3, 4), "easy": (3, 4), "medium": (3, 5), "hard": (4, 4), "expert": (4, 5)}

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


@dataclass(frozen=True)
class Options:
    size: object = option(None, "items in each of three categories, or categories x items", str)
    theme: object = option(None, f"{', '.join(BUILT_IN)}, any or a .toml file", str)
    # It names the items and chooses nothing, so it stays out of the seed.
    language: object = option(None, "of the names and clues: en, de, es or a .po file", str)


def checked_options(given: Mapping[str, Any], level: str | None) -> Options:
    options = Options(**given)
    size = _USUAL_SIZE[level] if options.size is None else _size(options.size)
    theme = None if options.theme is None else checked_theme(options.theme, size)
    return Options(size, theme, checked_language(options.language, theme))


def _size(value: object) -> tuple[int, int]:
    categories, items = fields.size(value, 2, MAX_SIZE)
    if items < 3:
        raise InvalidInput("a generated case needs at least 3 items a category", field="size")
    is_pair = isinstance(value, list | tuple) or (
        isinstance(value, str) and not value.strip().isdecimal()
    )
    return (categories if is_pair else _USUAL_CATEGORIES), items


def clue_range(size: tuple[int, int]) -> tuple[int, int]:
    """The fewest and most clues that suit a size, from how many plain facts would settle it."""
    facts = (size[0] - 1) * (size[1] - 1)
    return (facts + 1) // 2 + 1, facts + 2


def generate(
    options: Options, level: str | None, random: Random, budget: Budget
) -> Generated[Logic, Arrangement]:
    size = cast("tuple[int, int]", options.size)
    theme = theme_for(options.theme, cast("str | None", options.language), random)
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


def recipe(options: Options, level: str | None) -> int:
    return 1


def is_minimal(level: str | None, options: Mapping[str, Any]) -> bool:
    return True
