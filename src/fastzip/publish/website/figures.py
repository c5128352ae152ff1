"""Boards as SVG for pages: with their rows and columns labelled, and in few bytes."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import groupby
from typing import Any

from fastzip.drawing.svg import MARGIN, SCALE, elements
from fastzip.model.looks import Look
from fastzip.model.marks import Marks
from fastzip.model.shapes import Picture, Point, Rect, Shape, Spot, Text

_HALF = SCALE // 2
_TRACK_LAYERS = ("sleepers", "rails", "bed")
_DROP = re.compile(r' dy="([\d.]+)em"( font-size="([\d.]+)")')
# SVG's own defaults. Quotes in a text are escaped, so these are always attributes.
_NEEDLESS = re.compile(' (?:stroke-linecap="butt"|text-anchor="start")')
_STRAIGHT = re.compile(r"M([^ M]+) ([^ M]+) ([^ M]+) ([^ Mz]+)(?=M|$)")
_TOP = '<g class="top">'
_SQUARE = re.compile(r"(r\d+)(c\d+)")
# An element's tag, its place, its paint, and its end. The writer has escaped every text.
_ELEMENT = re.compile(
    r'<(\w+)((?: (?:d|c?[xy]|rx?|width|height)="[^"]*")+)([^>/]*)(/>|>[^<]*</text>)'
)


def figure(picture: Picture, title: str, spots: Sequence[Spot], look: Look) -> str:
    """A whole image in the page's colours. Its last child is what goes over a player's marks."""
    # A larger board is shown smaller, and its labels must stay legible.
    size = round(max(0.24, min(picture.width / 30, 0.42)), 2)
    rulers = list(_rulers(spots, size))
    before = MARGIN + 1.5 * size * bool(rulers)
    width, height = picture.width + before + MARGIN, picture.height + before + MARGIN
    paper = Rect(-before, -before, width, height, fill="paper")
    x, wide, high = (f"{length * SCALE:.1f}" for length in (-before, width, height))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}" '
        f'viewBox="{x} {x} {wide} {high}" role="img" stroke-linejoin="round">'
        f"<title>{escape(title)}</title><g>{drawn((paper, *rulers, *picture.shapes), look)}</g>"
        f"{_TOP}{drawn(picture.top, look)}</g></svg>"
    )


def with_answer(board: Mapping[str, Any], goal: Marks) -> str:
    """A board's image with its answer, which the player's style sheet paints."""
    corners = {mark: (x * SCALE, y * SCALE) for mark, x, y, _ in board["spots"]}
    if board["mode"] == "squares":
        shapes = {name: f"<g id='{name}'>{board[name]['svg']}</g>" for name in ("yes", "no")}
        marks = f"<defs>{''.join(shapes.values())}</defs>" + "".join(
            "<use href='#{}' x='{:g}' y='{:g}'/>".format("yes" if value else "no", *corners[mark])
            for mark, value in goal.items()
            if mark not in board["given"]
        )
    elif board["mode"] == "trail":
        ends = ([corners[end] for end in link.split("-")] for link in goal)
        moves = (f"M{x + _HALF:g} {y + _HALF:g}l{a - x:g} {b - y:g}" for (x, y), (a, b) in ends)
        marks = f"<path class='line trail' d='{''.join(moves)}'/>"
    else:
        marks = f"<defs><path id='track' d='{''.join(_track(board, goal, corners))}'/></defs>"
        marks += "".join(f"<use href='#track' class='line {kind}'/>" for kind in _TRACK_LAYERS)
    return str(board["svg"]).replace(_TOP, marks + _TOP)


def _track(board: Mapping[str, Any], goal: Marks, corners: Mapping[str, Point]) -> Iterator[str]:
    """A curve from side to side of each square. The picture draws its given pieces on top."""
    sides = defaultdict(list)
    for square, right, down in board["exits"]:
        sides[square].append((right * _HALF, down * _HALF))
    for one, other in (mark.split("-") for mark in goal if "-" in mark):
        (x, y), (a, b) = corners[one], corners[other]
        right, down = round((a - x) / 2), round((b - y) / 2)
        sides[one].append((right, down))
        sides[other].append((-right, -down))
    for square, ((a, b), (c, d)) in sides.items():
        x, y = corners[square]
        yield f"M{x + _HALF + a:g} {y + _HALF + b:g}q{-a} {-b} {c - a} {d - b}"


def drawn(shapes: Iterable[Shape], look: Look) -> str:
    """The shapes as elements. Those in a row that are painted alike share their paint."""
    found = _ELEMENT.findall(_NEEDLESS.sub("", elements(shapes, themed=True, look=look)))
    parts = []
    for (tag, paint), alike in groupby(found, lambda element: (element[0], element[2])):
        run = list(alike)
        if tag == "path" and 'fill="none"' in paint:
            outline = _STRAIGHT.sub(_shortened, "".join(place[4:-1] for _, place, _, _ in run))
            parts.append(f'<path d="{outline}"{paint}/>')
        elif len(run) == 1 or "transform" in paint:
            parts += ["<" + "".join(element) for element in run]
        else:
            members = "".join([f"<{tag}{place}{end}" for _, place, _, end in run])
            parts.append(f"<g{_DROP.sub(_as_shift, paint)}>{members}</g>")
    return "".join(parts)


def _shortened(line: re.Match[str]) -> str:
    x, y, to_x, to_y = line.groups()
    return f"M{x} {y}V{to_y}" if x == to_x else f"M{x} {y}H{to_x}" if y == to_y else line[0]


def _as_shift(drop: re.Match[str]) -> str:
    """A group cannot hand `dy` down to its texts, but it can move them as far."""
    return f' transform="translate(0 {float(drop[1]) * float(drop[3]):.1f})"{drop[2]}'


def _rulers(spots: Sequence[Spot], size: float) -> Iterator[Text]:
    """Sentences call a square r4c6, so the rows are labelled r1, r2 and the columns c1, c2."""
    named = [(found, spot) for spot in spots if (found := _SQUARE.fullmatch(spot.mark))]
    edge = -MARGIN / 2 - 0.8 * size
    for name, y in {found[1]: spot.y for found, spot in named}.items():
        yield Text(edge, y + 0.5, name, size, "muted")
    for name, x in {found[2]: spot.x for found, spot in named}.items():
        yield Text(x + 0.5, edge, name, size, "muted")
