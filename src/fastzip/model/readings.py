"""What a game sees in a picture of a board, before the counter has chosen among its doubts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from fastzip.model.marks import Marks

P = TypeVar("P")


class Doubt(NamedTuple):
    """Something that could be read in several ways, or in none."""

    places: tuple[str, ...]  # as the user is told them, which is as marks where possible
    options: Sequence[Any]


@dataclass(frozen=True)
class Reading(Generic[P]):
    """`puzzles` takes an option for each doubt, by its key, and may raise InvalidInput.

    It gives several, likeliest first, where the picture does not show which rules apply.
    """

    doubts: Mapping[Any, Doubt]
    puzzles: Callable[[Mapping[Any, Any]], Iterable[P]]
    marks: Callable[[P], Marks]  # the player's
