"""Slots that bring a name and symbols with them, so that `morning` needs no look."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from fastzip.model.looks import Look
from fastzip.record import Record

_KNOWN = {("stars", "queens"): ("Queens", "crowns"), ("takuzu", "tango"): ("Tango", "suns")}


def look_for(look: Look, records: Iterable[Record]) -> Look:
    """The look, with the name and symbols of each game whose records all have one known slot.

    A look keeps the symbols that it chose, and all of a game that it calls something else.
    """
    slots: dict[str, set[str]] = {}
    for record in records:
        slots.setdefault(record.puzzle.game, set()).add((record.slot or "").lower())
    for (game, slot), (name, symbols) in _KNOWN.items():
        if slots.get(game) == {slot} and look.names.get(game, name) == name:
            if game in look.habits or game not in look.symbols:
                look = replace(look, symbols={**look.symbols, game: symbols})
            look = replace(look, names={**look.names, game: name})
    return look
