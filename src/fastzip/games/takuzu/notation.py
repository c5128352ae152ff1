"""The notations that are read and written: Unruly IDs and saves, objects and typed grids."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from fastzip.errors import InvalidInput
from fastzip.games import load_game
from fastzip.games.takuzu import typed
from fastzip.games.takuzu.payloads import payloads_in, read_object, read_payload, recognise_object
from fastzip.games.takuzu.puzzle import Takuzu
from fastzip.games.takuzu.rules import grid_with, notes
from fastzip.games.takuzu.tatham import id_in, read_id, write_id
from fastzip.model.marks import Marks
from fastzip.model.source import Match, OpenRule, Reading, Source
from fastzip.reading.payloads import only_puzzle
from fastzip.reading.saves import saved_game, saved_id
from fastzip.reading.unstated import refuse_if_another_fits

OPEN_RULE = OpenRule[Takuzu]("distinct_lines", False, lambda puzzle: (True,))
_MOST_COUNTED = 14 * 14  # squares, for a count that is too quick to notice
_LIKE_AN_ID = re.compile(r"\s*+\d++x\d\w*+[:#]")


def text(puzzle: Takuzu, marks: Marks) -> str:
    """The board in a frame, for a terminal."""
    body = _body(puzzle, marks, spaced=bool(puzzle.same or puzzle.differ))
    rule = "─" * (len(body[0]) + 2)
    framed = [f"┌{rule}┐", *(f"│ {line} │" for line in body), f"└{rule}┘"]
    if not puzzle.distinct_lines:
        return "\n".join(framed if marks else framed + _stated(puzzle))
    # A sign says it again where the words are not those that are read back.
    note = notes(puzzle)[0]
    return "\n".join([*framed, note if note == typed.DISTINCT_WORDS else f"≠ {note}"])


def write_typed(puzzle: Takuzu) -> str:
    """The board in plain ASCII, as a person would type it."""
    signed = puzzle.same or puzzle.differ
    body = _body(puzzle, {}, spaced=True) if signed else puzzle.givens
    lines = [line.rstrip().replace("×", "x") for line in body if line.strip()]
    size = [f"{puzzle.rows}x{puzzle.cols}"] * (puzzle.cols == typed.FLAT_FOUR != puzzle.rows)
    return "\n".join(size + lines + _stated(puzzle))


def _stated(puzzle: Takuzu) -> list[str]:
    """A line for the rule, unless the board reads back without one."""
    if not puzzle.distinct_lines and puzzle.rows * puzzle.cols <= _MOST_COUNTED:
        with suppress(InvalidInput):
            refuse_if_another_fits(load_game(Takuzu.game), puzzle)
            return []
    return [f"distinct_lines: {str(puzzle.distinct_lines).lower()}"]


def _body(puzzle: Takuzu, marks: Marks, *, spaced: bool) -> list[str]:
    """Lines of one length. `spaced` leaves room for signs."""
    down, along = (2, 4) if spaced else (1, 2)
    canvas = [[" "] * (along * (puzzle.cols - 1) + 1) for _ in range(down * (puzzle.rows - 1) + 1)]
    for row, symbols in enumerate(grid_with(puzzle, marks)):
        canvas[down * row][::along] = symbols
    for sign, links in (("=", puzzle.same), ("×", puzzle.differ)):
        for (row, col), (last_row, last_col) in links:
            canvas[row + last_row][2 * (col + last_col)] = sign
    return ["".join(line) for line in canvas]


def recognise(source: Source) -> Match:
    try:
        if payloads_in(source) or saved_game(source) == "Unruly":
            return Match.CERTAIN
        if isinstance(source.data, Mapping):
            return recognise_object(source.data)
        if found := id_in(source):
            # A seed might be for any of Tatham's games.
            return Match.CERTAIN if found[4] else Match.LIKELY if found[3] else Match.POSSIBLE
        return typed.recognise(source)
    except InvalidInput:
        return Match.NO


def read(source: Source) -> Takuzu:
    if payloads := payloads_in(source):
        return only_puzzle(payloads, read_payload)
    if isinstance(source.data, Mapping):
        return read_object(source.data, source.assumed)
    if saved_game(source) == "Unruly":
        source = saved_id(source)
    if found := id_in(source):
        try:
            return read_id(found)
        except InvalidInput as error:
            error.line = source.lines[-1].number
            raise
    if len(source.lines) == 1 and _LIKE_AN_ID.match(source.lines[0].text):
        message = "not an Unruly ID, which reads like 6x6:EdAbAaBCGACbad"
        raise InvalidInput(message, line=source.lines[0].number)
    return typed.read(source)


WRITERS: Mapping[str, Callable[[Takuzu], str]] = {"unruly": write_id, "typed": write_typed}


def scan(board: Any) -> Reading[Takuzu] | None:
    from fastzip.games.takuzu import scan  # it needs the extra `images`

    return scan.scan(board)
