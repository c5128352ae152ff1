"""A board cut out of a picture, at a fixed number of pixels a square."""

from __future__ import annotations

import math
from contextlib import suppress
from functools import cached_property

import numpy as np
from PIL import Image

from fastzip.errors import InvalidInput
from fastzip.model.marks import Link, Square, board_links, board_squares
from fastzip.reading.pictures.lattice import Lattice, Spacing, lattice_in
from fastzip.reading.pictures.patches import SIDE, Pixels, X, Y, between, colour_of, grey

# A large picture is searched at the first size, and at the second if its board is too small there.
_QUICK_PIXELS, _CLOSE_PIXELS = 1_500_000, 6_000_000
_CORNERS = between(abs(X), 0.31, 0.39) & between(abs(Y), 0.31, 0.39)


class Board:
    """`pixels` has a margin of one square. `below` has the two squares' depth under the board."""

    def __init__(self, pixels: Pixels) -> None:
        self.pixels, self.below = pixels[:-SIDE], pixels[-2 * SIDE :, SIDE:-SIDE]
        self.rows, self.cols = (side // SIDE - 2 for side in self.pixels.shape[:2])
        self.squares = board_squares(self.rows, self.cols)
        self.links = board_links(self.rows, self.cols)

    def patch(self, row: float, col: float) -> Pixels:
        """A square, or with fractions what lies between squares."""
        top, left = round((row + 1) * SIDE), round((col + 1) * SIDE)
        return self.pixels[top : top + SIDE, left : left + SIDE]

    def between(self, link: Link) -> Pixels:
        (row, col), (last_row, last_col) = link
        return self.patch((row + last_row) / 2, (col + last_col) / 2)

    def seam(self, link: Link) -> Pixels:
        """The same, turned so that the first square is on the left."""
        return self.between(link) if link[0][0] == link[1][0] else self.between(link).swapaxes(0, 1)

    @cached_property
    def backgrounds(self) -> dict[Square, Pixels]:
        """The colour of each square's corners, which clues and marks leave free."""
        return {square: colour_of(self.patch(*square), _CORNERS) for square in self.squares}

    @cached_property
    def paper(self) -> Pixels:
        return np.asarray(np.median(list(self.backgrounds.values()), axis=0))

    @cached_property
    def has_frame(self) -> bool:
        """Whether a heavy line runs all the way round, as in our own pictures."""
        ink, reach = abs(grey(self.pixels[::2, ::2]) - grey(self.paper)), SIDE // 20
        edge = slice(SIDE // 2 - reach, SIDE // 2 + reach)
        sides = (np.rot90(ink, turns)[edge, SIDE // 2 : -SIDE // 2] for turns in range(4))
        return all(np.percentile(side.sum(axis=0), 10) > 0.09 * 255 * 2 * reach for side in sides)


def board_in(image: Image.Image) -> Board:
    if image.width * image.height > _QUICK_PIXELS:
        with suppress(InvalidInput):
            return _board_at(image, _QUICK_PIXELS)
    return _board_at(image, _CLOSE_PIXELS)


def _board_at(image: Image.Image, pixels: int) -> Board:
    shrink = max(1.0, math.sqrt(image.width * image.height / pixels))
    size = max(1, round(image.width / shrink)), max(1, round(image.height / shrink))
    small = image.convert("L").resize(size, Image.Resampling.BILINEAR)
    across, down, rows, cols = lattice_in(np.asarray(small, np.float32))
    across = Spacing(*(each * image.width / small.width for each in across))
    down = Spacing(*(each * image.height / small.height for each in down))
    board = Board(_cut_out(image, Lattice(across, down, rows, cols)))
    # Without its last row, a square board may still be a puzzle.
    if rows != cols and not board.has_frame:
        raise InvalidInput(f"the grid in this picture is {rows}x{cols}; is part of it cut off?")
    return board


def _cut_out(image: Image.Image, lattice: Lattice) -> Pixels:
    across, down, rows, cols = lattice
    box = across.at(-1), down.at(-1), across.at(cols + 1), down.at(rows + 2)
    left, top, right, bottom = *map(math.floor, box[:2]), *map(math.ceil, box[2:])
    inside = max(0, left), max(0, top), min(image.width, right), min(image.height, bottom)
    beyond = (inside[1] - top, bottom - inside[3]), (inside[0] - left, right - inside[2]), (0, 0)
    whole = Image.fromarray(np.pad(np.asarray(image.crop(inside)), beyond, "edge"))
    within = box[0] - left, box[1] - top, box[2] - left, box[3] - top
    size = (cols + 2) * SIDE, (rows + 3) * SIDE
    return np.asarray(whole.resize(size, Image.Resampling.BICUBIC, within), np.float32)
