"""A JSON Schema of the record, as fastzip writes it."""

from __future__ import annotations

from fastzip.games import all_games
from fastzip.model.game import AnyGame
from fastzip.model.schemas import DEFINITIONS, Schema, entries, nullable, text, whole
from fastzip.record import FORMAT, required_fields
from fastzip.results import LEVELS, UNFAIR

_VERSION = whole(1, 2**31)
_USES = {"type": "object", "additionalProperties": whole(0, 2**31)}
_SHARED = {
    "grade": entries(
        {"level": {"enum": [*LEVELS, UNFAIR]}, "version": _VERSION}, {"techniques": _USES}
    )
    | {"description": "The level, the version of the scale, and the uses of each technique."},
    "origin": entries(
        {"recipe": _VERSION, "seed": text()},
        {"level": nullable(text()), "options": {"type": "object"}},
    )
    | {"description": "All that is needed to make the puzzle again."},
    "date": text(r"^\d{4}-\d\d-\d\d$") | {"format": "date"},
    "slot": text() | {"description": "Its place in a day of a schedule."},
    "meta": {"type": "object", "description": "The user's own."},
}


def record_schema() -> Schema:
    games = {game.name: _game_schema(game) for game in all_games()}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "fastzip record",
        "description": "A puzzle and what is known about it. A public one has no answer or origin.",
        "type": "object",
        "oneOf": [{"$ref": f"#/$defs/{name}"} for name in games],
        "$defs": {**games, **DEFINITIONS, **_SHARED},
    }


def _game_schema(game: AnyGame) -> Schema:
    table, required = game.puzzle_type.FIELDS, required_fields(game.name)
    return {"title": game.title} | entries(
        {"game": {"const": game.name}, **{name: table[name].schema for name in required}},
        {
            "format": {"const": FORMAT},
            **{name: row.schema for name, row in table.items() if name not in required},
            "answer": nullable(game.puzzle_type.ANSWER.schema),
            **{name: nullable({"$ref": f"#/$defs/{name}"}) for name in _SHARED},
        },
    )
