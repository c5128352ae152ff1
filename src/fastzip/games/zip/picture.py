"""A Zip board as shapes, and how a player draws on it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from fastzip.games.zip import rules
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.rules import given_marks
from fastzip.language import later, say
from fastzip.model.looks import COLOUR, Look
from fastzip.model.marks import Link, Marks, Square, link_mark, square_mark, squares_of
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
)

_TRAIL_WEIGHT = 0.3
_WALL_WEIGHT = 0.14
_SIDES = (
    *((later("wall above"), -1, 0), (later("wall on the left"), 0, -1)),
    *((later("wall on the right"), 0, 1), (later("wall below"), 1, 0)),
)
SYMBOLS: Sequence[str] = ()
OFFERED_SYMBOLS: Mapping[str, str] = {}


def picture(puzzle: Zip, marks: Marks, look: Look = COLOUR) -> Picture:
    shapes = [
        *(shape for hole in puzzle.holes for shape in _hole(hole)),
        *grid_lines(puzzle.rows, puzzle.cols),
        *(
            Line(tuple(map(_centre, piece)), "accent", _TRAIL_WEIGHT)
            for piece in rules.pieces(rules.joins_of(marks))
        ),
        *(arm for link in crossed_out(puzzle, marks) for arm in cross(*_middle(link), 0.08)),
    ]
    top = [frame(puzzle.rows, puzzle.cols), *map(_wall, puzzle.walls), *_clues(puzzle, look)]
    return Picture(puzzle.cols, puzzle.rows, tuple(shapes), tuple(top))


def crossed_out(puzzle: Zip, marks: Marks) -> list[Link]:
    """The links ruled out, but for those where a wall or a full square shows it already."""
    joins, walls = rules.joins_of(marks), given_marks(puzzle)
    full = {each for each in joins if len(joins[each]) >= rules.links_needed(puzzle, each)}
    closed = (squares_of(mark) for mark, value in marks.items() if not value and mark not in walls)
    return [(one, other) for one, other in closed if one not in full and other not in full]


def controls(puzzle: Zip, look: Look = COLOUR) -> Controls:
    clues = {square: [say("number {n}", n=n)] for n, square in enumerate(puzzle.numbers, 1)}
    for squares, duty in ((puzzle.straights, say("go straight")), (puzzle.turns, say("turn"))):
        for square in squares:
            clues.setdefault(square, []).append(duty)
    walls = given_marks(puzzle)
    spots = []
    for square in rules.playable_squares(puzzle):
        row, col = square
        walled = [
            say(side)
            for side, down, right in _SIDES
            if link_mark(square, (row + down, col + right)) in walls
        ]
        label = ", ".join([place_name(square), *clues.get(square, ()), *walled])
        spots.append(Spot(square_mark(square), col, row, label))
    start = square_mark(puzzle.numbers[0])
    return Controls("trail", spots, yes_name=say("joined"), no_name=say("not joined"), start=start)


def _clues(puzzle: Zip, look: Look) -> Iterator[Shape]:
    large = (0.38, 0.6) if len(puzzle.numbers) < 10 else (0.43, 0.54)
    radius, largest = large if look.large_type else (0.33, 0.4)
    digits_width = 1.14 if look.large_type else 0.76
    for number, square in enumerate(puzzle.numbers, 1):
        x, y = _centre(square)
        yield Circle(x, y, radius, fill="ink", stroke="paper", weight=0.04)
        size = min(largest, digits_width / len(str(number)))
        yield Text(x, y, str(number), size, "paper", bold=True)
    numbered, shoulder = set(puzzle.numbers), 0.34 if look.large_type else 0.28
    for squares, sign in ((puzzle.straights, _plus), (puzzle.turns, _diamond)):
        for square in squares:
            x, y = _centre(square)
            # Beside a number, the sign is a badge on its shoulder.
            badge = square in numbered
            yield from sign(x + shoulder, y - shoulder, 0.17) if badge else sign(x, y, 0.25)


def _plus(x: float, y: float, radius: float) -> list[Shape]:
    arm, weight = 0.55 * radius, 0.26 * radius
    return [
        Circle(x, y, radius, fill="paper", stroke="second", weight=0.04),
        Line(((x - arm, y), (x + arm, y)), "second", weight),
        Line(((x, y - arm), (x, y + arm)), "second", weight),
    ]


def _diamond(x: float, y: float, radius: float) -> list[Shape]:
    reach = 1.1 * radius
    corners = ((x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y))
    return [Line(corners, "paper", 0.04, fill="second", closed=True)]


def _hole(square: Square) -> Iterator[Shape]:
    y, x = square
    yield Rect(x, y, 1, 1, fill="grid")
    for stripe in range(1, 8):
        near, far = max(0, stripe / 4 - 1), min(1, stripe / 4)
        yield Line(((x + near, y + far), (x + far, y + near)), "muted", 0.025, cap="butt")


def _wall(link: Link) -> Line:
    (row, _), (y, x) = link
    return Line(((x, y), (x, y + 1) if row == y else (x + 1, y)), "ink", _WALL_WEIGHT)


def _centre(square: Square) -> Point:
    return square[1] + 0.5, square[0] + 0.5


def _middle(link: Link) -> Point:
    (x1, y1), (x2, y2) = map(_centre, link)
    return (x1 + x2) / 2, (y1 + y2) / 2


def answer_table(puzzle: Zip, answer: Trail) -> list[list[str]]:
    return []
