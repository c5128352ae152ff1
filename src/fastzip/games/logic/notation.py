"""Logic grids have no common notation, so only records are read."""

from __future__ import annotations

import re
from typing import NoReturn

from fastzip.errors import InvalidInput
from fastzip.model.source import Match, Source

_DRAWN_HEADER = re.compile(r" b1 b2 .{0,300}\n {1,300}┌─")


def recognise(source: Source) -> Match:
    """Our own drawing is claimed, so that it gets a refusal that makes sense."""
    return Match.LIKELY if _DRAWN_HEADER.search(source.text[:20_000]) else Match.NO


def read(source: Source) -> NoReturn:
    raise InvalidInput(
        "a logic grid is read only as a record with 'categories' and 'clues', not from sentences",
        line=source.first_line if source.text else None,
    )
