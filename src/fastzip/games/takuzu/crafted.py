"""Filling a layout, the style's or a setter's: choose it first, then search for values."""

from __future__ import annotations

from math import prod
from typing import NamedTuple, cast

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed
from fastzip.games.takuzu import motifs
from fastzip.games.takuzu.counting import count, why_impossible
from fastzip.games.takuzu.kernel.craft import fill_layout
from fastzip.games.takuzu.kernel.generate import complete
from fastzip.games.takuzu.layout import Layout, blank, from_text
from fastzip.games.takuzu.options import Options
from fastzip.games.takuzu.puzzle import Rows, Takuzu, filled_squares
from fastzip.model.budget import Budget
from fastzip.model.figures import Sheet, random_sheet, weighted
from fastzip.model.making import Generated
from fastzip.model.techniques import Rating
from fastzip.results import LEVELS

Made = Generated[Takuzu, Rows]

_SYMMETRIES = weighted({"half-turn": 8, "mirror": 4, "diagonal": 4, "quarter-turn": 1})


class _Mix(NamedTuple):
    """The least and most of each kind of clue, to 100 squares."""

    givens: tuple[int, int]
    signs: tuple[int, int]


_MIXES = {
    None: _Mix((17, 34), (10, 28)),
    "easy": _Mix((25, 39), (11, 28)),
    "medium": _Mix((17, 29), (10, 28)),
    "hard": _Mix((14, 23), (14, 25)),
    "expert": _Mix((12, 23), (14, 25)),
}
_MOSTLY_SIGNS = _Mix((6, 14), (23, 45))
# In an easy puzzle of the style, so many squares can be filled at a time, on average.
_PACE = 3
# Ranges of levels, as the easiest and the hardest.
_FAIR, _WITHOUT_WHAT_IFS = ("easy", "expert"), ("easy", "medium")
_LAYOUTS_A_ROUND = 6
# Searches are bounded by the squares that they go over, so that a large board fails as promptly.
_STYLE_SQUARES, _LAYOUT_SQUARES, _DOTTED_SQUARES = 20_000, 4_000, 6_000
_BEFORE_DOTS = 11, 17  # givens in figures, to 100 squares
_AFTER_DOTS = {"hard": 34, "expert": 40}  # the most in all, on a small board


def needs_dots(options: Options, level: str | None) -> bool:
    """Whether figures alone too seldom give the level: on a large board, or with few signs."""
    if options.style is None or level not in ("hard", "expert"):
        return False
    squares = prod(cast("tuple[int, int]", options.size))
    if options.signs is not None and options.signs * (10 if squares <= 100 else 7) < squares:
        return True
    # Just past the largest board of figures, dots that are placed beforehand do well enough.
    return 12 * 14 < squares <= motifs.LARGEST_OF_FIGURES or squares > 18 * 18


def generate_crafted(options: Options, level: str | None, random: Random, budget: Budget) -> Made:
    rows, cols = cast("tuple[int, int]", options.size)
    empty = blank(rows, cols, options.distinct_lines)
    names = [options.symmetry] if options.symmetry else _SYMMETRIES
    levels = (level, level) if level else _WITHOUT_WHAT_IFS
    steps = 0 if options.answer else 3 * rows * cols
    rounds = max(16, _STYLE_SQUARES // max(rows * cols, 36)) * (8 if options.answer else 1)
    pace = _PACE if level == "easy" else 0
    # Each round that fails adds givens, for so many rounds. More would only make it too easy.
    patience = 5 if level in ("hard", "expert") else 16
    # Longer lines say less, so a larger board needs more givens.
    extra = 3 * (rows * cols > 36 and level != "easy")
    for number in range(rounds):
        sheet = random_sheet(random, rows, cols, names)
        if level and needs_dots(options, level):
            if made := _with_dots(empty, sheet, options.signs, level, random, budget):
                return made
            continue
        is_signs_turn = level != "easy" and options.signs is None and random.below(5) == 0
        mix = _MOSTLY_SIGNS if is_signs_turn else _MIXES[level]
        for _ in range(_LAYOUTS_A_ROUND):
            budget.check()
            layout = _draw(empty, sheet, mix, options.signs, extra + number % patience, random)
            made = layout and _fill(layout, options.answer, levels, pace, steps, random, budget)
            if made:
                return made
    raise GenerationFailed(
        f"found no crafted {level or 'fair'} {rows}x{cols} puzzle; "
        f"try another {'level' if options.answer else 'size'}"
    )


def _with_dots(
    empty: Takuzu, sheet: Sheet, limit: int | None, level: str, random: Random, budget: Budget
) -> Made | None:
    """Fewer figures than usual, and then the single givens that an answer needs, with images."""
    size = sheet.rows * sheet.cols
    least, most = (max(2, share * size // 100) for share in _BEFORE_DOTS)
    usual = _MIXES[level].signs[0] * size // 100
    most_signs = usual + len(sheet.group) if limit is None else limit
    givens = motifs.draw_givens(sheet, least, most + len(sheet.group), random)
    signs = motifs.draw_signs(sheet, givens, min(usual, (most_signs + 1) // 2), most_signs, random)
    free = sheet.squares(sheet.all_squares & ~givens & ~sheet.spread(signs))
    orbits = list(map(sheet.squares, dict.fromkeys(map(sheet.orbit, free))))
    places = Layout(empty, sheet.squares(givens), sheet.links(signs)).places
    places = places._with(distinct_lines=empty.distinct_lines)
    attempts = max(1, _DOTTED_SQUARES // size)
    budget.check()
    if not givens or not (
        found := complete(places, orbits, LEVELS.index(level), attempts, random, budget)
    ):
        return None
    grid, same, differ, answer, techniques = found
    dotted = sheet.bits([(2 * row, 2 * col) for row, col in filled_squares(grid)])
    # On a small board, the dots join the figures in one shape, which must be a good one.
    is_crowded = 100 * dotted.bit_count() > _AFTER_DOTS[level] * size
    if size <= 64 and (is_crowded or sheet.may_be_swastika(dotted, 2)):
        return None
    puzzle = empty._with(givens=grid, same=same, differ=differ)
    return Generated(puzzle, answer, Rating(level, techniques))


def _draw(
    empty: Takuzu, sheet: Sheet, mix: _Mix, limit: int | None, extra: int, random: Random
) -> Layout | None:
    """A layout with `extra` more givens to 100 squares than is usual, and at most `limit` signs."""
    size = sheet.rows * sheet.cols
    least, most = mix.givens
    usual, most_signs = (share * size // 100 for share in mix.signs)
    least_signs = usual
    if limit is not None:
        least_signs, most_signs = min(usual, (limit + 1) // 2), min(limit, most_signs)
    # Givens make up for the signs that are not allowed.
    more = extra * size // 100 + (usual - least_signs) // 2
    givens = motifs.draw_givens(
        sheet, max(1, least * size // 100 + more), max(2, most * size // 100 + more), random
    )
    signs = motifs.draw_signs(sheet, givens, least_signs, most_signs, random) if givens else 0
    if size > motifs.LARGEST_OF_FIGURES:
        wanted = (most + 2 * extra) * size // 100 + max(0, usual - signs.bit_count()) // 2
        givens = motifs.add_dots(sheet, givens, signs, wanted, random)
    if not sheet.is_balanced(givens | signs) or (least_signs > len(sheet.group) and not signs):
        return None
    return Layout(empty, sheet.squares(givens), sheet.links(signs))


def generate_from_layout(
    options: Options, level: str | None, random: Random, budget: Budget
) -> Made:
    layout = from_text(options.layout).with_rule(options.distinct_lines)
    fixed = layout.fixed
    if options.answer and layout.is_blank:
        return generate_crafted(options, level, random, budget)
    if not layout.has_givens:
        raise GenerationFailed(
            "the layout has too few clues to be unique: without a given, 0s and 1s can be swapped"
        )
    if not count(fixed, 1, budget):
        reason = why_impossible(fixed, budget) or "they contradict each other"
        raise GenerationFailed(f"the layout's own values have no answer: {reason}")
    # What-ifs cost far more than the other ideas, so they are the last resort.
    for levels in [(level, level)] if level else [_WITHOUT_WHAT_IFS, _FAIR]:
        if made := _fill_patiently(layout, options.answer, levels, random, budget):
            return made
    subject = "with this answer, the layout" if options.answer else "the layout"
    if level and (made := _fill_patiently(layout, options.answer, _FAIR, random, budget)):
        found = cast("Rating", made.rating).level
        raise GenerationFailed(f"{subject} gave no {level} puzzle, though it can be {found}")
    raise GenerationFailed(
        f"{subject} seems to have too few clues to be unique and fair; add givens or signs, "
        "most usefully in rows and columns that have none"
    )


def _fill_patiently(
    layout: Layout, answer: Rows | None, levels: tuple[str, str], random: Random, budget: Budget
) -> Made | None:
    size = layout.fixed.rows * layout.fixed.cols
    if answer or not (layout.givens or layout.signs):
        return _fill(layout, answer, levels, 0, 0, random, budget)
    rounds = _LAYOUT_SQUARES // max(size, 36) * (1 if levels[1] in LEVELS[2:] else 4)
    for _ in range(rounds):
        if made := _fill(layout, None, levels, 0, 6 * size, random, budget):
            return made
    return None


def _fill(
    layout: Layout,
    answer: Rows | None,
    levels: tuple[str, str],
    pace: int,
    steps: int,
    random: Random,
    budget: Budget,
) -> Made | None:
    """A puzzle from the first of the levels to the second, if so many steps find one."""
    easiest, hardest = map(LEVELS.index, levels)
    made = fill_layout(
        layout.fixed, layout.places, answer, easiest, hardest, pace, steps, random, budget
    )
    if made is None:
        return None
    givens, same, differ, grid, rank, techniques = made
    puzzle = layout.fixed._with(givens=givens, same=same, differ=differ)
    return Generated(puzzle, grid, Rating(LEVELS[rank], techniques))
