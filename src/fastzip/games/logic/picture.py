"""The staircase grid as a picture: a box for every two categories."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from unicodedata import combining, east_asian_width

from fastzip.games.logic.marks import pair_mark
from fastzip.games.logic.puzzle import Arrangement, Category, Logic
from fastzip.language import all_of, say
from fastzip.model.looks import COLOUR, Look
from fastzip.model.marks import Marks
from fastzip.model.shapes import (
    TINTS,
    Controls,
    Line,
    Picture,
    Rect,
    Shape,
    Spot,
    Text,
    cross,
    frame,
    grid_lines,
    moved,
)

_TICK = (Line(((0.24, 0.54), (0.43, 0.73), (0.77, 0.29)), "accent", 0.13),)
_CROSS = tuple(cross(0.5, 0.5, 0.16))
_GAP = 0.14
_LETTER_WIDTH = 0.58
# In large type, a longer label is set on two lines, at the size of which two fit a square.
_LONGEST_LINE, _TWO_LINES = 22, 0.43
SYMBOLS: Sequence[str] = ()
OFFERED_SYMBOLS: Mapping[str, str] = {}


class _Lettering(NamedTuple):
    """The sizes of the labels, in squares."""

    band: float  # the strip that holds a category's name
    name: float
    item: float
    smallest: float
    widest_item: float


def _lettering(puzzle: Logic, look: Look) -> _Lettering:
    if not look.large_type:
        return _Lettering(0.56, 0.36, 0.44, 0.2, 2.3)
    # A grid of few squares is printed with large ones, so its type may be a smaller share of them.
    categories, size = puzzle.size
    side = (categories - 1) * size
    letters = 0.82 if side > 20 else min(0.68, round(0.042 * (side + 4), 2))
    longest_item = max(_letters_taken(item) for each in puzzle.categories for item in each.items)
    widest = 14 * letters
    if longest_item > _LONGEST_LINE:
        letters = min(letters, _TWO_LINES)
        widest = min(longest_item / 2 + 6, 32) * _LETTER_WIDTH * letters
    longest = max(_letters_taken(category.name) for category in puzzle.categories)
    lines = 1 if longest * _LETTER_WIDTH * letters <= size - 0.4 else 2
    return _Lettering(0.2 + 1.1 * letters * lines, letters, letters, letters, widest)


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


def _wideness(text: str) -> float:
    return max(1.0, _letters_taken(text) / len(text))


def picture(puzzle: Logic, marks: Marks, look: Look = COLOUR) -> Picture:
    categories, size = puzzle.size
    lettering = _lettering(puzzle, look)
    left, top = _margins(puzzle, lettering)
    tints = TINTS if look.tints else ("shade",) * categories
    shapes: list[Shape] = []
    frames: list[Shape] = []
    for down, (row, columns) in enumerate(staircase(categories)):
        y = top + down * size
        shapes += _heading(puzzle.categories[row], tints[row], y, left, lettering, upwards=False)
        for across, column in enumerate(columns):
            x = left + across * size
            if row == 0:
                category = puzzle.categories[column]
                shapes += _heading(category, tints[column], x, top, lettering, upwards=True)
            shapes += grid_lines(size, size, x, y)
            frames.append(frame(size, size, x, y))
    for spot in _spots(puzzle, look):
        if spot.mark in marks:
            shapes += moved(_TICK if marks[spot.mark] else _CROSS, spot.x, spot.y)
    side = (categories - 1) * size
    return Picture(left + side, top + side, tuple(shapes), tuple(frames))


def controls(puzzle: Logic, look: Look = COLOUR) -> Controls:
    return Controls(
        "squares", list(_spots(puzzle, look)), _TICK, _CROSS, say("tick"), say("cross"), first=False
    )


def answer_table(puzzle: Logic, answer: Arrangement) -> list[list[str]]:
    rows = (
        [each.items[i] for each, i in zip(puzzle.categories, row, strict=True)] for row in answer
    )
    return [[category.name for category in puzzle.categories], *rows]


def _spots(puzzle: Logic, look: Look) -> Iterator[Spot]:
    categories, size = puzzle.size
    left, top = _margins(puzzle, _lettering(puzzle, look))
    for down, (row, columns) in enumerate(staircase(categories)):
        for i, name in enumerate(puzzle.categories[row].items):
            for across, column in enumerate(columns):
                for j, other in enumerate(puzzle.categories[column].items):
                    x, y = left + across * size + j, top + down * size + i
                    yield Spot(pair_mark((row, i), (column, j)), x, y, all_of([name, other]))


def _margins(puzzle: Logic, lettering: _Lettering) -> tuple[float, float]:
    first, second, *others = puzzle.categories
    return _margin([first, *others], lettering), _margin([second, *others], lettering)


def _margin(categories: Sequence[Category], lettering: _Lettering) -> float:
    letters = max(_letters_taken(name) for category in categories for name in category.items)
    label = min(lettering.widest_item, letters * _LETTER_WIDTH * lettering.item)
    return round(lettering.band + label + 2 * _GAP, 2)


def _heading(
    category: Category,
    tint: str,
    start: float,
    margin: float,
    lettering: _Lettering,
    *,
    upwards: bool,
) -> list[Shape]:
    """A category's name on a strip, and its items' labels, beside the rows or over the columns."""

    def place(inwards: float, along: float) -> tuple[float, float]:
        return (along, inwards) if upwards else (inwards, along)

    length = len(category.items)
    strip = Rect(
        *place(0, start + 0.05), *place(lettering.band, length - 0.1), fill=tint, radius=0.1
    )
    shapes: list[Shape] = [strip]
    most_lines = int(lettering.band / (1.1 * lettering.name))
    # A long word shrinks by up to a third, rather than break.
    letters = max(map(len, category.name.split())) * _LETTER_WIDTH * _wideness(category.name)
    whole = int(100 * (length - 0.4) / letters) / 100
    largest = whole if 0.67 * lettering.smallest < whole < lettering.smallest else lettering.name
    smallest = min(largest, lettering.smallest)
    lines, size = _fitted(category.name, length - 0.4, largest, smallest, most_lines)
    for line, offset in _stacked(lines, size):
        centre = place(lettering.band / 2 + offset, start + length / 2)
        shapes.append(Text(*centre, line, size, bold=True, upwards=not upwards))
    room = margin - lettering.band - 2 * _GAP + 0.01
    for index, item in enumerate(category.items):
        lines, size = _fitted(item, room, lettering.item, lettering.smallest)
        for line, offset in _stacked(lines, size):
            x, y = place(margin - _GAP, start + index + 0.5 + offset)
            shapes.append(
                Text(x, y, line, size, anchor="start" if upwards else "end", upwards=upwards)
            )
    return shapes


def _stacked(lines: list[str], size: float) -> Iterator[tuple[str, float]]:
    """Each line, and its distance from the middle of them all."""
    for number, line in enumerate(lines):
        yield line, (number - (len(lines) - 1) / 2) * 1.1 * size


def _fitted(
    text: str, room: float, size: float, smallest: float, most_lines: int = 0
) -> tuple[list[str], float]:
    """A label's lines and the largest size at which they fit. Only a very long one is cut.

    Without `most_lines`, it takes as many as one square has room for.
    """
    wide = _wideness(text)
    while True:
        letters = max(2, int(room / (size * _LETTER_WIDTH * wide)))
        fitting = most_lines or min(3, int(0.95 / (1.1 * size)))
        lines = textwrap.wrap(text, letters, break_long_words=size < smallest + 0.05)
        if len(lines) <= fitting and max(map(len, lines)) <= letters:
            return lines, size
        if size <= smallest:
            return [*lines[: fitting - 1], f"{lines[fitting - 1][: letters - 1]}…"], size
        size = round(size - 0.02, 2)
