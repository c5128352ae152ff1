"""The record's fields, as JSON Schema."""

from fastzip.model.schemas import LINK, SIDES, array, text

_ROW = text("^[01.]+$")

SCHEMAS = {
    **{name: side | {"multipleOf": 2} for name, side in SIDES.items()},
    "givens": array(_ROW, "A string for each row, with a dot for an empty square."),
    "same": array(LINK, "Neighbours that are alike."),
    "differ": array(LINK, "Neighbours that differ."),
    "distinct_lines": {"type": "boolean", "description": "No two rows or columns are alike."},
    "answer": array(_ROW, "A string for each row."),
}
