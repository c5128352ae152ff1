"""Bar charts, for the studies."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from fastzip.model.shapes import Line, Picture, Rect, Shape, Text

_WIDTH, _LEFT, _TOP, _BASE = 12.0, 0.9, 1.5, 6.0
_FILLS = ("accent", "second", "muted", "tint2", "tint3")


def bar_chart(title: str, groups: Sequence[str], series: Mapping[str, Sequence[float]]) -> Picture:
    """A bar for each series in each group, each with its value above it."""
    step, steps = _scale(max((value for values in series.values() for value in values), default=1))
    unit = (_BASE - _TOP) / (step * steps)
    shapes: list[Shape] = [
        Text(0, 0.25, title, min(0.34, 20 / len(title)), anchor="start", bold=True)
    ]
    for tick in range(steps + 1):
        y = _BASE - tick * step * unit
        shapes.append(Line(((_LEFT, y), (_WIDTH, y)), "grid", 0.02))
        shapes.append(Text(_LEFT - 0.15, y, f"{tick * step:g}", 0.26, "muted", "end"))
    span = (_WIDTH - _LEFT) / max(1, len(groups))
    bar = 0.75 * span / len(series)
    shapes += [Text(_LEFT + (i + 0.5) * span, _BASE + 0.35, g, 0.28) for i, g in enumerate(groups)]
    key = 0.0
    for number, (name, values) in enumerate(series.items()):
        fill = _FILLS[number % len(_FILLS)]
        shapes += [
            Rect(key, 0.7, 0.3, 0.3, fill),
            Text(key + 0.4, 0.85, name, 0.26, anchor="start"),
        ]
        key += 0.8 + 0.15 * len(name)
        for i, value in enumerate(values):
            x, height = _LEFT + (i + 0.125) * span + number * bar, value * unit
            shapes.append(Rect(x, _BASE - height, 0.92 * bar, height, fill))
            shapes.append(Text(x + 0.46 * bar, _BASE - height - 0.2, f"{value:.3g}", 0.24))
    return Picture(_WIDTH, _BASE + 0.7, tuple(shapes))


def _scale(top: float) -> tuple[float, int]:
    """A round step, and how many of them reach the top."""
    top = max(top, 1e-9)
    power = 10 ** math.floor(math.log10(top / 6))
    step = next(power * each for each in (1, 2, 5, 10) if power * each * 6 >= top)
    return step, math.ceil(top / step)
