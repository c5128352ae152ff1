"""Digits and notes, compared with templates drawn from the fonts that the extra brings."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from fastzip.reading.pictures.board import Board
from fastzip.reading.pictures.patches import SIDE, Pixels, grey, normalised

# Bitstream Vera, and faces like Helvetica and Times, regular and bold.
_FONTS = ("Vera.ttf", "VeraBd.ttf", "_a______.pfb", "_ab_____.pfb", "_er_____.pfb", "_eb_____.pfb")
_DRAWN_SIZE = 48
_WIDTH, _HEIGHT, _MARGIN = 14, 20, 2
_NARROW = 0.6  # a glyph is stretched to one width, unless it is narrower than this for its height
_WIDEST = 1.05


class Glyphs:
    """The writing in a patch whose ink runs from 0 to 1."""

    def __init__(self, ink: Pixels) -> None:
        self._ink = _cropped(ink)
        self._scores: dict[int, Pixels] = {}

    def likeness(self, number: int) -> float:
        """The correlation of its least like digit."""
        digits = list(map(int, str(number)))
        if len(digits) not in self._scores:
            self._scores[len(digits)] = self._split(len(digits))
        return float(self._scores[len(digits)][range(len(digits)), digits].min())

    def _split(self, count: int) -> Pixels:
        """Each digit's likeness at each place, if there are so many."""
        height, width = self._ink.shape
        if height < 0.12 * SIDE or not 0.75 * (count - 1) < width / height < _WIDEST * count:
            return np.zeros((count, 10), np.float32)
        columns, cuts = self._ink.max(axis=0) + 0.01 * self._ink.sum(axis=0), [0]
        for at in range(1, count):
            least, most = (round(width * (at + off) / count) for off in (-0.45, 0.35))
            cuts.append(least + int(columns[least:most].argmin()))
        pieces = (self._ink[:, left:right] for left, right in pairwise([*cuts, width]))
        return np.array([(_digits() * _shape(each)).sum(axis=2).max(axis=0) for each in pieces])


def has_note(board: Board, words: str) -> bool | None:
    """Whether one of our own pictures has these words below it. None for other writing there."""
    ink = abs(grey(board.below) - grey(board.below[SIDE // 8]).mean())[SIDE // 8 :, : 3 * SIDE]
    # Writing has many strokes in a row, unlike the edge of a button.
    strokes = np.diff(ink[: SIDE // 2] > 60, axis=1).sum(axis=1).max()
    if not board.has_frame or strokes < 20:
        return False
    seen = _cropped(ink / ink.max())
    # Only the first line's start is compared, for each size that the type may have.
    best = max(_start_likeness(seen, words, size) for size in range(SIDE // 4, SIDE * 2 // 3))
    return True if best > 0.7 else None


def _start_likeness(seen: Pixels, words: str, size: int) -> float:
    drawn = _cropped(_drawn(words, _font(_FONTS[0], 4 * size)))
    height, width = drawn.shape[0] // 4, min(drawn.shape[1] // 4, seen.shape[1], 5 * size)
    if height > seen.shape[0]:
        return 0.0
    one, other = (
        _blurred(_image(part).resize((40, 8), Image.Resampling.BILINEAR), 0.5)
        for part in (seen[:height, :width], drawn[:, : 4 * width])
    )
    return float((one * other).sum())


def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("reportlab") / "fonts" / name), size)


@cache
def _digits() -> Pixels:
    """By font and digit."""
    fonts = [ImageFont.load_default(_DRAWN_SIZE), *(_font(name, _DRAWN_SIZE) for name in _FONTS)]
    return np.array(
        [
            [_shape(_drawn(str(digit), font, heavier)) for digit in range(10)]
            for font in fonts
            for heavier in (0, 1, 2)
        ]
    )


def _drawn(
    text: str, font: ImageFont.FreeTypeFont | ImageFont.ImageFont, heavier: int = 0
) -> Pixels:
    _, _, right, bottom = font.getbbox(text)
    image = Image.new("L", (round(right) + 10, round(bottom) + 10))
    ImageDraw.Draw(image).text((5, 5), text, 255, font, stroke_width=heavier)
    return np.asarray(image, np.float32) / 255


def _cropped(ink: Pixels) -> Pixels:
    rows, cols = np.nonzero(ink > 0.5)
    return ink[rows.min() : rows.max() + 1, cols.min() : cols.max() + 1] if len(rows) else ink


def _image(ink: Pixels) -> Image.Image:
    return Image.fromarray((255 * ink.clip(0, 1)).astype(np.uint8))


def _blurred(image: Image.Image, radius: float) -> Pixels:
    blurred = image.filter(ImageFilter.GaussianBlur(radius))
    return normalised(np.asarray(blurred, np.float32).ravel())


def _shape(ink: Pixels) -> Pixels:
    """One glyph at the standard size, as a vector."""
    ink = _cropped(ink)
    width = max(2, round(_WIDTH * min(1, ink.shape[1] / ink.shape[0] / _NARROW)))
    canvas = Image.new("L", (_WIDTH + 2 * _MARGIN, _HEIGHT + 2 * _MARGIN))
    glyph = _image(ink).resize((width, _HEIGHT), Image.Resampling.BILINEAR)
    canvas.paste(glyph, (_MARGIN + (_WIDTH - width) // 2, _MARGIN))
    return _blurred(canvas, 0.8)
