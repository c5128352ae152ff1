"""Boards as SVG for pages: with their rows and columns labelled, and in few bytes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby

from fastzip.drawing.svg import MARGIN, SCALE, elements
from fastzip.model.controls import Spot
from fastzip.model.looks import Look
from fastzip.model.shapes import Picture, Rect, Shape, Text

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
        f"<g>{drawn(picture.top, look)}</g></svg>"
    )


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
