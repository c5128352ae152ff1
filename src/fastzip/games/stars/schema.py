"""The record's fields, as JSON Schema."""

from fastzip.model.fields import MAX_SIDE
from fastzip.model.schemas import SIDES, SQUARE, array, whole

SCHEMAS = {
    **SIDES,
    "stars": whole(1, MAX_SIDE) | {"description": "In each row, column and region.", "default": 1},
    "regions": array(array({"type": "integer"}), "Row by row, the region of each square."),
    "answer": array(SQUARE, "The stars."),
}
