"""What can be asked of the generator."""

from __future__ import annotations

from dataclasses import dataclass

from fastzip.games.takuzu.puzzle import even_side
from fastzip.model import fields
from fastzip.model.options import option

_SIDES = {None: 6, "easy": 6, "medium": 6, "hard": 8, "expert": 8}
_MOST_SIGNS = 2 * fields.MAX_SIDE * (fields.MAX_SIDE - 1)


@dataclass(frozen=True)
class Options:
    size: int | str | tuple[int, int] | None = option(
        None, "even sides, like 8 or 8x10; by default 6, or 8 for hard and expert", str
    )
    signs: int | None = option(
        None, "at most this many ties and crosses (8 on a 6x6 board); 0 gives the classic puzzle"
    )
    distinct_lines: bool = option(False, "no two rows and no two columns are alike", bool)


def settle(options: Options, level: str | None) -> Options:
    size = fields.size(_SIDES[level] if options.size is None else options.size, least=2)
    rows, cols = (even_side("size", side) for side in size)
    signs = 2 * (rows + cols) // 3 if options.signs is None else options.signs
    return Options(
        size=(rows, cols),
        signs=fields.whole("signs", signs, 0, _MOST_SIGNS),
        distinct_lines=fields.flag("distinct_lines", options.distinct_lines),
    )
