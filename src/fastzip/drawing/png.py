"""Pictures as PNG: resvg draws the SVG, with the same fonts as a PDF has."""

from __future__ import annotations

import struct
import zlib
from dataclasses import replace
from typing import Any

import resvg_py

from fastzip.drawing.fonts import Fonts, as_set
from fastzip.drawing.lengths import MM
from fastzip.drawing.svg import MARGIN, to_svg
from fastzip.errors import InvalidInput
from fastzip.model.looks import Look
from fastzip.model.shapes import Picture, Text

_MOST_PIXELS = 120_000_000
_HEADER_BYTES = 33


def to_png(picture: Picture, look: Look, pixels: int, points: float | None) -> bytes:
    """An image `pixels` wide. With `points`, it says that it is to be printed at that width."""
    height = pixels * (picture.height + 2 * MARGIN) / (picture.width + 2 * MARGIN)
    if pixels * height > _MOST_PIXELS:
        message = f"{pixels} by {height:.0f} pixels is too large a picture; give a smaller width"
        raise InvalidInput(message)
    fonts = Fonts(look)
    texts = [shape for shape in (*picture.shapes, *picture.top) if isinstance(shape, Text)]
    used = (fonts.path_for(as_set(text.text), text.bold) for text in texts)
    family = _family(fonts.font_for("").face)
    # Only these files are loaded, so the machine's own fonts change nothing.
    data = resvg_py.svg_to_bytes(
        to_svg(picture, "", look=replace(look, font_family="sans-serif"), points=points),
        width=pixels,
        background=look.palette["paper"][0],
        skip_system_fonts=True,
        font_files=list(dict.fromkeys([fonts.path_for(""), *used])),
        sans_serif_family=family,
    )
    return _with_density(data, round(1000 * MM * pixels / points)) if points else data


def _family(face: Any) -> str:
    """What resvg calls a font: its name 16 ("Roboto") where it has one, not 1 ("Roboto Medium")."""
    table = face.get_table("name")
    count, start = struct.unpack_from(">2H", table, 2)
    for platform, _, _, name, length, at in struct.iter_unpack(">6H", table[6 : 6 + 12 * count]):
        if name == 16 and platform in (0, 3):
            return str(table[start + at : start + at + length], "utf-16-be")
    return str(face.familyName, "utf-8")


def _with_density(png: bytes, pixels_a_metre: int) -> bytes:
    body = struct.pack(">4sIIB", b"pHYs", pixels_a_metre, pixels_a_metre, 1)
    chunk = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return png[:_HEADER_BYTES] + chunk + png[_HEADER_BYTES:]
