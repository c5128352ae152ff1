"""Themes: pools of names, and the words that go with them."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from fastzip._native.rng import Random
from fastzip.errors import InvalidInput, brief
from fastzip.games.logic.puzzle import (
    MAX_SIZE,
    Category,
    Logic,
    Wording,
    as_data,
    check_distinct,
    read_category,
    read_phrase,
)
from fastzip.games.logic.wording import language_of
from fastzip.language import voice
from fastzip.language.catalogues import base_of, catalogue_of
from fastzip.model import fields
from fastzip.reading.text import read_toml

# A case without a theme draws one of the first, and "any" one of all, so both are part of recipe 1.
# The first are translated, with pools of the same lengths, so language changes no puzzle.
_FIRST = ("village", "river", "mountain")
BUILT_IN = (
    *(*_FIRST, "museum", "harbour", "theatre", "railway", "library"),
    *("circus", "castle", "observatory", "market"),
)
ANY = "any"
_FOLDER = Path(__file__).parent / "themes"
_MAX_POOL = 200


class Theme(NamedTuple):
    """Each category's items are a pool to draw from."""

    pools: tuple[Category, ...]
    ordered: tuple[bool, ...]

    def cast(self, size: tuple[int, int], random: Random) -> tuple[Category, ...]:
        """The categories of one case. Ordered items are a run, so steps along them stay even."""
        categories, count = size
        cast = []
        for category, ordered in zip(self.pools[:categories], self.ordered, strict=False):
            pool = category.items
            if ordered:
                start = random.below(len(pool) - count + 1)
                drawn = list(range(start, start + count))
            else:
                drawn = list(range(len(pool)))
                random.shuffle(drawn)
                drawn = sorted(drawn[:count])
            cast.append(_part_of(category, drawn))
        return tuple(cast)


def _part_of(pool: Category, drawn: Sequence[int]) -> Category:
    name, items, wording = pool
    if wording and wording.forms:
        forms = [(form, tuple([each[i] for i in drawn])) for form, each in wording.forms]
        wording = wording._replace(forms=tuple(forms))
    return Category(name, tuple([items[i] for i in drawn]), wording)


def translated(case: Logic) -> Logic:
    """A case of a built-in theme, in the voice's language if the theme is translated."""
    code, first = base_of(voice().catalogue.code), case.categories[0]
    for name in _FIRST if (_FOLDER / code).is_dir() else ():
        english, other = _built_in("", name).pools, _built_in(code, name).pools
        if english[0].wording == first.wording:
            categories = [
                _part_of(pool, list(map(source.items.index, category.items)))
                for category, source, pool in zip(case.categories, english, other, strict=False)
            ]
            return Logic(categories=categories, clues=case.clues)
    return case


def checked_theme(value: object, size: tuple[int, int]) -> str | dict[str, Any]:
    """A built-in theme's name, or else the content of a user's theme, as plain JSON data."""
    if isinstance(value, str) and value.lower() in (*BUILT_IN, ANY):
        return value.lower()
    if isinstance(value, Mapping):
        return _content(_fitting(_read(value), size))
    path = os.fspath(value) if isinstance(value, str | os.PathLike) else None
    if not isinstance(path, str) or not path.lower().endswith(".toml"):
        message = f"expected {', '.join(BUILT_IN)}, any or a .toml file, not {brief(value)}"
        raise InvalidInput(message, field="theme")
    try:
        return _content(_fitting(_read(read_toml(path)), size))
    except InvalidInput as error:
        error.file = path
        raise


def checked_language(value: object, theme: str | dict[str, Any] | None) -> str | None:
    """The language to take a built-in theme in, or None for English and for a user's theme."""
    if value is None:
        return None
    code = base_of(catalogue_of(value).code)
    if isinstance(theme, dict):
        if (own := language_of(_read(theme).pools)) != code:
            raise InvalidInput(f"the theme's language is {own}, not {code}", field="language")
        return None
    if code == "en":
        return None
    if not (_FOLDER / code).is_dir():
        raise InvalidInput(f"no built-in theme is in {code}; give a theme", field="language")
    if theme not in (None, ANY, *_FIRST):
        message = f"{theme} is only in English; {', '.join(_FIRST)} are in {code}"
        raise InvalidInput(message, field="language")
    return code


def theme_for(settled: object, language: str | None, random: Random) -> Theme:
    if settled is None or settled == ANY:
        names = BUILT_IN if settled and not language else _FIRST
        settled = names[random.below(len(names))]
    if isinstance(settled, str):
        return _built_in(language or "", settled)
    return _from_json(json.dumps(settled))


@cache
def built_in_stories() -> set[str]:
    return {read_toml(path)["story"] for path in _FOLDER.rglob("*.toml")}


@cache
def _built_in(language: str, name: str) -> Theme:
    return _read(read_toml(_FOLDER / language / f"{name}.toml"))


@lru_cache(maxsize=16)
def _from_json(text: str) -> Theme:
    return _read(json.loads(text))


def _read(value: object) -> Theme:
    data = fields.entries("theme", value, ("category",), ("story", "people", "language"))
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
