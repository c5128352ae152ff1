"""A board as shapes. Whatever the symbols, givens stand apart from a player's marks."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from fastzip.games.takuzu.puzzle import BLANK, Rows, Takuzu
from fastzip.games.takuzu.rules import symbol_of
from fastzip.language import later, say, speaking
from fastzip.model.looks import COLOUR, Look
from fastzip.model.marks import Link, Marks, board_squares, square_mark
from fastzip.model.names import place_name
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

_SAME = later("same as row {row} column {column}")
_DIFFERENT = later("different from row {row} column {column}")
OFFERED_SYMBOLS: Mapping[str, str] = {"suns": later("Suns and moons"), "tiles": later("0s and 1s")}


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
    with speaking(look=look):
        names = symbol_of(False), symbol_of(True)
    said = {each: [place_name(each)] for each in board_squares(puzzle.rows, puzzle.cols)}
    for (row, col), words in said.items():
        if (value := puzzle.givens[row][col]) != BLANK:
            words.append(say("given {kind}", kind=names[int(value)]))
    for sign, links in ((_SAME, puzzle.same), (_DIFFERENT, puzzle.differ)):
        for link in links:
            for one, (row, col) in (link, link[::-1]):
                said[one].append(say(sign, row=row + 1, column=col + 1))
    spots = [Spot(square_mark(at), at[1], at[0], ", ".join(words)) for at, words in said.items()]
    yes, no = _token(True, look, given=False), _token(False, look, given=False)
    return Controls("squares", spots, yes, no, str(names[1]), str(names[0]), first=False)


def _symbols(look: Look) -> str:
    return look.symbols.get(Takuzu.game, SYMBOLS[0])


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
