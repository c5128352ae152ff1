"""A Stars board in a picture: regions shown by colours, by heavy borders or by both."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

from fastzip.errors import InvalidInput
from fastzip.games.stars.puzzle import Stars, numbered
from fastzip.model.marks import Link, Marks, Square, link_mark, square_mark
from fastzip.model.source import Doubt, Reading
from fastzip.reading.pictures.board import Board
from fastzip.reading.pictures.patches import (
    RADIUS,
    REACH,
    SIDE,
    Pixels,
    Template,
    X,
    Y,
    between,
    cross,
    distance,
    grey,
    normalised,
)

_SAME_COLOUR, _OTHER_COLOUR = 9, 20
_CROSS = Template(cross, (0.06, 0.08, 0.1, 0.13, 0.16, 0.2), REACH < 0.26)
# Our own pictures put a letter here on the squares of a region that is in pieces.
_LABEL = between(X, -0.41, -0.14) & between(Y, -0.41, -0.17)

_Groups = dict[Square, Square]  # for each square, one that stands for its group


def scan(board: Board) -> Reading[Stars] | None:
    if board.rows != board.cols or not (board.has_frame or _is_coloured(board)):
        return None
    borders = _borders(board)
    groups = _grouped(
        board.squares, (link for link, is_border in borders.items() if is_border is False)
    )
    if not 0.7 * board.rows <= len(set(groups.values())) <= 3 * board.rows:
        return None
    sides: dict[frozenset[Square], list[Link]] = {}
    for link, is_border in borders.items():
        if is_border is not False:
            sides.setdefault(frozenset(map(groups.__getitem__, link)), []).append(link)
    doubts = {}
    for pair, links in sides.items():
        certain = [link for link in links if borders[link]]
        if len(pair) == 1 and certain:
            doubts[links[0]] = Doubt(tuple(link_mark(*link) for link in certain), ())
        elif len(pair) == 2 and not certain:
            doubts[links[0]] = Doubt(tuple(link_mark(*link) for link in links), (False, True))
    # The walls of a Zip, or the shaded squares of a Takuzu, are not regions.
    if sum(not doubt.options for doubt in doubts.values()) > 2:
        return None

    def puzzle(choice: Mapping[Any, Any]) -> Stars:
        joined = [*groups.items(), *(link for link, is_border in choice.items() if not is_border)]
        whole = _with_pieces_joined(board, _grouped(board.squares, joined))
        regions = numbered(
            [whole[row, col] for col in range(board.cols)] for row in range(board.rows)
        )
        return Stars(rows=board.rows, cols=board.cols, regions=regions)

    return Reading(doubts, puzzle, partial(_marks, board))


def _is_coloured(board: Board) -> bool:
    """Whether the squares have more colours than paper, a shade and a highlight."""
    colours: list[Pixels] = []
    for colour in board.backgrounds.values():
        if all(distance(colour, other) > _OTHER_COLOUR for other in colours):
            colours.append(colour)
    return len(colours) > 3


def _borders(board: Board) -> dict[Link, bool | None]:
    """Whether each side between two squares is a border. None where that is in doubt."""
    colours = board.backgrounds
    changes = np.array([distance(colours[one], colours[other]) for one, other in board.links])
    weights = np.array([_line_weight(board, link) for link in board.links])
    is_coloured = _is_coloured(board) and changes.max() > _OTHER_COLOUR
    if is_coloured:
        thin = np.median(weights[changes <= max(_SAME_COLOUR, changes.min())])
        heavy = np.median(weights[changes > _OTHER_COLOUR])
    else:
        thin, heavy = np.percentile(weights, (20, 88))
    shows_borders = heavy > 1.4 * thin + (0.005 if is_coloured else 0.02)
    borders: dict[Link, bool | None] = {}
    for link, change, weight in zip(board.links, changes, weights, strict=True):
        by_colour = True if change > _OTHER_COLOUR else False if change < _SAME_COLOUR else None
        share = (weight - thin) / (heavy - thin) if shows_borders else 0.5
        by_line = True if share > 0.65 else False if share < 0.35 else None
        said = {by_line, by_colour if is_coloured else None} - {None}
        borders[link] = said.pop() if len(said) == 1 else None
    return borders


def _line_weight(board: Board, link: Link) -> float:
    """The width in squares that the line on a side would have if it were all ink."""
    profile = np.median(grey(board.seam(link))[abs(Y[:, 0]) < 0.35], axis=0)
    left, right = (float(grey(board.backgrounds[square])) for square in link)
    paper = np.where(X[0] < 0, left, right)
    ink = 0 if grey(board.paper) > 100 else 255
    shares = (paper - profile) / np.where(abs(paper - ink) < 20, 20, paper - ink)
    return float(shares[abs(X[0]) < 0.1].sum()) / SIDE


def _grouped(squares: Iterable[Square], pairs: Iterable[tuple[Square, Square]]) -> _Groups:
    members = {square: [square] for square in squares}
    for one, other in pairs:
        if members[one] is not members[other]:
            smaller, larger = sorted((members[one], members[other]), key=len)
            larger += smaller
            members.update(dict.fromkeys(smaller, larger))
    return {square: group[0] for square, group in members.items()}


def _with_pieces_joined(board: Board, groups: _Groups) -> _Groups:
    """Pieces are one region if they have one label, or on a board without labels one colour."""
    pieces = sorted(set(groups.values()))
    if len(pieces) > board.rows:
        labels = {piece: _label(board, piece) for piece in pieces}
        shapes = {piece: normalised(ink) for piece, ink in labels.items() if ink.max() > 80}
        colours = board.backgrounds
        alike = [
            (one, other)
            for one, other in combinations(shapes or pieces, 2)
            if distance(colours[one], colours[other]) < _SAME_COLOUR
            and (not shapes or (shapes[one] * shapes[other]).sum() > 0.9)
        ]
        groups = _grouped(board.squares, [*groups.items(), *alike])
    if len(set(groups.values())) != board.rows:
        raise InvalidInput(f"it shows {len(pieces)} regions, where it needs {board.rows}")
    return groups


def _label(board: Board, square: Square) -> Pixels:
    return distance(board.patch(*square)[_LABEL], board.backgrounds[square])


def _marks(board: Board, puzzle: Stars) -> Marks:
    seen = {square_mark(square): _mark(board, square) for square in board.squares}
    return {mark: value for mark, value in seen.items() if value is not None}


def _mark(board: Board, square: Square) -> bool | None:
    """Only a clear cross, star or crown. A dot or a letter may mean either, and is left out."""
    ink = distance(board.patch(*square), board.backgrounds[square]) * (REACH < 0.34)
    peak = ink[RADIUS < 0.2].max()
    if peak < 40:
        return None
    if _CROSS.likeness(ink) > 0.7 and _has_four_arms(ink):
        return False
    drawn = (ink > min(40, peak / 2)) & (RADIUS < 0.3)
    # A star or a crown is large, and the same on both sides but not upside down.
    mirrored, upturned = (
        (drawn & each).sum() / drawn.sum() for each in (drawn[:, ::-1], drawn[::-1])
    )
    is_large = drawn.mean() > 0.05 and np.ptp(X[drawn]) > 0.3
    return True if is_large and mirrored > 0.6 and upturned < 0.9 else None


def _has_four_arms(ink: Pixels) -> bool:
    """Whether some ring round the ink's middle meets it on each diagonal, and between on none."""
    core = (ink > ink[RADIUS < 0.2].max() / 2) & (REACH < 0.26)
    x, y = X - X[core].mean(), Y - Y[core].mean()
    reach, eighth = np.hypot(x, y), np.arctan2(y, x) * 4 / np.pi
    ring = between(reach / np.percentile(reach[core], 95), 0.6, 0.95)
    levels = [ink[ring & (abs((eighth - n + 4) % 8 - 4) < 0.4)] for n in range(8)]
    means = [float(each.mean()) if each.size else 0.0 for each in levels]
    return min(means[1::2]) > 1.3 * max(means[::2])
