"""What can be asked of the Stars generator."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fastzip.errors import InvalidInput
from fastzip.model import fields
from fastzip.model.options import (
    answer_option,
    checked_style,
    layout_option,
    option,
    style_option,
    symmetry_option,
)
from fastzip.model.phrases import counted

_SIDES = 4, 25
# The customary side for each number of stars.
_USUAL_SIDE = {1: 8, 2: 10, 3: 14, 4: 17, 5: 21, 6: 25}
# The sides of crafted boards for each number of stars, and the largest side of a layout.
_CRAFTED_SIDES = {1: range(6, 15), 2: range(9, 13)}
_LARGEST_LAYOUT = 16


@dataclass(frozen=True)
class Options:
    size: tuple[int, int] = option(None, "the side, from 4 to 25 (8, or 10 with two stars)", str)
    stars: int = option(1, "stars in each row, column and region")
    min_region: int | None = option(None, "the fewest squares in a region (twice the stars)")
    max_region: int | None = option(None, "the most squares in a region (3 times the side)")
    style: str | None = style_option()
    symmetry: str | None = symmetry_option()
    layout: str | None = layout_option()
    answer: tuple[tuple[int, int], ...] | None = answer_option()


def checked_options(given: Mapping[str, Any], level: str | None) -> Options:
    options = Options(**given)
    style, symmetry = checked_style(options)
    stars = fields.whole("stars", options.stars, 1, max(_USUAL_SIDE))
    if options.layout is not None:
        return _with_layout(options, stars, symmetry)
    side = _side(_USUAL_SIDE[stars] if options.size is None else options.size, stars)
    least, most = _region_sizes(options, side)
    if style is None:
        return Options((side, side), stars, least or 2 * stars, most or 3 * side)
    if stars not in _CRAFTED_SIDES:
        raise InvalidInput(f"the crafted style has one star or two, not {stars}", field="stars")
    if side not in (sides := _CRAFTED_SIDES[stars]):
        message = f"with {counted(stars, 'star')} a row, crafted sides go from {sides[0]}"
        raise InvalidInput(f"{message} to {sides[-1]}, not {side}", field="size")
    return Options((side, side), stars, least, most, style, symmetry)


def _with_layout(options: Options, stars: int, symmetry: str | None) -> Options:
    from fastzip.games.stars.layout import answer_from, check_layout, layout_from

    if symmetry not in (None, "none"):
        raise InvalidInput("a Stars layout is filled without one", field="symmetry")
    layout = layout_from(options.layout)
    if layout.stars is not None and stars not in (1, layout.stars):
        message = f"the layout has {counted(layout.stars, 'star')} a row, not {stars}"
        raise InvalidInput(message, field="stars")
    stars = stars if layout.stars is None else layout.stars
    if stars not in _CRAFTED_SIDES:
        raise InvalidInput(f"a layout has one star or two, not {stars}", field="stars")
    side = layout.side
    if not _SIDES[0] <= side <= _LARGEST_LAYOUT:
        message = f"its side must be from {_SIDES[0]} to {_LARGEST_LAYOUT}, not {side}"
        raise InvalidInput(message, field="layout")
    if _side(side if options.size is None else options.size, stars) != side:
        raise InvalidInput(f"the layout is {side}x{side}", field="size")
    least, most = _region_sizes(options, side)
    answer = None if options.answer is None else answer_from(options.answer, layout, stars)
    check_layout(layout, stars, answer, least or 1, most or side * side)
    return Options((side, side), stars, least, most, None, None, layout.text, answer)


def _side(size: object, stars: int) -> int:
    side, cols = fields.size(size, *_SIDES)
    if side != cols:
        raise InvalidInput(f"a Stars board is square, not {side}x{cols}", field="size")
    if side < 4 * stars:
        message = f"{counted(stars, 'star')} a row need a side of at least {4 * stars}, not {side}"
        raise InvalidInput(message, field="size")
    return side


def _region_sizes(options: Options, side: int) -> tuple[int | None, int | None]:
    least, most = options.min_region, options.max_region
    # The mean region has `side` squares, and a border can move only if sizes may differ.
    return (
        None if least is None else fields.whole("min_region", least, 1, side - 1),
        None if most is None else fields.whole("max_region", most, side + 1, side * side),
    )
