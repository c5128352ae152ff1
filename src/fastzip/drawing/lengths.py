"""Lengths on paper, as people type them. The results are in points."""

from __future__ import annotations

import re

INCH = 72.0
MM = INCH / 25.4
UNITS = {"in": INCH, '"': INCH, "mm": MM, "cm": 10 * MM, "pt": 1.0}
_LENGTH = re.compile(r'\s*(\d{1,6}(?:[.,]\d{1,6})?)\s*([a-z"]*)\s*', re.ASCII)


def number_and_unit(text: str) -> tuple[float, str] | None:
    """Such as (8.5, "in"). The unit may be empty, or unknown."""
    found = _LENGTH.fullmatch(text.lower())
    return (float(found[1].replace(",", ".")), found[2]) if found else None
