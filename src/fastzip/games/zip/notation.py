"""Which of Zip's notations a source is in: an object, a drawing or a typed grid."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from fastzip.errors import InvalidInput
from fastzip.games.zip import drawn, payloads, typed
from fastzip.games.zip.puzzle import Zip
from fastzip.model.source import Match, Source


def recognise(source: Source) -> Match:
    try:
        return _notation_of(source)[0](source)
    except InvalidInput:
        return Match.NO


def read(source: Source) -> Zip:
    return _notation_of(source)[1](source)


def _notation_of(source: Source) -> tuple[Callable[[Source], Match], Callable[[Source], Zip]]:
    if isinstance(source.data, Mapping) or payloads.linkedin_puzzles(source):
        return payloads.recognise_payload, payloads.read_payload
    if drawn.is_drawn(source):
        return drawn.recognise_drawn, drawn.read_drawn
    return typed.recognise_typed, typed.read_typed
