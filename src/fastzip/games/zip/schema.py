"""The record's fields, as JSON Schema."""

from fastzip.model.schemas import LINK, SIDES, SQUARE, array

SCHEMAS = {
    **SIDES,
    "numbers": array(SQUARE, "The squares of 1, 2, 3 and so on.", least=2),
    "walls": array(LINK, "Neighbours that the trail may not join."),
    "straights": array(SQUARE, "Where the trail goes straight."),
    "turns": array(SQUARE, "Where the trail turns."),
    "holes": array(SQUARE, "Squares that the trail skips."),
    "answer": array(SQUARE, "The trail, from 1."),
}
