"""One picture as a whole file of any kind, at the width asked for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from fastzip.drawing.lengths import INCH, UNITS, number_and_unit
from fastzip.drawing.svg import MARGIN, POINTS_A_PIXEL, SCALE, to_svg
from fastzip.errors import InvalidInput, brief, missing_extra
from fastzip.model import fields
from fastzip.model.looks import Look
from fastzip.model.shapes import Picture, smallest_type

SMALLEST_TYPE = 7.0
_PRINT_DPI = 300
_LEAST_PIXELS, _MOST_PIXELS = 16, 10_000


class Width(NamedTuple):
    """A width on paper, and in a PNG. It is `printed` if it was given as a length."""

    points: float
    pixels: int
    printed: bool


def width_of(value: object) -> Width | None:
    """A number of pixels, or a length such as "80mm"."""
    if value is None:
        return None
    if isinstance(value, str):
        number, unit = number_and_unit(value) or (0.0, "unknown")
        if unit in UNITS:
            points = number * UNITS[unit]
            if not INCH / 2 <= points <= 33 * INCH:
                raise InvalidInput(f"must be from 0.5 to 33 in, not {brief(value)}", field="width")
            return Width(points, round(points / INCH * _PRINT_DPI), printed=True)
        if unit not in ("", "px") or not number.is_integer():
            message = f"expected pixels, or a length such as 80mm or 3.5in, not {brief(value)}"
            raise InvalidInput(message, field="width")
        value = int(number)
    pixels = fields.whole("width", value, _LEAST_PIXELS, _MOST_PIXELS)
    return Width(pixels * POINTS_A_PIXEL, pixels, printed=False)


def image(
    kind: str, draw: Callable[[Look], Picture], title: str, look: Look, width: Width | None
) -> bytes:
    """An "svg", "png" or "pdf" file. A narrow print takes large type, to stay legible."""
    picture = draw(look)
    if width and width.printed:
        scale = width.points / (picture.width + 2 * MARGIN)
        if smallest_type(picture) * scale < SMALLEST_TYPE:
            picture = draw(replace(look, large_type=True))
    natural = (picture.width + 2 * MARGIN) * SCALE
    if kind == "svg":
        return to_svg(picture, title, look=look, points=width and width.points).encode()
    if kind == "pdf":
        try:
            from fastzip.drawing.pdf import to_pdf
        except ImportError:
            raise missing_extra("a PDF", "pdf") from None
        return to_pdf(picture, title, look, width.points if width else natural * POINTS_A_PIXEL)
    try:
        from fastzip.drawing.png import to_png
    except ImportError:
        raise missing_extra("a PNG", "images") from None
    if width is None:
        return to_png(picture, look, round(2 * natural), None)
    return to_png(picture, look, width.pixels, width.points if width.printed else None)
