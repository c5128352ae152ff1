"""The crafted style: a motif draws a figure, and the search cuts its zones into regions.

Every draw and constant here chooses puzzles, and never changes.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed
from fastzip.games.stars.filling import Aim, Effort, confirmed, fill, levels_for
from fastzip.games.stars.motifs import FOR_THE_WHOLE_BOARD, MOTIFS, SELDOM_EASY, Figure
from fastzip.games.stars.options import Options
from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.model.budget import Budget
from fastzip.model.crafting import SYMMETRIES
from fastzip.model.phrases import counted
from fastzip.model.versions import Generated

T = TypeVar("T")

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
_STEPS, _TIDYING = 2, 2  # for each square, and the steps for each star as well
_HEAT, _CORNER = 6, 1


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
