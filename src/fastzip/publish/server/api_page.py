"""The server's /docs page: its OpenAPI description in words, and a real exchange for each game."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from typing import Any

from fastzip.games import all_games
from fastzip.model.budget import Budget
from fastzip.publish.server.open_days import TIMEOUT, OpenDays
from fastzip.publish.server.routes import ERRORS, board_reply
from fastzip.publish.website import play
from fastzip.publish.website.collection import Daily
from fastzip.publish.website.pages import Pages


def manual(openapi: Mapping[str, Any], open_days: OpenDays, pages: Pages) -> bytes:
    firsts: dict[str, Daily] = {}
    days = open_days.days()
    for day in open_days.begun():
        if any(daily.record.puzzle.game not in firsts for daily in days.get(day, ())):
            firsts = {d.record.puzzle.game: d for d in reversed(open_days.sound(str(day)))} | firsts
    exchanges = {}
    for name, daily in firsts.items():
        with pages.speaking(daily.record):
            exchanges[name] = list(_exchange(daily, open_days, pages))
    return pages.page(
        "api",
        "API",
        paths=openapi["paths"],
        shapes=openapi["components"]["schemas"],
        errors=ERRORS,
        games=all_games(),
        exchanges=exchanges,
        type_of=_type_of,
    )


def _exchange(daily: Daily, open_days: OpenDays, pages: Pages) -> Iterator[tuple[str, str, str]]:
    """Each request's line, its body and its reply."""
    path, proof = f"/days/{daily.day}/{daily.id}", open_days.proof(daily)
    board = board_reply(open_days, pages, str(daily.day), daily.id, None, None)
    shown = json.dumps({name: board[name] for name in ("key", "record", "given")})
    yield f"GET {path}.json", "", f"{shown[:-1]}, ...}}"
    marks: dict[str, bool] = {}
    # A hint gives some of the answer away, so it waits until the day has ended everywhere.
    if daily.day < open_days.in_play():
        hint = play.hint_data(proof, {}, Budget(TIMEOUT))
        yield f"POST {path}/hint?key={board['key']}", '{"marks": {}}', json.dumps(hint)
        marks = hint["step"]["marks"] if hint["step"] else {}
    verdict = play.check_data(proof, marks)
    yield f"POST {path}/check?key={board['key']}", json.dumps({"marks": marks}), json.dumps(verdict)


def _type_of(schema: Mapping[str, Any]) -> str:
    """A schema in brief, such as "list of Step"."""
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " or ".join(map(_type_of, schema["anyOf"]))
    if "enum" in schema:
        return " or ".join(map(json.dumps, schema["enum"]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(_type_of, schema['prefixItems']))}]"
    if "items" in schema:
        return f"list of {_type_of(schema['items'])}"
    if isinstance(values := schema.get("additionalProperties"), Mapping):
        return f"object of {_type_of(values)}"
    return str(schema.get("type", "object"))
