"""The size of a book's pages."""

from __future__ import annotations

import re

from fastzip.drawing.lengths import INCH, UNITS, number_and_unit
from fastzip.errors import InvalidInput, brief
from fastzip.model import fields
from fastzip.model.phrases import listing

Size = tuple[float, float]

NAMED: dict[str, Size] = {
    "a4": (595.28, 841.89),
    "a5": (419.53, 595.28),
    "b5": (498.9, 708.66),
    "letter": (612, 792),
}
_LEAST, _MOST = 4 * INCH, 20 * INCH


def trim_size(field: str, value: object) -> Size:
    """A name, or a width and a height: "6x9" in inches, or "148x210mm"."""
    text = fields.text(field, value).strip().lower()
    if text in NAMED:
        return NAMED[text]
    match [number_and_unit(side) for side in re.split("[x×]", text[:50])]:
        case [(width, first), (height, last)] if {first, last} <= {"", *UNITS}:
            size = width * UNITS[first or last or "in"], height * UNITS[last or first or "in"]
        case _:
            wanted = listing([*NAMED, "a size such as 6x9 or 148x210mm"], "or")
            raise InvalidInput(f"expected {wanted}, not {brief(value)}", field=field)
    if not _LEAST <= min(size) <= max(size) <= _MOST:
        advice = "" if first or last else "; a size is in inches unless it ends in mm or cm"
        raise InvalidInput(f"each side must be 4 to 20 in, not {brief(value)}{advice}", field=field)
    return size
