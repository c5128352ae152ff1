"""The crafted style's layouts: strokes of wall and figures of numbers. Part of recipe 1."""

from __future__ import annotations

from fastzip._native.rng import Random
from fastzip.model import figures
from fastzip.model.figures import Figure, Sheet, between, copies, pick, weighted

_HEADINGS = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}
_TRIES = 12


def _stroke(moves: str, start: tuple[int, int] = (1, 1)) -> Figure:
    """The walls along a walk from corner to corner of the squares."""
    y, x = start
    walls = []
    for down, across in map(_HEADINGS.__getitem__, moves):
        walls.append((y + down, x + across))
        y, x = y + 2 * down, x + 2 * across
    return walls


def _bar(random: Random, side: int) -> Figure:
    return _stroke("E" * between(random, 2, side - 2))


def _elbow(random: Random, side: int) -> Figure:
    arm = between(random, 1, side // 2)
    return _stroke("N" * arm + "E" * (arm if random.below(2) else between(random, 1, side - 3)))


def _bracket(random: Random, side: int) -> Figure:
    depth = 1 + (random.below(3) == 0)
    return _stroke("S" * depth + "E" * between(random, 1, side - 2) + "N" * depth)


def _step(random: Random, side: int) -> Figure:
    tread = "E" * between(random, 1, 2)
    return _stroke(tread + "S" * between(random, 1, side // 2) + tread)


def _staircase(random: Random, side: int) -> Figure:
    rise = pick(random, (1, 1, 2))
    moves = ("E" * pick(random, (1, rise)) + "S" * rise) * side
    return _stroke(moves[: between(random, 4, side + 1)])


def _comb(random: Random, side: int) -> Figure:
    """A bar with teeth: a T, an F, an E or an H."""
    gap, teeth = between(random, 1, 2), between(random, 1, 3)
    overhang = between(random, 1, 2) if teeth == 1 else 0
    tooth = _stroke("S" * between(random, 1, side // 2), (1, 1 + 2 * overhang))
    return _stroke("E" * (gap * (teeth - 1) + 2 * overhang)) + copies(tooth, teeth, 0, gap)


def _hook(random: Random, side: int) -> Figure:
    """The start of a spiral."""
    first, growth = between(random, 1, 2), between(random, 1, 2)
    arms = between(random, 3, side - 2)
    return _stroke("".join("ESWN"[n % 4] * (first + n // 2 * growth) for n in range(arms)))


def _wave(random: Random, side: int) -> Figure:
    """A line that swings from side to side, as in a 2, a 5 or a battlement."""
    swing, run = between(random, 1, side // 2), "S" * between(random, 1, 2)
    if random.below(2):
        return _stroke("E" * swing + run + "W" * swing + run + "E" * swing)
    return _stroke("S" + "E" * min(swing, 2) + run + "W" * min(swing, 2) + "S")


def _cross(random: Random, side: int) -> Figure:
    arm = between(random, 1, side // 3)
    return _stroke("E" * 2 * arm, (1, 1 - 2 * arm)) + _stroke("S" * 2 * arm, (1 - 2 * arm, 1))


def _rungs(random: Random, side: int) -> Figure:
    """Parallel bars, in a stack or on a slant."""
    rung, count = _stroke("E" * between(random, 1, side // 2)), between(random, 2, side // 2 + 1)
    return copies(rung, count, between(random, 1, 2), random.below(3) == 0)


def _dashes(random: Random, side: int) -> Figure:
    return copies(_stroke("E"), between(random, 2, (side + 1) // 2), 0, 2)


def _twins(random: Random, side: int) -> Figure:
    """One small stroke twice."""
    figure = pick(random, (_elbow, _elbow, _bracket, _step))(random, 5)
    width = max(x for _, x in figure) // 2
    return copies(figure, 2, pick(random, (0, 0, 1, width + 1)), width + between(random, 1, 2))


_STROKES = weighted({
    _bar: 6, _elbow: 6, _bracket: 5, _step: 3, _staircase: 3, _comb: 3, _hook: 2, _wave: 3,
    _cross: 1, _rungs: 3, _dashes: 1, _twins: 2,
})  # fmt: skip
_LESSER_STROKES = (_bar, _bar, _elbow)
_FIGURES = weighted({
    figures.line: 6, figures.diagonal: 5, figures.dotted_line: 3, figures.corner: 4,
    figures.block: 1, figures.chevron: 2, figures.arc: 3, figures.ring: 2, figures.zigzag: 1,
    figures.stairs: 2, figures.lattice: 3, figures.repeated_group: 4,
})  # fmt: skip
_LESSER_FIGURES = weighted({
    figures.dot: 6, figures.pair: 3, figures.line: 2, figures.diagonal: 1, figures.dotted_line: 2,
    figures.corner: 1,
})  # fmt: skip


def draw_walls(sheet: Sheet, least: int, most: int, random: Random) -> int:
    """Strokes that keep clear of each other, with so many walls in all; or 0."""
    walls = strokes = 0
    most_strokes = 1 + sheet.rows * sheet.cols // 36
    for _ in range(_TRIES * most_strokes):
        motif = pick(random, _LESSER_STROKES if strokes == 1 else _STROKES)
        added = sheet.place(motif(random, min(sheet.side, 10)), random, random.below(6) > 0)
        touches = sheet.spread(added) & sheet.spread(walls) & sheet.all_corners
        if added and not touches and not added & walls and (walls | added).bit_count() <= most:
            walls, strokes = walls | added, strokes + 1
            if walls.bit_count() >= least:
                return walls
            if strokes == most_strokes:
                walls = strokes = 0
    return 0


def draw_numbers(
    sheet: Sheet, start: int, barred: int, least: int, most: int, random: Random
) -> int:
    """Figures that keep clear of each other, added to `start` to number so many squares; or 0."""
    numbered, count = start, 0
    most_figures = 2 + sheet.rows * sheet.cols // 48
    for _ in range(_TRIES * most_figures):
        if numbered.bit_count() >= least:
            return numbered
        is_lesser = count % 2 or (most - numbered.bit_count()) < 4 * len(sheet.group) - 1
        motif = pick(random, _LESSER_FIGURES if is_lesser and random.below(4) else _FIGURES)
        added = sheet.place(motif(random, min(sheet.side, 10)), random, random.below(3) == 0)
        is_clear = not added & (sheet.around(numbered) | barred)
        if added and is_clear and (numbered | added).bit_count() <= most:
            numbered, count = numbered | added, count + 1
            if count == most_figures and numbered.bit_count() < least:
                numbered, count = start, 0
    return 0


def draw_squares(sheet: Sheet, barred: int, most: int, random: Random) -> int:
    """Small figures for holes or marks, with as near to so many squares as will fit."""
    squares = 0
    for _ in range(_TRIES * most):
        motif = pick(random, (figures.dot, figures.dot, figures.pair, figures.block))
        added = sheet.place(motif(random, sheet.side), random)
        if not added & barred and (squares | added).bit_count() <= most:
            squares |= added
    return squares
