"""Puzzles inside other programs' data."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from fastzip.errors import InvalidInput

P = TypeVar("P")

_MAX_PAYLOADS = 100


def only_puzzle(payloads: Sequence[Any], read: Callable[[Any], P]) -> P:
    """The puzzle of some payloads. A response may repeat it, but must not hold another."""
    if len(payloads) > _MAX_PAYLOADS:
        raise InvalidInput(f"there are {len(payloads)} puzzles here; give one at a time")
    puzzles = set(map(read, payloads))
    if len(puzzles) > 1:
        raise InvalidInput(f"there are {len(puzzles)} different puzzles here; give one at a time")
    return puzzles.pop()
