"""A board as shapes. Whatever the symbols, givens stand apart from a player's marks."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence

from fastzip.games.takuzu.puzzle import BLANK, Rows, Takuzu
from fastzip.model.looks import COLOUR, Look
from fastzip.model.marks import Link, Marks, Square, board_squares, square_mark
from fastzip.model.shapes import (
    Circle,
    Controls,
    Line,
    Picture,
    Point,
    Rect,
    Shape,
    Spot,
    Text,
    cross,
    frame,
    grid_lines,
    moved,
)

# The symbols that are not digits: the names of 0 and 1, and how a whole line of them is spelt.
_NAMED = {
    "suns": (("sun", "moon"), "☀☾"),
    "circles": (("white circle", "black circle"), "○●"),
}
_VALUE = re.compile(r"\b(?:((?:a|is|are|be|were|as|both|one|more) )|(?=[01]s))([01])(s?)\b")
_WHOLE_LINE = re.compile(r"\b[01]{4,}\b")
OFFERED_SYMBOLS: Mapping[str, str] = {"suns": "Suns and moons", "tiles": "0s and 1s"}


def picture(puzzle: Takuzu, marks: Marks, look: Look = COLOUR) -> Picture:
    shapes: list[Shape] = [
        Rect(col, row, 1, 1, fill="shade")
        for row, col in board_squares(puzzle.rows, puzzle.cols)
        if puzzle.givens[row][col] != BLANK and _symbols(look) != "tiles"
    ]
    shapes += [*grid_lines(puzzle.rows, puzzle.cols), frame(puzzle.rows, puzzle.cols)]
    for row, col in board_squares(puzzle.rows, puzzle.cols):
        given, mark = puzzle.givens[row][col], square_mark((row, col))
        if given != BLANK:
            shapes += moved(_token(given == "1", look, given=True), col, row)
        elif mark in marks:
            shapes += moved(_token(marks[mark], look, given=False), col, row)
    signs = [shape for link in puzzle.same for shape in _sign(link, look, alike=True)]
    signs += [shape for link in puzzle.differ for shape in _sign(link, look, alike=False)]
    return Picture(puzzle.cols, puzzle.rows, tuple(shapes), tuple(signs))


def controls(puzzle: Takuzu, look: Look = COLOUR) -> Controls:
    said: dict[Square, list[str]] = {each: [] for each in board_squares(puzzle.rows, puzzle.cols)}
    for relation, links in (("same as", puzzle.same), ("different from", puzzle.differ)):
        for one, other in links:
            said[one].append(f"{relation} {_place(other)}")
            said[other].append(f"{relation} {_place(one)}")
    spots, names = [], _names(look)
    for (row, col), signs in said.items():
        value = puzzle.givens[row][col]
        given = [] if value == BLANK else [f"given {names[int(value)]}"]
        label = ", ".join([_place((row, col)), *given, *signs])
        spots.append(Spot(square_mark((row, col)), col, row, label))
    yes, no = _token(True, look, given=False), _token(False, look, given=False)
    return Controls("squares", spots, yes, no, yes_name=names[1], no_name=names[0], first=False)


def _place(square: Square) -> str:
    return f"row {square[0] + 1} column {square[1] + 1}"


def reworded(text: str, look: Look) -> str:
    """Sentences are written with 0 and 1. What stands before one tells it from a row's number."""
    if _symbols(look) not in _NAMED:
        return text
    names, letters = _NAMED[_symbols(look)]

    def named(found: re.Match[str]) -> str:
        before, name = found[1] or "", names[int(found[2])]
        if found[3] or before in ("are ", "both "):
            return f"{before}{name}s"
        return f"{before}{'a ' * (before not in ('a ', 'one ', 'more '))}{name}"

    text = _WHOLE_LINE.sub(lambda found: found[0].translate(str.maketrans("01", letters)), text)
    return _VALUE.sub(named, text)


def _symbols(look: Look) -> str:
    return look.symbols.get(Takuzu.game, SYMBOLS[0])


def _names(look: Look) -> tuple[str, str]:
    return _NAMED[_symbols(look)][0] if _symbols(look) in _NAMED else ("0", "1")


def _token(value: bool, look: Look, *, given: bool) -> list[Shape]:
    return _TOKENS[_symbols(look)](value, look, given)


def _tile(value: bool, look: Look, given: bool) -> list[Shape]:
    """A 1 is a disc and a 0 a square. Givens are solid, and a player's marks open."""
    colour, tint = ("accent", "tint0") if value else ("second", "tint1")
    fill = colour if given else tint
    body = (
        Circle(0.5, 0.5, 0.315, fill, colour, 0.04)
        if value
        else Rect(0.215, 0.215, 0.57, 0.57, fill, colour, 0.04, radius=0.08)
    )
    size = 0.56 if look.large_type else 0.42
    return [body, Text(0.5, 0.5, f"{value:d}", size, "paper" if given else "ink", bold=given)]


def _digit(value: bool, look: Look, given: bool) -> list[Shape]:
    size = 0.66 if look.large_type else 0.56
    return [Text(0.5, 0.5, f"{value:d}", size, "ink" if given else "muted", bold=given)]


def _sun_or_moon(value: bool, look: Look, given: bool) -> list[Shape]:
    if not value:  # as in typed boards and on LinkedIn
        rays = (tuple(_around(0.5, 0.5, r, 45 * i) for r in (0.23, 0.3)) for i in range(8))
        disc = Circle(0.5, 0.5, 0.15, "tint0", "accent", 0.055)
        return [disc, *(Line(ray, "accent", 0.055) for ray in rays)]
    outer = [_around(0.51, 0.49, 0.27, 15 + 10 * i) for i in range(25)]
    inner = [_around(0.645, 0.355, 0.242, 240 - 10 * i) for i in range(22)]
    return [Line((*outer, *inner), "second", 0.02, fill="second", closed=True)]


def _circle(value: bool, look: Look, given: bool) -> list[Shape]:
    return [Circle(0.5, 0.5, 0.29 if given else 0.23, "ink" if value else "paper", "ink", 0.05)]


def _around(x: float, y: float, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return round(x + radius * math.cos(angle), 3), round(y + radius * math.sin(angle), 3)


_TOKENS = {"tiles": _tile, "digits": _digit, "suns": _sun_or_moon, "circles": _circle}
SYMBOLS: Sequence[str] = tuple(_TOKENS)


def _sign(link: Link, look: Look, *, alike: bool) -> list[Shape]:
    (row, col), (last_row, last_col) = link
    x, y = (col + last_col + 1) / 2, (row + last_row + 1) / 2
    grown = 1.3 if look.large_type else 1
    arm, gap = 0.09 * grown, 0.05 * grown
    bars = [Line(((x - arm, y + up), (x + arm, y + up)), "ink", 0.045) for up in (-gap, gap)]
    sign = bars if alike else cross(x, y, 0.075 * grown, "ink")
    return [Circle(x, y, 0.16 * grown, fill="paper"), *sign]


def answer_table(puzzle: Takuzu, answer: Rows) -> list[list[str]]:
    return []
