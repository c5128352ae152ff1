"""A record as a table library hands it back: with None for all that only other rows have."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any


def is_padded(data: Mapping[str, Any]) -> bool:
    if type(None) in map(type, data.values()):
        return True
    return "grade" in data and None in _inner(data, "grade", "techniques").values()


def unpadded(
    data: Mapping[str, Any], fields: Collection[str], options: Collection[str]
) -> dict[str, Any]:
    """`fields` are those of any game, so a misspelt one stays an error. `options` may be None."""
    plain = {name: value for name, value in data.items() if value is not None or name not in fields}
    if uses := _inner(data, "grade", "techniques"):
        used = {name: count for name, count in uses.items() if count is not None}
        plain["grade"] = {**data["grade"], "techniques": used}
    if given := _inner(data, "origin", "options"):
        own = {name: value for name, value in given.items() if value is not None or name in options}
        plain["origin"] = {**data["origin"], "options": own}
    return plain


def _inner(data: Any, *path: str) -> Mapping[str, Any]:
    for name in path:
        data = data.get(name) if isinstance(data, Mapping) else None
    return data if isinstance(data, Mapping) else {}
