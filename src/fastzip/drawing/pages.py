"""A page is pictures in their places. Measures are in points, from its top left corner."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from fastzip.model.shapes import Picture, Shape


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
    """A picture at `scale` points a square. If `turned`, it reads downwards from its corner."""

    picture: Picture
    left: float
    top: float
    scale: float = 1.0
    turned: bool = False


class Page(list[Placed]):
    def draw(self, *shapes: Shape) -> None:
        """Shapes that are measured in points."""
        self.append(Placed(Picture(0, 0, shapes), 0, 0))

    def shapes(self) -> Iterator[tuple[Shape, float]]:
        """Each shape, and the points in one of its units."""
        for picture, _, _, scale, _ in self:
            for shape in (*picture.shapes, *picture.top):
                yield shape, scale
