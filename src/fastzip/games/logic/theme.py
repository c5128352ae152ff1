"""Themes: pools of names, and the words that go with them."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from fastzip._native.rng import Random
from fastzip.errors import InvalidInput, brief
from fastzip.games.logic.puzzle import (
    MAX_SIZE,
    Category,
    Wording,
    as_data,
    check_distinct,
    read_category,
    read_phrase,
)
from fastzip.model import fields
from fastzip.reading.text import read_toml

# A case without a theme draws one of these, so the list is a part of recipe 1.
BUILT_IN = ("village", "river", "mountain")
_MAX_POOL = 200


class Theme(NamedTuple):
    """Each category's items are a pool to draw from."""

    pools: tuple[Category, ...]
    ordered: tuple[bool, ...]

    def cast(self, size: tuple[int, int], random: Random) -> tuple[Category, ...]:
        """The categories of one case. Ordered items are a run, so steps along them stay even."""
        categories, count = size
        cast = []
        for (name, pool, wording), ordered in zip(
            self.pools[:categories], self.ordered, strict=False
        ):
            if ordered:
                start = random.below(len(pool) - count + 1)
                items = pool[start : start + count]
            else:
                drawn = list(range(len(pool)))
                random.shuffle(drawn)
                items = tuple([pool[index] for index in sorted(drawn[:count])])
            cast.append(Category(name, items, wording))
        return tuple(cast)


def checked_theme(value: object, size: tuple[int, int]) -> str | dict[str, Any]:
    """A built-in theme's name, or else the content of a user's theme, as plain JSON data."""
    if isinstance(value, str) and value.lower() in BUILT_IN:
        return value.lower()
    if isinstance(value, Mapping):
        return _content(_fitting(_read(value), size))
    path = os.fspath(value) if isinstance(value, str | os.PathLike) else None
    if not isinstance(path, str) or not path.lower().endswith(".toml"):
        message = f"expected {', '.join(BUILT_IN)} or a .toml file, not {brief(value)}"
        raise InvalidInput(message, field="theme")
    try:
        return _content(_fitting(_read(read_toml(path)), size))
    except InvalidInput as error:
        error.file = path
        raise


def theme_for(settled: object, random: Random) -> Theme:
    if settled is None:
        return _built_in(BUILT_IN[random.below(len(BUILT_IN))])
    return _built_in(settled) if isinstance(settled, str) else _from_json(json.dumps(settled))


def built_in_stories() -> set[str | None]:
    return {wording.story for name in BUILT_IN if (wording := _built_in(name).pools[0].wording)}


@cache
def _built_in(name: str) -> Theme:
    return _read(read_toml(Path(__file__).parent / "themes" / f"{name}.toml"))


@lru_cache(maxsize=16)
def _from_json(text: str) -> Theme:
    return _read(json.loads(text))


def _read(value: object) -> Theme:
    data = fields.entries("theme", value, ("category",), ("story", "people"))
    shared = {key: read_phrase(f"theme.{key}", data[key]) for key in data if key != "category"}
    listed = fields.items("theme.category", data["category"])
    if not 2 <= len(listed) <= MAX_SIZE:
        message = f"expected 2 to {MAX_SIZE} categories, not {len(listed)}"
        raise InvalidInput(message, field="theme.category")
    pools, ordered = [], []
    for number, entry in enumerate(listed):
        field = f"theme.category[{number}]"
        phrases = dict(
            fields.entries(field, entry, ("name", "items"), ("ordered", *Wording._fields))
        )
        ordered.append(fields.flag(f"{field}.ordered", phrases.pop("ordered", False)))
        category = {key: phrases.pop(key) for key in ("name", "items")}
        wording = phrases if number else {**shared, **phrases}
        pools.append(read_category(field, {**category, "wording": wording}, _MAX_POOL))
    check_distinct("theme.category", [pool.name for pool in pools])
    return Theme(tuple(pools), tuple(ordered))


def _fitting(theme: Theme, size: tuple[int, int]) -> Theme:
    """The part of a theme that a size uses."""
    categories, count = size
    if len(theme.pools) < categories:
        message = f"it has {len(theme.pools)} categories, and the size needs {categories}"
        raise InvalidInput(message, field="theme")
    for pool in theme.pools[:categories]:
        if len(pool.items) < count:
            message = f"{brief(pool.name)} has {len(pool.items)} items, and the size needs {count}"
            raise InvalidInput(message, field="theme")
    if not any(theme.ordered[:categories]):
        message = f"one of its first {categories} categories needs 'ordered = true'"
        raise InvalidInput(message, field="theme")
    return Theme(theme.pools[:categories], theme.ordered[:categories])


def _content(theme: Theme) -> dict[str, Any]:
    return {
        "category": [
            {
                "name": name,
                "items": list(items),
                "ordered": ordered,
                **as_data(wording or Wording()),
            }
            for (name, items, wording), ordered in zip(theme.pools, theme.ordered, strict=True)
        ]
    }
