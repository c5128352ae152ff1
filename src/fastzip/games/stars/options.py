"""What can be asked of the Stars generator."""

from __future__ import annotations

from dataclasses import dataclass

from fastzip.errors import InvalidInput
from fastzip.model import fields
from fastzip.model.options import option
from fastzip.model.phrases import counted

_SIDES = 4, 25
# The customary side for each number of stars.
_USUAL_SIDE = {1: 8, 2: 10, 3: 14, 4: 17, 5: 21, 6: 25}


@dataclass(frozen=True)
class Options:
    size: tuple[int, int] = option(None, "the side, from 4 to 25 (8, or 10 with two stars)", str)
    stars: int = option(1, "stars in each row, column and region")
    min_region: int | None = option(None, "the fewest squares in a region (twice the stars)")
    max_region: int | None = option(None, "the most squares in a region (3 times the side)")


def settle(options: Options, level: str | None) -> Options:
    stars = fields.whole("stars", options.stars, 1, max(_USUAL_SIDE))
    size = _USUAL_SIDE[stars] if options.size is None else options.size
    side, cols = fields.size(size, *_SIDES)
    if side != cols:
        raise InvalidInput(f"a Stars board is square, not {side}x{cols}", field="size")
    if side < 4 * stars:
        message = f"{counted(stars, 'star')} a row need a side of at least {4 * stars}, not {side}"
        raise InvalidInput(message, field="size")
    least = 2 * stars if options.min_region is None else options.min_region
    most = 3 * side if options.max_region is None else options.max_region
    # The mean region has `side` squares, and a border can move only if sizes may differ.
    least = fields.whole("min_region", least, 1, side - 1)
    most = fields.whole("max_region", most, side + 1, side * side)
    return Options((side, side), stars, least, most)
