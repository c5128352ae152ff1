"""Finding a board: evenly spaced lines, as far apart across as down.

Straight edges suggest spacings. Each spacing is laid over the whole picture, and the board is the
rectangle of squares that has the most sides drawn, less those that are not.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from fastzip._native.limits import MAX_SIDE
from fastzip.errors import InvalidInput
from fastzip.reading.pictures.patches import Flags, Pixels

LEAST_PITCH = 14  # pixels a square
_LEAST_SIDE = 4
_RUNS = 11, 24  # an edge is straight, and is long, if it keeps its sign for so many pixels
_FAINTEST = 2.0  # of 255
_MOST_PEAKS, _MOST_SPACINGS, _MOST_TRIED = 90, 14, 24
_REACH = 0.11  # of a square: how far a thick line's edges are from its middle
_MISSING_COST = 1.25

_Stretch = tuple[float, float]  # from and to, in squares


class Spacing(NamedTuple):
    """Lines at `start` and each `pitch` after it, in pixels."""

    start: float
    pitch: float

    def at(self, line: float) -> float:
        return self.start + line * self.pitch


class Lattice(NamedTuple):
    across: Spacing
    down: Spacing
    rows: int
    cols: int


class _Edges:
    """The upright edges of a picture. The level ones are those of the picture transposed."""

    def __init__(self, grey: Pixels) -> None:
        self.height, self.width = grey.shape
        step = np.zeros_like(grey)
        step[:, 1:-1] = grey[:, 2:] - grey[:, :-2]
        step[1:-1] = (step[:-2] + step[1:-1] + step[2:]) / 3
        rising, falling = step >= _FAINTEST, step <= -_FAINTEST
        found, long = (_in_runs(rising, run) | _in_runs(falling, run) for run in _RUNS)
        # The strokes of text are short, and count for little.
        self.weight = np.sqrt(np.abs(step)) * (long + np.float32(0.1) * found)
        self._sums = np.pad(found.cumsum(axis=0, dtype=np.int16), ((1, 0), (0, 0)))

    def spacings(self) -> list[Spacing]:
        """The evenly spaced sets of lines that have the most edge between them."""
        profile = np.convolve(self.weight.sum(axis=0), [1, 2, 3, 3, 3, 2, 1], "same")
        is_peak = (profile[1:-1] > profile[:-2]) & (profile[1:-1] >= profile[2:])
        peaks = np.flatnonzero(is_peak) + 1
        peaks = np.sort(peaks[np.argsort(-profile[peaks])[:_MOST_PEAKS]])
        if len(peaks) < 2:
            return []
        nearest = peaks[np.abs(np.arange(2 * self.width)[:, None] - peaks).argmin(axis=1)].tolist()
        worth = np.sqrt(profile).tolist()
        chains = [_chain(a, b, nearest) for a, b in combinations(peaks.tolist(), 2)]
        chains.sort(key=lambda chain: -sum(worth[x] for x in chain))
        kept: list[Spacing] = []
        for chain in filter(None, chains):
            pitch = (chain[-1] - chain[0]) / (len(chain) - 1)
            spacing = Spacing(sum(chain) / len(chain) + 0.5 - pitch * (len(chain) - 1) / 2, pitch)
            if not any(_are_alike(spacing, other) for other in kept):
                kept.append(spacing)
            if len(kept) == _MOST_SPACINGS:
                break
        return kept

    def band(self, x: float, pitch: float) -> slice:
        reach = max(2.0, _REACH * pitch)
        return slice(max(0, round(x - reach)), max(0, round(x + reach)))

    def drawn(self, xs: list[float], ys: Pixels, pitch: float, *stretches: _Stretch) -> Pixels:
        """For each y and x, how much of a straight line there is in all of the stretches below."""
        shares = []
        for start, stop in stretches:
            rows = ((ys + at * pitch).round().clip(0, self.height) for at in (start, stop))
            top, bottom = (self._sums[each.astype(int)] for each in rows)
            shares.append((bottom - top) / np.float32((stop - start) * pitch))
        least = np.minimum.reduce(shares)
        return np.stack([least[:, self.band(x, pitch)].max(axis=1, initial=0) for x in xs], axis=1)

    def fitted(self, spacing: Spacing, count: int, top: float, bottom: float) -> Spacing:
        """The spacing through the middles of the inner lines, since a frame may lie outside."""
        profile = self.weight[max(0, round(top)) : round(bottom)].sum(axis=0) ** 2 + 1e-6
        places, lines = np.arange(self.width) + 0.5, range(1, count)
        for _ in range(3):
            bands = (self.band(spacing.at(line), 1.3 * spacing.pitch) for line in lines)
            middles = [np.average(places[band], weights=profile[band]) for band in bands]
            pitch, start = np.polyfit(lines, middles, 1)
            spacing = Spacing(float(start), float(pitch))
        return spacing


def lattice_in(grey: Pixels) -> Lattice:
    tried: list[tuple[float, Lattice]] = []
    if min(grey.shape) >= _LEAST_SIDE * LEAST_PITCH:
        upright, level = _Edges(grey), _Edges(np.ascontiguousarray(grey.T))
        tried = [_best_rectangle(upright, level, *pair) for pair in _pairs(upright, level)]
    score, lattice = max(tried, default=(0.0, None))
    # A board has about two sides drawn for each square.
    if lattice is None or score < 1.1 * lattice.rows * lattice.cols:
        raise InvalidInput(
            "no board was found in this picture; it needs the whole grid, upright and with its "
            "lines showing, as in a screenshot"
        )
    if max(lattice.rows, lattice.cols) > MAX_SIDE:
        raise InvalidInput(f"the grid in this picture is too large: sides go up to {MAX_SIDE}")
    lattice = _fitted(upright, level, lattice)
    # A rough spacing may have drifted off the farthest lines.
    again = _best_rectangle(upright, level, lattice.across, lattice.down)[1]
    lattice = _fitted(upright, level, again)
    across, down, rows, cols = lattice
    if _runs_on(upright, across, down, rows, cols) or _runs_on(level, down, across, cols, rows):
        raise InvalidInput("part of the board seems to be cut off or covered; show all of it")
    return lattice


def _in_runs(flags: Flags, run: int) -> Flags:
    """The flags that are in an unbroken run down a column."""
    length = len(flags) - run + 1
    starts = flags[:length].copy()
    for at in range(1, run):
        starts &= flags[at : at + length]
    runs = np.zeros_like(flags)
    for at in range(run):
        runs[at : at + length] |= starts
    return runs


def _chain(first: int, second: int, nearest: list[int]) -> list[int]:
    """The peaks that go on evenly from two."""
    if second - first < LEAST_PITCH:
        return []
    chain = [first, second]
    while True:
        pitch = (chain[-1] - first) / (len(chain) - 1)
        expected = round(chain[-1] + pitch)
        if abs(nearest[expected] - expected) > max(1.5, 0.08 * pitch):
            return chain
        chain.append(nearest[expected])


def _are_alike(one: Spacing, other: Spacing) -> bool:
    lines = (one.start - other.start) / other.pitch
    return abs(one.pitch / other.pitch - 1) < 0.05 and abs(lines - round(lines)) < 0.12


def _pairs(upright: _Edges, level: _Edges) -> Iterator[tuple[Spacing, Spacing]]:
    downs = list(enumerate(level.spacings()))
    pairs = sorted(
        (i + j, across, down)
        for i, across in enumerate(upright.spacings())
        for j, down in downs
        if abs(across.pitch / down.pitch - 1) < 0.08
    )
    return ((across, down) for _, across, down in pairs[:_MOST_TRIED])


def _lines(spacing: Spacing, size: int) -> list[float]:
    """Every line within the picture, or so near that a close crop may have taken it off."""
    margin = 0.15 * spacing.pitch
    first = (spacing.start + margin) % spacing.pitch - margin
    return [float(x) for x in np.arange(first, size + margin, spacing.pitch)]


def _side_scores(edges: _Edges, xs: list[float], ys: list[float], pitch: float) -> Pixels:
    """For each row and upright line: 1 if that side is drawn, and a cost if it is not."""
    # A sign or a trail may hide the middle of a side, but leaves both ends.
    shares = edges.drawn(xs, np.array(ys[:-1], np.float32), pitch, (0.08, 0.33), (0.67, 0.92))
    scores = np.interp(shares, (0.1, 0.4), (-_MISSING_COST, 1)).astype(np.float32)
    for at in (0, -1):
        if min(xs[at], edges.width - xs[at]) < 0.1 * pitch:
            scores[:, at] = scores[:, at].clip(0.5)  # the picture's edge may be the board's
    return scores


def _best_rectangle(
    upright: _Edges, level: _Edges, across: Spacing, down: Spacing
) -> tuple[float, Lattice]:
    xs, ys = _lines(across, upright.width), _lines(down, level.width)
    if min(len(xs), len(ys)) <= _LEAST_SIDE:
        return 0.0, Lattice(across, down, _LEAST_SIDE, _LEAST_SIDE)
    best, rows, cols = 0.0, range(_LEAST_SIDE), range(_LEAST_SIDE)
    in_rows = _side_scores(upright, xs, ys, across.pitch)
    in_cols = _side_scores(level, ys, xs, down.pitch)
    sides = np.pad(in_rows.cumsum(axis=0), ((1, 0), (0, 0)))
    tops = np.pad(in_cols.T.cumsum(axis=0), ((1, 0), (0, 1)))
    is_wide = np.subtract.outer(range(len(xs)), range(len(xs))).T >= _LEAST_SIDE
    for top in range(len(ys) - _LEAST_SIDE):
        bottoms = np.arange(top + _LEAST_SIDE, min(len(ys), top + MAX_SIDE + 2))
        # By bottom and column: the upright line's score, and that of the level lines beside it.
        line, beside = sides[bottoms] - sides[top], tops[bottoms + 1] - tops[top]
        before = (line + beside).cumsum(axis=1) - line - beside
        scores = np.where(is_wide, (before + line)[:, None, :] - before[:, :, None], 0)
        at, left, right = map(int, np.unravel_index(scores.argmax(), scores.shape))
        if scores.max() > best:
            best, rows, cols = float(scores.max()), range(top, bottoms[at]), range(left, right)
    rows = _trimmed(rows, in_rows[:, cols.start + 1 : cols.stop], len(cols))
    cols = _trimmed(cols, in_cols[:, rows.start + 1 : rows.stop], len(rows))
    start = across._replace(start=xs[cols.start]), down._replace(start=ys[rows.start])
    return best, Lattice(*start, len(rows), len(cols))


def _trimmed(rows: range, sides: Pixels, width: int) -> range:
    """Without outer rows that are not divided into squares, such as a row of buttons."""
    means = sides.mean(axis=1)
    while len(rows) > _LEAST_SIDE:
        first, last = means[rows[0]], means[rows[-1]]
        if min(first, last) >= (0.2 if len(rows) > width else -0.7):
            break
        rows = rows[1:] if first < last else rows[:-1]
    return rows


def _fitted(upright: _Edges, level: _Edges, lattice: Lattice) -> Lattice:
    across, down, rows, cols = lattice
    return lattice._replace(
        across=upright.fitted(across, cols, down.start, down.at(rows)),
        down=level.fitted(down, rows, across.start, across.at(cols)),
    )


def _runs_on(edges: _Edges, across: Spacing, down: Spacing, rows: int, cols: int) -> bool:
    """Whether the inner lines go on past the top or the bottom."""
    xs = [across.at(line) for line in range(1, cols)]
    between = [x + across.pitch / 2 for x in xs]
    ys = np.array([down.at(-0.5), down.at(rows)], np.float32)
    stubs, clutter = (edges.drawn(at, ys, down.pitch, (0.15, 0.35)) > 0.8 for at in (xs, between))
    return bool((stubs.mean(axis=1) - clutter.mean(axis=1) > 0.7).any())
