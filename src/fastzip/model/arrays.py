"""What the games' arrays have in common.

Every game has `size` and `answer`, and an answer is padded with -1. Where a clue may be missing
and 0 is a value, -1 stands for no clue and -2 is the padding.
"""

from __future__ import annotations

from typing import NamedTuple

from fastzip._native.grids import Grid as Grid


class Column(NamedTuple):
    """One array of to_numpy: `axes` names a record's dimensions, and `pad` fills what is unused."""

    dtype: str
    axes: tuple[str, ...]
    pad: int
    meaning: str


GRID = ("rows", "cols")
SIZE = Column("int8", ("pair",), 0, "rows and columns")
ROUTE = Column("int16", GRID, -1, "each square's place along the answer, from 0; -1 off it")
