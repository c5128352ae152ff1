"""What can be asked of the generator."""

from __future__ import annotations

from dataclasses import dataclass

from fastzip.errors import InvalidInput
from fastzip.games.logic.puzzle import MAX_SIZE
from fastzip.games.logic.theme import BUILT_IN, settled_theme
from fastzip.model import fields
from fastzip.model.options import option

_USUAL_CATEGORIES = 3
_USUAL_SIZE = {None: (3, 4), "easy": (3, 4), "medium": (3, 5), "hard": (4, 4), "expert": (4, 5)}


@dataclass(frozen=True)
class Options:
    size: object = option(None, "items in each of three categories, or categories x items", str)
    theme: object = option(None, f"{', '.join(BUILT_IN)} or a .toml file (the seed picks)", str)


def settle(options: Options, level: str | None) -> Options:
    size = _USUAL_SIZE[level] if options.size is None else _size(options.size)
    return Options(size, None if options.theme is None else settled_theme(options.theme, size))


def _size(value: object) -> tuple[int, int]:
    categories, items = fields.size(value, 2, MAX_SIZE)
    if items < 3:
        raise InvalidInput("a generated case needs at least 3 items a category", field="size")
    is_pair = isinstance(value, list | tuple) or (
        isinstance(value, str) and not value.strip().isdecimal()
    )
    return (categories if is_pair else _USUAL_CATEGORIES), items
