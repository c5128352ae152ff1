"""What can be asked of the generator."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil
from numbers import Real
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.model import fields
from fastzip.model.options import option

_DEFAULT_SIDE = 8


@dataclass(frozen=True)
class Options:
    """The types are those of settled options: a user may pass anything."""

    size: tuple[int, int] = option(
        None, "rows and columns, from 2 to 32, as 8 or 6x8 (default 8)", str
    )
    coverage: float = option(0.4, "the least share of squares with track, from 0 to 1", float)
    tatham_ends: bool = option(
        False,
        "put the ends on the left and at the bottom and give their pieces, as a Tatham ID needs",
        bool,
        always_recorded=False,
    )


def settle(options: Options, level: str | None) -> Options:
    size = fields.size(_DEFAULT_SIDE if options.size is None else options.size, least=2)
    coverage: Any = options.coverage
    is_number = isinstance(coverage, Real) and not isinstance(coverage, bool)
    if not (is_number and 0 <= coverage <= 1):
        raise InvalidInput(f"expected a share from 0 to 1, not {brief(coverage)}", field="coverage")
    # Without the sign of -0.0, equal shares give equal seeds.
    return Options(size, abs(float(coverage)), fields.flag("tatham_ends", options.tatham_ends))


@lru_cache(maxsize=256)
def least_length(area: int, coverage: float) -> int:
    """The share as whole squares. It is read as it is written: 0.07 of 100 is 7, not 8."""
    return ceil(Fraction(repr(coverage)) * area)
