"""A page is pictures in their places. Measures are in points, from its top left corner."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from fastzip.model.looks import Look
from fastzip.model.shapes import Line, Picture, Rect, Shape, Text

if TYPE_CHECKING:
    from fastzip.drawing.fonts import Fonts


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    def below(self, top: float) -> Box:
        return Box(self.left, top, self.width, self.bottom - top)

    def scale_for(self, picture: Picture) -> float:
        return min(self.width / picture.width, self.height / picture.height)


class Placed(NamedTuple):
    """A picture at `scale` points a square. It turns clockwise by `tilt` degrees."""

    picture: Picture
    left: float
    top: float
    scale: float = 1.0
    tilt: float = 0.0


class Photo(NamedTuple):
    jpeg: bytes
    box: Box


class Page(list[Placed]):
    photo: Photo | None = None  # under all else

    def draw(self, *shapes: Shape) -> None:
        """Shapes that are measured in points."""
        self.append(Placed(Picture(0, 0, shapes), 0, 0))

    def shapes(self) -> Iterator[tuple[Shape, float]]:
        """Each shape, and the points in one of its units."""
        for picture, _, _, scale, _ in self:
            for shape in (*picture.shapes, *picture.top):
                yield shape, scale

    def ink(self, look: Look, fonts: Fonts) -> Iterator[Box]:
        """What each upright picture covers, with the width of its lines and letters."""
        for picture, left, top, scale, _ in self:
            shapes = (*picture.shapes, *picture.top)
            if edges := [_edges(shape, scale, look, fonts) for shape in shapes]:
                lefts, tops, rights, bottoms = zip(*edges, strict=True)
                x, y = min(lefts), min(tops)
                width, height = scale * (max(rights) - x), scale * (max(bottoms) - y)
                yield Box(left + scale * x, top + scale * y, width, height)


def _edges(shape: Shape, scale: float, look: Look, fonts: Fonts) -> tuple[float, ...]:
    if isinstance(shape, Text):
        x, y, size = shape.x, shape.y, shape.size
        # From an accented capital down to a descender. A J reaches back a little.
        length, half = fonts.width(shape.text, size, shape.bold), 0.6 * size
        start = -length * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
        start, end = start - 0.06 * size, start + length + 0.02 * size
        if shape.upwards:
            return x - half, y - end, x + half, y - start
        return x + start, y - half, x + end, y + half
    half = look.weight(shape.weight, scale) / 2 if shape.stroke else 0
    if isinstance(shape, Line):
        xs, ys = zip(*shape.points, strict=True)
    elif isinstance(shape, Rect):
        xs, ys = (shape.x, shape.x + shape.width), (shape.y, shape.y + shape.height)
    else:
        xs, ys, half = (shape.x,), (shape.y,), half + shape.radius
    return min(xs) - half, min(ys) - half, max(xs) + half, max(ys) + half
