"""Fitting a model of effort to players' times, and judging it on times that it has not seen."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from contextlib import suppress
from datetime import date
from itertools import groupby
from statistics import StatisticsError, correlation, fmean
from typing import NamedTuple

from fastzip.errors import InvalidInput, brief
from fastzip.model.techniques import Features, Model
from fastzip.record import Record
from fastzip.solving.effort import number

LEAST_TIMED = 10
# What it costs to leave the first guess, in squared errors of log time: a weight by a factor of
# e, and the power by 1. So a weight on which the times say nothing keeps its guess.
_WEIGHT_PENALTY, _POWER_PENALTY = 1.0, 10.0
_POWERS = 0.5, 2.0
_ROUNDS, _LONGEST_MOVE = 30, 0.5
_MOST_FOLDS = 20


class Timed(NamedTuple):
    features: Features
    seconds: float
    panel: str  # times are compared only within one panel of players
    week: int | None


def timing(record: Record) -> tuple[float, str, int | None] | None:
    """A record's seconds, panel and week, if it has a time."""
    meta = record.meta or {}
    if meta.get("typical_s") is None:
        return None
    seconds = number("meta.typical_s", meta["typical_s"], 0.01, 1e6)
    day = record.date
    if meta.get("day") is not None:
        try:
            day = date.fromisoformat(meta["day"])
        except (TypeError, ValueError):
            message = f"expected YYYY-MM-DD, not {brief(meta['day'])}"
            raise InvalidInput(message, field="meta.day") from None
    return seconds, str(meta.get("panel", "")), (day.toordinal() - 1) // 7 if day else None


def fitted(guess: Model, timed: Sequence[Timed]) -> Model:
    """Least squares of log time, by Gauss-Newton steps in the power and the weights' logs."""
    panels = _groups([each.panel for each in timed])
    logs = [math.log(each.seconds) for each in timed]
    terms = [[w * each.features[name] for each in timed] for name, w in guess.weights.items()]
    penalties = [_WEIGHT_PENALTY] * len(terms) + [_POWER_PENALTY]
    shifts = [0.0] * len(penalties)
    for _ in range(_ROUNDS):
        power = guess.power + shifts[-1]
        parts, work = _work(terms, shifts)
        slopes = [[power * x / w for x, w in zip(part, work, strict=True)] for part in parts]
        slopes.append([math.log(each) for each in work])
        errors = _centred([y - power * x for y, x in zip(logs, slopes[-1], strict=True)], panels)
        moves = _ridge([_centred(each, panels) for each in slopes], errors, penalties, shifts)
        longest = max(map(abs, moves))
        share = _LONGEST_MOVE / max(_LONGEST_MOVE, longest)
        shifts = [shift + share * move for shift, move in zip(shifts, moves, strict=True)]
        shifts[-1] = min(max(guess.power + shifts[-1], _POWERS[0]), _POWERS[1]) - guess.power
        if longest < 1e-3:
            break
    power = guess.power + shifts[-1]
    scale = fmean(logs) / power - fmean(map(math.log, _work(terms, shifts)[1]))
    weights = zip(guess.weights.items(), shifts, strict=False)
    return Model(power, {name: w * math.exp(shift + scale) for (name, w), shift in weights})


def held_out(guess: Model, timed: Sequence[Timed]) -> list[float]:
    """Each estimate from a fit that saw nothing of its week. Undated puzzles are dealt out."""
    weeks = [place if each.week is None else each.week for place, each in enumerate(timed)]
    groups = _groups(weeks if len(set(weeks)) > 1 else range(len(timed)))
    estimates = [0.0] * len(timed)
    for fold in range(min(_MOST_FOLDS, len(groups))):
        left_out = {place for group in groups[fold::_MOST_FOLDS] for place in group}
        model = fitted(guess, [each for place, each in enumerate(timed) if place not in left_out])
        for place in left_out:
            estimates[place] = model.seconds(timed[place].features)
    return estimates


def agreement(estimates: Sequence[float], timed: Sequence[Timed]) -> float | None:
    """Spearman's correlation within each panel, averaged over the puzzles; None if it has none."""
    found: list[float] = []
    for panel in _groups([each.panel for each in timed]):
        ranks = _ranks([estimates[i] for i in panel]), _ranks([timed[i].seconds for i in panel])
        with suppress(StatisticsError):  # one puzzle, or no spread
            found += [correlation(*ranks)] * len(panel)
    return fmean(found) if found else None


def _ranks(values: Sequence[float]) -> list[float]:
    rank_of = {}
    for value, run in groupby(enumerate(sorted(values)), lambda pair: pair[1]):
        rank_of[value] = fmean(place for place, _ in run)
    return [rank_of[value] for value in values]


def _groups(keys: Sequence[Hashable]) -> list[list[int]]:
    places = defaultdict(list)
    for place, key in enumerate(keys):
        places[key].append(place)
    return list(places.values())


def _work(terms: list[list[float]], shifts: list[float]) -> tuple[list[list[float]], list[float]]:
    """Each feature's part of each puzzle's sum, and those sums."""
    factors = map(math.exp, shifts)
    parts = [[factor * x for x in term] for term, factor in zip(terms, factors, strict=False)]
    return parts, [max(sum(each), 1e-3) for each in zip(*parts, strict=True)]


def _centred(values: list[float], panels: list[list[int]]) -> list[float]:
    """Less its own mean in each panel, which allows for how quick those players are."""
    centred = values.copy()
    for panel in panels:
        mean = fmean([values[place] for place in panel])
        for place in panel:
            centred[place] -= mean
    return centred


def _ridge(
    slopes: list[list[float]], errors: list[float], penalties: list[float], shifts: list[float]
) -> list[float]:
    """The step that the penalised normal equations give."""
    import numpy as np

    matrix = np.array(slopes)
    pull = matrix @ errors - np.multiply(penalties, shifts)
    return list(map(float, np.linalg.solve(matrix @ matrix.T + np.diag(penalties), pull)))
