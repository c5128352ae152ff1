"""A Zip in a picture: numbered discs, heavy walls and a trail; in our own, signs and holes too."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache, partial
from itertools import islice
from typing import Any

import numpy as np

from fastzip.games.zip.puzzle import Zip
from fastzip.games.zip.rules import attempt_marks
from fastzip.model.marks import Link, Marks, Square, link_mark, square_mark
from fastzip.model.source import Doubt, Reading
from fastzip.reading.pictures.board import Board
from fastzip.reading.pictures.choosing import MOST_READINGS
from fastzip.reading.pictures.glyphs import Glyphs
from fastzip.reading.pictures.patches import (
    RADIUS,
    REACH,
    Pixels,
    Template,
    X,
    Y,
    between,
    colour_of,
    cross,
    distance,
    grey,
    normalised,
    stroke,
)

# Above and below any number, and within any disc.
_RIM = between(RADIUS, 0.23, 0.265) & (abs(Y) > 1.5 * abs(X))
_LEGIBLE, _CLEAR_LEAD = 0.75, 0.06  # correlations with a number
_MOST_STEPS = 20_000
# Where a sign may be: right of and above the square's middle, and its radius.
_ALONE, _BADGES = ((0.0, 0.25),), ((0.28, 0.17), (0.34, 0.17))
_CROSS = Template(cross, [0.08], REACH < 0.13)


def scan(board: Board) -> Reading[Zip] | None:
    discs = {square: disc for square in board.squares if (disc := _disc(board, square))}
    if len(discs) < 2:
        return None
    clues = {square: _clues(board, square, square in discs) for square in board.squares}
    # Stray strokes of a Takuzu's tiles or a Stars' crosses make no run of numbers.
    numbers = _candidates({square: glyphs for square, (glyphs, _) in discs.items()})
    if len({each[0] for each in numbers.values() if len(each) == 1}) < 0.6 * len(discs):
        return None
    contrast = float(np.median([contrast for _, contrast in discs.values()]))
    options: dict[Any, list[Any]] = {
        **clues,
        **{link: _wall(board, link, contrast) for link in board.links},
    }
    doubts = {
        place: Doubt((link_mark(*place) if place in board.links else square_mark(place),), each)
        for place, each in options.items()
        if len(each) != 1
    }
    orders = list(islice(_orders(numbers), MOST_READINGS + 1))
    if len(orders) != 1:
        doubts["numbers"] = Doubt(tuple(map(square_mark, _unclear(numbers))), orders)

    def puzzle(choice: Mapping[Any, Any]) -> Zip:
        held: dict[str, list[Any]] = {"walls": [], "straights": [], "turns": [], "holes": []}
        for place, each in options.items():
            if field := choice[place] if place in choice else each[0]:
                held[field].append(place)
        order = choice.get("numbers", orders[0])
        return Zip(rows=board.rows, cols=board.cols, numbers=order, **held)

    return Reading(doubts, puzzle, partial(_marks, board))


def _disc(board: Board, square: Square) -> tuple[Glyphs, float] | None:
    """The writing on a square's disc, and how far it stands out."""
    patch = grey(board.patch(*square))
    level, paper = float(np.median(patch[_RIM])), float(grey(board.paper))
    ink = (patch - level) * (1 if level < 128 else -1)
    contrast = float(np.percentile(ink[RADIUS < 0.2], 96))
    is_even = (abs(ink[_RIM]) < 45).mean() > 0.6
    # On dark paper a black disc hardly shows.
    if not is_even or contrast < 90 or (abs(level - paper) < 70 and paper > 70):
        return None
    if _sign_likeness(board, square, _ALONE)[0] > 0.75:
        return None
    # The disc ends where a whole ring of it is no longer its colour.
    rings = np.arange(0.26, 0.46, 0.01)
    is_outside = (np.mean(ink[between(RADIUS, r, r + 0.02)] > contrast / 3) > 0.5 for r in rings)
    radius = next((r for r, outside in zip(rings, is_outside, strict=True) if outside), 0.33)
    within = (radius - 0.025 > RADIUS) & (abs(Y) < 0.62 * radius)
    for shoulder, size in _BADGES:
        if _sign_likeness(board, square, ((shoulder, size),))[0] > 0.6:
            within &= np.hypot(X - shoulder, Y + shoulder) > size + 0.03
    return Glyphs(within * ink / contrast), contrast


def _candidates(discs: Mapping[Square, Glyphs]) -> dict[Square, list[int]]:
    """The numbers that each disc may hold. They run from 1 to the number of discs."""
    every, found = range(1, len(discs) + 1), {}
    for square, glyphs in discs.items():
        # A number beyond the last shows that a disc was missed.
        scores = {number: glyphs.likeness(number) for number in range(len(discs) + 10)}
        best = max(scores.values())
        lead = min(_CLEAR_LEAD, 0.02 + 1.5 * (1 - best))
        close = [number for number in every if scores[number] > best - lead]
        found[square] = close if best >= _LEGIBLE else list(every)
    return found


def _narrowed(numbers: Mapping[Square, list[int]]) -> dict[Square, list[int]]:
    """Without the numbers that another disc must hold."""
    while True:
        taken = {each[0] for each in numbers.values() if len(each) == 1}
        fewer = {
            square: each if len(each) == 1 else [number for number in each if number not in taken]
            for square, each in numbers.items()
        }
        if fewer == numbers:
            return fewer
        numbers = fewer


def _orders(numbers: Mapping[Square, list[int]]) -> Iterator[list[Square]]:
    """Each way to give every disc a number of its own. None, if the discs leave too much open."""
    ways: list[dict[int, Square]] = [{}]
    for square, each in sorted(_narrowed(numbers).items(), key=lambda item: len(item[1])):
        if len(ways) * len(each) > _MOST_STEPS:
            return
        ways = [{**way, number: square} for way in ways for number in each if number not in way]
    yield from ([way[number] for number in sorted(way)] for way in ways)


def _unclear(numbers: Mapping[Square, list[int]]) -> list[Square]:
    narrowed = _narrowed(numbers)
    held = list(narrowed.values())
    return [square for square, each in narrowed.items() if len(each) != 1 or held.count(each) > 1]


def _wall(board: Board, link: Link, contrast: float) -> list[str | None]:
    """A wall is a ridge too wide for a grid line. A trail across it is too short to count."""
    seam = grey(board.seam(link))
    along = seam[abs(Y[:, 0]) < 0.38] * (1 if grey(board.paper) < 128 else -1)
    profile, offsets = np.percentile(along, 25, axis=0), X[0]  # discs may nearly touch a wall
    flanks = max(profile[between(side * offsets, 0.1, 0.2)].min() for side in (-1, 1))
    ridge = max(
        profile[abs(offsets - shift) < 0.04].min() for shift in (-0.03, -0.015, 0, 0.015, 0.03)
    )
    share = (ridge - flanks) / contrast
    return ["walls"] if share > 0.42 else [None] if share < 0.25 else ["walls", None]


def _clues(board: Board, square: Square, is_numbered: bool) -> list[str | None]:
    """The field of the sign or hole on a square, as it may be read."""
    if not is_numbered and _is_hole(board, square):
        return ["holes"]
    likeness, field = _sign_likeness(board, square, _BADGES if is_numbered else _ALONE)
    if likeness < 0.55 and not is_numbered and _is_covered(board, square):
        return []
    return [field] if likeness > 0.7 else [None] if likeness < 0.55 else [field, None]


def _is_covered(board: Board, square: Square) -> bool:
    """Whether it holds something as large as a disc that is not the plain trail."""
    patch = board.patch(*square)
    is_large = (distance(patch[_RIM], board.paper) > 70).mean() > 0.6
    return bool(is_large and grey(patch[RADIUS < 0.14]).std() > 25)


def _is_hole(board: Board, square: Square) -> bool:
    """Whether it has stripes that rise to the right, four to a side."""
    inner = REACH < 0.375
    levels = grey(board.patch(*square))[inner]
    wave = np.exp(8j * np.pi * (X + Y)[inner])
    return bool(
        levels.std() > 4 and abs((normalised(levels) * wave).sum()) > 0.35 * inner.sum() ** 0.5
    )


def _sign_likeness(
    board: Board, square: Square, places: tuple[tuple[float, float], ...]
) -> tuple[float, str]:
    if not board.has_frame:
        return 0.0, ""
    found = []
    for shoulder, radius in places:
        patch = grey(board.patch(square[0] - shoulder, square[1] + shoulder))
        ink = patch if grey(board.paper) < 128 else -patch
        inside = abs(X) + abs(Y) < 1.1 * radius
        # Both signs look the same after a quarter turn, and no stretch of trail does.
        turned = (normalised(ink[inside]) * normalised(np.rot90(ink)[inside])).sum()
        is_sign = np.ptp(ink[inside]) > 50 and turned > 0.65
        for field, template in _sign_templates(radius).items():
            found.append((template.likeness(ink) if is_sign else 0.0, field))
    return max(found)


@cache
def _sign_templates(radius: float) -> dict[str, Template]:
    def plus(x: Pixels, y: Pixels, size: float) -> Pixels:
        near, far = np.minimum(abs(x), abs(y)), np.maximum(abs(x), abs(y))
        arms = stroke(near, 0.26 * size) * stroke(far, 1.3 * size)
        return np.maximum(arms, stroke(np.hypot(x, y) - size, 0.04))

    def diamond(x: Pixels, y: Pixels, size: float) -> Pixels:
        return stroke((abs(x) + abs(y)) / 2**0.5, 1.556 * size - 0.04)

    return {
        "straights": Template(plus, [radius], radius + 0.01 > RADIUS),
        "turns": Template(diamond, [radius], abs(X) + abs(Y) < 1.1 * radius + 0.025),
    }


def _marks(board: Board, puzzle: Zip) -> Marks:
    """The trail from 1, as an attempt states it, and whatever else is joined or crossed out."""
    walls, holes = set(puzzle.walls), set(puzzle.holes)
    free = [link for link in board.links if link not in walls and holes.isdisjoint(link)]
    joined = [link for link in free if _is_joined(board, link)]
    trail, left = [puzzle.numbers[0]], set(joined)
    while len(onward := [link for link in left if trail[-1] in link]) == 1:
        left.remove(onward[0])
        trail.append(onward[0][onward[0][0] == trail[-1]])
    crossed = (link for link in free if link not in joined and _is_crossed(board, link))
    return {
        **attempt_marks(puzzle, tuple(trail)),
        **{link_mark(*link): False for link in crossed},
        **{link_mark(*link): True for link in joined},
    }


def _is_joined(board: Board, link: Link) -> bool:
    """Whether a broad band of one colour crosses the side, and is not that of either square."""
    seam = board.seam(link)
    sides = (
        between(side * X, 0.04, 0.09) & between(half * Y, 0.06, 0.12)
        for side in (-1, 1)
        for half in (-1, 1)
    )
    colours = np.array([colour_of(seam, where) for where in sides])
    beside = np.array([board.backgrounds[square] for square in link for _ in range(2)])
    across = colour_of(seam, (abs(X) < 0.03) & between(abs(Y), 0.06, 0.12))
    return bool(distance(colours, beside).min() > 40 and distance(colours, across).max() < 50)


def _is_crossed(board: Board, link: Link) -> bool:
    ink = distance(board.between(link), board.paper)
    return bool(np.ptp(ink[REACH < 0.13]) > 60 and _CROSS.likeness(ink) > 0.7)
