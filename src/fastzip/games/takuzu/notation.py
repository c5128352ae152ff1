"""The notations that are read and written: Unruly IDs and saves, objects and typed grids."""

from __future__ import annotations

import re
from collections.abc import Mapping

from fastzip.errors import InvalidInput
from fastzip.games.takuzu import typed
from fastzip.games.takuzu.drawn import write_typed
from fastzip.games.takuzu.payloads import payloads_in, read_object, read_payload, recognise_object
from fastzip.games.takuzu.puzzle import Takuzu
from fastzip.games.takuzu.tatham import id_in, read_id, write_id
from fastzip.model.source import Match, Source
from fastzip.reading.payloads import only_puzzle
from fastzip.reading.saves import saved_game, saved_id

_LIKE_AN_ID = re.compile(r"\s*+\d++x\d\w*+[:#]")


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
        return read_object(source.data)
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


WRITERS = {"unruly": write_id, "typed": write_typed}
