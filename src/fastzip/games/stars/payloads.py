"""LinkedIn's Queens, as its pages hold it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.games.stars.puzzle import Stars
from fastzip.model import fields


def read_payload(payload: Mapping[str, Any]) -> Stars:
    regions = []
    for i, row in enumerate(fields.items("colorGrid", payload["colorGrid"])):
        if not isinstance(row, Mapping) or "colors" not in row:
            message = f"expected an object with 'colors', not {brief(row)}"
            raise InvalidInput(message, field=f"colorGrid[{i}]")
        regions.append(row["colors"])
    side = fields.side("gridSize", payload.get("gridSize", len(regions)))
    try:
        return Stars(rows=side, cols=side, regions=regions)
    except InvalidInput as error:
        field = (error.field or "").replace("regions", "colorGrid").replace("][", "].colors[")
        raise InvalidInput(error.message, field=field) from None
