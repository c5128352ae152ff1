"""How a game declares its options, and the four that the games with a crafted style share."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import field
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.model.phrases import listing
from fastzip.model.symmetry import Symmetry, symmetries

CRAFTED = "crafted"
# name: the symmetries that leave such a layout as it is, as model/symmetry.py numbers them
SYMMETRIES = {
    "half-turn": (0, 3),
    "quarter-turn": (0, 3, 5, 6),
    "mirror": (0, 2),
    "diagonal": (0, 4),
    "none": (0,),
}
_PATH = re.compile(r"(?![\[{])(?=.*[^\W\d_])[^\n?]+")


def option(default: Any, meaning: str, kind: type = int) -> Any:
    """A field of a game's options. Its flag takes a `kind`: int, float, bool or str.

    Only values other than the default enter a seed's hash, so a new option changes no puzzle.
    """
    return field(default=default, metadata={"meaning": meaning, "kind": kind})


def style_option() -> Any:
    return option(None, "crafted draws a layout, as a setter would", str)


def symmetry_option() -> Any:
    meaning = f"{listing(SYMMETRIES, 'or')}, for the crafted style (the seed chooses)"
    return option(None, meaning, str)


def layout_option() -> Any:
    meaning = "a file that says where the clues stand, typed like a puzzle with ? for a clue"
    return option(None, meaning, str)


def answer_option() -> Any:
    return option(None, "a JSON file with the answer for a layout", str)


def is_crafted(options: Mapping[str, Any]) -> bool:
    """Whether these options fill a layout, the style's or the caller's. That is always fair."""
    return options.get("style") is not None or options.get("layout") is not None


def is_path(value: object) -> bool:
    """Whether a layout or an answer is a file's name. A board has several lines, or no letter."""
    return isinstance(value, os.PathLike) or (
        isinstance(value, str) and bool(_PATH.fullmatch(value))
    )


def checked_style(options: Any) -> tuple[str | None, str | None]:
    """The options `style` and `symmetry`, checked against each other and `layout` and `answer`."""
    style = _named("style", options.style, (CRAFTED,))
    symmetry = _named("symmetry", options.symmetry, tuple(SYMMETRIES))
    if symmetry and not style and options.layout is None:
        raise InvalidInput("it needs the crafted style or a layout", field="symmetry")
    if options.answer is not None and options.layout is None:
        raise InvalidInput("it needs a layout, which may be a blank one", field="answer")
    # A layout takes the place of the one that the style would draw.
    return (style if options.layout is None else None), symmetry


def symmetry_group(name: str, rows: int, cols: int) -> list[Symmetry]:
    """The ways of turning a board that leave a layout of this symmetry as it is."""
    group = [symmetries(rows, cols)[number] for number in SYMMETRIES[name]]
    if any(each.shape != (rows, cols) for each in group):
        raise InvalidInput(f"{name} needs a square board, not {rows}x{cols}", field="symmetry")
    return group


def _named(field: str, value: object, known: tuple[str, ...]) -> str | None:
    if value is None:
        return None
    name = re.sub("[ _]", "-", value.strip().lower()) if isinstance(value, str) else ""
    if name not in known:
        raise InvalidInput(f"expected {listing(known, 'or')}, not {brief(value)}", field=field)
    return name
