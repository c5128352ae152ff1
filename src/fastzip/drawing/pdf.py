"""Pictures on a PDF page, as vectors with embedded fonts. It needs reportlab."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path
from typing import Any, BinaryIO, cast

import reportlab
from reportlab.lib.colors import HexColor
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from fastzip.errors import InvalidInput, brief
from fastzip.model.shapes import PALETTE, Circle, Line, Picture, Rect, Shape, Text

_BUNDLED = Path(reportlab.__file__).parent / "fonts"
# Tried in turn for text that the bundled font lacks.
_WIDER_FONTS = (
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "C:/Windows/Fonts/segoeui.ttf",
)
_CAPS = {"butt": 0, "round": 1, "square": 2}


class Document:
    """Pages to draw on, in points from the top left corner."""

    def __init__(
        self, file: BinaryIO, size: tuple[float, float], title: str, font: str | None
    ) -> None:
        self.width, self.height = size
        self._regular = _font(font or str(_BUNDLED / "Vera.ttf"))
        self._bold = _font(font or str(_BUNDLED / "VeraBd.ttf"))
        # Without an initial font, every page would name Helvetica, which is not embedded.
        initial: Any = self._regular.fontName
        self._canvas = Canvas(file, size, invariant=True, initialFontName=initial)
        self._canvas.setTitle(title)
        self._canvas.setCreator("fastzip")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")

    def end_page(self) -> None:
        self._canvas.showPage()

    def save(self) -> None:
        self._canvas.save()

    def text_width(self, text: str, size: float, bold: bool = False) -> float:
        return float(self._font_for(text, bold).stringWidth(text, size))

    def wrapped(self, text: str, size: float, width: float, bold: bool = False) -> list[str]:
        """The text broken into lines that fit, within a word only where it must be."""
        lines = [""]
        for word in text.split():
            joined = f"{lines[-1]} {word}".strip()
            if self.text_width(joined, size, bold) <= width:
                lines[-1] = joined
                continue
            lines.append("")
            for letter in word:
                if lines[-1] and self.text_width(lines[-1] + letter, size, bold) > width:
                    lines.append("")
                lines[-1] += letter
        return [line for line in lines if line]

    def draw(self, *shapes: Shape) -> None:
        """Shapes measured in points."""
        self.place(Picture(self.width, self.height, shapes), 0, 0, 1)

    def place(self, picture: Picture, left: float, top: float, scale: float) -> None:
        """A picture, at `scale` points a square."""
        canvas = self._canvas
        canvas.saveState()
        canvas.transform(scale, 0, 0, -scale, left, self.height - top)
        canvas.setLineJoin(1)
        for shape in (*picture.shapes, *picture.top):
            if isinstance(shape, Text):
                self._text(shape, scale)
            else:
                self._outline(shape)
        canvas.restoreState()

    def _outline(self, shape: Rect | Circle | Line) -> None:
        canvas = self._canvas
        if shape.fill:
            canvas.setFillColor(HexColor(PALETTE[shape.fill][0]))
        if shape.stroke:
            canvas.setStrokeColor(HexColor(PALETTE[shape.stroke][0]))
            canvas.setLineWidth(shape.weight)
        path = canvas.beginPath()
        if isinstance(shape, Circle):
            path.circle(shape.x, shape.y, shape.radius)
            path.close()
        elif isinstance(shape, Rect) and shape.radius:
            path.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius)
        elif isinstance(shape, Rect):
            path.rect(shape.x, shape.y, shape.width, shape.height)
        else:
            canvas.setLineCap(_CAPS[shape.cap])
            path.moveTo(*shape.points[0])
            for point in shape.points[1:]:
                path.lineTo(*point)
            if shape.closed:
                path.close()
        canvas.drawPath(path, stroke=bool(shape.stroke), fill=bool(shape.fill))

    def _text(self, shape: Text, scale: float) -> None:
        canvas = self._canvas
        text, size = " ".join(shape.text.split()), shape.size * scale
        canvas.saveState()
        # Back to points: some readers draw a font of under one unit badly.
        canvas.transform(1 / scale, 0, 0, -1 / scale, shape.x, shape.y)
        if shape.upwards:
            canvas.rotate(90)
        canvas.setFillColor(HexColor(PALETTE[shape.fill][0]))
        canvas.setFont(self._font_for(text, shape.bold).fontName, size)
        share = {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
        canvas.drawString(-share * self.text_width(text, size, shape.bold), -0.35 * size, text)
        canvas.restoreState()

    def _font_for(self, text: str, bold: bool) -> TTFont:
        first = self._bold if bold else self._regular
        if not (lacking := _lacking(first, text)):
            return first
        for path in filter(os.path.exists, _WIDER_FONTS):
            if not _lacking(font := _font(path), text):
                return font
        raise InvalidInput(
            f"no font at hand has {brief(lacking[0])}; give one that does with --font"
        )


def _lacking(font: TTFont, text: str) -> list[str]:
    glyphs = font.face.charToGlyph
    return [letter for letter in text if not letter.isspace() and not glyphs.get(ord(letter))]


def _font(path: str) -> TTFont:
    name = hashlib.sha256(os.fsencode(path)).hexdigest()[:12]
    if name not in pdfmetrics.getRegisteredFontNames():
        try:
            with open(path, "rb") as file:
                pdfmetrics.registerFont(TTFont(name, file))
        # reportlab raises whatever its parser runs into.
        except Exception as error:
            raise InvalidInput(
                f"not a TrueType font that can be read: {error}", file=path
            ) from None
    return cast(TTFont, pdfmetrics.getFont(name))
