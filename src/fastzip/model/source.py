"""A user's text, data or picture, prepared once for the games' notations to read."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from fastzip.errors import InvalidInput
from fastzip.model.marks import Marks

# Taller than any board of the largest side with its walls drawn or listed.
MAX_LINES = 5000

P = TypeVar("P")


class Match(IntEnum):
    """How sure a game is that a source is meant for it. The surest game reads it."""

    NO = 0
    POSSIBLE = 1  # it could be read, but is not what this game's boards look like
    LIKELY = 2  # it looks like this game's board, perhaps with a slip in it
    CERTAIN = 3  # an ID, a link or a payload that only this game has


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class Source:
    """One puzzle as a user gave it. `data` is set when it was JSON or a Python literal."""

    text: str = ""
    data: Any = None
    first_line: int = 1
    assumed: Any = None  # the game's open rule, if the source does not state it; None for the usual

    @cached_property
    def lines(self) -> list[Line]:
        """The lines that are not blank. A line of tabs is a spreadsheet's empty row, and stays."""
        lines = [
            Line(number, line.replace("\xa0", " ").rstrip(" "))
            for number, line in enumerate(self.text.split("\n"), self.first_line)
            if line.strip(" \xa0")
        ]
        if len(lines) > MAX_LINES:
            raise InvalidInput(f"{len(lines)} lines are too many for one puzzle")
        return lines

    def holding(self, key: str) -> list[Mapping[str, Any]]:
        """The objects in `data` with a value for this key: a payload may be nested anywhere.

        A response may bring its schema, in which the key has only the name of a type.
        """
        return [
            each
            for each in self._objects
            if (value := each.get(key)) is not None
            and not (isinstance(value, str) or (isinstance(value, Mapping) and "type" in value))
        ]

    @cached_property
    def _objects(self) -> list[Mapping[str, Any]]:
        objects, waiting = [], [self.data]
        for value in waiting:
            if isinstance(value, Mapping):
                objects.append(value)
                waiting.extend(value.values())
            elif isinstance(value, list | tuple):
                waiting.extend(value)
        return objects


def source_of(lines: Sequence[Line]) -> Source:
    """Some of a source's lines, under the numbers that they had."""
    if not lines:
        return Source()
    texts = dict(lines)
    numbers = range(lines[0].number, lines[-1].number + 1)
    return Source("\n".join(texts.get(number, "") for number in numbers), None, numbers[0])


class OpenRule(NamedTuple, Generic[P]):
    """A field that is a rule, which a board alone does not show."""

    name: str
    usual: Any
    others: Callable[[P], Sequence[Any]]  # the other values that this board could have


class Doubt(NamedTuple):
    """Something that could be read in several ways, or in none."""

    places: tuple[str, ...]  # as the user is told them, which is as marks where possible
    options: Sequence[Any]


@dataclass(frozen=True)
class Reading(Generic[P]):
    """`puzzle` takes an option for each doubt, by its key, and may raise InvalidInput."""

    doubts: Mapping[Any, Doubt]
    puzzle: Callable[[Mapping[Any, Any]], P]  # under the usual rules
    marks: Callable[[P], Marks]  # the player's
