"""Making a puzzle: the recipe's bounds. Its steps are in kernel/generate.pyx."""

from __future__ import annotations

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed
from fastzip.games.stars.kernel import generate as kernel
from fastzip.games.stars.options import Options
from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.games.stars.techniques import CHAIN, WHAT_IFS, rating_of
from fastzip.model.budget import Budget
from fastzip.model.phrases import counted
from fastzip.model.versions import Generated
from fastzip.results import LEVELS

IS_ALWAYS_FAIR = True


def generate(
    options: Options, level: str | None, random: Random, budget: Budget
) -> Generated[Stars, Answer]:
    if options.layout is not None:
        from fastzip.games.stars.completion import completed

        return completed(options, level, random, budget)
    if options.style is not None:
        from fastzip.games.stars.crafted import crafted

        return crafted(options, level, random, budget)
    side, stars = options.size[0], options.stars
    smallest, largest = options.min_region, options.max_region
    assert smallest is not None and largest is not None
    attempts = _attempts(side)
    made = kernel.generate(
        side,
        stars,
        smallest,
        largest,
        None if level is None else LEVELS.index(level),
        WHAT_IFS,
        CHAIN,
        attempts,
        _stalls(side),
        random,
        budget,
    )
    if made is None:
        raise GenerationFailed(
            f"{attempts} attempts gave no {level or 'unique'} {side}x{side} board with "
            f"{counted(stars, 'star')} a row and regions of {smallest} to {largest} squares; "
            "try another size or level, or a wider range of regions"
        )
    regions, answer, uses = made
    puzzle = Stars._trusted(rows=side, cols=side, stars=stars, regions=regions)
    return Generated(puzzle, answer, rating_of(level, uses) if level and uses else None)


def _attempts(side: int) -> int:
    """Small boards seldom reach the high levels, and their attempts cost little."""
    return min(5000, 2_000_000 // side**3)


def _stalls(side: int) -> int:
    """A small board that stalls is quicker to replace than to rescue."""
    return max(1, 4 * (side - 10))
