"""A picture is a list of shapes. One unit is one square; y grows downwards.

Colours are names in PALETTE, so that a page can swap them for a dark theme.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Point = tuple[float, float]

# name: (light, dark)
PALETTE = {
    "paper": ("#ffffff", "#23272e"),
    "ink": ("#1f2430", "#e9ebef"),
    "muted": ("#6b7280", "#a3aab5"),
    "grid": ("#cfd4dc", "#474e5a"),
    "shade": ("#eceef2", "#31363f"),
    "accent": ("#e8710a", "#f59440"),
    "second": ("#2563b8", "#7fb0f5"),
    "focus": ("#ffe9a3", "#65561e"),
    "mistake": ("#c62828", "#ff8a80"),
    "tint0": ("#ffd9b3", "#a3551a"),
    "tint1": ("#c5dcfa", "#2c5fae"),
    "tint2": ("#cdebc0", "#27713c"),
    "tint3": ("#e2d2f5", "#6f48b3"),
    "tint4": ("#fbf0a6", "#86720a"),
    "tint5": ("#f9c9cf", "#a5343f"),
    "tint6": ("#bfeae6", "#11757c"),
    "tint7": ("#e3e1dc", "#5c6068"),
    "tint8": ("#f5d3ee", "#a3458a"),
    "tint9": ("#dfe8a9", "#5a7d14"),
}
TINTS = tuple(name for name in PALETTE if name.startswith("tint"))


@dataclass(frozen=True, slots=True)
class Rect:
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.03
    radius: float = 0.0


@dataclass(frozen=True, slots=True)
class Circle:
    x: float
    y: float
    radius: float
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.03


@dataclass(frozen=True, slots=True)
class Line:
    """Joined straight segments with round corners; a polygon when `closed`."""

    points: tuple[Point, ...]
    stroke: str | None = "ink"
    weight: float = 0.03
    fill: str | None = None
    closed: bool = False
    cap: Literal["round", "butt", "square"] = "round"


@dataclass(frozen=True, slots=True)
class Text:
    """One line, centred vertically on y. `upwards` turns it to read from bottom to top."""

    x: float
    y: float
    text: str
    size: float = 0.45
    fill: str = "ink"
    anchor: Literal["start", "middle", "end"] = "middle"
    bold: bool = False
    upwards: bool = False


Shape = Rect | Circle | Line | Text


@dataclass(frozen=True, slots=True)
class Picture:
    """Shapes within (0, 0) to (width, height); the writers add a margin.

    A player's marks are drawn between `shapes` and `top`.
    """

    width: float
    height: float
    shapes: tuple[Shape, ...]
    top: tuple[Shape, ...] = ()


def moved(shapes: Iterable[Shape], right: float, down: float) -> list[Shape]:
    """The shapes, shifted."""
    return [
        replace(shape, points=tuple((x + right, y + down) for x, y in shape.points))
        if isinstance(shape, Line)
        else replace(shape, x=shape.x + right, y=shape.y + down)
        for shape in shapes
    ]


def grid_lines(rows: int, cols: int, left: float = 0, top: float = 0) -> list[Shape]:
    """The thin lines between a board's squares."""
    across = [((left, top + row), (left + cols, top + row)) for row in range(1, rows)]
    down = [((left + col, top), (left + col, top + rows)) for col in range(1, cols)]
    return [Line(points, "grid", 0.025, cap="butt") for points in across + down]


def frame(rows: int, cols: int, left: float = 0, top: float = 0) -> Rect:
    """A board's outer edge."""
    return Rect(left, top, cols, rows, stroke="ink", weight=0.07, radius=0.04)


def cross(x: float, y: float, arm: float = 0.13, colour: str = "muted") -> list[Shape]:
    """The x that says "not here", centred on a point."""
    return [
        Line(((x - arm, y - slope * arm), (x + arm, y + slope * arm)), colour, 0.05)
        for slope in (1, -1)
    ]


def tiled(pictures: Sequence[Picture], across: int, gap: float = 0.8) -> Picture:
    """Pictures in rows of `across`, as one picture."""
    width = max(picture.width for picture in pictures) + gap
    shapes: list[Shape] = []
    top = 0.0
    for start in range(0, len(pictures), across):
        row = pictures[start : start + across]
        for column, picture in enumerate(row):
            shapes += moved((*picture.shapes, *picture.top), column * width, top)
        top += max(picture.height for picture in row) + gap
    return Picture(min(across, len(pictures)) * width - gap, top - gap, tuple(shapes))


def smallest_type(picture: Picture) -> float:
    """The size of the picture's smallest text; infinite if it has none."""
    texts = (shape for shape in (*picture.shapes, *picture.top) if isinstance(shape, Text))
    return min((text.size for text in texts), default=float("inf"))


class Spot(NamedTuple):
    """A unit square of the picture, by its top left corner. `label` is read to a blind player."""

    mark: str
    x: float
    y: float
    label: str


@dataclass(frozen=True, slots=True)
class Controls:
    """How a puzzle is played.

    In "squares" mode a player sets each spot's mark. In "links" mode a player also joins
    neighbouring spots, and in "trail" mode only draws one line from the spot `start`.
    `yes` and `no` are drawn within a unit square. A tap gives the value `first`, then the other.
    `exits` are where the line leaves the board: a spot, and the way right and down from it.
    """

    mode: Literal["squares", "links", "trail"]
    spots: Sequence[Spot]
    yes: Sequence[Shape] = ()
    no: Sequence[Shape] = ()
    yes_name: str = "yes"
    no_name: str = "no"
    first: bool = True
    start: str | None = None
    exits: Sequence[tuple[str, int, int]] = ()
