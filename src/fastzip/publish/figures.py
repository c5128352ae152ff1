"""Boards as SVG for pages: with their rows and columns labelled, and in few bytes."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import groupby
from typing import Any

from fastzip.drawing.svg import MARGIN, SCALE, elements
from fastzip.model.controls import Spot
from fastzip.model.looks import Look
from fastzip.model.marks import Marks
from fastzip.model.shapes import Picture, Point, Rect, Shape, Text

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
    """A board's image with its answer, drawn as the player's style sheet draws it."""
    corners = {mark: (x * SCALE, y * SCALE) for mark, x, y, _ in board["spots"]}
    if board["mode"] == "squares":
        marks = (
            f'<defs><g id="yes">{board["yes"]["svg"]}</g><g id="no">{board["no"]["svg"]}</g></defs>'
        )
        for mark in goal:
            if mark not in board["given"]:
                marks += '<use href="#{}" x="{:g}" y="{:g}"/>'.format(
                    "yes" if goal[mark] else "no", *corners[mark]
                )
    else:
        kinds = ["trail"] if board["mode"] == "trail" else ["sleepers", "rails", "bed"]
        marks = f'<defs><path id="line" d="{"".join(_pieces(board, goal, corners))}"/></defs>'
        marks += "".join(f'<use href="#line" class="line {kind}"/>' for kind in kinds)
    return str(board["svg"]).replace(_TOP, f"{marks}{_TOP}")


def _pieces(board: Mapping[str, Any], goal: Marks, corners: Mapping[str, Point]) -> Iterator[str]:
    """The line within each square, but for those that the picture has filled already."""
    ways = defaultdict(list)
    for square, right, down in board["exits"]:
        ways[square].append((right, down, True))
    for link in (mark for mark in goal if "-" in mark):
        one, other = link.split("-")
        right, down = (
            round((b - a) / SCALE) for a, b in zip(corners[one], corners[other], strict=True)
        )
        ways[one].append((right, down, link in board["given"]))
        ways[other].append((-right, -down, link in board["given"]))
    half = SCALE // 2
    for square, sides in ways.items():
        if board["mode"] == "trail":
            x, y = corners[square]
            onward = (
                f"{'h' if right else 'v'}{SCALE}" for right, down, _ in sides if right + down > 0
            )
            yield from (f"M{x + half:g} {y + half:g}{stroke}" for stroke in onward)
        elif not all(is_given for _, _, is_given in sides) or square not in board["given"]:
            (x, y), ((a, b, _), (c, d, _)) = corners[square], sides
            curve = f"q{-a * half} {-b * half} {(c - a) * half} {(d - b) * half}"
            yield f"M{x + half + a * half:g} {y + half + b * half:g}{curve}"


def drawn(shapes: Iterable[Shape], look: Look) -> str:
    """The shapes as elements. Those in a row that are painted alike share their paint."""
    found = _ELEMENT.findall(elements(shapes, themed=True, look=look))
    parts = []
    for (tag, paint), alike in groupby(found, lambda element: (element[0], element[2])):
        run = list(alike)
        if tag == "path" and 'fill="none"' in paint:
            parts.append(f'<path d="{"".join(place[4:-1] for _, place, _, _ in run)}"{paint}/>')
        elif len(run) == 1:
            parts.append("<" + "".join(run[0]))
        else:
            # A text's dy is not inherited.
            own = ' dy=".35em"' * (tag == "text")
            members = "".join(f"<{tag}{place}{own}{end}" for _, place, _, end in run)
            parts.append(f"<g{paint.replace(own, '')}>{members}</g>")
    return "".join(parts)


def _rulers(spots: Sequence[Spot], size: float) -> Iterator[Text]:
    """Sentences call a square r4c6, so the rows are labelled r1, r2 and the columns c1, c2."""
    named = [(found, spot) for spot in spots if (found := _SQUARE.fullmatch(spot.mark))]
    edge = -MARGIN / 2 - 0.8 * size
    for name, y in {found[1]: spot.y for found, spot in named}.items():
        yield Text(edge, y + 0.5, name, size, "muted")
    for name, x in {found[2]: spot.x for found, spot in named}.items():
        yield Text(x + 0.5, edge, name, size, "muted")
