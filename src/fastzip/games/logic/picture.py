"""The staircase grid as a picture: a box for every two categories."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from unicodedata import combining, east_asian_width

from fastzip.games.logic.marks import pair_mark
from fastzip.games.logic.puzzle import Category, Logic
from fastzip.model.controls import Controls, Spot
from fastzip.model.marks import Marks
from fastzip.model.shapes import (
    TINTS,
    Line,
    Picture,
    Rect,
    Shape,
    Text,
    cross,
    frame,
    grid_lines,
    moved,
)

_TICK = (Line(((0.24, 0.54), (0.43, 0.73), (0.77, 0.29)), "accent", 0.13),)
_CROSS = tuple(cross(0.5, 0.5, 0.16))
_BAND = 0.56  # the strip that holds a category's name
_GAP = 0.14
_LABEL_SIZE, _SMALLEST_SIZE = 0.44, 0.2
_LETTER_WIDTH = 0.58
_WIDEST_LABEL = 2.3


def staircase(categories: int) -> list[tuple[int, list[int]]]:
    """From the top, each row of boxes: its category, and the categories of its columns."""
    rows = [0, *range(categories - 1, 1, -1)]
    return [(row, list(range(1, row or categories))) for row in rows]


def columns_taken(text: str) -> int:
    """The width of a text in a terminal's columns."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)


def _letters_taken(text: str) -> float:
    """The width of a text in average letters, as the fonts in use are proportional."""
    return columns_taken(text) + sum(0.7 if c in "mwMW" else 0.2 * c.isupper() for c in text)


def picture(puzzle: Logic, marks: Marks) -> Picture:
    categories, size = puzzle.size
    left, top = _margins(puzzle)
    shapes: list[Shape] = []
    frames: list[Shape] = []
    for down, (row, columns) in enumerate(staircase(categories)):
        y = top + down * size
        shapes += _heading(puzzle.categories[row], TINTS[row], y, left, upwards=False)
        for across, column in enumerate(columns):
            x = left + across * size
            if row == 0:
                shapes += _heading(puzzle.categories[column], TINTS[column], x, top, upwards=True)
            shapes += grid_lines(size, size, x, y)
            frames.append(frame(size, size, x, y))
    for spot in _spots(puzzle):
        if spot.mark in marks:
            shapes += moved(_TICK if marks[spot.mark] else _CROSS, spot.x, spot.y)
    side = (categories - 1) * size
    return Picture(left + side, top + side, tuple(shapes), tuple(frames))


def controls(puzzle: Logic) -> Controls:
    return Controls("squares", list(_spots(puzzle)), _TICK, _CROSS, "tick", "cross", first=False)


def _spots(puzzle: Logic) -> Iterator[Spot]:
    categories, size = puzzle.size
    left, top = _margins(puzzle)
    for down, (row, columns) in enumerate(staircase(categories)):
        for i, name in enumerate(puzzle.categories[row].items):
            for across, column in enumerate(columns):
                for j, other in enumerate(puzzle.categories[column].items):
                    x, y = left + across * size + j, top + down * size + i
                    yield Spot(pair_mark((row, i), (column, j)), x, y, f"{name} and {other}")


def _margins(puzzle: Logic) -> tuple[float, float]:
    first, second, *others = puzzle.categories
    return _margin([first, *others]), _margin([second, *others])


def _margin(categories: Sequence[Category]) -> float:
    letters = max(_letters_taken(name) for category in categories for name in category.items)
    label = min(_WIDEST_LABEL, letters * _LETTER_WIDTH * _LABEL_SIZE)
    return round(_BAND + label + 2 * _GAP, 2)


def _heading(
    category: Category, tint: str, start: float, margin: float, *, upwards: bool
) -> list[Shape]:
    """A category's name on a strip, and its items' labels, beside the rows or over the columns."""

    def place(inwards: float, along: float) -> tuple[float, float]:
        return (along, inwards) if upwards else (inwards, along)

    length = len(category.items)
    strip = Rect(*place(0, start + 0.05), *place(_BAND, length - 0.1), fill=tint, radius=0.1)
    (name,), size = _fitted(category.name, length - 0.4, 0.36, most_lines=1)
    centre = place(_BAND / 2, start + length / 2)
    shapes: list[Shape] = [strip, Text(*centre, name, size, bold=True, upwards=not upwards)]
    for index, item in enumerate(category.items):
        lines, size = _fitted(item, margin - _BAND - 2 * _GAP + 0.01, _LABEL_SIZE, most_lines=3)
        for number, line in enumerate(lines):
            along = start + index + 0.5 + (number - (len(lines) - 1) / 2) * 1.1 * size
            x, y = place(margin - _GAP, along)
            shapes.append(
                Text(x, y, line, size, anchor="start" if upwards else "end", upwards=upwards)
            )
    return shapes


def _fitted(text: str, room: float, size: float, most_lines: int) -> tuple[list[str], float]:
    """A label's lines and the largest size at which they fit. Only a very long one is cut."""
    wide = max(1.0, _letters_taken(text) / len(text))
    while True:
        letters = max(2, int(room / (size * _LETTER_WIDTH * wide)))
        fitting = min(most_lines, int(0.95 / (1.1 * size)))
        lines = textwrap.wrap(text, letters, break_long_words=size < 0.25)
        if len(lines) <= fitting and max(map(len, lines)) <= letters:
            return lines, size
        if size <= _SMALLEST_SIZE:
            return [*lines[: fitting - 1], f"{lines[fitting - 1][: letters - 1]}…"], size
        size = round(size - 0.02, 2)
