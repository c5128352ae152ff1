"""The record's fields, as JSON Schema."""

from fastzip.games.logic.puzzle import KINDS, MAX_SIZE, Wording
from fastzip.model.schemas import array, entries, text, whole

_INDEX = whole(0, MAX_SIZE - 1)
_ITEM = array(_INDEX, "[category, item], counted from 0.", least=2, most=2)
_CATEGORY = entries(
    {"name": text(), "items": array(text(), least=2, most=MAX_SIZE)},
    {"wording": entries({}, dict.fromkeys(Wording._fields, text()))},
)
_CLUE = entries(
    {"kind": {"enum": list(KINDS)}, "items": array(_ITEM, least=2, most=MAX_SIZE)},
    {
        "along": _INDEX | {"description": "The category that gives an order clue its positions."},
        "steps": whole(1, MAX_SIZE - 1) | {"description": "How far apart an offset's items are."},
    },
)

SCHEMAS = {
    "categories": array(_CATEGORY, "All have as many items.", least=2, most=MAX_SIZE),
    "clues": array(_CLUE, "All are true."),
    "answer": array(array(_INDEX), "For each item of the first category, its item in each."),
}
