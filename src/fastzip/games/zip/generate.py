"""Making ungraded Zip puzzles: draw the answer, show all of it, then take away what can go."""

from __future__ import annotations

from fastzip._native import reshape, thinning
from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.errors import GenerationFailed
from fastzip.games.marks import counted
from fastzip.games.parts import Made
from fastzip.games.zip.options import ZipOptions
from fastzip.games.zip.puzzle import Trail, Zip

# Only holes can leave a trail with too few unused links for its walls.
_ATTEMPTS = 50


def draft(options: ZipOptions, random: Random, budget: Budget) -> Zip:
    """A random trail with its holes, walls and marks. Every square is numbered."""
    rows, cols = options.size
    wanted = options.walls, options.holes, options.straights, options.turns
    for _ in range(_ATTEMPTS):
        drawn = reshape.draw(rows, cols, *wanted, random, budget)
        if drawn is not None:
            trail, walls, straights, turns, holes = drawn
            return Zip._trusted(
                rows=rows,
                cols=cols,
                numbers=trail,
                walls=walls,
                straights=straights,
                turns=turns,
                holes=holes,
            )
        budget.check()
    raise GenerationFailed(
        f"found no {rows}x{cols} trail with {counted(options.holes, 'hole')} "
        f"that leaves room for {counted(options.walls, 'wall')}"
    )


def generate_minimal(options: ZipOptions, random: Random, budget: Budget) -> Made[Zip, Trail]:
    """A unique puzzle in which every inner number and every mark is needed."""
    full = draft(options, random, budget)
    return Made(thinned_draft(full, random, budget), full.numbers)


def thinned_draft(full: Zip, random: Random, budget: Budget) -> Zip:
    """Remove a draft's inner numbers in random order, then its marks, while it stays unique.

    Numbers go first because marks would all be spare beside them.
    """
    numbers, straights, turns = thinning.thin(full, random, budget)
    return Zip._trusted(
        rows=full.rows,
        cols=full.cols,
        numbers=numbers,
        walls=full.walls,
        straights=straights,
        turns=turns,
        holes=full.holes,
    )
