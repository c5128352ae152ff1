"""Which notation a source is in, and those that can be written."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.games.stars import drawn, puzzlink, typed
from fastzip.games.stars.drawn import text as text
from fastzip.games.stars.puzzle import Stars
from fastzip.model import fields
from fastzip.model.source import Match, Reading, Source
from fastzip.reading.payloads import by_role, check_shape, first_of, is_named, only_puzzle

WRITERS: Mapping[str, Callable[[Stars], str]] = {
    "puzzlink": puzzlink.write_link,
    "typed": typed.write_typed,
}

_REGIONS = "regions colorregions regionmap"
_NAMES = {
    "grid": f"{_REGIONS} grid board",
    "stars": "stars starcount numstars starsperrow",
    "": "regioncolors",
}


def recognise(source: Source) -> Match:
    try:
        if source.holding("colorGrid") or _links(source) or puzzlink.is_file(source):
            return Match.CERTAIN
        if isinstance(source.data, Mapping):
            return recognise_object(source.data)
        if (
            source.data is None
            and drawn.CAPTION.search(source.text)
            and drawn.is_drawn(source.lines)
        ):
            return Match.CERTAIN
        return typed.recognise(source)
    except InvalidInput:
        return Match.NO


def read(source: Source) -> Stars:
    if held := source.holding("colorGrid"):
        return only_puzzle(held, read_payload)
    if isinstance(source.data, Mapping):
        return read_object(source.data)
    if puzzlink.is_file(source):
        return puzzlink.read_file(source)
    if len(links := _links(source)) > 1:
        raise InvalidInput(f"there are {len(links)} links here, where one puzzle is expected")
    return puzzlink.read_link(links[0]) if links else typed.read(source)


def _links(source: Source) -> list[str]:
    return puzzlink.LINK.findall(source.text) if source.data is None else []


def scan(board: Any) -> Reading[Stars] | None:
    from fastzip.games.stars import scan  # it needs the extra `images`

    return scan.scan(board)


def recognise_object(data: Mapping[str, Any]) -> Match:
    named, grid = is_named(data, Stars.game), first_of(data, _NAMES["grid"])
    if named is False or not isinstance(grid, list | tuple):
        return Match.NO
    if named or first_of(data, f"{_REGIONS} {_NAMES['stars']}") is not None:
        return Match.LIKELY
    return typed.recognise(Source(data=grid))


def read_object(data: Mapping[str, Any]) -> Stars:
    given = by_role(data, Stars.game, _NAMES)
    if "grid" not in given:
        raise InvalidInput("the field 'regions' is missing")
    board = typed.read(Source(data=fields.items(*given["grid"])))
    check_shape(given, *board.size)
    stars = fields.whole(*given["stars"], 1, fields.MAX_SIDE) if "stars" in given else 1
    return Stars(rows=board.rows, cols=board.cols, stars=stars, regions=board.regions)


def read_payload(payload: Mapping[str, Any]) -> Stars:
    regions = []
    for i, row in enumerate(fields.items("colorGrid", payload["colorGrid"])):
        if not isinstance(row, Mapping) or "colors" not in row:
            message = f"expected an object with 'colors', not {brief(row)}"
            raise InvalidInput(message, field=f"colorGrid[{i}]")
        regions.append(row["colors"])
    side = fields.side("gridSize", payload.get("gridSize", len(regions)))
    try:
        return Stars(rows=side, cols=side, regions=regions)
    except InvalidInput as error:
        field = (error.field or "").replace("regions", "colorGrid").replace("][", "].colors[")
        raise InvalidInput(error.message, field=field) from None
