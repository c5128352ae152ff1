"""Making puzzles: the kernel drafts one, and the grader and the counter confirm it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil
from numbers import Real
from typing import Any

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed, InvalidInput, brief
from fastzip.games.tracks.counting import count
from fastzip.games.tracks.kernel import generate as kernel
from fastzip.games.tracks.puzzle import SIDE_SETS, SIDES, End, Piece, Track, Tracks
from fastzip.games.tracks.techniques import rate, what_if_caps
from fastzip.model import fields
from fastzip.model.budget import Budget
from fastzip.model.making import Generated
from fastzip.model.options import option
from fastzip.results import LEVELS

_DEFAULT_SIDE = 8

# Attempts are bounded by the squares that they cover, so a large request fails as promptly.
_SQUARES_TRIED = 2_000_000
_MOST_ATTEMPTS = 50_000
IS_ALWAYS_FAIR = False


@dataclass(frozen=True)
class Options:
    """The types are those of checked options: a user may pass anything."""

    size: tuple[int, int] = option(
        None, "rows and columns, from 2 to 32, as 8 or 6x8 (default 8)", str
    )
    coverage: float = option(0.4, "the least share of squares with track, from 0 to 1", float)
    tatham_ends: bool | None = option(
        None,
        "put the ends on the left and at the bottom and give their pieces, as a Tatham ID needs",
        bool,
    )


def checked_options(given: Mapping[str, Any], level: str | None) -> Options:
    options = Options(**given)
    size = fields.size(_DEFAULT_SIDE if options.size is None else options.size, least=2)
    coverage: Any = options.coverage
    is_number = isinstance(coverage, Real) and not isinstance(coverage, bool)
    if not (is_number and 0 <= coverage <= 1):
        raise InvalidInput(f"expected a share from 0 to 1, not {brief(coverage)}", field="coverage")
    # Without the sign of -0.0, equal shares give equal seeds.
    has_ends = options.tatham_ends is not None and fields.flag("tatham_ends", options.tatham_ends)
    return Options(size, abs(float(coverage)), has_ends or None)


@lru_cache(maxsize=256)
def least_length(area: int, coverage: float) -> int:
    """The share as whole squares. It is read as it is written: 0.07 of 100 is 7, not 8."""
    return ceil(Fraction(repr(coverage)) * area)


def generate(
    options: Options, level: str | None, random: Random, budget: Budget
) -> Generated[Tracks, Track]:
    rows, cols = options.size
    least = least_length(rows * cols, options.coverage)
    rank = None if level is None else LEVELS.index(level)
    caps = what_if_caps(rows, cols)
    attempts = min(_MOST_ATTEMPTS, _SQUARES_TRIED // (rows * cols))
    while draft := kernel.generate(
        rows, cols, least, bool(options.tatham_ends), rank, caps, attempts, random, budget
    ):
        attempts, plan, track, (first, second), pieces = draft
        puzzle = Tracks._trusted(
            rows=rows,
            cols=cols,
            row_totals=tuple(plan[2 : 2 + rows]),
            col_totals=tuple(plan[2 + rows : 2 + rows + cols]),
            ends=(End(track[0], SIDES[first]), End(track[-1], SIDES[second])),
            pieces=tuple([Piece(at, SIDE_SETS[sides]) for at, sides in sorted(pieces)]),
            plan=plan,
        )
        # The draft was not in the grader's orientation, which can change a what-if's length.
        rating = None if level is None else rate(puzzle, budget)
        if (rating and rating.level) == level and count(puzzle, 2, budget) == 1:
            return Generated(puzzle, track, rating)
    wanted = f"{rows}x{cols} {level + ' ' if level else ''}Train Tracks puzzle"
    raise GenerationFailed(
        f"found no {wanted} with a coverage of {options.coverage:g}; "
        "try another size, level or coverage"
    )


def recipe(options: Options, level: str | None) -> int:
    return 1


def is_minimal(level: str | None, options: Mapping[str, Any]) -> bool:
    return level is None and not options.get("tatham_ends")
