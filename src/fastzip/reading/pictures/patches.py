"""Patches of a board, each one square wide, and ways to measure them.

Places in a patch are in squares from its middle, so nothing depends on the picture's scale.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.floating[Any]]  # levels from 0 to 255; colours have a last axis of 3
Flags = NDArray[np.bool_]

SIDE = 60  # pixels
_ALONG = ((np.arange(SIDE) + 0.5) / SIDE - 0.5).astype(np.float32)
X, Y = np.meshgrid(_ALONG, _ALONG)
RADIUS = np.hypot(X, Y)
REACH = np.maximum(abs(X), abs(Y))
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)


def between(places: Pixels, least: float, most: float) -> Flags:
    return (places >= least) & (places <= most)


def grey(colours: Pixels) -> Pixels:
    return np.asarray((colours * _LUMA).sum(axis=-1))


def colour_of(patch: Pixels, where: Flags) -> Pixels:
    """The median, which a pointer or a speck does not move."""
    return np.asarray(np.median(patch[where], axis=0))


def distance(colours: Pixels, other: Pixels) -> Pixels:
    """The largest difference in any of red, green and blue."""
    apart = abs(colours - other)
    return np.asarray(np.maximum(np.maximum(apart[..., 0], apart[..., 1]), apart[..., 2]))


def normalised(values: Pixels) -> Pixels:
    """Along the last axis, so that the product of two is their correlation."""
    values = values - values.mean(axis=-1, keepdims=True)
    return np.asarray(values / (np.linalg.norm(values, axis=-1, keepdims=True) + 1e-6))


def stroke(offsets: Pixels, width: float, blur: float = 0.03) -> Pixels:
    """1 within a line of this width, fading to 0 outside it."""
    return np.clip(0.5 + (width / 2 - abs(offsets)) / blur, 0, 1)


class Template:
    """A shape that may be drawn in several sizes, and a little off its place."""

    def __init__(
        self,
        draw: Callable[[Pixels, Pixels, float], Pixels],
        sizes: Iterable[float],
        where: Flags,
    ) -> None:
        shifts = (-0.02, 0, 0.02)
        x, y, self._where = X[where], Y[where], where
        drawn = [draw(x - dx, y - dy, size) for size, dx, dy in product(sizes, shifts, shifts)]
        self._drawn = normalised(np.array(drawn, np.float32))

    def likeness(self, ink: Pixels) -> float:
        """The best correlation with a patch in which ink is high."""
        return float((self._drawn * normalised(ink[self._where])).sum(axis=1).max())


def cross(x: Pixels, y: Pixels, arm: float) -> Pixels:
    strokes = stroke((abs(x) - abs(y)) / 2**0.5, 0.035)
    return strokes * stroke((abs(x) + abs(y)) / 2, 2 * arm + 0.02)
