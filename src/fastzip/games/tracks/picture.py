"""The board drawn as a railway: rails on sleepers, with the totals along two edges."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import cos, pi, sin

from fastzip.games.tracks.puzzle import STEPS, End, Track, Tracks, beside
from fastzip.games.tracks.rules import given_marks, joined_sides
from fastzip.language import later, say
from fastzip.model.looks import COLOUR, Look
from fastzip.model.marks import Marks, board_squares, square_mark, squares_of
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

_HALF_GAUGE = 0.135
_HALF_SLEEPER = 0.25
_CURVE_SEGMENTS = 8
_CURVE_SLEEPERS = (1 / 6, 1 / 2, 5 / 6)
_TOTALS = 0.7  # the depth of a strip of totals
_STATION = 0.88  # the depth that an end takes beside the board
# Every side has room for an end, so that all boards of one size are drawn alike.
_LEFT, _TOP = _STATION, _STATION + _TOTALS
_MAYBE = (Text(0.5, 0.5, "?", 0.5, "accent", bold=True),)
_EMPTY = tuple(cross(0.5, 0.5))
_ENDS = {
    "N": later("end {letter} at the top"),
    "E": later("end {letter} at the right"),
    "S": later("end {letter} at the bottom"),
    "W": later("end {letter} at the left"),
}
_PIECES = {
    "NE": later("given track from top to right"),
    "NS": later("given track from top to bottom"),
    "NW": later("given track from top to left"),
    "ES": later("given track from right to bottom"),
    "EW": later("given track from right to left"),
    "SW": later("given track from bottom to left"),
}
SYMBOLS: Sequence[str] = ()
OFFERED_SYMBOLS: Mapping[str, str] = {}


def picture(puzzle: Tracks, marks: Marks, look: Look = COLOUR) -> Picture:
    rows, cols = puzzle.rows, puzzle.cols
    shapes: list[Shape] = [Rect(col, row, 1, 1, fill="shade") for (row, col), _ in puzzle.pieces]
    shapes += [*grid_lines(rows, cols), frame(rows, cols), *_totals(puzzle, look)]
    shapes += _player_marks(puzzle, marks)
    top: list[Shape] = []
    for (row, col), sides in puzzle.pieces:
        top += moved(_rails(sides, "ink"), col, row)
    for end, letter in zip(puzzle.ends, "AB", strict=True):
        top += _station(end, letter, look)
    around = 2 * _STATION + _TOTALS
    return Picture(
        cols + around,
        rows + around,
        tuple(moved(shapes, _LEFT, _TOP)),
        tuple(moved(top, _LEFT, _TOP)),
    )


def _totals(puzzle: Tracks, look: Look) -> Iterator[Shape]:
    """Above and on the right: next to the board, unless an end is in the way on that side."""
    size, sides = 0.6 if look.large_type else 0.48, {end.side for end in puzzle.ends}
    above, beyond = (_TOTALS - 0.25 + (_STATION - 0.08) * (side in sides) for side in "NE")
    for col, total in enumerate(puzzle.col_totals):
        if total is not None:
            yield Text(col + 0.5, -above, str(total), size, bold=True)
    for row, total in enumerate(puzzle.row_totals):
        if total is not None:
            yield Text(puzzle.cols + beyond, row + 0.5, str(total), size, bold=True)


def _player_marks(puzzle: Tracks, marks: Marks) -> Iterator[Shape]:
    if not marks:
        return
    given = given_marks(puzzle)
    known, pieces = {**given, **marks}, dict(puzzle.pieces)
    for square in board_squares(puzzle.rows, puzzle.cols):
        if square in pieces:
            continue
        if sides := joined_sides(puzzle, known, square):
            yield from moved(_rails(sides, "accent"), square[1], square[0])
        elif (value := known.get(square_mark(square))) is not None:
            yield from moved(_MAYBE if value else _EMPTY, square[1], square[0])
    for mark, value in marks.items():
        if "-" in mark and not value and mark not in given:
            one, other = squares_of(mark)
            yield from cross((one[1] + other[1] + 1) / 2, (one[0] + other[0] + 1) / 2, 0.07)


@cache
def _rails(sides: str, colour: str) -> tuple[Shape, ...]:
    """The track in a unit square. Anything but two sides is drawn as stubs towards the middle."""
    if len(sides) != 2:
        return tuple(shape for side in sides for shape in _stub(side, 0.5, 0.12, colour))
    if sides in ("NS", "EW"):
        return _stub(sides[0], 0.5, -0.5, colour)
    return _curve(sides, colour)


def _curve(sides: str, colour: str) -> tuple[Shape, ...]:
    """A quarter circle round the corner between two sides."""
    down, right = beside(STEPS[sides[0]], sides[1])

    def point(share: float, offset: float) -> Point:
        angle, radius = share * pi / 2, 0.5 + offset
        return 0.5 + right * (0.5 - radius * cos(angle)), 0.5 + down * (0.5 - radius * sin(angle))

    shares = [i / _CURVE_SEGMENTS for i in range(_CURVE_SEGMENTS + 1)]
    return (
        *(_sleeper(point(at, -_HALF_SLEEPER), point(at, _HALF_SLEEPER)) for at in _CURVE_SLEEPERS),
        *(
            _rail(tuple(point(share, offset) for share in shares), colour)
            for offset in (-_HALF_GAUGE, _HALF_GAUGE)
        ),
    )


def _stub(side: str, start: float, stop: float, colour: str) -> tuple[Shape, ...]:
    """Straight track between two distances from a unit square's middle towards one side."""
    down, right = STEPS[side]

    def point(along: float, offset: float) -> Point:
        return 0.5 + right * along + down * offset, 0.5 + down * along + right * offset

    sleepers = [start - 0.125 - 0.25 * i for i in range(round((start - stop) / 0.25))]
    return (
        *(_sleeper(point(at, -_HALF_SLEEPER), point(at, _HALF_SLEEPER)) for at in sleepers),
        *(
            _rail((point(start, offset), point(stop, offset)), colour)
            for offset in (-_HALF_GAUGE, _HALF_GAUGE)
        ),
    )


def _sleeper(one: Point, other: Point) -> Line:
    return Line((one, other), "muted", 0.075, cap="butt")


def _rail(points: tuple[Point, ...], colour: str) -> Line:
    return Line(points, colour, 0.065)


def _station(end: End, letter: str, look: Look) -> list[Shape]:
    """A short length of track outside the board, and its letter."""
    down, right = STEPS[end.side]
    reach, radius, size = (1.0, 0.38, 0.58) if look.large_type else (1.06, 0.28, 0.36)
    x, y = 0.5 + reach * right, 0.5 + reach * down
    shapes = (
        *_stub(end.side, 0.82, 0.5, "ink"),
        Circle(x, y, radius, fill="ink"),
        Text(x, y, letter, size, "paper", bold=True),
    )
    return moved(shapes, end.at[1], end.at[0])


def controls(puzzle: Tracks, look: Look = COLOUR) -> Controls:
    pieces, spots = dict(puzzle.pieces), []
    for row, col in board_squares(puzzle.rows, puzzle.cols):
        across, down = puzzle.row_totals[row], puzzle.col_totals[col]
        words = [
            say("row {row}", row=row + 1)
            if across is None
            else say("row {row} (total {total})", row=row + 1, total=across),
            say("column {column}", column=col + 1)
            if down is None
            else say("column {column} (total {total})", column=col + 1, total=down),
        ]
        for (at, side), letter in zip(puzzle.ends, "AB", strict=True):
            if at == (row, col):
                words.append(say(_ENDS[side], letter=letter))
        if sides := pieces.get((row, col)):
            words.append(say(_PIECES[sides]))
        spots.append(Spot(square_mark((row, col)), _LEFT + col, _TOP + row, ", ".join(words)))
    exits = [(square_mark(at), STEPS[side][1], STEPS[side][0]) for at, side in puzzle.ends]
    yes, no = say("track"), say("empty")
    return Controls("links", spots, _MAYBE, _EMPTY, yes, no, first=False, exits=exits)


def answer_table(puzzle: Tracks, answer: Track) -> list[list[str]]:
    return []
