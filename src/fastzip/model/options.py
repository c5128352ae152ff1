"""How a game declares its options."""

from __future__ import annotations

from dataclasses import field
from typing import Any


class _LeftOut(int):
    """Equal to 0, and shown as 0."""


# The default of an option for which a given 0 means something else than none given: test with `is`.
LEFT_OUT: int = _LeftOut(0)


def option(default: Any, meaning: str, kind: type = int, *, always_recorded: bool = True) -> Any:
    """A field of a game's options. Its flag takes a `kind`: int, float, bool or str.

    The default is part of every seed's meaning, so it never changes once released. Unless it is
    `always_recorded`, `origin` leaves it out at its default: so must any option added to a released
    game, or the bytes of every record would change.
    """
    metadata = {"meaning": meaning, "kind": kind, "always_recorded": always_recorded}
    return field(default=default, metadata=metadata)
