"""Figures of squares, and a sheet on which figures are placed with a symmetry.

Points count half squares: the square (row, col) is the point (2 * row, 2 * col), and a wall or a
sign is the point between its squares. A set of points on a sheet is the bits of an integer, since
many layouts are drawn for each one that is kept. Every draw here chooses puzzles.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TypeVar

from fastzip._native.rng import Random
from fastzip.model.marks import Link, Square
from fastzip.model.symmetry import symmetries

T = TypeVar("T")
Point = tuple[int, int]
Figure = list[Point]
# A rule that draws a figure for a board whose shorter side is given.
Motif = Callable[[Random, int], Figure]
# Symmetries, as model/symmetry.py numbers them.
Group = tuple[int, ...]

# The groups that a layout of each name may have. Those with both mirrors hold the half turn too.
_GROUPS: Mapping[str, Sequence[Group]] = {
    "half-turn": 6 * [(0, 3)] + 2 * [(0, 1, 2, 3)] + [(0, 3, 4, 7)],
    "quarter-turn": 3 * [(0, 3, 5, 6)] + [tuple(range(8))],
    "mirror": 3 * [(0, 2)] + [(0, 1, 2, 3)],
    "diagonal": 2 * [(0, 4), (0, 7)] + [(0, 3, 4, 7)],
    "none": [(0,)],
}


def weighted(weights: Mapping[T, int]) -> list[T]:
    """A list to `pick` from."""
    return [item for item, weight in weights.items() for _ in range(weight)]


def pick(random: Random, items: Sequence[T]) -> T:
    return items[random.below(len(items))]


def between(random: Random, least: int, most: int) -> int:
    """From `least` to `most`; or `least`, if there is no such number."""
    return least + random.below(max(1, most - least + 1))


def random_sheet(random: Random, rows: int, cols: int, names: Sequence[str]) -> Sheet:
    """A sheet with one of these symmetries. At least one must suit the board."""
    while True:
        group = pick(random, _GROUPS[pick(random, names)])
        # On a large board, figures that turn without a mirror suggest a swastika between them.
        if group == (0, 3, 5, 6) and rows > 8:
            group = tuple(range(8))
        if rows == cols or max(group) < 4:
            return sheet_for(rows, cols, group)


class Sheet:
    """A board's points. Whatever is placed on it is repeated by a group of symmetries."""

    def __init__(self, rows: int, cols: int, group: Group) -> None:
        self.rows, self.cols, self.group, self.side = rows, cols, group, min(rows, cols)
        self._height, self._width = 2 * rows - 1, 2 * cols - 1
        self._stride = self._width + 3  # so that no neighbour is on another row
        turns = [symmetries(self._height, self._width)[number] for number in group]
        points = [(y, x) for y in range(self._height) for x in range(self._width)]
        self._points = {y * self._stride + x: (y, x) for y, x in points}
        self._orbits = {
            at: self.bits([turn.square(point) for turn in turns])
            for at, point in self._points.items()
        }
        self._across = [
            self.bits([(y, x) for x in range(self._width)]) for y in range(self._height)
        ]
        self._down = [self.bits([(y, x) for y in range(self._height)]) for x in range(self._width)]
        self._above, self._left = list(accumulate(self._across)), list(accumulate(self._down))
        self.edge = self._across[0] | self._across[-1] | self._down[0] | self._down[-1]
        self.all_squares = sum(self._across[::2]) & sum(self._down[::2])
        self.all_corners = sum(self._across[1::2]) & sum(self._down[1::2])
        deep = 2 * max(1, self.side // 4 - 1) + 1
        self._sides = [
            sum(part)
            for lines in (self._across, self._down)
            for part in (lines[:deep], lines[-deep:])
        ]

    def bits(self, figure: Figure) -> int:
        """Just these points."""
        return sum({1 << y * self._stride + x for y, x in figure})

    def orbit(self, square: Square) -> int:
        """A square and its images."""
        return self._orbits[2 * (square[0] * self._stride + square[1])]

    def place(self, figure: Figure, barred: int, random: Random, *, is_flush: bool = False) -> int:
        """The figure and its images, turned and moved at random; 0 if there is no room.

        It is often centred. One that `is_flush` lies as near to the board's edge as it can.
        """
        way = random.below(128)
        offsets, height, width = _turned(tuple(figure), way & 7, self._stride)
        # The furthest that it can move, in half squares.
        down, across = (self._height - height) & ~1, (self._width - width) & ~1
        if down < 0 or across < 0:
            return 0
        spots, free = self.all_squares & self._above[down] & self._left[across], ~barred
        for offset in offsets:
            spots &= free >> offset
        if not spots:
            return 0
        for lines, last, choice in ((self._across, down, way >> 3), (self._down, across, way >> 5)):
            if choice & 3 == 0:
                spots = spots & lines[last // 2] or spots
            elif is_flush:
                near = lines[min(2, last)] | lines[max(0, last - 2)]
                spots = spots & (lines[0] | lines[last]) or spots & near or spots
        for _ in range(random.below(spots.bit_count())):
            spots &= spots - 1
        start, bits = (spots & -spots).bit_length() - 1, 0
        for offset in offsets:
            bits |= self._orbits[start + offset]
        return bits

    def is_balanced(self, bits: int) -> bool:
        """Whether there are points near all four sides."""
        return all(map(bits.__and__, self._sides))

    def is_fourfold(self, bits: int) -> bool:
        """Whether the points have four symmetries or more, which few sets of points do."""
        points = set(self.points(bits))
        if points != {(self._height - 1 - y, self._width - 1 - x) for y, x in points}:
            return False
        return points in (
            {(y, self._width - 1 - x) for y, x in points},
            {(x, y) for y, x in points},
            {(x, self._height - 1 - y) for y, x in points},
        )

    def may_be_swastika(self, ways: int, steps: int) -> bool:
        """Whether lines that run along these points cross or, under a quarter turn, bend.

        Without a mirror, such a figure is too often a swastika or a part of one. The lines meet at
        corners for walls (one step apart), and at squares for numbers and givens (two).
        """
        if not {1, 2, 4, 7}.isdisjoint(self.group):
            return False
        joints, down = self.all_corners if steps == 1 else ways, steps * self._stride
        if 5 in self.group:
            return bool(joints & (ways << steps | ways >> steps) & (ways << down | ways >> down))
        return bool(joints & ways << steps & ways >> steps & ways << down & ways >> down)

    def opposite(self, bits: int) -> int:
        """The points after a half turn."""
        return self.bits(
            [(self._height - 1 - y, self._width - 1 - x) for y, x in self.points(bits)]
        )

    def inside(self, squares: int) -> int:
        """The points between neighbouring squares."""
        return (squares & squares >> 2) << 1 | (
            squares & squares >> 2 * self._stride
        ) << self._stride

    def nooks(self, walls: int) -> int:
        """The squares in the angle of two walls."""
        beside, over = walls << 1 | walls >> 1, walls << self._stride | walls >> self._stride
        return beside & over & self.all_squares

    def enclosed(self, bits: int) -> int:
        """The points that have one of these on every side, half a square away."""
        return bits << 1 & bits >> 1 & bits << self._stride & bits >> self._stride

    def spread(self, bits: int, steps: int = 1) -> int:
        """The points, and those so many half squares from them across or down."""
        down = steps * self._stride
        return bits | bits << steps | bits >> steps | bits << down | bits >> down

    def around(self, bits: int) -> int:
        """The points, and the eight of their own kind round each."""
        bits |= bits << 2 | bits >> 2
        return bits | bits << 2 * self._stride | bits >> 2 * self._stride

    def points(self, bits: int) -> Iterator[Point]:
        """In reading order."""
        while bits:
            lowest = bits & -bits
            bits ^= lowest
            yield self._points[lowest.bit_length() - 1]

    def squares(self, bits: int) -> tuple[Square, ...]:
        return tuple([(y >> 1, x >> 1) for y, x in self.points(bits)])

    def links(self, bits: int) -> tuple[Link, ...]:
        pairs = [((y >> 1, x >> 1), (y + 1 >> 1, x + 1 >> 1)) for y, x in self.points(bits)]
        return tuple(sorted(pairs))


sheet_for = lru_cache(maxsize=64)(Sheet)


def least_layout(
    rows: int, cols: int, squares: Sequence[Sequence[Square]], links: Sequence[Link]
) -> bytes:
    """Bytes that are equal just when sets of squares and of links are, turned or mirrored."""
    forms = (
        (
            turn.shape,
            [sorted(map(turn.square, each)) for each in squares],
            sorted(map(turn.link, links)),
        )
        for turn in symmetries(rows, cols)
    )
    return repr(min(forms)).encode()


@lru_cache(maxsize=4096)
def _turned(figure: tuple[Point, ...], way: int, stride: int) -> tuple[list[int], int, int]:
    """The bits of a turned figure in a sheet's top left corner, and the room that it takes."""
    points = [(x, y) if way & 4 else (y, x) for y, x in figure]
    points = [(-y if way & 1 else y, -x if way & 2 else x) for y, x in points]
    ys, xs = zip(*points, strict=True)
    top, left = min(ys) & ~1, min(xs) & ~1
    offsets = [(y - top) * stride + x - left for y, x in points]
    return offsets, max(ys) - top + 1, max(xs) - left + 1


def copies(figure: Figure, count: int, down: int, across: int) -> Figure:
    """A figure several times, each so many squares on from the last."""
    return [(y + 2 * n * down, x + 2 * n * across) for n in range(count) for y, x in figure]


def dot(random: Random, side: int) -> Figure:
    return [(0, 0)]


def pair(random: Random, side: int) -> Figure:
    return [(0, 0), (2 * (random.below(3) == 0), 2)]


def line(random: Random, side: int) -> Figure:
    return copies([(0, 0)], between(random, 3, side - 2), 0, 1)


def diagonal(random: Random, side: int) -> Figure:
    return copies([(0, 0)], between(random, 3, side - 1), 1, 1)


def dotted_line(random: Random, side: int) -> Figure:
    return copies([(0, 0)], between(random, 2, (side + 1) // 2), random.below(3) == 0, 2)


def corner(random: Random, side: int) -> Figure:
    arm = between(random, 1, side // 2 - 1)
    other = arm if random.below(3) else between(random, 1, side // 2)
    return copies([(0, 0)], arm + 1, 0, 1) + copies([(2, 0)], other, 1, 0)


def block(random: Random, side: int) -> Figure:
    return copies([(0, 0), (2, 0)], 2 + (random.below(3) == 0), 0, 1)


def chevron(random: Random, side: int) -> Figure:
    arm, flat = between(random, 2, side // 2), random.below(2)
    return copies([(0, 0)], arm, 1, -1) + copies([(0, 2 * flat)], arm, 1, 1)


def arc(random: Random, side: int) -> Figure:
    """A quarter of a ring: across, down a slope, then down."""
    flat, slope = between(random, 1, 2), between(random, 1, side // 2 - 1)
    return (
        copies([(0, 0)], flat, 0, -1)
        + copies([(0, 0)], slope + 1, 1, 1)
        + copies([(2 * slope, 2 * slope)], flat, 1, 0)
    )


def ring(random: Random, side: int) -> Figure:
    """The outline of a box, with its corners or without."""
    height = between(random, 2, side - 3)
    width = height if random.below(3) else between(random, 2, side - 2)
    cut = random.below(2)
    across = copies([(0, 2 * cut), (2 * height, 2 * cut)], width + 1 - 2 * cut, 0, 1)
    return across + copies([(2, 0), (2, 2 * width)], height - 1, 1, 0)


def zigzag(random: Random, side: int) -> Figure:
    return [(2 * (n % 2), 2 * n) for n in range(between(random, 3, side - 1))]


def stairs(random: Random, side: int) -> Figure:
    return copies([(0, 0), (0, 2)], between(random, 2, side // 2), 1, between(random, 1, 2))


def lattice(random: Random, side: int) -> Figure:
    """Rows of evenly spaced squares."""
    row = copies([(0, 0)], between(random, 2, (side + 1) // 2), 0, between(random, 2, 3))
    return copies(row, between(random, 2, 3), between(random, 1, 2), random.below(2))


def repeated_group(random: Random, side: int) -> Figure:
    """A small figure twice, the second clear of the first."""
    figure = pick(random, (pair, pair, line, corner, diagonal))(random, 5)
    down = max(y for y, _ in figure) // 2 + between(random, 2, side // 2)
    return copies(figure, 2, down, pick(random, (0, 0, 1, -1, down)))
