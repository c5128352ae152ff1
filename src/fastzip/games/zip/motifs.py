"""The crafted style's layouts: strokes of wall and figures of numbers. They choose puzzles."""

from __future__ import annotations

from fastzip._native.rng import Random
from fastzip.model import figures
from fastzip.model.figures import Figure, Sheet, between, copies, pick, weighted

_HEADINGS = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}
_TRIES = 5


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
    _bar: 3, _elbow: 4, _bracket: 7, _step: 4, _staircase: 3, _comb: 5, _hook: 6, _wave: 7,
    _cross: 1, _rungs: 3, _dashes: 1, _twins: 4,
})  # fmt: skip
_FIGURES = weighted({
    figures.line: 5, figures.diagonal: 6, figures.dotted_line: 3, figures.corner: 4,
    figures.block: 1, figures.chevron: 2, figures.arc: 4, figures.ring: 1, figures.zigzag: 1,
    figures.stairs: 2, figures.lattice: 4, figures.repeated_group: 4,
})  # fmt: skip
_LESSER_FIGURES = (figures.dot, figures.dot, figures.dot, figures.pair, figures.dotted_line)


def draw_walls(sheet: Sheet, barred: int, least: int, most: int, random: Random) -> int:
    """One stroke, repeated clear of itself until there are so many walls; or 0."""
    side, motif = min(sheet.side, 10), pick(random, _STROKES)
    barred |= sheet.edge if random.below(7) else 0
    # Walls mostly reach towards all four sides, if there are enough of them.
    is_compact = 4 * most < sheet.rows * sheet.cols or random.below(12) == 0
    # A motif gets several tries, or the plainest would take the place of the others.
    for _ in range(_TRIES):
        walls, figure, is_flush = 0, motif(random, side), random.below(2) == 0
        for _ in range(2 + sheet.rows * sheet.cols // 48):
            near = sheet.spread(sheet.spread(walls) & sheet.all_corners)
            more = walls | sheet.place(figure, barred | near, random, is_flush=is_flush)
            if walls == more or more.bit_count() > most or not _is_tidy(sheet, more):
                break
            walls = more
            if walls.bit_count() >= least and (is_compact or sheet.is_balanced(walls)):
                return walls
            if sheet.side > 8 and random.below(2):
                figure = pick(random, _STROKES)(random, side)
    return 0


def _is_tidy(sheet: Sheet, walls: int) -> bool:
    return not (sheet.enclosed(walls) & sheet.all_squares or sheet.may_be_swastika(walls, 1))


def draw_numbers(
    sheet: Sheet, walls: int, holes: int, amount: tuple[int, int], inner: int, random: Random
) -> int:
    """Figures that keep clear of each other, with an amount of squares in this range; or 0.

    `inner` is the percentage of them that keep off the edge.
    """
    least, most = amount
    numbered = count = 0
    side, most_figures = min(sheet.side, 10), 2 + sheet.rows * sheet.cols // 48 + bool(walls)
    nooks, main = sheet.nooks(walls), figures.dot(random, 1)
    for _ in range(2 * _TRIES * most_figures):
        barred = sheet.around(numbered) | holes | (sheet.edge if random.below(100) < inner else 0)
        # One figure is the theme. It is repeated, or set off by dots, some of them in nooks.
        if not numbered:
            is_plain = nooks and random.below(3) == 0
            figure = main = pick(random, _LESSER_FIGURES if is_plain else _FIGURES)(random, side)
        elif len(main) * len(sheet.group) <= most - numbered.bit_count() and random.below(4):
            figure = main
        else:
            figure = pick(random, _LESSER_FIGURES)(random, side)
        if len(figure) == 1 and nooks & ~barred and random.below(4):
            barred |= ~nooks
        is_flush = random.below(2 if len(figure) == 1 else 5) == 0
        more = numbered | sheet.place(figure, barred, random, is_flush=is_flush)
        if more == numbered or more.bit_count() > most or sheet.may_be_swastika(more, 2):
            continue
        numbered, count = more, count + 1
        if numbered.bit_count() >= least and sheet.is_balanced(numbered | walls):
            # A small, bare board has few of the simplest layouts, so each would come too often.
            is_common = not walls and sheet.side < 7 and (count == 1 or sheet.is_fourfold(numbered))
            if not is_common or random.below(12) == 0:
                return numbered
        if count == most_figures or numbered.bit_count() >= most - 1:
            numbered = count = 0
    return 0


def draw_squares(sheet: Sheet, barred: int, most: int, random: Random) -> int:
    """Small figures for holes or signs, with as near to so many squares as will fit."""
    squares = 0
    for _ in range(_TRIES * most):
        motif = pick(random, (figures.dot, figures.dot, figures.pair, figures.block))
        more = squares | sheet.place(motif(random, sheet.side), barred | squares, random)
        if more.bit_count() <= most and not sheet.may_be_swastika(more, 2):
            squares = more
    return squares
