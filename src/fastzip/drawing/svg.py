"""Pictures as SVG."""

from __future__ import annotations

import re
from collections.abc import Iterable
from html import escape

from fastzip.model.shapes import PALETTE, Circle, Line, Picture, Rect, Shape, Text

SCALE = 48
MARGIN = 0.15
_FONT = "system-ui,-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(picture: Picture, title: str, *, themed: bool = False) -> str:
    """A whole SVG image. `themed` takes the colours from the page's CSS variables."""
    width, height = _px(picture.width + 2 * MARGIN), _px(picture.height + 2 * MARGIN)
    paper = Rect(
        -MARGIN, -MARGIN, picture.width + 2 * MARGIN, picture.height + 2 * MARGIN, fill="paper"
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{_px(-MARGIN)} {_px(-MARGIN)} {width} {height}" role="img" '
        f'font-family="{_FONT}" stroke-linejoin="round"><title>{_text(title)}</title>'
        f"<g>{elements((paper, *picture.shapes), themed=themed)}</g>"
        f"<g>{elements(picture.top, themed=themed)}</g></svg>"
    )


def elements(shapes: Iterable[Shape], *, themed: bool = False) -> str:
    """The shapes as SVG elements, at SCALE pixels a square."""
    return "".join(_element(shape, themed) for shape in shapes)


def _element(shape: Shape, themed: bool) -> str:
    if isinstance(shape, Text):
        return _label(shape, themed)
    paint = f'fill="{_colour(shape.fill, themed)}"'
    if shape.stroke:
        paint += f' stroke="{_colour(shape.stroke, themed)}" stroke-width="{_px(shape.weight)}"'
    if isinstance(shape, Line):
        points = " ".join(f"{_px(x)} {_px(y)}" for x, y in shape.points)
        return f'<path d="M{points}{"z" * shape.closed}" {paint} stroke-linecap="{shape.cap}"/>'
    if isinstance(shape, Circle):
        return f'<circle cx="{_px(shape.x)}" cy="{_px(shape.y)}" r="{_px(shape.radius)}" {paint}/>'
    corners = f' rx="{_px(shape.radius)}"' if shape.radius else ""
    return (
        f'<rect x="{_px(shape.x)}" y="{_px(shape.y)}" width="{_px(shape.width)}" '
        f'height="{_px(shape.height)}"{corners} {paint}/>'
    )


def _label(shape: Text, themed: bool) -> str:
    x, y = _px(shape.x), _px(shape.y)
    extras = ' font-weight="700"' * shape.bold + f' transform="rotate(-90 {x} {y})"' * shape.upwards
    return (
        f'<text x="{x}" y="{y}" dy=".35em" font-size="{_px(shape.size)}" '
        f'text-anchor="{shape.anchor}" fill="{_colour(shape.fill, themed)}"{extras}>'
        f"{_text(shape.text)}</text>"
    )


def _colour(name: str | None, themed: bool) -> str:
    if name is None:
        return "none"
    return f"var(--{name})" if themed else PALETTE[name][0]


def _px(units: float) -> str:
    return f"{round(units * SCALE, 1):g}"


def _text(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", text))
