"""Making a puzzle. The kernel does the work; this says how long to try, and why it failed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, cast

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed
from fastzip.games.takuzu.counting import too_few_lines
from fastzip.games.takuzu.crafted import generate_crafted, generate_from_layout, needs_dots
from fastzip.games.takuzu.kernel import generate as kernel
from fastzip.games.takuzu.options import Options as Options
from fastzip.games.takuzu.options import checked_options as checked_options
from fastzip.games.takuzu.puzzle import Rows, Takuzu
from fastzip.model.budget import Budget
from fastzip.model.making import Generated
from fastzip.model.options import is_crafted
from fastzip.model.techniques import Rating
from fastzip.results import LEVELS

# Small boards need the most attempts: about one classic 6x6 in 300 comes out expert.
_SQUARES_TO_TRY = 500_000
_LEAST_ATTEMPTS = 1000
IS_ALWAYS_FAIR = False


def generate(
    options: Options, level: str | None, random: Random, budget: Budget
) -> Generated[Takuzu, Rows]:
    rows, cols = cast("tuple[int, int]", options.size)
    signs, distinct = options.signs or 0, options.distinct_lines
    if distinct and (reason := too_few_lines(rows, cols)):
        raise GenerationFailed(f"no {rows}x{cols} board has distinct lines: {reason}")
    if options.layout is not None:
        return generate_from_layout(options, level, random, budget)
    if options.style is not None:
        return generate_crafted(options, level, random, budget)
    rank = None if level is None else LEVELS.index(level)
    attempts = max(_LEAST_ATTEMPTS, _SQUARES_TO_TRY // (rows * cols))
    made = kernel.generate(rows, cols, signs, distinct, rank, attempts, random, budget)
    if made is None:
        raise GenerationFailed(
            f"no {level or 'unique'} {rows}x{cols} puzzle was found in {attempts} attempts; "
            "try another size"
        )
    givens, same, differ, answer, techniques = made
    puzzle = Takuzu._trusted(
        rows=rows, cols=cols, givens=givens, same=same, differ=differ, distinct_lines=distinct
    )
    return Generated(puzzle, answer, None if level is None else Rating(level, techniques))


def recipe(options: Options, level: str | None) -> int:
    return 2 if needs_dots(options, level) else 1


def is_minimal(level: str | None, options: Mapping[str, Any]) -> bool:
    return level is None and not is_crafted(options)
