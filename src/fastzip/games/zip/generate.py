"""Draw the answer, show all of it, then take away what can go."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fastzip import _core
from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed
from fastzip.games.zip.counting import count
from fastzip.games.zip.crafted import generate_crafted, generate_from_layout, is_aimed
from fastzip.games.zip.kernel import generate as kernel
from fastzip.games.zip.kernel.generate_graded import GradedRemoval
from fastzip.games.zip.levelling import LOWER_CAPS, ROUGH_CAPS
from fastzip.games.zip.options import Options as Options
from fastzip.games.zip.options import checked_options as checked_options
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.techniques import CAPS, rate
from fastzip.model.budget import Budget
from fastzip.model.making import Generated
from fastzip.model.options import is_crafted
from fastzip.model.phrases import counted

# Only holes can leave a trail with too few unused links for its walls.
_ATTEMPTS = 50
# Attempts are bounded by the squares drawn, so a small board, where a level is rare, gets more.
_SQUARES_DRAWN = 400_000
# Up to this many squares a minimal puzzle is nearly fair, and the counter works far faster.
_SMALL = 100
_SQUARES_A_WHAT_IF = 60
IS_ALWAYS_FAIR = False


def generate(
    options: Options, level: str | None, random: Random, budget: Budget
) -> Generated[Zip, Trail]:
    if options.layout is not None:
        return generate_from_layout(options, level, random, budget)
    if options.style is not None:
        return generate_crafted(options, level, random, budget)
    if level is None:
        return generate_minimal(options, random, budget)
    return generate_graded(options, level, random, budget)


def draft(options: Options, random: Random, budget: Budget) -> Zip:
    """A random trail with its holes, walls and signs. Every square is numbered."""
    rows, cols = options.size
    wanted = options.walls, options.holes, options.straights, options.turns
    for _ in range(_ATTEMPTS):
        drawn = _core.random_answer(rows, cols, *wanted, random, budget)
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


def generate_minimal(options: Options, random: Random, budget: Budget) -> Generated[Zip, Trail]:
    """A unique puzzle in which every inner number and every sign is needed."""
    full = draft(options, random, budget)
    return Generated(minimal_draft(full, random, budget), full.numbers)


def minimal_draft(full: Zip, random: Random, budget: Budget) -> Zip:
    """Remove a draft's inner numbers in random order, then its signs, while it stays unique.

    Numbers go first because signs would all be spare beside them.
    """
    numbers, straights, turns = kernel.remove_clues(full, random, budget)
    return full._with(numbers=numbers, straights=straights, turns=turns)


def generate_graded(
    options: Options, level: str, random: Random, budget: Budget
) -> Generated[Zip, Trail]:
    """A unique puzzle that grades at exactly `level`."""
    rows, cols = options.size
    attempts = _SQUARES_DRAWN // max(rows * cols, 25)
    for _ in range(attempts):
        budget.check()
        full = draft(options, random, budget)
        propose = _roughly if _is_large(options, level) else _exactly
        if puzzle := propose(full, level, random, budget):
            rating = rate(puzzle, budget, full.numbers)
            if rating and rating.level == level and count(puzzle, 2, budget) == 1:
                return Generated(puzzle, full.numbers, rating)
    raise GenerationFailed(
        f"found no {level} {rows}x{cols} Zip in {attempts} attempts; "
        "try a larger board, or fewer walls and holes"
    )


def _exactly(full: Zip, level: str, random: Random, budget: Budget) -> Zip | None:
    """The draft less the clues that the level spares, unless the level below would finish that."""
    removal, caps = GradedRemoval(full, random, budget), CAPS[level]
    if level == "easy":
        removal.remove_numbers(caps)
        removal.remove_signs(caps)
    else:
        removal.show_only(minimal_draft(full, random, budget))
        if removal.restore_numbers(caps):
            removal.remove_signs(caps)
        if removal.is_within(LOWER_CAPS[level]):
            return None
    return removal.puzzle()


def _roughly(full: Zip, level: str, random: Random, budget: Budget) -> Zip | None:
    """Remove by rough glances, which cost little; then mend it either way by the level's caps."""
    removal, caps = GradedRemoval(full, random, budget, adopts=True), CAPS[level]
    # This leaves far fewer numbers to try, but also fewer places that need a what-if.
    if len(full.numbers) > _SQUARES_A_WHAT_IF * caps.what_ifs:
        removal.remove_numbers(CAPS["easy"])
    removal.remove_numbers(ROUGH_CAPS[level])
    removal.remove_signs(ROUGH_CAPS[level])
    removal.restore_numbers(caps)
    spare = list(removal.puzzle().numbers[1:-1])
    random.shuffle(spare)
    while removal.is_within(LOWER_CAPS[level]):
        if not spare:
            return None
        removal.remove_together([spare.pop()], caps)
    return removal.puzzle()


def _is_large(options: Options, level: str | None) -> bool:
    rows, cols = options.size
    return level not in (None, "easy") and rows * cols > _SMALL


def recipe(options: Options, level: str | None) -> int:
    if options.layout is not None:
        return 1
    return 2 if (_is_large if options.style is None else is_aimed)(options, level) else 1


def is_minimal(level: str | None, options: Mapping[str, Any]) -> bool:
    return level is None and not is_crafted(options)
