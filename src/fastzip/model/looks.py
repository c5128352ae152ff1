"""A look: how pictures are coloured and lettered. It never changes what a puzzle is."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from fastzip.model.shapes import PALETTE

_SYSTEM_FONTS = "system-ui,-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif"


@dataclass(frozen=True, slots=True, eq=False)
class Look:
    """Games read `tints`, `large_type` and `symbols`; the writers read the rest."""

    # The names of PALETTE, each with its colour on a light page and on a dark one.
    palette: Mapping[str, tuple[str, str]] = field(default_factory=PALETTE.copy)
    tints: bool = True  # whether regions and categories are coloured
    line_weight: float = 1.0  # a factor on every line
    thinnest_line: float = 0.0  # in points
    large_type: bool = False  # numbers and labels as large as their squares allow
    font: str | None = None  # the paths of TrueType files
    bold_font: str | None = None
    font_family: str | None = None  # as CSS has it
    # By a game's own name: one of its `symbols`, and what readers call the game.
    symbols: Mapping[str, str] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)
    tabs: Mapping[str, str] = field(default_factory=dict)  # a site's names, by a puzzle's id
    # The games whose symbols are only a built-in look's habit, which a slot may overrule.
    habits: frozenset[str] = frozenset()

    @property
    def css_fonts(self) -> str:
        return self.font_family or _SYSTEM_FONTS

    def weight(self, drawn: float, scale: float) -> float:
        """A line's weight in squares, where a square is `scale` points wide."""
        return max(drawn * self.line_weight, self.thinnest_line / scale)


COLOUR = Look()
