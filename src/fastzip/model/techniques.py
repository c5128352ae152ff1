"""What a technique solver is made of, what it reports, and how its features become seconds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fastzip.language import later, say
from fastzip.model.marks import Marks
from fastzip.results import FAIR, LEVELS, UNFAIR, Step

# Steps without their words: the technique of each, and the marks that it settles.
Outline = list[tuple[str, Marks]]

Features = Mapping[str, float]


class Technique(NamedTuple):
    """An entry of a game's catalogue. The game's examples.jsonl has a puzzle that uses it."""

    name: str
    title: str
    level: str
    description: str


@dataclass(frozen=True, slots=True)
class PointingStep(Step):
    """A step whose message says "this row" or "the blue region". Each is an area of squares."""

    areas: tuple[tuple[str, ...], ...] = ()


_KIND, _TECHNIQUE, _MARKS, _MESSAGE, _BECAUSE, _CLUES, _SUBSTEPS = (
    vars(Step)[name].__set__ for name in Step.__match_args__
)


def deduction(
    technique: str,
    marks: Marks,
    message: str,
    because: tuple[str, ...],
    clues: tuple[str, ...],
    substeps: tuple[Step, ...] = (),
    areas: tuple[tuple[str, ...], ...] | None = None,
) -> Step:
    """It sets the slots itself, as a frozen class's constructor takes twice as long."""
    if areas is not None:
        return PointingStep("deduction", technique, marks, message, because, clues, substeps, areas)
    _KIND(step := object.__new__(Step), "deduction")
    _TECHNIQUE(step, technique)
    _MARKS(step, marks)
    _MESSAGE(step, message)
    _BECAUSE(step, because)
    _CLUES(step, clues)
    _SUBSTEPS(step, substeps)
    return step


class Grounds(NamedTuple):
    """The marks and clues that rule a mark out at sight."""

    because: tuple[str, ...]
    clues: tuple[str, ...] = ()


class Rating(NamedTuple):
    level: str
    techniques: Mapping[str, int]


class Walk(NamedTuple):
    steps: Sequence[Step]
    finished: bool


_LEVEL_NAMES = {
    "easy": later("Easy"),
    "medium": later("Medium"),
    "hard": later("Hard"),
    "expert": later("Expert"),
    UNFAIR: later("Needs guessing"),
}


def level_name(level: str) -> str:
    """A level as players read it."""
    return say(_LEVEL_NAMES[level])


def meets(level: str, wanted: str) -> bool:
    """Whether a puzzle of this level is what was asked for."""
    return level != UNFAIR if wanted == FAIR else level == wanted


def is_at_most(level: str, wanted: str) -> bool:
    return level != UNFAIR and (wanted == FAIR or LEVELS.index(level) <= LEVELS.index(wanted))


class Model(NamedTuple):
    """seconds = (the sum of weight x feature) ** power. No weight is negative."""

    power: float
    weights: Features

    def seconds(self, features: Features) -> float:
        work = sum(weight * features[name] for name, weight in self.weights.items())
        # Even a finished board takes a look, and ratios of efforts must exist.
        return round(float(max(1.0, work) ** self.power), 2)
