"""Choosing puzzles whose efforts rise by equal ratios, from a pool that is read once."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

from fastzip.errors import InvalidInput
from fastzip.model import fields
from fastzip.model.phrases import counted
from fastzip.solving.effort import number

T = TypeVar("T")
_MAX_LENGTH = 1_000_000
_MAX_SECONDS = 1e12
# Memory holds up to twice this many candidates, or 16 for each one wanted.
_LEAST_KEPT = 2000
# At an end without a bound, a jump above both of these is left out with what lies beyond it,
# if that is no more than this share of the pool.
_JUMP_RATIO, _JUMP_STEPS, _OUTLYING_SHARE = 1.1, 2, 0.05


def ramped(
    pool: Iterable[tuple[float, str, T]], n: int, low: float | None, high: float | None
) -> list[T]:
    """`n` of the pool's (effort, fingerprint, item), with distinct fingerprints."""
    n = fields.whole("n", n, 1, _MAX_LENGTH)
    least = 0 if low is None else number("low", low, 0, _MAX_SECONDS)
    most = math.inf if high in (None, math.inf) else number("high", high, least, _MAX_SECONDS)
    room = max(_LEAST_KEPT, 8 * n)
    kept: dict[str, tuple[float, str, T]] = {}
    dropped = 0
    for effort, fingerprint, item in pool:
        if least <= effort <= most:
            kept.setdefault(fingerprint, (math.log(effort), fingerprint, item))
            if len(kept) == 2 * room:
                ordered = sorted(kept.values(), key=itemgetter(0))
                places = _evenly([each[0] for each in ordered], room)
                kept = {ordered[place][1]: ordered[place] for place in places}
                dropped += room
    if len(kept) < n:
        within = "" if low is None and high is None else " within the bounds"
        message = f"{n} are wanted, but the pool has {counted(len(kept), 'distinct puzzle')}"
        raise InvalidInput(message + within, field="n")
    ordered = sorted(kept.values(), key=itemgetter(0))
    logs = [each[0] for each in ordered]
    spare = min(int(_OUTLYING_SHARE * (len(kept) + dropped)), (len(kept) - n) // 2)
    start, stop = _without_outliers(logs, n, spare * (low is None), spare * (high is None))
    return [ordered[start + place][2] for place in _evenly(logs[start:stop], n)]


def _without_outliers(logs: Sequence[float], n: int, below: int, above: int) -> tuple[int, int]:
    """The part to keep, if so many may go at each end."""
    jump = max(math.log(_JUMP_RATIO), _JUMP_STEPS * (logs[-1] - logs[0]) / max(1, n - 1))
    jumps = [place for place in range(1, len(logs)) if logs[place] - logs[place - 1] > jump]
    return (
        max((place for place in jumps if place <= below), default=0),
        min((place for place in jumps if place >= len(logs) - above), default=len(logs)),
    )


def _evenly(values: Sequence[float], n: int) -> list[int]:
    """The places of n sorted values, from the least to the greatest and as evenly as they allow."""
    if n == 1:
        return [_nearest(values, (values[0] + values[-1]) / 2, 0, len(values))]
    runs = [list(run) for _, run in groupby(range(len(values)), values.__getitem__)]
    if len(runs) <= n:
        in_turns = sorted((turn, place) for run in runs for turn, place in enumerate(run))
        return sorted(place for _, place in in_turns[:n])
    distinct = [values[run[0]] for run in runs]
    # Making the least step as large as it can be leaves no flat stretch where the pool is dense.
    small, large = 0.0, distinct[-1] - distinct[0]
    for _ in range(40):
        step = (small + large) / 2
        small, large = (step, large) if len(_spaced(distinct, step, n)) == n else (small, step)
    places = [*_spaced(distinct, small, n)[:-1], len(distinct) - 1]
    for _ in range(3):
        for i in range(n - 2, 0, -1):
            middle = (distinct[places[i - 1]] + distinct[places[i + 1]]) / 2
            places[i] = _nearest(distinct, middle, places[i - 1] + 1, places[i + 1])
    return [runs[place][0] for place in places]


def _spaced(values: Sequence[float], step: float, most: int) -> list[int]:
    places: list[int] = []
    place = 0
    while place < len(values) and len(places) < most:
        places.append(place)
        place = bisect_left(values, values[place] + step, place + 1)
    return places


def _nearest(values: Sequence[float], target: float, start: int, stop: int) -> int:
    above = min(bisect_left(values, target, start, stop), stop - 1)
    return min(max(start, above - 1), above, key=lambda place: abs(values[place] - target))
