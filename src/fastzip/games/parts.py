"""The small values that pass through the game interface."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from fastzip.budget import Budget
from fastzip.drawing.shapes import Shape
from fastzip.results import Step

P = TypeVar("P")
A = TypeVar("A")


def option(default: Any, meaning: str, kind: type = int, *, always_recorded: bool = True) -> Any:
    """A field of a game's options. Its flag takes a `kind`: int, float, bool or str.

    The default is part of every seed's meaning, so it never changes once released. Unless it is
    `always_recorded`, `origin` leaves it out at its default: so must any option added to a released
    game, or the bytes of every record would change.
    """
    metadata = {"meaning": meaning, "kind": kind, "always_recorded": always_recorded}
    return field(default=default, metadata=metadata)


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


class Made(NamedTuple, Generic[P, A]):
    puzzle: P
    answer: A
    rating: Rating | None = None


class Column(NamedTuple):
    """One array of to_numpy: `axes` names a record's dimensions, and `pad` fills what is unused."""

    dtype: str
    axes: tuple[str, ...]
    pad: int
    meaning: str


class Spot(NamedTuple):
    """A unit square of the picture, by its top left corner. `label` is read to a blind player."""

    mark: str
    x: float
    y: float
    label: str


@dataclass(frozen=True, slots=True)
class Controls:
    """How a puzzle is played.

    In "squares" mode a player sets each spot's mark. In "links" mode a player also joins
    neighbouring spots, and in "trail" mode only draws one line from the spot `start`.
    `yes` and `no` are drawn within a unit square. A tap gives the value `first`, then the other.
    `exits` are where the line leaves the board: a spot, and the way right and down from it.
    """

    mode: Literal["squares", "links", "trail"]
    spots: Sequence[Spot]
    yes: Sequence[Shape] = ()
    no: Sequence[Shape] = ()
    yes_name: str = "yes"
    no_name: str = "no"
    first: bool = True
    start: str | None = None
    exits: Sequence[tuple[str, int, int]] = ()


class Table(NamedTuple):
    """A study's result. A chart draws the `charted` columns as bars against the first."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | int | float]]
    charted: Sequence[str] = ()


class StudyRequest(NamedTuple):
    """`n` puzzles a size (None: the study's own number), or the user's `puzzles`."""

    n: int | None
    seed: str
    puzzles: Sequence[Any]
    new_budget: Callable[[], Budget]  # one for each puzzle


class Study(NamedTuple):
    name: str
    summary: str
    run: Callable[[StudyRequest], Sequence[Table]]
    takes_puzzles: bool = False
