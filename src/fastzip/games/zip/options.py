"""What can be asked of a generated Zip puzzle."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from fastzip.errors import InvalidInput
from fastzip.model import fields
from fastzip.model.options import option

_DEFAULT_SIDE = {None: 7, "easy": 6, "medium": 7, "hard": 7, "expert": 8}


@dataclass(frozen=True)
class Options:
    """Once settled, `size` is (rows, cols)."""

    size: Any = option(None, "rows and columns, like 7 or 6x8 (7; easy 6, expert 8)", str)
    walls: int = option(0, "exactly so many walls")
    holes: int = option(0, "exactly so many holes")
    straights: int = option(0, "at most so many straight marks")
    turns: int = option(0, "at most so many turn marks")


def settle(options: Options, level: str | None) -> Options:
    """The options checked, with the size filled in."""
    rows, cols = fields.size(_DEFAULT_SIDE[level] if options.size is None else options.size)
    squares = rows * cols
    if squares < 2:
        raise InvalidInput("a trail needs at least two squares", field="size")
    return Options(
        size=(rows, cols),
        # A trail through every square leaves this many links unused, and holes add none.
        walls=fields.whole("walls", options.walls, 0, (rows - 1) * (cols - 1)),
        holes=fields.whole("holes", options.holes, 0, squares - 2),
        straights=fields.whole("straights", options.straights, 0, fields.MAX_SIDE**2),
        turns=fields.whole("turns", options.turns, 0, fields.MAX_SIDE**2),
    )
