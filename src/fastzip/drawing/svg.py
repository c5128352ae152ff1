"""Pictures as SVG."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from pathlib import Path

from fastzip.model.looks import COLOUR, Look
from fastzip.model.shapes import Circle, Line, Picture, Rect, Shape, Text
from fastzip.reading.text import file_error

SCALE = 48
MARGIN = 0.15
POINTS_A_PIXEL = 0.75
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(
    picture: Picture, title: str, *, look: Look = COLOUR, points: float | None = None
) -> str:
    """A whole SVG image, `points` wide."""
    paper = Rect(
        -MARGIN, -MARGIN, picture.width + 2 * MARGIN, picture.height + 2 * MARGIN, fill="paper"
    )
    scale = points / paper.width if points else SCALE * POINTS_A_PIXEL
    zoom = scale / (SCALE * POINTS_A_PIXEL)
    faces = "" if look.font_family else _font_faces(look)
    fonts = "look," * bool(faces) + look.css_fonts
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_px(paper.width * zoom)}" '
        f'height="{_px(paper.height * zoom)}" '
        f'viewBox="{_px(-MARGIN)} {_px(-MARGIN)} {_px(paper.width)} {_px(paper.height)}" '
        f'role="img" font-family="{fonts}" stroke-linejoin="round">'
        f"<title>{_text(title)}</title>{faces}"
        f"<g>{elements((paper, *picture.shapes), look=look, scale=scale)}</g>"
        f"<g>{elements(picture.top, look=look, scale=scale)}</g></svg>"
    )


def elements(
    shapes: Iterable[Shape],
    *,
    themed: bool = False,
    look: Look = COLOUR,
    scale: float = SCALE * POINTS_A_PIXEL,
) -> str:
    """The shapes as SVG elements, at SCALE units a square. A square will be `scale` points wide.

    `themed` takes colours from the page's CSS variables.
    """
    colours: dict[str | None, str] = {
        name: f"var(--{name})" if themed else light for name, (light, _) in look.palette.items()
    }
    colours[None] = "none"
    return "".join(
        _label(shape, colours[shape.fill])
        if isinstance(shape, Text)
        else _outline(shape, colours, look.weight(shape.weight, scale))
        for shape in shapes
    )


def _font_faces(look: Look) -> str:
    """The look's font files, held in the image since its reader will not have them."""
    rules = ""
    for weight, path in ((400, look.font), (700, look.bold_font)):
        try:
            data = b64encode(Path(path).read_bytes()).decode() if path else ""
        except OSError as error:
            raise file_error(error, str(path)) from None
        source = f"src:url(data:font/ttf;base64,{data})"
        rules += f"@font-face{{font-family:look;font-weight:{weight};{source}}}" * bool(data)
    return rules and f"<style>{rules}</style>"


def _outline(shape: Rect | Circle | Line, colours: dict[str | None, str], weight: float) -> str:
    paint = f'fill="{colours[shape.fill]}"'
    if shape.stroke:
        paint += f' stroke="{colours[shape.stroke]}" stroke-width="{_px(weight)}"'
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


def _label(shape: Text, colour: str) -> str:
    x, y = _px(shape.x), _px(shape.y)
    extras = ' font-weight="700"' * shape.bold + f' transform="rotate(-90 {x} {y})"' * shape.upwards
    return (
        f'<text x="{x}" y="{y}" dy=".35em" font-size="{_px(shape.size)}" '
        f'text-anchor="{shape.anchor}" fill="{colour}"{extras}>'
        f"{_text(shape.text)}</text>"
    )


@lru_cache(maxsize=4096)
def _px(units: float) -> str:
    # The cache takes -0.0 for 0.0, so they must be spelt alike.
    return f"{round(units * SCALE, 1) + 0.0:g}"


def _text(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", text))
