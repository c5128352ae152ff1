"""The notations that are read and written: Unruly IDs, LinkedIn payloads and typed grids."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.games import fields
from fastzip.games.marks import Link, are_neighbours
from fastzip.games.source import Match, Source, only_puzzle
from fastzip.games.takuzu import typed
from fastzip.games.takuzu.puzzle import BLANK, Takuzu, even_side

_UNRULY = re.compile(r"(\d{1,9})x(\d{1,9})(u?)(?:d[ten])?(?::([a-z]+)|#\S+)", re.I | re.A)
_UNRULY_LINK = re.compile(r"https?://\S{1,200}/unruly\.html#", re.I)
_LIKE_AN_ID = re.compile(r"\s*+\d++x\d\w*+[:#]")
_LONGEST_SKIP = 25
_LEAST_SIDE = 6
_PAYLOAD = "lotkaGamePuzzle"
_LINKEDIN_SYMBOLS = {"ZERO": "0", "ONE": "1"}


def recognise(source: Source) -> Match:
    try:
        if _payloads(source):
            return Match.CERTAIN
        if found := _unruly_id(source):
            # A seed might be for any of Tatham's games.
            return Match.CERTAIN if found[4] else Match.LIKELY if found[3] else Match.POSSIBLE
        return typed.recognise(source)
    except InvalidInput:
        return Match.NO


def read(source: Source) -> Takuzu:
    if payloads := _payloads(source):
        return only_puzzle(payloads, _from_linkedin)
    if isinstance(source.data, Mapping):
        raise InvalidInput(f"expected a record, or LinkedIn's {_PAYLOAD}")
    if found := _unruly_id(source):
        try:
            return _from_unruly(found)
        except InvalidInput as error:
            error.line = source.lines[-1].number
            raise
    if len(source.lines) == 1 and _LIKE_AN_ID.match(source.lines[0].text):
        message = "not an Unruly ID, which reads like 6x6:EdAbAaBCGACbad"
        raise InvalidInput(message, line=source.lines[0].number)
    return typed.read(source)


def to_unruly(puzzle: Takuzu) -> str:
    if puzzle.same or puzzle.differ:
        raise InvalidInput("an Unruly ID cannot hold ties or crosses", field="format")
    if min(puzzle.rows, puzzle.cols) < _LEAST_SIDE:
        raise InvalidInput(f"Unruly plays no side shorter than {_LEAST_SIDE}", field="format")
    letters = []
    # The ID ends with a 0 just past the board.
    for blanks, symbol in re.findall(r"(\.*)([01])", "".join(puzzle.givens) + "0"):
        long_skips, skip = divmod(len(blanks), _LONGEST_SKIP)
        run = "z" * long_skips + chr(ord("a") + skip)
        letters.append(run.upper() if symbol == "1" else run)
    return f"{puzzle.cols}x{puzzle.rows}{'u' * puzzle.distinct_lines}:{''.join(letters)}"


def _unruly_id(source: Source) -> re.Match[str] | None:
    """The ID on the last line, if only a title is above it."""
    if source.data is not None or not 0 < len(source.lines) <= 6:
        return None
    *above, last = (line.text.strip() for line in source.lines)
    if any(_UNRULY.fullmatch(text) or not typed.is_title(text) for text in above):
        return None
    if link := _UNRULY_LINK.match(last):
        last = last[link.end() :].replace("%3A", ":").replace("%23", "#")
    return _UNRULY.fullmatch(last)


def _from_unruly(found: re.Match[str]) -> Takuzu:
    cols, rows = even_side("width", int(found[1])), even_side("height", int(found[2]))
    if not found[4]:
        raise InvalidInput("this is a random seed, not a puzzle; copy the game ID, with its ':'")
    if len(found[4]) > rows * cols + 1:
        raise InvalidInput(f"the ID has more letters than a {cols}x{rows} board has squares")
    squares = "".join(
        BLANK * _LONGEST_SKIP
        if letter in "zZ"
        else BLANK * (ord(letter.lower()) - ord("a")) + "01"[letter.isupper()]
        for letter in found[4]
    )
    if len(squares) != rows * cols + 1:
        raise InvalidInput(f"the ID describes {len(squares) - 1} squares, not {rows * cols}")
    givens = [squares[row * cols : (row + 1) * cols] for row in range(rows)]
    return Takuzu(rows=rows, cols=cols, givens=givens, distinct_lines=bool(found[3]))


def _payloads(source: Source) -> list[Any]:
    """Whatever is under LinkedIn's key, or has its fields without it."""
    named = [each[_PAYLOAD] for each in source.holding(_PAYLOAD)]
    return named or source.holding("presetCellIdxes")


def _from_linkedin(payload: object) -> Takuzu:
    payload = _entries(_PAYLOAD, payload, "gridSize", "solution", "presetCellIdxes", "edges")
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
