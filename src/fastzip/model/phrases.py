"""Lists and numbers as sentences have them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence


def listing(words: Iterable[str], joiner: str = "and") -> str:
    """Words as a sentence lists them: "a, b and c"."""
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def short_listing(words: Sequence[str], most: int, rest: str = "more squares") -> str:
    """A listing of no more than `most` entries: "a, b and 5 more squares"."""
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} {rest}"]
    return listing(words)


def counted(number: int, noun: str) -> str:
    """A number with its noun: "1 star", "2 stars"."""
    return f"{number} {noun}{'s' * (number != 1)}"
