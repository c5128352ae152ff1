"""Filling the open squares of a setter's layout. Every draw and constant here chooses puzzles."""

from __future__ import annotations

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed
from fastzip.games.stars.counting import answers
from fastzip.games.stars.filling import (
    NO_REGION,
    PINNED,
    Aim,
    Effort,
    Plan,
    confirmed,
    fill,
    levels_for,
    with_stars,
)
from fastzip.games.stars.layout import Layout, layout_from
from fastzip.games.stars.options import Options
from fastzip.games.stars.puzzle import Answer, Stars, beside, pieces
from fastzip.games.stars.techniques import rate
from fastzip.model.budget import Budget
from fastzip.model.making import Generated
from fastzip.model.marks import Square, board_squares
from fastzip.model.phrases import counted
from fastzip.results import LEVELS

# The search gives up its wishes in turn: that the lettered outlines stay as drawn, that no region
# is tiny, ragged or in pieces, and, without a level, that no what-if is needed.
_OUTLINES_KEPT, _TIDY, _WITHOUT_WHAT_IFS, _ATTEMPTS = 30, 70, 110, 140
# What it then costs, in turn, for an open square to join a lettered region.
_STRAY_COSTS = (64, 64, 16, 16, 4, 1, 0)
_STEPS, _TIDYING = 12, 8  # for each open square
_HEAT = 6


def completed(
    options: Options, level: str | None, random: Random, budget: Budget
) -> Generated[Stars, Answer]:
    layout, stars = layout_from(options.layout), options.stars
    side, board = layout.side, board_squares(layout.side, layout.side)
    spare = len(board) - len(layout.lettered)
    home = bytes([layout.lettered.get(square, NO_REGION) for square in board])
    if not spare:
        return _as_drawn(home, options, level, budget)
    flags = with_stars(bytes([PINNED * (each != NO_REGION) for each in home]), side, options.answer)
    smallest, largest = options.min_region or 1, options.max_region or len(board)
    steps = _STEPS * spare * stars
    fewest_pieces = sum(len(pieces(layout.reach(region))) for region in range(layout.drawn))
    has_gaps = layout.drawn < side
    for attempt in range(0 if has_gaps and layout.drawn else _OUTLINES_KEPT, _ATTEMPTS):
        is_tidy = attempt < _TIDY
        start = _joined(layout, random)
        if is_tidy and _piece_count(start) > fewest_pieces:
            continue
        if not has_gaps:
            _grow(start, side, random)
        labels = bytes([start.get(square, NO_REGION) for square in board])
        zones = labels if attempt < _OUTLINES_KEPT else bytes(len(board))
        plan = Plan(side, zones, flags, labels, home, layout.drawn)
        least = options.min_region or (2 * stars if is_tidy else 1)
        aim = Aim(stars, *levels_for(level), smallest, least, largest)
        if level is None and attempt >= _WITHOUT_WHAT_IFS:
            aim = aim._replace(hardest=LEVELS.index("expert"))
        stray_cost = _STRAY_COSTS[attempt % len(_STRAY_COSTS)] if has_gaps else 0
        effort = Effort(steps, _TIDYING * spare, _HEAT, int(is_tidy), stray_cost)
        if filled := fill(plan, aim, effort, random, budget):
            return confirmed(filled, side, stars, budget)
    raise GenerationFailed(
        f"no way was found to share out the layout's {counted(spare, 'open square')} that leaves "
        f"{'just this answer' if options.answer else 'just one answer'} and is {level or 'fair'}; "
        f"mark more squares with ?{', or try another level' if level else ''}"
    )


def _as_drawn(
    labels: bytes, options: Options, level: str | None, budget: Budget
) -> Generated[Stars, Answer]:
    side = options.size[0]
    regions = [list(labels[start : start + side]) for start in range(0, len(labels), side)]
    puzzle = Stars(rows=side, cols=side, stars=options.stars, regions=regions)
    found = answers(puzzle, 2, budget)
    if len(found) != 1:
        fault = "has more than one answer" if found else "has no answer"
    elif (rating := rate(puzzle, budget)) and level in (None, rating.level):
        return Generated(puzzle, found[0], rating)
    else:
        fault = f"is {rating.level}, not {level}" if rating else "needs guessing"
    raise GenerationFailed(f"the layout {fault}, and no square is marked ?; repair moves borders")


def _piece_count(labels: dict[Square, int]) -> int:
    return sum(len(_pieces_of(labels, region)) for region in set(labels.values()))


def _pieces_of(labels: dict[Square, int], region: int) -> list[list[Square]]:
    return pieces(square for square, each in labels.items() if each == region)


def _joined(layout: Layout, random: Random) -> dict[Square, int]:
    """The lettered squares, with each letter's pieces joined across open squares if they can be."""
    side = layout.side
    labels = dict(layout.lettered)
    order = list(range(layout.drawn))
    random.shuffle(order)
    for region in order:
        for part in _pieces_of(labels, region)[1:]:
            labels.update(dict.fromkeys(_bridge(labels, part[0], side, random), region))
    return labels


def _bridge(labels: dict[Square, int], start: Square, side: int, random: Random) -> list[Square]:
    """A shortest way over open squares from a piece of a region to another; or nothing."""
    region = labels[start]
    reached = next(piece for piece in _pieces_of(labels, region) if start in piece)
    ways: dict[Square, list[Square]] = {square: [] for square in reached}
    random.shuffle(reached)
    for square in reached:
        steps = [each for each in beside(square) if each not in ways and _is_on(each, side)]
        random.shuffle(steps)
        for other in steps:
            if labels.get(other) == region:
                return ways[square]
            if other not in labels:
                ways[other] = [*ways[square], other]
                reached.append(other)
    return []


def _grow(labels: dict[Square, int], side: int, random: Random) -> None:
    """Share out the open squares among the regions at random."""
    edge = list(labels)
    while edge:
        square = edge.pop(random.below(len(edge)))
        for other in beside(square):
            if other not in labels and _is_on(other, side):
                labels[other] = labels[square]
                edge.append(other)


def _is_on(square: Square, side: int) -> bool:
    return 0 <= square[0] < side and 0 <= square[1] < side
