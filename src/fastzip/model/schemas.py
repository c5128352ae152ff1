"""The pieces of the record's JSON Schema."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fastzip.model.fields import MAX_SIDE

Schema = dict[str, Any]


def whole(least: int, most: int) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


def text(pattern: str = "") -> Schema:
    return _filled(type="string", pattern=pattern)


def array(items: Schema, description: str = "", *, least: int = 0, most: int = 0) -> Schema:
    return _filled(
        description=description, type="array", items=items, minItems=least, maxItems=most
    )


def entries(required: Mapping[str, Any], optional: Mapping[str, Any] | None = None) -> Schema:
    """An object with these fields and no others."""
    return {
        "type": "object",
        "properties": {**required, **(optional or {})},
        "required": list(required),
        "additionalProperties": False,
    }


def nullable(schema: Mapping[str, Any]) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


def _filled(**keywords: object) -> Schema:
    return {name: value for name, value in keywords.items() if value}


SQUARE = {"$ref": "#/$defs/square"}
LINK = {"$ref": "#/$defs/link"}
DEFINITIONS = {
    "square": array(whole(0, MAX_SIDE - 1), "[row, column], counted from 0.", least=2, most=2),
    "link": array(SQUARE, "Two neighbouring squares.", least=2, most=2),
}
