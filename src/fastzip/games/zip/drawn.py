"""Boards drawn with characters, written and read.

┏━━━┯━━━┯━━━┓    The joints of the top line fix the columns.
┃ 1───╮   S ┃    A line along the edge between two squares is a wall;
┠     │  ━━━┨    one across that edge is the trail, which reading ignores.
┃███  ╰───2 ┃    S and T are straight and turn signs.
┗━━━┷━━━┷━━━┛
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from fastzip.errors import InvalidInput, brief
from fastzip.games.zip.picture import crossed_out
from fastzip.games.zip.puzzle import Zip
from fastzip.games.zip.rules import joins_of
from fastzip.games.zip.typed import puzzle_from, resemblance
from fastzip.model.fields import MAX_SIDE
from fastzip.model.marks import Link, Marks, Square
from fastzip.model.source import Line, Match, Source
from fastzip.reading.grid import MOST_TITLE_LINES, TOO_LARGE, Row

# By the directions joined: north 1, east 2, south 4, west 8.
_TRAIL = "·╵╶╰╷│╭├╴╯─┴╮┤┬┼"
_TOP = re.compile(r" *+[+┏┌╔](?:[-=━─═]++[+┯┳┬╤╦┓┐╗])++")
_JOINT = re.compile(r"[^-=━─═ ]")
_THIN, _THICK = "thin", "thick"
_UPRIGHT = {**dict.fromkeys("|│", _THIN), **dict.fromkeys("┃║#", _THICK)}
_LEVEL = {**dict.fromkeys("-─_", _THIN), **dict.fromkeys("━═=#", _THICK)}
_WIDEST = 20 * MAX_SIDE


def text(puzzle: Zip, marks: Marks) -> str:
    labels = {square: str(number) for number, square in enumerate(puzzle.numbers, 1)}
    for squares, letter in ((puzzle.straights, "S"), (puzzle.turns, "T")):
        labels.update({square: labels.get(square, "") + letter for square in squares})
    width = 3 if max(map(len, labels.values())) < 3 else 5
    canvas = _Canvas(puzzle.rows, puzzle.cols, width)
    for square, others in joins_of(marks).items():
        canvas.draw_trail(square, others)
    for link in crossed_out(puzzle, marks):
        canvas.draw_between(link, "×", "×")
    for wall in puzzle.walls:
        canvas.draw_between(wall, "┃", "━" * width)
    for square, label in {**labels, **dict.fromkeys(puzzle.holes, "█" * width)}.items():
        canvas.write(*canvas.centre(square), label)
    return "\n".join(map("".join, canvas.lines))


class _Canvas:
    def __init__(self, rows: int, cols: int, width: int) -> None:
        self.pitch = width + 1
        squares = "┃" + " ".join(["·".center(width)] * cols) + "┃"
        gap = "┠" + " " * (cols * self.pitch - 1) + "┨"
        rule = ["━" * width] * cols
        inside = [squares, gap] * rows
        lines = [f"┏{'┯'.join(rule)}┓", *inside[:-1], f"┗{'┷'.join(rule)}┛"]
        self.lines = [list(line) for line in lines]

    def centre(self, square: Square) -> tuple[int, int]:
        return 2 * square[0] + 1, square[1] * self.pitch + self.pitch // 2

    def write(self, y: int, x: int, word: str) -> None:
        left = x - len(word) // 2
        self.lines[y][left : left + len(word)] = word

    def draw_between(self, link: Link, beside: str, below: str) -> None:
        (y1, x1), (y2, x2) = map(self.centre, link)
        self.write((y1 + y2) // 2, (x1 + x2) // 2, beside if y1 == y2 else below)

    def draw_trail(self, square: Square, others: list[Square]) -> None:
        row, col = square
        around = ((row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1))
        directions = sum(1 << around.index(other) for other in others)
        self.write(*self.centre(square), _TRAIL[directions])
        for other in others:
            self.draw_between((square, other), "─" * (self.pitch - 1), "│")


def is_drawn(source: Source) -> bool:
    return source.data is None and _top_of(source) is not None


def recognise_drawn(source: Source) -> Match:
    try:
        read_drawn(source)
    except InvalidInput:
        inside = source.lines[(_top_of(source) or 0) + 1 :][: 2 * MAX_SIDE]
        words = re.findall(r"\w+|\.+|·", " ".join(line.text[:_WIDEST] for line in inside))
        return resemblance(words)
    return Match.CERTAIN


def read_drawn(source: Source) -> Zip:
    return puzzle_from(*cells_and_walls(source))


def cells_and_walls(source: Source) -> tuple[list[Row], list[Link]]:
    top, *lines = source.lines[_top_of(source) :]
    if len(top.text) > _WIDEST or len(lines) > 4 * MAX_SIDE:
        raise InvalidInput(TOO_LARGE, line=top.number)
    edges = [joint.start() for joint in _JOINT.finditer(top.text)]
    bands = list(_bands(lines, edges))
    rows = [Row(line.number, _cells(line, edges)) for line, _ in bands]
    strokes: dict[Link, str | None] = {}
    for row, (line, below) in enumerate(bands):
        for col, (left, right) in enumerate(pairwise(edges)):
            if right != edges[-1]:
                strokes[(row, col), (row, col + 1)] = _stroke(line, right, right + 1, _UPRIGHT)
            if row + 1 < len(bands):
                strokes[(row, col), (row + 1, col)] = _stroke(below, left + 1, right, _LEVEL)
    # Where every edge is drawn, the thin lines are only a table's rules.
    wall_kinds = (_THICK,) if all(strokes.values()) else (_THIN, _THICK)
    return rows, [link for link, stroke in strokes.items() if stroke in wall_kinds]


def _top_of(source: Source) -> int | None:
    heads = source.lines[:MOST_TITLE_LINES]
    return next((i for i, line in enumerate(heads) if _is_top(line.text)), None)


def _is_top(text: str) -> bool:
    """A long edge without joints is only a frame round a typed grid."""
    return bool(_TOP.fullmatch(text)) and (
        len(_JOINT.findall(text)) > 2 or "┏" in text or len(text.strip()) < 8
    )


def _bands(lines: list[Line], edges: list[int]) -> Iterator[tuple[Line, Line]]:
    """Each line of squares, with the line of edges below it."""
    if len(lines) % 2:
        message = "the drawing must end with its bottom edge, and have a line of edges between rows"
        raise InvalidInput(message, line=lines[-1].number)
    for line, below in zip(lines[::2], lines[1::2], strict=True):
        for each in (line, below):
            if len(each.text) != edges[-1] + 1 or each.text[: edges[0]].strip():
                raise InvalidInput("this line is not as wide as the top edge", line=each.number)
        yield line, below
    if lines and not all(_stroke(lines[-1], a + 1, b, _LEVEL) for a, b in pairwise(edges)):
        raise InvalidInput("the drawing's bottom edge is missing", line=lines[-1].number)


def _cells(line: Line, edges: list[int]) -> tuple[str, ...]:
    return tuple(line.text[left + 1 : right].strip(f" {_TRAIL}") for left, right in pairwise(edges))


def _stroke(line: Line, start: int, stop: int, walls: dict[str, str]) -> str | None:
    """How the edge between two squares is drawn, if it is."""
    across = "─" if walls is _UPRIGHT else "│"
    drawn = line.text[start:stop].strip(f" ×{across}")
    if any(character not in walls for character in drawn):
        message = f"{brief(drawn)} is on the edge between two squares, but is not a wall"
        raise InvalidInput(f"{message} (column {start + 1})", line=line.number)
    return walls[drawn[0]] if drawn else None
