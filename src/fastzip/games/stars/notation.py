"""Which notation a source is in, and those that can be written."""

from __future__ import annotations

from collections.abc import Mapping

from fastzip.errors import InvalidInput
from fastzip.games.stars import drawn, payloads, puzzlink, typed
from fastzip.games.stars.puzzle import Stars
from fastzip.model.source import Match, Source
from fastzip.reading.payloads import only_puzzle

WRITERS = {"puzzlink": puzzlink.write_link, "typed": typed.write_typed}


def recognise(source: Source) -> Match:
    try:
        if source.holding("colorGrid") or _links(source) or puzzlink.is_file(source):
            return Match.CERTAIN
        if isinstance(source.data, Mapping):
            return payloads.recognise_object(source.data)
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
        return only_puzzle(held, payloads.read_payload)
    if isinstance(source.data, Mapping):
        return payloads.read_object(source.data)
    if puzzlink.is_file(source):
        return puzzlink.read_file(source)
    if len(links := _links(source)) > 1:
        raise InvalidInput(f"there are {len(links)} links here, where one puzzle is expected")
    return puzzlink.read_link(links[0]) if links else typed.read(source)


def _links(source: Source) -> list[str]:
    return puzzlink.LINK.findall(source.text) if source.data is None else []
