"""The record's fields, as JSON Schema."""

from fastzip.model.fields import MAX_SIDE
from fastzip.model.schemas import SIDES, SQUARE, array, entries, nullable, text, whole

_TOTAL = nullable(whole(0, MAX_SIDE))
_END = entries({"at": SQUARE, "side": text("^[NESW]$")})
_PIECE = entries({"at": SQUARE, "sides": text("^[NESW]{2}$")})

SCHEMAS = {
    **SIDES,
    "row_totals": array(_TOTAL, "The track squares in each row; null where that is not given."),
    "col_totals": array(_TOTAL, "The same for each column."),
    "ends": array(_END, "Where the track leaves the board: A, then B.", least=2, most=2),
    "pieces": array(_PIECE, "The track already laid, by the two sides that it joins."),
    "answer": array(SQUARE, "The track, from A to B."),
}
