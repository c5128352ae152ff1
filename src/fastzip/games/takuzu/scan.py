"""A Takuzu in a picture: two symbols, givens on shaded squares or solid tiles, and signs."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from fastzip.errors import InvalidInput
from fastzip.games.takuzu.puzzle import BLANK, Takuzu
from fastzip.model.marks import Link, Marks, Square, link_mark, square_mark
from fastzip.model.source import Doubt, Reading
from fastzip.reading.pictures.board import Board
from fastzip.reading.pictures.glyphs import Glyphs
from fastzip.reading.pictures.patches import (
    RADIUS,
    REACH,
    Flags,
    Pixels,
    Template,
    X,
    Y,
    between,
    colour_of,
    cross,
    distance,
    grey,
    stroke,
)

_INSIDE = (REACH < 0.29) | ((RADIUS < 0.36) & (np.minimum(abs(X), abs(Y)) > 0.2))  # clear of signs
_TILE_RIM = between(RADIUS, 0.23, 0.26)
_SIGN = REACH < 0.135
_LEAST_SHADE = 6


def _bars(x: Pixels, y: Pixels, arm: float) -> Pixels:
    return stroke(abs(y) - 0.5 * arm, 0.035) * stroke(x, 2 * arm + 0.02)


_SIGNS = {
    "same": Template(_bars, (0.06, 0.075, 0.09, 0.105, 0.125), _SIGN),
    "differ": Template(cross, (0.05, 0.065, 0.08, 0.1), _SIGN),
}


class _Content(NamedTuple):
    patch: Pixels
    ink: Pixels  # how far each pixel is from the square's background
    drawn: Flags


def scan(board: Board) -> Reading[Takuzu] | None:
    if board.rows % 2 or board.cols % 2:
        return None
    contents = {square: each for square in board.squares if (each := _content(board, square))}
    for symbol_of in _SYMBOL_SETS:
        symbols = {square: symbol_of(content) for square, content in contents.items()}
        if sum(map(bool, symbols.values())) > 0.7 * len(symbols):
            break
    else:
        return None
    given = _solid(board, contents) if symbol_of is _tile else _shaded(board, contents)
    if given is None:
        return None
    options: dict[Any, list[Any]] = {
        square: _givens(given[square], symbols.get(square)) for square in board.squares
    }
    doubts = {at: Doubt((square_mark(at),), each) for at, each in options.items() if len(each) > 1}
    for link in board.links:
        options[link] = _signs(board, link)
        if len(options[link]) > 1:
            doubts[link] = Doubt((link_mark(*link),), options[link])

    def puzzle(choice: Mapping[Any, Any]) -> Takuzu:
        seen = {place: choice.get(place, each[0]) for place, each in options.items()}
        return Takuzu(
            rows=board.rows,
            cols=board.cols,
            givens=["".join(seen[r, c] for c in range(board.cols)) for r in range(board.rows)],
            same=[link for link in board.links if seen[link] == "same"],
            differ=[link for link in board.links if seen[link] == "differ"],
        )

    def marks(puzzle: Takuzu) -> Marks:
        return {
            square_mark((row, col)): symbol == "1"
            for (row, col), symbol in symbols.items()
            if symbol and puzzle.givens[row][col] == BLANK
        }

    return Reading(doubts, puzzle, marks)


def _content(board: Board, square: Square) -> _Content | None:
    patch = board.patch(*square)
    ink = distance(patch, board.backgrounds[square]) * _INSIDE
    drawn = ink > max(25, 0.3 * ink.max())
    return _Content(patch, ink, drawn) if drawn.mean() > 0.025 else None


def _tile(content: _Content) -> str | None:
    """A digit on a disc or a square."""
    is_plain = grey(content.patch[RADIUS < 0.14]).std() < 15
    if is_plain or (content.ink[_TILE_RIM] > 18).mean() < 0.85:
        return None
    ink = distance(content.patch, colour_of(content.patch, _TILE_RIM))
    return _written(ink * (abs(X) < 0.19) * (abs(Y) < 0.23) * (RADIUS < 0.26))


def _digit(content: _Content) -> str | None:
    return None if _is_coloured(content) else _written(content.ink)


def _written(ink: Pixels) -> str | None:
    if ink.max() < 50:
        return None
    glyphs = Glyphs(ink / np.percentile(ink[ink > ink.max() / 2], 70))
    scores = [glyphs.likeness(digit) for digit in range(10)]
    best = max((0, 1), key=scores.__getitem__)
    return str(best) if scores[best] > max(0.75, max(scores) - 0.05) else None


def _is_coloured(content: _Content) -> bool:
    return bool((np.ptp(content.patch[content.drawn], axis=1) > 45).mean() > 0.4)


def _warm_or_cool(content: _Content) -> str | None:
    """A sun is yellow or orange, and a moon blue, whatever their shapes. Red marks a mistake."""
    red, green, blue = content.patch[content.ink > 25].T
    warm = ((red - blue > 50) & (green - blue > 0.25 * (red - blue))).sum()
    cool = ((blue - red > 35) & (green > red)).sum()
    if max(warm, cool) < max(4 * min(warm, cool), 0.3 * len(red)):
        return None
    return "0" if warm > cool else "1"


def _circle(content: _Content) -> str | None:
    """White for 0 and black for 1: an outline, or filled with its ink."""
    rings = (between(RADIUS, r, r + 0.03) & _INSIDE for r in (0.2, 0.22, 0.26, 0.28))
    if not any(content.drawn[ring].mean() > 0.9 for ring in rings):
        return None
    inner = content.ink[RADIUS < 0.17] > 0.5 * content.ink.max()
    return "1" if inner.mean() > 0.97 else "0" if inner.mean() < 0.03 else None


def _grey_sun_or_moon(content: _Content) -> str | None:
    """A sun is the same upside down. A moon is mirrored in a diagonal alone."""
    drawn = content.drawn
    turned, mirrored = (
        (drawn & other).sum() / drawn.sum() for other in (drawn[::-1, ::-1], drawn[::-1, ::-1].T)
    )
    if mirrored < 0.7 or drawn.mean() < 0.07:
        return None
    return "0" if turned > 0.75 else "1" if turned < 0.55 else None


_SYMBOL_SETS: tuple[Callable[[_Content], str | None], ...] = (
    _tile,
    _warm_or_cool,
    _circle,
    _digit,
    _grey_sun_or_moon,
)


def _solid(board: Board, tiles: Mapping[Square, _Content]) -> dict[Square, bool | None]:
    """A given's tile is filled with the colour of its outline, and a player's is pale."""
    given: dict[Square, bool | None] = dict.fromkeys(board.squares, False)
    for square, tile in tiles.items():
        ink = abs(grey(tile.patch) - grey(board.backgrounds[square]))
        fill = np.median(ink[_TILE_RIM])
        given[square] = True if fill > 80 else False if fill < 60 else None
    return given


def _shaded(board: Board, contents: Mapping[Square, _Content]) -> dict[Square, bool | None] | None:
    """Whether each square has the givens' shade. None, if the squares are of many colours."""
    colours = np.array(list(board.backgrounds.values()))
    if (np.ptp(colours, axis=1) > 25).mean() > 0.4:
        return None
    depths = grey(colours) * (1 if grey(board.paper) < 128 else -1)
    is_empty = np.array([square not in contents for square in board.squares])
    paper = np.median(depths[is_empty]) if is_empty.sum() > 2 else np.percentile(depths, 10)
    is_shaded = ~is_empty & (depths > paper + _LEAST_SHADE)
    if not is_shaded.any():
        if not is_empty.any():
            raise InvalidInput("it is full, and no square is shaded to show the givens")
        return {square: square in contents for square in board.squares}
    shade = np.median(depths[is_shaded])
    # A highlight or a warning hides the shade.
    is_tinted = np.ptp(colours - board.paper, axis=1) > 20
    shares = np.where(is_tinted, np.where(is_empty, 0, 0.5), (depths - paper) / (shade - paper))
    return {
        square: True if 0.65 < share < 1.6 else False if share < 0.35 else None
        for square, share in zip(board.squares, shares, strict=True)
    }


def _givens(is_given: bool | None, symbol: str | None) -> list[str]:
    """What a square of the puzzle may hold."""
    if is_given is False:
        return [BLANK]
    return [*(symbol or "01"), *([] if is_given and symbol else [BLANK])]


def _signs(board: Board, link: Link) -> list[str | None]:
    """The field of the sign between two squares, as it may be read."""
    polarity = 1 if grey(board.paper) < 128 else -1
    seam = polarity * grey(board.seam(link))
    # The side as it is beyond any sign.
    plain = np.median(seam[between(abs(Y[:, 0]), 0.24, 0.38)], axis=0)
    strength = np.percentile((seam - plain)[_SIGN], 96)
    if strength < 14 or (seam - plain)[REACH < 0.07].max() < 14:
        return [None]
    ink = polarity * grey(board.between(link))
    (low, _), (high, field) = sorted((each.likeness(ink), name) for name, each in _SIGNS.items())
    if high > 0.65 and strength > 25:
        return [field] if 1 - low > 1.5 * (1 - high) else [*_SIGNS]
    return [None] if high < 0.45 and strength < 30 else [None, *_SIGNS]
