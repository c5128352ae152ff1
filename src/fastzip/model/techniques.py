"""What a technique solver is made of, and what it reports."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fastzip.results import Step


class Technique(NamedTuple):
    """An entry of a game's catalogue. The game's examples.jsonl has a puzzle that uses it."""

    name: str
    title: str
    level: str
    description: str


class Rating(NamedTuple):
    level: str
    techniques: Mapping[str, int]


class Walk(NamedTuple):
    steps: Sequence[Step]
    finished: bool
