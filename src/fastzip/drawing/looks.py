"""The built-in looks, and house styles read from TOML."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from fastzip.errors import InvalidInput, brief, within
from fastzip.games import NAMES, game_named
from fastzip.model import fields
from fastzip.model.looks import COLOUR as COLOUR
from fastzip.model.looks import Look as Look
from fastzip.model.phrases import listing
from fastzip.model.shapes import TINTS
from fastzip.reading.text import StrPath, checked_path, read_toml

# Presses lose a grey of under 10%, and a line of under 0.75 pt.
PRINT = Look(
    palette={
        "paper": ("#ffffff", "#242424"),
        "ink": ("#000000", "#f2f2f2"),
        "muted": ("#595959", "#adadad"),
        "grid": ("#9e9e9e", "#616161"),
        "shade": ("#dedede", "#3d3d3d"),
        "accent": ("#858585", "#a8a8a8"),
        "second": ("#262626", "#d9d9d9"),
        "focus": ("#c7c7c7", "#545454"),
        "mistake": ("#000000", "#ffffff"),
        **dict.fromkeys(TINTS, ("#dedede", "#3d3d3d")),
    },
    tints=False,
    thinnest_line=0.75,
    symbols={"takuzu": "digits"},
    habits=frozenset({"takuzu"}),
)
BUILT_IN = {"colour": COLOUR, "print": PRINT}

_SPELLINGS = {"color": "colour", "colors": "colours"}
_FLAGS = ("tints", "large_type")
_NUMBERS = {"line_weight": (0.5, 2), "thinnest_line": (0, 2)}
_FILES = ("font", "bold_font")
_KEYS = (
    "base",
    *_FLAGS,
    *_NUMBERS,
    *_FILES,
    "font_family",
    "colours",
    "dark",
    "symbols",
    "names",
    "tabs",
)
_HEX = re.compile("#?([0-9a-f]{3}|[0-9a-f]{6})")
_FAMILY = re.compile(r"\w[\w -]{0,60}")
_MAX_NAME = 40


def look_named(name_or_path: StrPath | Look) -> Look:
    """A built-in look, or the house style in a TOML file."""
    if isinstance(name_or_path, Look):
        return name_or_path
    name = checked_path("look", name_or_path)
    if look := built_in(name):
        return look
    if not os.path.exists(name):
        message = f"no such file, and the built-in looks are {listing(BUILT_IN)}"
        raise InvalidInput(message, file=name)
    with within(name):
        return _look_of(read_toml(name), Path(name).parent)


def built_in(name: str) -> Look | None:
    return BUILT_IN.get(_SPELLINGS.get(name.lower(), name.lower()))


def with_font(look: Look, font: StrPath | None) -> Look:
    """The look with all of its text in one TrueType file, if one is given."""
    if font is None:
        return look
    return replace(look, font=checked_path("font", font), bold_font=None, font_family=None)


def colour_of(field: str, value: object) -> str:
    """A colour as "#rrggbb"."""
    if not (found := _HEX.fullmatch(fields.text(field, value).strip().lower())):
        raise InvalidInput(f'expected a colour such as "#1f2430", not {brief(value)}', field=field)
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])


def _look_of(given: Mapping[str, Any], folder: Path) -> Look:
    data = {_SPELLINGS.get(key, key).replace("-", "_"): value for key, value in given.items()}
    fields.entries("", data, (), _KEYS)
    if not (base := built_in(fields.text("base", data.get("base", "colour")))):
        message = f"expected {listing(BUILT_IN, 'or')}, not {brief(data['base'])}"
        raise InvalidInput(message, field="base")
    if "bold_font" in data and "font" not in data:
        raise InvalidInput("it needs a font beside it", field="bold_font")
    changes: dict[str, Any] = {
        **{key: fields.flag(key, data[key]) for key in _FLAGS if key in data},
        **{key: _number(key, data[key]) for key in _NUMBERS if key in data},
        **{key: _font_file(key, data[key], folder) for key in _FILES if key in data},
    }
    if "font_family" in data:
        changes["font_family"] = _families(data["font_family"])
    light, dark = (_colours(key, data.get(key, {})) for key in ("colours", "dark"))
    symbols = _symbols(data.get("symbols", {}))
    return replace(
        base,
        palette={n: (light.get(n, a), dark.get(n, b)) for n, (a, b) in base.palette.items()},
        symbols={**base.symbols, **symbols},
        habits=base.habits.difference(symbols),
        names=_names("names", _by_game("names", data.get("names", {}))),
        tabs=_names("tabs", _by_id(data.get("tabs", {}))),
        **changes,
    )


def _number(key: str, value: object) -> float:
    least, most = _NUMBERS[key]
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise InvalidInput(f"expected {least} to {most}, not {brief(value)}", field=key)
    return value


def _font_file(key: str, value: object, folder: Path) -> str:
    path = folder / checked_path(key, value)
    if not os.path.isfile(path):
        advice = "" if path.suffix else "; the name of a font goes in font_family"
        raise InvalidInput(f"there is no file {brief(value)}{advice}", field=key)
    return str(path)


def _families(value: object) -> str:
    """Names alone, since they go into style sheets."""
    names = [name.strip(" '\"") for name in fields.text("font_family", value).split(",")]
    if not all(map(_FAMILY.fullmatch, names)):
        message = f'expected names such as "Georgia, serif", not {brief(value)}'
        raise InvalidInput(message, field="font_family")
    return ",".join(f"'{name}'" if re.search(r"[ \d]", name) else name for name in names)


def _colours(key: str, table: object) -> dict[str, str]:
    given = fields.entries(key, table, (), COLOUR.palette)
    return {name: colour_of(f"{key}.{name}", value) for name, value in given.items()}


def _by_game(key: str, table: object) -> dict[str, str]:
    if not isinstance(table, Mapping):
        raise InvalidInput(f"expected a [{key}] table of games, not {brief(table)}", field=key)
    try:
        return {game_named(game).name: fields.text(game, text) for game, text in table.items()}
    except InvalidInput as error:
        raise InvalidInput(error.message, field=key) from None


def _symbols(table: object) -> dict[str, str]:
    chosen = {game: name.lower() for game, name in _by_game("symbols", table).items()}
    for game, name in chosen.items():
        if name not in (known := game_named(game).drawing.SYMBOLS):
            wanted = f"expected {listing(known, 'or')}, not {brief(name)}"
            message = wanted if known else "this game has no choice of symbols"
            raise InvalidInput(message, field=f"symbols.{game}")
    return chosen


def _by_id(table: object) -> dict[str, str]:
    if not isinstance(table, Mapping):
        raise InvalidInput(f"expected a [tabs] table, not {brief(table)}", field="tabs")
    for key in table:
        if key.partition("-")[0] not in NAMES or "-" not in key:
            message = f'expected a game and a slot, such as "zip-daily", not {brief(key)}'
            raise InvalidInput(message, field="tabs")
    return {key.lower(): fields.text(f"tabs.{key}", name) for key, name in table.items()}


def _names(key: str, table: Mapping[str, str]) -> dict[str, str]:
    names = {game: " ".join(name.split()) for game, name in table.items()}
    for game, name in names.items():
        if not 0 < len(name) <= _MAX_NAME:
            raise InvalidInput(f"must have 1 to {_MAX_NAME} characters", field=f"{key}.{game}")
    return names
