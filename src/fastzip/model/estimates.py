"""How the features of a solve become seconds."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

Features = Mapping[str, float]


class Model(NamedTuple):
    """seconds = (the sum of weight x feature) ** power. No weight is negative."""

    power: float
    weights: Features

    def seconds(self, features: Features) -> float:
        work = sum(weight * features[name] for name, weight in self.weights.items())
        # Even a finished board takes a look, and ratios of efforts must exist.
        return round(float(max(1.0, work) ** self.power), 2)
