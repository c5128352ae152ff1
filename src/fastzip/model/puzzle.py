"""What the five puzzle classes have in common."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Self, cast


@dataclass(frozen=True, init=False)
class Puzzle:
    """A frozen, hashable, picklable puzzle. It holds no answer.

    A subclass is a `dataclass(frozen=True, init=False)` whose fields are the record's. Its
    `__init__` takes them by keyword, checks and normalises them, and calls `_hold`.
    """

    game: ClassVar[str]
    # A notebook's picture. Drawing needs the game, which needs this class, so api.py supplies it.
    _repr_svg_: ClassVar[Callable[[Any], str]]

    @property
    def size(self) -> tuple[int, int]:
        """The size, as the `size` option gives it."""
        return self.__dict__["rows"], self.__dict__["cols"]

    def _hold(self, **fields: Any) -> None:
        self.__dict__.update(fields)

    @classmethod
    def _trusted(cls, **fields: Any) -> Self:
        """A puzzle from fields already in normal form, as generators have them."""
        puzzle = object.__new__(cls)
        object.__setattr__(puzzle, "__dict__", fields)
        return puzzle

    @classmethod
    def _from_values(cls, values: tuple[Any, ...]) -> Self:
        """The same, from the fields' values in order."""
        puzzle = object.__new__(cls)
        puzzle.__dict__.update(zip(cls.__match_args__, values, strict=True))
        return puzzle

    def __getstate__(self) -> dict[str, Any]:
        # Only the record's fields: what a game caches beside them may change between releases.
        held, names = self.__dict__, cast("tuple[str, ...]", self.__match_args__)
        return {name: held[name] for name in names}
