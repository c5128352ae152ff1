"""What can be asked of the generator."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from fastzip.games import fields
from fastzip.games.parts import option
from fastzip.games.takuzu.puzzle import even_side

_SIDES = {None: 6, "easy": 6, "medium": 6, "hard": 8, "expert": 8}


@dataclass(frozen=True)
class Options:
    size: Any = option(None, "even sides, like 8 or 8x10 (6; 8 for hard and expert)", str)
    signs: Any = option(
        None,
        "at most this many ties and crosses; 0 is the classic puzzle (a quarter of the squares)",
    )
    distinct_lines: bool = option(False, "no two rows and no two columns are alike", bool)


def settle(options: Options, level: str | None) -> Options:
    size = fields.size(_SIDES[level] if options.size is None else options.size, least=2)
    rows, cols = (even_side("size", side) for side in size)
    signs = rows * cols // 4 if options.signs is None else options.signs
    return Options(
        size=(rows, cols),
        signs=fields.whole("signs", signs, 0, 2 * rows * cols - rows - cols),
        distinct_lines=fields.flag("distinct_lines", options.distinct_lines),
    )
