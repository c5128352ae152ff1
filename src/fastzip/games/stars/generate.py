"""Making a puzzle: the recipe's bounds. Its steps are in kernel/generate.pxd."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed
from fastzip.games.stars.filling import Aim, Effort, confirmed, fill, levels_for
from fastzip.games.stars.kernel import engine
from fastzip.games.stars.motifs import FOR_THE_WHOLE_BOARD, MOTIFS, SELDOM_EASY, Figure
from fastzip.games.stars.options import Options as Options
from fastzip.games.stars.options import checked_options as checked_options
from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.games.stars.techniques import CHAIN, WHAT_IFS, rating_of
from fastzip.model.budget import Budget
from fastzip.model.making import Generated
from fastzip.model.options import SYMMETRIES
from fastzip.model.phrases import counted
from fastzip.results import LEVELS

IS_ALWAYS_FAIR = True

T = TypeVar("T")

# The least side that is steered with kernel/leaps.pxd, for each number of stars.
_LEAPS_FROM = {1: 21, 2: 13, 3: 15, 4: 17, 5: 21, 6: 25}
_LOOSENED_FROM = 11  # from here an expert board is made hard first, in either style

# For each number of stars. Few mirrored figures have an answer with two.
_SYMMETRY_SHARES = {
    1: {"none": 32, "mirror": 16, "quarter-turn": 5, "half-turn": 2, "diagonal": 2},
    2: {"none": 38, "mirror": 6, "quarter-turn": 4, "half-turn": 1, "diagonal": 1},
}
# Asked for by name, these hold for the whole board, and the others for the figure alone. A mirrored
# board never has just one answer, and the rest leave too few.
_OF_THE_WHOLE_BOARD = {1: ("half-turn", "diagonal"), 2: ("half-turn",)}
_MOTIFS_TRIED = 200
# A motif gets several figures, or those that are easiest to fill would crowd out the others.
_FIGURES_A_MOTIF = {1: 8, 2: 3}
_STEPS, _TIDYING, _LOOSENING = 2, 2, 8  # for each square, and the steps for each star as well
_HEAT, _CORNER = 6, 1


def generate(
    options: Options, level: str | None, random: Random, budget: Budget
) -> Generated[Stars, Answer]:
    if options.layout is not None:
        from fastzip.games.stars.completion import completed

        return completed(options, level, random, budget)
    if options.style is not None:
        return crafted(options, level, random, budget)
    side, stars = options.size[0], options.stars
    smallest, largest = options.min_region, options.max_region
    assert smallest is not None and largest is not None
    attempts = _attempts(side)
    made = engine.generate(
        side,
        stars,
        smallest,
        largest,
        None if level is None else LEVELS.index(level),
        WHAT_IFS,
        CHAIN,
        attempts,
        _stalls(side),
        _leaps(options, level),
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


def _leaps(options: Options, level: str | None) -> bool:
    """Whether a board is too large to be steered one square at a time."""
    least = _LOOSENED_FROM if level == "expert" else _LEAPS_FROM[options.stars]
    return options.size[0] >= least and options.style is None and options.layout is None


def _is_loosened(options: Options, level: str | None) -> bool:
    """Whether a crafted board is too large to be rated at every step on its way to expert."""
    return level == "expert" and options.style is not None and options.size[0] >= _LOOSENED_FROM


def recipe(options: Options, level: str | None) -> int:
    return 2 if _leaps(options, level) or _is_loosened(options, level) else 1


def is_minimal(level: str | None, options: Mapping[str, Any]) -> bool:
    return False  # the regions are its only clues


def crafted(
    options: Options, level: str | None, random: Random, budget: Budget
) -> Generated[Stars, Answer]:
    side, stars = options.size[0], options.stars
    squares = side * side
    least = options.min_region or 1
    aim = Aim(stars, *levels_for(level), least, least, options.max_region or squares)
    smallest = (3,) if stars > 1 else (1, 2, 2, 3) if level == "easy" else (2, 3, 3, 4)
    effort = Effort(
        _STEPS * squares * stars, _TIDYING * squares, _HEAT * stars, _CORNER, stray_cost=0
    )
    if _is_loosened(options, level):
        effort = effort._replace(loosening=_LOOSENING * squares)
    asked = options.symmetry
    turn = SYMMETRIES[asked][1] if asked and asked in _OF_THE_WHOLE_BOARD[stars] else 0
    for _ in range(_MOTIFS_TRIED):
        symmetry = asked or _by_share(_SYMMETRY_SHARES[stars], random)
        motif = _by_share(FOR_THE_WHOLE_BOARD if turn else MOTIFS[symmetry], random)
        if stars > 1 and level == "easy" and motif in SELDOM_EASY:
            continue
        for _ in range(_FIGURES_A_MOTIF[stars]):
            figure = Figure(side, stars, symmetry, random)
            motif(figure)
            if figure.is_spoilt:
                continue
            aim = aim._replace(smallest=options.min_region or figure.pick(smallest))
            if labels := fill(figure.plan()._replace(turn=turn), aim, effort, random, budget):
                return confirmed(labels, side, stars, budget)
    raise GenerationFailed(
        f"{_MOTIFS_TRIED} motifs gave no {level or 'fair'} {side}x{side} "
        f"board with {counted(stars, 'star')} a row; try another size, level or symmetry, or a "
        "wider range of regions"
    )


def _by_share(shares: Mapping[T, int], random: Random) -> T:
    tickets = [choice for choice, share in shares.items() for _ in range(share)]
    return tickets[random.below(len(tickets))]
