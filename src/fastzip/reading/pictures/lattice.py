"""Finding a board: evenly spaced lines, as far apart across as down.

Straight edges suggest spacings. Each spacing is laid over the whole picture, and the board is the
rectangle of squares that has the most sides drawn, less those that are not.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from statistics import median
from typing import NamedTuple

import numpy as np

from fastzip._native.limits import MAX_SIDE
from fastzip.errors import InvalidInput
from fastzip.reading.pictures.patches import Flags, Pixels

LEAST_PITCH = 14  # pixels a square
_LEAST_SIDE = 4
_RUNS = 11, 24  # an edge is straight, and is long, if it keeps its sign for so many pixels
_FAINTEST = 2.0  # of 255
_MOST_PEAKS, _MOST_SPACINGS = 90, 8
_REACH = 0.11  # of a square: how far a thick line's edges are from its middle
_MISSING_COST = 2.0
# By the stretches that are drawn. A sign or a trail may hide a side's middle, but leaves its ends.
_ENDS = (0.08, 0.33), (0.67, 0.92)
_SIDE_SCORES = (0.45, _ENDS), (1.0, (*_ENDS, (0.35, 0.5), (0.5, 0.65)))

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
        strength = np.sqrt(np.abs(step)) * found
        # The strokes of text are short, and count for little.
        self.weight = strength * (long + np.float32(0.1))
        self._sums = np.pad(strength.cumsum(axis=0), ((1, 0), (0, 0)))

    def profile(self, top: float, bottom: float) -> Pixels:
        """How far each column stands out from its neighbours, between these rows."""
        sums = self.weight[max(0, round(top)) : round(bottom)].sum(axis=0)
        near = np.convolve(sums, np.array([1, 2, 3, 3, 3, 2, 1]) / 15, "same")
        around = np.convolve(sums, np.full(21, 1 / 21), "same")
        return np.asarray(np.sqrt((near - around).clip(0)))

    def spacings(self) -> list[tuple[Spacing, int]]:
        """The evenly spaced sets of lines that stand out most, and how many squares each spans."""
        profile = self.profile(0, self.height)
        is_peak = (profile[1:-1] > profile[:-2]) & (profile[1:-1] >= profile[2:])
        peaks = np.flatnonzero(is_peak) + 1
        peaks = np.sort(peaks[np.argsort(-profile[peaks])[:_MOST_PEAKS]])
        if len(peaks) < 2:
            return []
        nearest = peaks[np.abs(np.arange(2 * self.width)[:, None] - peaks).argmin(axis=1)].tolist()
        worth = (profile**2).tolist()
        chains = [_chain(a, b, nearest) for a, b in combinations(peaks.tolist(), 2)]
        chains = [chain for chain in chains if len(chain) > 2]
        chains.sort(key=lambda chain: -median(worth[x] for x in chain) * min(len(chain), 10))
        kept: list[tuple[Spacing, int]] = []
        for chain in chains:
            squares = len(chain) - 1
            pitch = (chain[-1] - chain[0]) / squares
            spacing = Spacing(sum(chain) / len(chain) + 0.5 - pitch * squares / 2, pitch)
            if not any(_are_alike(spacing, other) for other, _ in kept):
                kept.append((spacing, squares))
            if len(kept) == _MOST_SPACINGS:
                break
        return kept

    def crossing(self, other: Spacing, squares: int) -> Spacing:
        """The lines that best cross a set of level lines, at the same pitch."""
        profile = self.profile(other.start, other.at(squares))
        lines = (np.arange(squares) * other.pitch).round().astype(int)
        padded = np.pad(profile, (0, lines[-1]))
        sums = padded[np.add.outer(np.arange(self.width), lines)].sum(axis=1)
        return Spacing(float(sums.argmax()) + 0.5, other.pitch)

    def band(self, x: float, pitch: float) -> slice:
        reach = max(2.0, _REACH * pitch)
        return slice(max(0, round(x - reach)), max(0, round(x + reach)))

    def drawn(self, xs: list[float], ys: Pixels, pitch: float, *stretches: _Stretch) -> Pixels:
        """For each y and x, the strength of the best edge that runs down all of the stretches."""
        shares = []
        for start, stop in stretches:
            rows = ((ys + at * pitch).round().clip(0, self.height) for at in (start, stop))
            top, bottom = (self._sums[each.astype(int)] for each in rows)
            shares.append((bottom - top) / np.float32((stop - start) * pitch))
        least = np.minimum.reduce(shares)
        return np.stack([least[:, self.band(x, pitch)].max(axis=1, initial=0) for x in xs], axis=1)

    def fitted(self, spacing: Spacing, count: int, down: Spacing, rows: int) -> Spacing:
        """The spacing through the middles of the inner lines, since a frame may lie outside."""
        ys = np.array([down.at(row) for row in range(rows + 1)]).round().clip(0, self.height)
        profiles = np.diff(self._sums[ys.astype(int)], axis=0) ** 2 + 1e-3
        places = np.arange(self.width) + 0.5
        for widening in (1.5, 1.4, 1.4):
            # Medians throughout, since a wall or a trail may draw a side's middle aside.
            found = []
            for line in range(1, count):
                band = self.band(spacing.at(line), widening * spacing.pitch)
                middles = (profiles[:, band] * places[band]).sum(axis=1) / profiles[:, band].sum(
                    axis=1
                )
                found.append((line, float(np.median(middles))))
            pitch = median((b - a) / (j - i) for (i, a), (j, b) in combinations(found, 2))
            spacing = Spacing(median(middle - line * pitch for line, middle in found), pitch)
        return spacing


def lattice_in(grey: Pixels) -> Lattice:
    tried: list[tuple[float, Lattice]] = []
    if min(grey.shape) >= _LEAST_SIDE * LEAST_PITCH:
        upright, level = _Edges(grey), _Edges(np.ascontiguousarray(grey.T))
        tried = [_best_rectangle(upright, level, *pair) for pair in _pairs(upright, level)]
    # A board has about two sides drawn for each square.
    tried = [(score, each) for score, each in tried if score > 0.7 * each.rows * each.cols]
    if not tried:
        raise InvalidInput(
            "no board was found in this picture; it needs the whole grid, upright and with its "
            "lines showing, as in a screenshot"
        )
    _, lattice = max(tried, key=_length_drawn)
    if max(lattice.rows, lattice.cols) > MAX_SIDE:
        raise InvalidInput(f"the grid in this picture is too large: sides go up to {MAX_SIDE}")
    lattice = _fitted(upright, level, lattice)
    # A rough spacing may have drifted off the farthest lines. A trail or shading may hide many
    # sides of an outer row, so a kinder count is taken if it makes the board square.
    again = (
        _fitted(upright, level, _best_rectangle(upright, level, *lattice[:2], cost)[1])
        for cost in (_MISSING_COST, _MISSING_COST / 2.5)
    )
    whole = [each for each in again if not _is_cut_off(upright, level, each)]
    if not whole:
        raise InvalidInput("part of the board seems to be cut off or covered; show all of it")
    return min(whole, key=lambda each: each.rows != each.cols)


def _length_drawn(tried: tuple[float, Lattice]) -> float:
    return tried[0] * tried[1].across.pitch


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
    yield from ((across, level.crossing(across, count)) for across, count in upright.spacings())
    yield from ((upright.crossing(down, count), down) for down, count in level.spacings())


def _lines(spacing: Spacing, size: int) -> list[float]:
    """Every line within the picture, or so near that a close crop may have taken it off."""
    margin = 0.15 * spacing.pitch
    first = (spacing.start + margin) % spacing.pitch - margin
    return [float(x) for x in np.arange(first, size + margin, spacing.pitch)]


def _side_scores(
    edges: _Edges, xs: list[float], ys: list[float], pitch: float, cost: float
) -> Pixels:
    """For each row and upright line: 1 if that side is drawn, and a cost if it is not."""
    tops = np.array(ys[:-1], np.float32)
    middles = [x - pitch / 2 for x in (*xs, xs[-1] + pitch)]
    scores = np.full((len(tops), len(xs)), -cost, np.float32)
    for score, stretches in _SIDE_SCORES:
        # Text and noise have as much edge within the squares as between them.
        clutter = edges.drawn(middles, tops, pitch, *stretches)
        clutter = (clutter[:, :-1] + clutter[:, 1:]) / 2
        scores[edges.drawn(xs, tops, pitch, *stretches) > 0.4 + 1.5 * clutter] = score
    for at in (0, -1):
        if min(xs[at], edges.width - xs[at]) < 0.1 * pitch:
            scores[:, at] = scores[:, at].clip(0.5)  # the picture's edge may be the board's
    return scores


def _best_rectangle(
    upright: _Edges, level: _Edges, across: Spacing, down: Spacing, cost: float = _MISSING_COST
) -> tuple[float, Lattice]:
    xs, ys = _lines(across, upright.width), _lines(down, level.width)
    if min(len(xs), len(ys)) <= _LEAST_SIDE:
        return 0.0, Lattice(across, down, _LEAST_SIDE, _LEAST_SIDE)
    best, rows, cols = 0.0, range(_LEAST_SIDE), range(_LEAST_SIDE)
    in_rows = _side_scores(upright, xs, ys, across.pitch, cost)
    in_cols = _side_scores(level, ys, xs, down.pitch, cost)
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
    means = (sides > 0).mean(axis=1)
    while len(rows) > _LEAST_SIDE:
        first, last = means[rows[0]], means[rows[-1]]
        if min(first, last) >= (0.7 if len(rows) > width else 0.25):
            break
        rows = rows[1:] if first < last else rows[:-1]
    return rows


def _fitted(upright: _Edges, level: _Edges, lattice: Lattice) -> Lattice:
    across, down, rows, cols = lattice
    return lattice._replace(
        across=upright.fitted(across, cols, down, rows),
        down=level.fitted(down, rows, across, cols),
    )


def _is_cut_off(upright: _Edges, level: _Edges, lattice: Lattice) -> bool:
    across, down, rows, cols = lattice
    return _runs_on(upright, across, down, rows, cols) or _runs_on(level, down, across, cols, rows)


def _runs_on(edges: _Edges, across: Spacing, down: Spacing, rows: int, cols: int) -> bool:
    """Whether the inner lines go on past the top or the bottom."""
    xs = [across.at(line) for line in range(1, cols)]
    between = [x + across.pitch / 2 for x in xs]
    ys = np.array([down.at(-0.5), down.at(rows)], np.float32)
    stubs, clutter = (edges.drawn(at, ys, down.pitch, (0.15, 0.35)) for at in (xs, between))
    return bool(((stubs > 1 + 2 * clutter).mean(axis=1) > 0.75).any())
