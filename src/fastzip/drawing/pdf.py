"""Pages as a PDF, in vectors with embedded fonts. It needs reportlab."""

from __future__ import annotations

import io
from collections.abc import Iterable
from functools import cache
from typing import Any, BinaryIO
from unicodedata import bidirectional

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from fastzip.drawing.fonts import Fonts, as_set
from fastzip.drawing.pages import Page, Placed
from fastzip.drawing.svg import MARGIN
from fastzip.errors import InvalidInput, brief
from fastzip.language import voice
from fastzip.model.looks import Look
from fastzip.model.shapes import Circle, Line, Picture, Rect, Text

_CAPS = {"butt": 0, "round": 1, "square": 2}
# Scripts of South Asia, Tibet, Myanmar and Cambodia, whose letters change with their neighbours.
_SHAPED = (("\u0900", "\u0dff"), ("\u0f00", "\u109f"), ("\u1780", "\u17ff"))
# Numbers are rounded as they are written, which must not take a line under its limit.
_ROUNDING = 1.001


def to_pdf(picture: Picture, title: str, look: Look, points: float) -> bytes:
    """One page of this width, which the picture fills."""
    scale = points / (picture.width + 2 * MARGIN)
    page = Page([Placed(picture, MARGIN * scale, MARGIN * scale, scale)])
    file = io.BytesIO()
    write_pdf(file, [page], (points, scale * (picture.height + 2 * MARGIN)), look, title)
    return file.getvalue()


def write_pdf(
    file: BinaryIO, pages: Iterable[Page], size: tuple[float, float], look: Look, title: str
) -> None:
    """Without a title, the file's metadata is left blank."""
    fonts = Fonts(look)
    # Without an initial font, every page would name Helvetica, which is not embedded.
    initial: Any = fonts.font_for("").fontName
    canvas = Canvas(
        file, size, invariant=True, initialFontName=initial, lang=voice().catalogue.code
    )
    canvas.setTitle(title)
    canvas.setCreator("fastzip" if title else "")
    canvas.setProducer("")
    canvas.setAuthor("")
    canvas.setSubject("")
    pen = _Pen(canvas, look, fonts, size[1])
    for page in pages:
        if look.palette["paper"][0] != "#ffffff":
            pen.place(Placed(Picture(0, 0, (Rect(0, 0, *size, fill="paper"),)), 0, 0))
        if page.photo:
            jpeg, box = page.photo
            canvas.drawImage(
                ImageReader(io.BytesIO(jpeg)), box.left, size[1] - box.bottom, *box[2:]
            )
        for placed in page:
            pen.place(placed)
        canvas.showPage()
    canvas.save()


def check_text(texts: Iterable[str], look: Look) -> None:
    """Refuse text that cannot be set, before the work that would lead up to it."""
    fonts = Fonts(look)
    for text in map(as_set, texts):
        _check_script(text)
        fonts.path_for(text)


def _check_script(text: str) -> None:
    """Letters are set one after another from the left, which would misspell some scripts."""
    for letter in "" if text.isascii() else text:
        if bidirectional(letter) in ("R", "AL") and letter.isalpha():
            fault = "is written right to left"
        elif any(first <= letter <= last for first, last in _SHAPED):
            fault = "is in a script whose letters must be joined and reordered"
        else:
            continue
        raise InvalidInput(f"{brief(text)} {fault}, which fastzip cannot set in a PDF")


class _Pen:
    def __init__(self, canvas: Canvas, look: Look, fonts: Fonts, height: float) -> None:
        self._canvas, self._look, self._fonts, self._height = canvas, look, fonts, height

    def place(self, placed: Placed) -> None:
        picture, left, top, scale, tilt = placed
        canvas = self._canvas
        canvas.saveState()
        canvas.transform(scale, 0, 0, -scale, left, self._height - top)
        if tilt:
            canvas.rotate(tilt)
        canvas.setLineJoin(1)
        for shape in (*picture.shapes, *picture.top):
            if isinstance(shape, Text):
                self._text(shape, scale)
            else:
                self._outline(shape, scale)
        canvas.restoreState()

    def _paint(self, name: str, *, stroke: bool = False) -> None:
        canvas = self._canvas
        red, green, blue = _shares(self._look.palette[name][0])
        # A press makes a grey that is given as a colour from all of its inks, which blurs it.
        if red == green == blue:
            (canvas.setStrokeGray if stroke else canvas.setFillGray)(red)
        else:
            (canvas.setStrokeColorRGB if stroke else canvas.setFillColorRGB)(red, green, blue)

    def _outline(self, shape: Rect | Circle | Line, scale: float) -> None:
        canvas = self._canvas
        if shape.fill:
            self._paint(shape.fill)
        if shape.stroke:
            self._paint(shape.stroke, stroke=True)
            canvas.setLineWidth(_ROUNDING * self._look.weight(shape.weight, scale))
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
        text, size = as_set(shape.text), _ROUNDING * shape.size * scale
        _check_script(text)
        font = self._fonts.font_for(text, shape.bold)
        canvas.saveState()
        # Back to points: some readers draw a font of under one unit badly.
        canvas.transform(1 / scale, 0, 0, -1 / scale, shape.x, shape.y)
        if shape.upwards:
            canvas.rotate(90)
        self._paint(shape.fill)
        canvas.setFont(font.fontName, size)
        share = {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
        canvas.drawString(-share * font.stringWidth(text, size), -0.35 * size, text)
        canvas.restoreState()


@cache
def _shares(colour: str) -> tuple[float, ...]:
    return tuple(byte / 255 for byte in bytes.fromhex(colour[1:]))
