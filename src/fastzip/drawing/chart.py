"""Charts, for the studies."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from fastzip.model.shapes import Circle, Line, Picture, Point, Rect, Shape, Text

_WIDTH, _LEFT, _TOP, _BASE = 12.0, 0.9, 1.5, 6.0
_FILLS = ("accent", "second", "muted", "tint2", "tint3")
_SIDE = 7.0  # of a scatter chart's square
_DOTS = ("accent", "second", "muted")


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


def scatter_chart(
    title: str, across: str, up: str, series: Mapping[str, Sequence[Point]]
) -> Picture:
    """Positive points on one logarithmic scale both ways, with the line where they are equal."""
    values = [value for points in series.values() for point in points for value in point]
    ticks = _log_ticks(min(values), max(values))
    left, base = _LEFT + 0.5, _TOP + _SIDE

    def along(value: float) -> float:
        return _SIDE * math.log(value / ticks[0]) / math.log(ticks[-1] / ticks[0])

    shapes: list[Shape] = [
        Text(0, 0.25, title, 0.34, anchor="start", bold=True),
        Text(left + _SIDE / 2, base + 0.8, across, 0.28),
        Text(0.15, base - _SIDE / 2, up, 0.28, upwards=True),
    ]
    for tick in ticks:
        x, y = left + along(tick), base - along(tick)
        shapes += [
            Line(((x, _TOP), (x, base)), "grid", 0.02),
            Line(((left, y), (left + _SIDE, y)), "grid", 0.02),
            Text(x, base + 0.3, f"{tick:g}", 0.26, "muted"),
            Text(left - 0.15, y, f"{tick:g}", 0.26, "muted", "end"),
        ]
    shapes.append(Line(((left, base), (left + _SIDE, _TOP)), "muted", 0.03))
    for number, (name, points) in enumerate(series.items()):
        fill = _DOTS[min(number, len(_DOTS) - 1)]
        shapes += [Circle(left + along(x), base - along(y), 0.07, fill) for x, y in points]
        if number < len(_DOTS) and len(series) > 1:
            is_rest = fill == _DOTS[-1] and len(series) > len(_DOTS)
            label = "the rest" if is_rest else name if len(name) < 17 else f"{name[:15]}…"
            shapes += [
                Circle(0.1 + 2.8 * number, 0.85, 0.1, fill),
                Text(0.3 + 2.8 * number, 0.85, label, 0.26, anchor="start"),
            ]
    return Picture(left + _SIDE + 0.4, base + 1.1, tuple(shapes))


def _log_ticks(least: float, most: float) -> list[float]:
    """Round numbers from below the least to above the most."""
    powers = range(math.floor(math.log10(least)) - 1, math.ceil(math.log10(most)) + 2)
    leading = (1, 2, 5) if most / least < 500 else (1,)
    ticks = [each * 10.0**power for power in powers for each in leading]
    first = max(tick for tick in ticks if tick < least)
    return [tick for tick in ticks if first <= tick <= min(t for t in ticks if t > most)]


def _scale(top: float) -> tuple[float, int]:
    """A round step, and how many of them reach the top."""
    top = max(top, 1e-9)
    power = 10 ** math.floor(math.log10(top / 6))
    step = next(power * each for each in (1, 2, 5, 10) if power * each * 6 >= top)
    return step, math.ceil(top / step)
