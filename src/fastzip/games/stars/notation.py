"""Which notation a source is in, and those that can be written."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.games.stars import drawn, puzzlink, typed
from fastzip.games.stars.drawn import text as text
from fastzip.games.stars.puzzle import Stars, numbered
from fastzip.games.stars.rules import is_answer
from fastzip.model import fields
from fastzip.model.source import Match, OpenRule, Reading, Source
from fastzip.reading.payloads import (
    by_role,
    check_shape,
    first_of,
    is_named,
    only_puzzle,
    plain_name,
)
from fastzip.reading.unstated import under

# Each star takes four lines' room.
OPEN_RULE = OpenRule[Stars]("stars", 1, lambda puzzle: range(2, min(puzzle.size) // 4 + 1))
WRITERS: Mapping[str, Callable[[Stars], str]] = {
    "puzzlink": puzzlink.write_link,
    "typed": typed.write_typed,
}

_REGIONS = "regions colorregions regionmap colorgrid"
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
        return only_puzzle(held, lambda each: read_payload(each, source.assumed))
    if isinstance(source.data, Mapping):
        return read_object(source.data, source.assumed)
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


def read_object(data: Mapping[str, Any], assumed: int | None) -> Stars:
    # Beside the regions, a grid holds the answer.
    has_regions = first_of(data, _REGIONS) is not None
    beside = [key for key in data if has_regions and plain_name(key) in ("grid", "board")]
    given = by_role({k: v for k, v in data.items() if k not in beside}, Stars.game, _NAMES)
    if "grid" not in given:
        raise InvalidInput("the field 'regions' is missing")
    rows = fields.items(*given["grid"])
    if all(
        isinstance(row, list) and all(isinstance(c, str) and c[2:] for c in row) for row in rows
    ):
        rows = list(numbered(rows))  # colours, by name
    board = typed.read(Source(data=rows))
    check_shape(given, *board.size)
    stars = fields.whole(*given["stars"], 1, fields.MAX_SIDE) if "stars" in given else None
    for key in beside:
        stars = _stars_shown(key, data[key] or [], board, stars)
    return under(board, OPEN_RULE, stars or assumed or 1)


def _stars_shown(name: str, grid: object, board: Stars, stated: int | None) -> int | None:
    """The stars in a row of a grid of 0s and 1s. It is empty or solved, or else it holds clues."""
    rows = (fields.items(name, row) for row in fields.items(name, grid))
    cells = ((r, c, cell) for r, row in enumerate(rows) for c, cell in enumerate(row))
    starred = tuple((r, c) for r, c, cell in cells if cell and cell not in ("0", "."))
    stars = stated or max(1, min(len(starred) // board.rows, board.rows))
    is_inside = all(r < board.rows and c < board.cols for r, c in starred)
    if starred and not (is_inside and is_answer(under(board, OPEN_RULE, stars), starred)):
        raise InvalidInput("beside the regions it may only be empty, or their answer", field=name)
    return stars if starred else stated


def read_payload(payload: Mapping[str, Any], assumed: int | None) -> Stars:
    """LinkedIn's Queens, which has one star. With plain lists it is another program's object."""
    if not any(isinstance(row, Mapping) for row in fields.items("colorGrid", payload["colorGrid"])):
        return read_object(payload, assumed)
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
