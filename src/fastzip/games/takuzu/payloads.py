"""LinkedIn's Tango, as its pages hold it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.games.takuzu.puzzle import BLANK, Takuzu, even_side
from fastzip.model import fields
from fastzip.model.marks import Link, are_neighbours
from fastzip.model.source import Source

PAYLOAD = "lotkaGamePuzzle"


_LINKEDIN_SYMBOLS = {"ZERO": "0", "ONE": "1"}


def payloads_in(source: Source) -> list[Any]:
    """Whatever is under LinkedIn's key, or has its fields without it."""
    named = [each[PAYLOAD] for each in source.holding(PAYLOAD)]
    return named or source.holding("presetCellIdxes")


def read_payload(payload: object) -> Takuzu:
    payload = _entries(PAYLOAD, payload, "gridSize", "solution", "presetCellIdxes", "edges")
    side = even_side("gridSize", payload["gridSize"])
    solution = [
        _linkedin_symbol(f"solution[{index}]", name)
        for index, name in enumerate(fields.items("solution", payload["solution"], side * side))
    ]
    given = {
        fields.indexed_square(f"presetCellIdxes[{index}]", cell, side, side)
        for index, cell in enumerate(fields.items("presetCellIdxes", payload["presetCellIdxes"]))
    }
    signs: dict[bool, list[Link]] = {True: [], False: []}
    for index, entry in enumerate(fields.items("edges", payload["edges"])):
        place = f"edges[{index}]"
        edge = _entries(place, entry, "startIdx", "endIdx", "isEqual")
        one = fields.indexed_square(f"{place}.startIdx", edge["startIdx"], side, side)
        other = fields.indexed_square(f"{place}.endIdx", edge["endIdx"], side, side)
        if not are_neighbours(one, other):
            message = f"cells {edge['startIdx']} and {edge['endIdx']} are not neighbours"
            raise InvalidInput(message, field=place)
        signs[fields.flag(f"{place}.isEqual", edge["isEqual"])].append((one, other))
    givens = [
        "".join(solution[row * side + col] if (row, col) in given else BLANK for col in range(side))
        for row in range(side)
    ]
    return Takuzu(rows=side, cols=side, givens=givens, same=signs[True], differ=signs[False])


def _entries(field: str, value: object, *required: str) -> Mapping[str, Any]:
    """An object with these keys. LinkedIn's other keys say nothing of the board."""
    if isinstance(value, Mapping):
        value = {key: value[key] for key in required if key in value}
    return fields.entries(field, value, required)


def _linkedin_symbol(field: str, name: object) -> str:
    symbol = _LINKEDIN_SYMBOLS.get(fields.text(field, name).removeprefix("LotkaCellValue_"))
    if symbol is None:
        raise InvalidInput(f"expected ZERO or ONE, not {brief(name)}", field=field)
    return symbol
