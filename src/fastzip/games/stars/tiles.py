"""The small shapes that motifs are made of: tiles, letters and digits. They choose puzzles."""

from __future__ import annotations

from functools import cache

from fastzip.games.stars.filling import Shape
from fastzip.model.symmetry import symmetries


def _shapes(drawings: str) -> tuple[Shape, ...]:
    """Shapes from drawings such as "XX/X.", with spaces between them."""
    return tuple(
        tuple(
            (row, col)
            for row, line in enumerate(drawing.split("/"))
            for col, cell in enumerate(line)
            if cell == "X"
        )
        for drawing in drawings.split()
    )


@cache
def box(shape: Shape) -> tuple[int, int]:
    return shape[-1][0] + 1, max(col for _, col in shape) + 1


@cache
def turns(shape: Shape) -> tuple[Shape, ...]:
    """The different ways that a shape can lie."""
    turned = (tuple(sorted(map(each.square, shape))) for each in symmetries(*box(shape)))
    return tuple(dict.fromkeys(turned))


SMALL = _shapes("XXX XX/X. XX/X. XXXX XX/XX XXX/.X. XXX/.X. XXX/X.. XX./.XX XX./.XX")
LARGE = _shapes(
    ".X./XXX/.X. .X./XXX/.X. X.X/XXX X.X/XXX XXX/.X./.X. X../X../XXX X../XX./.XX XX./.X./.XX "
    "XXX/XX. XXXX/X... XXX/XXX X.X/XXX/X.X ..X../XXXXX"
)
BLOCKS = _shapes("XXX/XXX XXXX/XXXX XXX/XXX/XXX")
# Shapes of one kind, for a board that mixes them.
FAMILIES = tuple(
    map(
        _shapes,
        (
            "XX XXX XXX XXXX XXXX XXXXX",
            "XX/XX XX/XX XX/XX XXX/XXX/XXX",
            "XXX XXXX XX/XX XXX/XXX XXX/XXX XXX/XXX/XXX",
            "XXXX XX/XX XXX/.X. XXX/X.. XX./.XX",
            "X.X/XXX XXX/.X./.X. .X./XXX/.X. X.X/XXX/X.X XX./.X./.XX X../X../XXX",
            "XXX/X../XXX X.X/XXX X.X/XXX/X.X X.X/XXX/.X.",
            "XX/X. XXX/X.. XXXX/X... X../X../XXX",
            "XX/X. XX./.XX X../XX./.XX XX../.XX./..XX",
        ),
    )
)
# Three squares wide and five high, each in one piece.
DIGITS = _shapes(
    "XXX/X.X/X.X/X.X/XXX XX./.X./.X./.X./XXX XXX/..X/XXX/X../XXX XXX/..X/XXX/..X/XXX "
    "X.X/X.X/XXX/..X/..X XXX/X../XXX/..X/XXX XXX/X../XXX/X.X/XXX XXX/..X/..X/..X/..X "
    "XXX/X.X/XXX/X.X/XXX XXX/X.X/XXX/..X/XXX"
)
LETTERS = _shapes(
    "XXX/X.X/XXX/X.X/X.X XXX/X../X../X../XXX XXX/X../XXX/X../XXX XXX/X../XXX/X../X.. "
    "X.X/X.X/XXX/X.X/X.X XXX/.X./.X./.X./XXX ..X/..X/..X/X.X/XXX X../X../X../X../XXX "
    "XXX/X.X/XXX/X../X.. XXX/.X./.X./.X./.X. X.X/X.X/X.X/X.X/XXX X.X/X.X/XXX/.X./.X."
)
