"""Walls typed among a grid's squares: a bar between two, and a dash on a line below one.

1 .|. .
  -
. . 2 .
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from fastzip.errors import InvalidInput
from fastzip.model.marks import Link
from fastzip.model.source import Line

_BARS, _DASHES = "|│┃", "-_=–—─━"
_BAR = re.compile(f"[{_BARS}]")
_STROKE = re.compile(f"[{_DASHES}]+")
_SQUARE = re.compile(rf"[^\s{_BARS}]+")
_SIDE_BY_SIDE = re.compile(rf"[^\s{_BARS}] ++[^\s{_BARS}]")

_Span = tuple[int, int]


class WallError(InvalidInput):
    """A slip among the walls of a grid whose squares could be read."""


def without_walls(lines: Sequence[Line]) -> dict[int, str] | None:
    """The text of each row as it would be without walls, or None if the lines have none."""
    if any(separator in text for _, text in lines for separator in "\t;,"):
        return None
    rows = {number: text for number, text in lines if text.strip(f" +{_BARS}{_DASHES}")}
    inner = [text.strip(f" {_BARS}") for text in rows.values()]
    is_spaced = any(map(_SIDE_BY_SIDE.search, inner))
    is_packed = not is_spaced and any(
        re.search(r"\.[.\d]|\d\.", text) and " " not in text for text in inner
    )
    if not is_spaced and not is_packed:
        return None  # a table, which has a bar between every two squares
    width = max(_count(text, is_packed) for text in inner)
    has_walls = any(map(_BAR.search, inner))
    blanks = set("".join(inner))
    first, last = min(rows), max(rows)
    for number, text in lines:
        strokes = _STROKE.findall(text)
        if number in rows or not strokes:
            continue
        # Dashes are blanks where the rows use them so, or where they make a whole row.
        if strokes[0][0] in blanks or (_count(text, is_packed) == width and "+" not in text):
            rows[number] = text
        elif first < number < last:
            has_walls = True
        elif len(strokes) > 1 or len(strokes[0]) < width:  # or else it is an underline
            raise WallError("these walls are not between two rows", line=number)
    gap = "" if is_packed else " "
    return {number: _BAR.sub(gap, text) for number, text in rows.items()} if has_walls else None


def walls_among(lines: Sequence[Line], widths: Mapping[int, int]) -> list[Link]:
    """The walls of a grid. `widths` has the number of squares on each line that is a row."""
    texts = dict(lines)
    spans = {number: _spans(texts[number], width) for number, width in widths.items()}
    walls: list[Link] = []
    for row, number in enumerate(spans):
        for col, ((_, end), (start, _)) in enumerate(pairwise(spans[number])):
            if bars := len(_BAR.findall(texts[number], end, start)):
                if bars > 1:
                    raise WallError("write '.' for a blank square between bars", line=number)
                walls.append(((row, col), (row, col + 1)))
    for row, (above, below) in enumerate(pairwise(spans)):
        for number in filter(texts.__contains__, range(above + 1, below)):
            cols = _columns(Line(number, texts[number]), spans[above], spans[below])
            walls += [((row, col), (row + 1, col)) for col in cols]
    _refuse_dividers(set(walls), len(widths), max(widths.values(), default=0))
    return walls


def _count(text: str, is_packed: bool) -> int:
    squares = _SQUARE.findall(text)
    return len("".join(squares) if is_packed else squares)


def _spans(text: str, width: int) -> list[_Span]:
    spans = [found.span() for found in _SQUARE.finditer(text)]
    return spans if len(spans) == width else [(at, at + 1) for a, b in spans for at in range(a, b)]


def _columns(line: Line, above: list[_Span], below: list[_Span]) -> Iterator[int]:
    """The squares that a line's dashes stand under. The rows on either side must agree."""
    are_aligned = all(map(_overlap, above, below))
    for stroke in _STROKE.finditer(line.text):
        under, over = (
            {col for col, span in enumerate(spans) if _overlap(span, stroke.span())}
            for spans in (above, below)
        )
        if not (under or over) or (under != over and not are_aligned):
            message = f"the wall at position {stroke.start() + 1} is not under one square"
            raise WallError(f"{message} and above the next; line them up", line=line.number)
        yield from sorted(under | over)


def _overlap(one: _Span, other: _Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _refuse_dividers(walls: set[Link], height: int, width: int) -> None:
    """A line from edge to edge is more likely a table's rule than a wall."""
    across = ([((row, c), (row + 1, c)) for c in range(width)] for row in range(height - 1))
    down = ([((r, col), (r, col + 1)) for r in range(height)] for col in range(width - 1))
    if any(map(walls.issuperset, (*across, *down))):
        raise WallError("a line of walls cuts the board in two; remove it if it is only a rule")
