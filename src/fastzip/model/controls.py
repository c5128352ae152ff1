"""How a puzzle is played on a screen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fastzip.model.shapes import Shape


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
