"""Rules that draw a figure: zones, which the search then cuts into regions.

Every draw and constant here chooses puzzles, and never changes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain
from math import isqrt
from typing import TypeVar

from fastzip._native.rng import Random
from fastzip.games.stars.filling import FIELD, PINNED, Plan, Shape, open_plan
from fastzip.games.stars.puzzle import beside
from fastzip.games.stars.tiles import BLOCKS, DIGITS, FAMILIES, LARGE, LETTERS, SMALL, box, turns
from fastzip.model.marks import Square
from fastzip.model.options import symmetry_group
from fastzip.model.symmetry import Symmetry, symmetries

T = TypeVar("T")

# A ring is a full block, with its dot painted over it.
_THINGS = {"block": BLOCKS, "tile": LARGE, "ring": BLOCKS[-1:]}


class Figure:
    """A board that is being drawn on. It starts as one zone, the background."""

    def __init__(self, side: int, stars: int, symmetry: str, random: Random) -> None:
        self.side, self.stars, self.symmetry, self.random = side, stars, symmetry, random
        self.zones, self.flags = bytearray(side * side), bytearray(side * side)
        self.tiles: list[Sequence[Shape]] = []
        self.apart = False
        self.is_spoilt = False  # too little came of the drawing
        self._last_zone = 0

    def plan(self) -> Plan:
        zones, flags = bytes(self.zones), bytes(self.flags)
        return open_plan(self.side, zones, flags)._replace(tiles=self.tiles, apart=self.apart)

    def between(self, least: int, most: int) -> int:
        return least + self.random.below(most - least + 1 if most > least else 1)

    def one_in(self, odds: int) -> bool:
        return self.random.below(odds) == 0

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.random.below(len(choices))]

    def paint(self, squares: Iterable[Square], *, whole: bool) -> None:
        """A new zone. If it is `whole`, each of its pieces stays one region."""
        self._last_zone += 1
        side = self.side
        for row, col in squares:
            if 0 <= row < side and 0 <= col < side:
                self.zones[row * side + col] = self._last_zone
                self.flags[row * side + col] = PINNED if whole else 0

    def shade(self, zone_at: Callable[[int, int], int]) -> None:
        lines = range(self.side)
        self.zones = bytearray([zone_at(row, col) for row in lines for col in lines])
        self._last_zone = max(self.zones)


@cache
def _field(side: int, nearest: int, furthest: int) -> bytes:
    """Flags for the squares that are so far from the edge."""
    along = [min(line, side - 1 - line) for line in range(side)]
    return bytes(
        FIELD * (nearest <= min(one, other) <= furthest) for one in along for other in along
    )


@cache
def _group(symmetry: str, side: int) -> list[Symmetry]:
    return symmetry_group(symmetry, side, side)


def repeated(f: Figure) -> None:
    """Copies of one shape on a background."""
    large = f.stars > 1 or (f.side > 6 and f.random.below(14) < f.side - 3)
    shape = f.pick(LARGE + SMALL[5:] if f.stars > 1 else LARGE if large else SMALL)
    upright = f.stars == 1 and f.one_in(5) and len(turns(shape)) > 2
    lying = (f.pick(turns(shape)),) if upright else turns(shape)
    _scatter(f, [lying] * f.side)


def assorted(f: Figure) -> None:
    """Shapes of one kind on a background: bars, blocks, hooks or stairs."""
    family = [shape for shape in f.pick(FAMILIES) if max(box(shape)) >= 2 * f.stars - 1]
    _scatter(f, [turns(f.pick(family)) for _ in range(f.side)])


def _scatter(f: Figure, tiles: list[tuple[Shape, ...]]) -> None:
    """Let the search place as many of the tiles as leave room for the background."""
    place = f.pick(("anywhere", "anywhere", "anywhere", "inside", "inside", "rim"))
    backgrounds = f.pick((2, 2, 3, 3) if place == "inside" else (1, 1, 1, 2, 3))
    backgrounds += f.between(1, 2) if f.stars > 1 else 0
    in_field = {"anywhere": (0, f.side), "inside": (1, f.side), "rim": (0, 2)}[place]
    f.flags = bytearray(_field(f.side, *in_field))
    room = f.flags.count(FIELD) * (7 if place == "inside" else 5) // 10
    for shapes in tiles[: f.side - backgrounds]:
        if max(box(shapes[0])) < f.side - 1 and len(shapes[0]) <= room:
            f.tiles.append(shapes)
            room -= len(shapes[0])
    f.apart = place != "inside" and room > f.side and f.one_in(2)


def arranged(f: Figure) -> None:
    """Copies of one shape in symmetric places, often packed round a centrepiece."""
    side = f.side
    shape = f.pick(_fitting(side, f.stars))
    group = _group(f.symmetry, side)
    taken: set[Square] = set()
    wanted = side - f.between(2, 3) - 2 * (f.stars - 1)
    if packed := not f.one_in(3):
        taken.update(_round(side, f.pick(_METRICS[:2]), 1 + (side > 8 and f.one_in(2))))
        f.paint(taken, whole=False)
        wanted -= 1
    for _ in range(3 * side):
        lying = f.pick(turns(shape))
        height, width = box(lying)
        top = f.between(packed, side - packed - height)
        left = f.between(packed, side - packed - width)
        placed = [(top + row, left + col) for row, col in lying]
        if not taken.isdisjoint(placed):
            continue
        if packed and taken.isdisjoint(chain.from_iterable(map(beside, placed))):
            continue
        copies = list(dict.fromkeys(frozenset(map(each.square, placed)) for each in group))
        covered = frozenset[Square]().union(*copies)
        if len(covered) == len(copies) * len(shape) and len(copies) <= wanted:
            for copy in copies:
                f.paint(copy, whole=True)
            taken |= covered
            wanted -= len(copies)
        if wanted < 2:
            return
    f.is_spoilt = wanted > side // 2 - 1


@cache
def _fitting(side: int, stars: int) -> list[Shape]:
    """The shapes with room for their stars, of which a board has room for several."""
    shapes = [each for each in SMALL + LARGE if len(each) < side - 1]
    return [each for each in shapes if 2 * stars - 1 <= max(box(each)) < side - 2]


# Distances from a centre, in half squares: a square, a diamond, a disc and a cross.
_METRICS: tuple[Callable[[int, int], int], ...] = (
    max,
    lambda down, across: down + across - (down & 1),
    lambda down, across: isqrt(down * down + across * across),
    lambda down, across: max(down, across) + 2 * (min(down, across) & ~1),
)


@cache
def _round(side: int, metric: Callable[[int, int], int], radius: int) -> list[Square]:
    away = list(enumerate(abs(2 * line - side + 1) for line in range(side)))
    return [(r, c) for r, down in away for c, across in away if metric(down, across) <= 2 * radius]


def frames(f: Figure) -> None:
    """Square frames, one within another. Off centre they become nested corners or arches."""
    side = f.side
    row = col = side - 1  # the centre, in half squares
    if f.symmetry in ("none", "diagonal") and f.one_in(2):
        row = col = f.pick((0, 2, side - 2, side, 2 * side - 4, 2 * side - 2))
        col = 2 * side - 2 - col if f.symmetry == "none" and f.one_in(2) else col
    elif f.symmetry in ("none", "mirror") and f.one_in(3):
        row = f.pick((side - 3, side + 1, 2 * side - 2 - (side + 1) % 2, (side + 1) % 2))
    oblong = f.symmetry in ("none", "mirror", "half-turn") and f.one_in(4)
    ring, rings = 0, []
    for distance in range(side + 1):
        ring += distance > 0 and not f.one_in(12 if distance > 1 else 3)
        rings.append(min(ring, side - 3 * f.stars))
    down = [rings[max(abs(2 * line - row) // 2 - oblong, 0)] for line in range(side)]
    across = [rings[abs(2 * line - col) // 2] for line in range(side)]
    f.shade(lambda r, c: down[r] if down[r] > across[c] else across[c])


def emblem(f: Figure) -> None:
    """A diamond, a disc or a cross, often with another inside it."""
    largest = f.side // 2
    radius = f.between(largest - 1, largest)
    outer = f.pick(_METRICS[1:])
    f.paint(_round(f.side, outer, radius + (outer is _METRICS[3])), whole=f.one_in(4))
    while radius > 2 and not f.one_in(4):
        radius -= 2
        inner = _METRICS[1] if outer is _METRICS[3] or f.one_in(3) else outer
        f.paint(_round(f.side, inner, radius), whole=radius < 2)


def spiral(f: Figure) -> None:
    """A line that winds inwards, and the line that it leaves between its turns."""
    margin = f.between(0, 1)
    row, col, down, across = margin, margin - 1, 0, 1
    span = f.side - 2 * margin
    line = []
    for length in [span, *(n for n in range(span - 1, 0, -2) for _ in range(2))]:
        for _ in range(length):
            row, col = row + down, col + across
            line.append((row, col))
        down, across = across, -down
    turn = f.pick(_group("quarter-turn", f.side))
    f.paint(map(turn.square, line), whole=False)


def stripes(f: Figure) -> None:
    """Bands that run as stairs or as chevrons, with open ground on either side."""
    last = f.side - 1
    kinds: dict[str, Callable[[int, int], int]] = {
        "falling": lambda row, col: row - col + last,
        "rising": lambda row, col: row + col,
        "peak": lambda row, col: last - row + (last - abs(2 * col - last)) // 2,
        "valley": lambda row, col: row + (last - abs(2 * col - last)) // 2,
        "shallow": lambda row, col: row + col // 2,
    }
    allowed = {
        "mirror": ("peak", "valley"),
        "diagonal": ("rising",),
        "half-turn": ("falling", "rising"),
    }
    kind = f.pick(allowed.get(f.symmetry, ("falling", "rising", "shallow")))
    height = kinds[kind]
    span = max(height(r, c) for r in (0, last) for c in (0, last // 2, last)) + 1
    edge = f.between(2, span // 4 + 1)
    cuts = [edge]
    while cuts[-1] + 2 + edge <= span and len(cuts) < f.side - 3 * f.stars:
        cuts.append(cuts[-1] + 2 + f.one_in(8))
    if f.symmetry == "half-turn":
        cuts = [each for cut in cuts if 2 * cut + 1 < span for each in (cut, span - cut)]
    bands = [sum(cut <= level for cut in cuts) for level in range(span)]
    f.shade(lambda row, col: bands[height(row, col)])


def comb(f: Figure) -> None:
    """A spine with straight teeth of unequal lengths, on one side or on both."""
    side = f.side
    spine = f.pick((0, 1, 1, side // 2))
    first = f.between(0, 1)
    teeth = range(first, side - f.between(0, 1), 2)
    squares = [(spine, col) for col in range(first, teeth[-1] + 1)]
    for col in teeth:
        top = f.between(0, spine - 2) if spine > 1 else spine
        squares += [(row, col) for row in range(top, f.between(spine + 3, side - 1))]
    turn = f.pick(_group("quarter-turn", side))
    f.paint(map(turn.square, squares), whole=f.one_in(2))


def picture(f: Figure) -> None:
    """A mirrored thing of a few parts, one above another: a tree, a face, a vase, a crown."""
    side = f.side
    widest = (side + 1) // 2 - (not f.one_in(4))
    top, bottom = f.pick((0, 1, 1, 1)), side - f.pick((0, 1, 1))
    width = 0
    while top < bottom:
        height = f.between(1 + f.stars, side // 2 + f.stars)
        height = height if top + height + 1 < bottom or f.one_in(3) else bottom - top
        widths = _outline(f, min(height, bottom - top), widest, width)
        squares = [each for row, half in enumerate(widths, top) for each in _across(f, row, half)]
        # Whole parts, one above another, soon use up the middle columns' stars.
        f.paint(squares, whole=f.stars == 1 and f.one_in(2))
        if len(widths) > 2 and min(widths[1:3]) > 1 and f.random.below(3) >= f.stars:
            _ornament(f, top, widths)
        elif max(widths) < widest and len(widths) >= 2 * f.stars:
            _arms(f, top, widths, widest)
        top, width = top + len(widths), widths[-1]
    if bottom < side and f.one_in(3):
        f.paint(_across(f, side - 1, side), whole=False)


def _arms(f: Figure, top: int, widths: list[int], widest: int) -> None:
    """A pair of regions that hug a narrow part."""
    reach = f.between(1, 2)
    arms = (
        _across(f, row, min(half + reach, widest), half) for row, half in enumerate(widths, top)
    )
    f.paint(chain.from_iterable(arms), whole=True)


def _across(f: Figure, row: int, half: int, gap: int = 0) -> list[Square]:
    """The squares of a row within `half` of the middle, less those within `gap`."""
    left, right = (f.side - 1) // 2, f.side // 2
    return [(row, col) for away in range(gap, half) for col in (left - away, right + away)]


def _outline(f: Figure, height: int, widest: int, above: int) -> list[int]:
    """Half the width of each row of a part: a block, a roof, a bowl, a ball or a stem."""
    rows = range(height)
    kinds = (
        "block",
        "roof",
        "roof",
        "bowl",
        "bowl",
        "ball",
        "ball",
        "stem" if above > 1 else "roof",
    )
    kind = f.pick(kinds)
    half = f.between(max(widest - 2, 2), widest)
    if kind == "stem":
        return [1] * height
    if kind == "block":
        return [half - 1 if half == above else half] * height
    if kind == "ball":
        return [half - (row in (0, height - 1) and height > 2) for row in rows]
    slope = [min(max(half - height, 0) + 1 + row, widest) for row in rows]
    return slope if kind == "roof" else slope[::-1]


def _ornament(f: Figure, top: int, widths: list[int]) -> None:
    """Eyes, a window, a door or a notch."""
    kind = f.pick(("eyes", "window", "door", "notch"))
    height, half = len(widths), min(widths[1:3])
    if kind == "eyes" and half > 2 and height > 3 and f.stars == 1:
        tall = (1, 2)
        f.paint([each for r in tall for each in _across(f, top + r, half - 1, 1)], whole=True)
        return
    rows = {"door": range(height - 2, height), "notch": range(2)}.get(kind, range(1, height - 1))
    inner = (_across(f, top + row, max(widths[row] - 1 - (kind != "window"), 1)) for row in rows)
    f.paint(chain.from_iterable(inner), whole=kind != "window")


def branching(f: Figure) -> None:
    """A body with thin limbs, mirrored once or both ways: a creature, a candlestick, a flake."""
    side = f.side
    group = _group("mirror", side) if f.symmetry == "mirror" else symmetries(side, side)
    row = f.between(side // 2 - 1, side // 2 + 1) if len(group) == 2 else side // 2
    body = {each.square((row, side // 2)) for each in group}
    margin = not f.one_in(4)
    wanted = f.between(side * side // 4, side * side // 3)
    for _ in range(3 * side):
        row, col = f.pick(sorted(body))
        down, across = f.pick(((-1, 0), (1, 0), (0, -1), (0, 1)))
        for _ in range(f.between(2, 3)):
            row, col = row + down, col + across
            if min(row, col) < margin or max(row, col) >= side - margin:
                break
            if (row, col) not in body and len(body.intersection(beside((row, col)))) > 1:
                break
            body.update([each.square((row, col)) for each in group])
        if len(body) >= wanted:
            break
    f.paint(body, whole=True)
    f.is_spoilt = len(body) < 2 * side


def lettering(f: Figure) -> None:
    """A letter or a digit, or two digits."""
    side = f.side
    if side > 7 and f.random.below(5) < side - 6:
        first = f.between(1, 8)
        top, left = f.between(1, side - 6), f.between(side > 8, side - 8)
        drop = f.between(0, side - 6 - top)
        for digit, down, across in ((DIGITS[first], 0, 0), (DIGITS[first + 1], drop, 4)):
            f.paint([(top + down + row, left + across + col) for row, col in digit], whole=True)
        return
    glyph = set(f.pick(LETTERS + DIGITS))
    # The strokes stay one square thick, and the spaces between them stretch.
    tall = f.between(1 + (side > 8), (side - 5) // 2)
    wide = f.between(1 + (side > 6), side - 5) if (3, 1) not in glyph else 1
    rows, cols = [0, *[1] * tall, 2, *[3] * tall, 4], [0, *[1] * wide, 2]
    top = f.between(side > len(rows), side - len(rows) - 1)
    left = f.between((side - len(cols)) // 2, (side - len(cols) + 1) // 2)
    stretched = [
        (down, across)
        for down, row in enumerate(rows, top)
        for across, col in enumerate(cols, left)
        if (row, col) in glyph
    ]
    f.paint(stretched, whole=True)


def collage(f: Figure) -> None:
    """A few unlike things side by side: long strokes, blocks, tiles and rings round a dot."""
    side = f.side
    taken: set[Square] = set()
    wanted = f.between(side // 2, side - 2) - 2 * (f.stars - 1)
    for _ in range(2 * side):
        kind = f.pick(("stroke", "stroke", "stroke", "block", "tile", "ring"))
        shape = _stroke(f) if kind == "stroke" else f.pick(turns(f.pick(_THINGS[kind])))
        height, width = box(shape)
        top, left = f.between(0, side - height), f.between(0, side - width)
        squares = [(top + row, left + col) for row, col in shape]
        if not taken.isdisjoint(squares):
            continue
        taken.update(squares)
        f.paint(squares, whole=True)
        if kind == "ring" and f.stars == 1:
            f.paint([(top + 1, left + 1)], whole=True)
        wanted -= 1 + (kind == "ring")
        if wanted <= 0:
            return


def _stroke(f: Figure) -> Shape:
    """A line with one bend or two."""
    long, short = f.between(3, f.side - 2), f.between(2, f.side - 3)
    squares = {(0, col) for col in range(long)} | {(row, 0) for row in range(short)}
    if f.one_in(2):
        other, way = f.between(2, 3), f.pick((1, -1))
        squares |= {(way * row, long - 1) for row in range(other)}
    top = min(squares)[0]
    return f.pick(turns(tuple(sorted((row - top, col) for row, col in squares))))


def blank(f: Figure) -> None:
    """Nothing: on a board that is symmetric throughout, the cuts make a figure of their own."""


Motif = Callable[[Figure], None]
# For each symmetry: the motifs that can have it, and their shares.
MOTIFS: dict[str, dict[Motif, int]] = {
    "none": {
        repeated: 14,
        assorted: 3,
        collage: 6,
        lettering: 3,
        frames: 3,
        stripes: 2,
        spiral: 1,
        comb: 1,
    },
    "mirror": {picture: 8, branching: 5, arranged: 3, frames: 1, stripes: 1},
    "half-turn": {arranged: 3, frames: 2, stripes: 1, emblem: 1},
    # Shapes are not arranged by quarter turns, since hooked ones can make a swastika.
    "quarter-turn": {frames: 3, emblem: 2, branching: 2},
    "diagonal": {arranged: 3, frames: 2, stripes: 1, emblem: 1},
}
# A board that is symmetric throughout has few ways to cut a tight figure.
FOR_THE_WHOLE_BOARD: dict[Motif, int] = {arranged: 12, blank: 2, frames: 2, emblem: 2}
# With two stars an easy board needs regions that lie along a line, and these seldom leave any.
SELDOM_EASY: frozenset[Motif] = frozenset({repeated, assorted, stripes, emblem, branching})
