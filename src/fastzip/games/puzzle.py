"""What the five puzzle classes have in common."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Self, cast


@dataclass(frozen=True, init=False)
class Puzzle:
    """A frozen, hashable, picklable puzzle. It holds no answer.

    A subclass is a `dataclass(frozen=True, init=False)` whose fields are the record's. Its
    `__init__` takes them by keyword, checks and normalises them, and calls `_hold`.
    """

    game: ClassVar[str]

    def _hold(self, **fields: Any) -> None:
        self.__dict__.update(fields)

    @classmethod
    def _trusted(cls, **fields: Any) -> Self:
        """A puzzle from fields already in normal form, as generators have them."""
        puzzle = object.__new__(cls)
        puzzle.__dict__.update(fields)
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

    def _repr_svg_(self) -> str:
        # A game imports its puzzle class, so the class must look its game up late.
        from fastzip.games import load_game
        from fastzip.games.sheet import sheet_svg

        return sheet_svg(load_game(self.game), self, {})
