"""Digits and notes, compared with templates drawn from the fonts that the extra brings."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import pairwise, product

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
# What is compared of a note: up to its number, since a look may choose the word after that.
_START = re.compile(r"\D{0,14}\d|.{0,12}")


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


def has_writing(board: Board) -> bool:
    """Whether this may be one of our own pictures with a note below it."""
    ink = _below(board)
    # Writing has many strokes in a row, unlike the edge of a button.
    strokes = np.diff(ink[: len(ink) * 4 // 7] > 60, axis=1).sum(axis=1).max()
    return board.has_frame and bool(strokes >= 20)


def note_among(board: Board, notes: Iterable[str]) -> str:
    """The note that the writing begins as, or "". Some differ only in a digit."""
    seen = _cropped((ink := _below(board)) / ink.max())
    starts = {found[0]: note for note in notes if (found := _START.match(note))}
    sizes = np.geomspace(SIDE / 4, SIDE * max(2 / 3, board.cols / 26), 100).tolist()
    alike = {start.rstrip("0123456789"): start for start in starts}.values()
    likeness, start, size = max(
        (_start_likeness(seen, start, size), start, size) for start, size in product(alike, sizes)
    )
    if likeness > 0.7 and start[-1].isdigit():
        edges = map(_font(_FONTS[0], _DRAWN_SIZE).getlength, (start[:-1], start))
        middle = (sum(edges) / 2 / _DRAWN_SIZE - 0.08) * size
        start = start[:-1] + _digit_at(seen[: round(0.9 * size)], middle)
    return starts.get(start, "") if likeness > 0.7 else ""


def _below(board: Board) -> Pixels:
    """Type grows with the board."""
    scale = max(1, board.cols / 14)
    ink = abs(grey(board.below) - grey(board.below[SIDE // 8]).mean())
    return np.asarray(ink[SIDE // 8 : round(scale * SIDE), : round(4 * scale * SIDE)])


def _digit_at(line: Pixels, x: float) -> str:
    """The digit that stands between spaces there, if it is clear."""
    edges = np.flatnonzero(np.diff(line.max(axis=0) > 0.3, prepend=False, append=False))
    left, right = min(edges.reshape(-1, 2), key=lambda run: abs(run.mean() - x))
    glyphs = Glyphs(line[:, left:right] / line[:, left:right].max())
    *_, (second, _), (best, digit) = sorted((glyphs.likeness(n), n) for n in range(10))
    return str(digit) if best > max(0.75, second + 0.03) else ""


def _start_likeness(seen: Pixels, words: str, size: float) -> float:
    drawn = _note(words)
    height, width = (round(side * size / _DRAWN_SIZE) for side in drawn.shape)
    if height > seen.shape[0] or width > seen.shape[1]:
        return 0.0
    one, other = (
        _blurred(_image(part).resize((40, 8), Image.Resampling.BILINEAR), 0.5)
        for part in (seen[:height, :width], drawn)
    )
    return float((one * other).sum())


@cache
def _note(words: str) -> Pixels:
    return _cropped(_drawn(words, _font(_FONTS[0], _DRAWN_SIZE)))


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
