"""Takuzu as other programs' objects: LinkedIn's Tango, a grid, or lists of symbols and signs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.games.takuzu import typed
from fastzip.games.takuzu.puzzle import BLANK, Takuzu, even_side
from fastzip.model import fields
from fastzip.model.marks import Link, are_neighbours
from fastzip.model.source import Match, Source
from fastzip.reading.payloads import Field, by_role, check_shape, first_of, is_named, stated_shape

PAYLOAD = "lotkaGamePuzzle"
_LINKEDIN_SYMBOLS = {"ZERO": "0", "ONE": "1"}
_NAMES = {
    "grid": "grid board puzzle givens",
    "symbols": "symbols",
    "signs": "signs walls",
    "same": "same",
    "differ": "differ",
    "distinct": "distinctlines",
}


def recognise_object(data: Mapping[str, Any]) -> Match:
    named, grid = is_named(data, Takuzu.game), first_of(data, _NAMES["grid"])
    if named is False:
        return Match.NO
    if isinstance(first_of(data, "symbols"), list | tuple):
        return Match.CERTAIN
    if not isinstance(grid, list | tuple):
        return Match.NO
    if named:
        return Match.LIKELY
    by_role(data, Takuzu.game, _NAMES)  # another game's object may hold its answer as 0s and 1s
    return typed.recognise(Source(data=grid))


def read_object(data: Mapping[str, Any], assumed: bool | None) -> Takuzu:
    given = by_role(data, Takuzu.game, _NAMES)
    if ("grid" in given) == ("symbols" in given):
        raise InvalidInput(f"expected one of the fields 'grid' and 'symbols', or a {PAYLOAD}")
    if "grid" in given:
        givens = list(typed.read(Source(data=fields.items(*given["grid"]))).givens)
        check_shape(given, len(givens), len(givens[0]))
    else:
        givens = _listed_givens(given["symbols"], *stated_shape(given))
    same, differ = (fields.items(*given.get(role, (role, ()))) for role in ("same", "differ"))
    name, signs = given.get("signs", ("signs", ()))
    for index, entry in enumerate(fields.items(name, signs)):
        *link, sign = fields.items(f"{name}[{index}]", entry, 3)
        if not isinstance(sign, str) or sign not in typed.IS_TIE:
            raise InvalidInput(f"expected = or x, not {brief(sign)}", field=f"{name}[{index}]")
        (same if typed.IS_TIE[sign] else differ).append(link)
    return Takuzu(
        rows=len(givens),
        cols=len(givens[0]),
        givens=givens,
        same=same,
        differ=differ,
        distinct_lines=given.get("distinct", ("", bool(assumed)))[1],
    )


def _listed_givens(symbols: Field, rows: int, cols: int) -> list[str]:
    """From entries of [row, col, symbol]."""
    grid = [[BLANK] * cols for _ in range(rows)]
    for index, entry in enumerate(fields.items(*symbols)):
        place = f"{symbols[0]}[{index}]"
        *square, name = fields.items(place, entry, 3)
        row, col = fields.square(place, square, rows, cols)
        symbol = typed.SYMBOLS.get(name.rstrip("\ufe0f") if isinstance(name, str) else brief(name))
        if symbol is None:
            raise InvalidInput(f"expected 0, 1, S or M, not {brief(name)}", field=place)
        if grid[row][col] not in (BLANK, symbol):
            raise InvalidInput("this square already holds the other symbol", field=place)
        grid[row][col] = symbol
    return list(map("".join, grid))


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
