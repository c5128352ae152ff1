"""What can be asked of a generated Zip puzzle."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from fastzip.errors import InvalidInput
from fastzip.games.zip import layout as layouts
from fastzip.games.zip.puzzle import Zip
from fastzip.model import fields
from fastzip.model.options import (
    answer_option,
    checked_style,
    layout_option,
    option,
    style_option,
    symmetry_group,
    symmetry_option,
)
from fastzip.reading.layouts import layout_size, read_answer_data, read_layout

_DEFAULT_SIDE = {None: 7, "easy": 6, "medium": 7, "hard": 7, "expert": 8}


@dataclass(frozen=True)
class Options:
    """Once checked, `size` is (rows, cols), and `walls` is None where the style chooses."""

    size: Any = option(None, "rows and columns, like 7 or 6x8 (7; easy 6, expert 8)", str)
    walls: Any = option(0, "exactly so many walls; in the crafted style, at most so many")
    holes: int = option(0, "exactly so many holes")
    straights: int = option(0, "at most so many straight signs")
    turns: int = option(0, "at most so many turn signs")
    style: str | None = style_option()
    symmetry: str | None = symmetry_option()
    layout: Any = layout_option()
    answer: Any = answer_option()


def checked_options(given: Mapping[str, Any], level: str | None) -> Options:
    options = Options(**given)
    style, symmetry = checked_style(options)
    if options.layout is not None:
        return _with_layout(replace(options, symmetry=symmetry))
    rows, cols = fields.size(_DEFAULT_SIDE[level] if options.size is None else options.size)
    squares = rows * cols
    if squares < 2:
        raise InvalidInput("a trail needs at least two squares", field="size")
    if symmetry:
        symmetry_group(symmetry, rows, cols)
    is_free = style and given.get("walls") is None
    # A trail through every square leaves this many links unused, and holes add none.
    most_walls = (rows - 1) * (cols - 1)
    return Options(
        size=(rows, cols),
        walls=None if is_free else fields.whole("walls", options.walls, 0, most_walls),
        holes=fields.whole("holes", options.holes, 0, squares - 2),
        straights=fields.whole("straights", options.straights, 0, fields.MAX_SIDE**2),
        turns=fields.whole("turns", options.turns, 0, fields.MAX_SIDE**2),
        style=style,
        symmetry=symmetry,
    )


def _with_layout(options: Options) -> Options:
    layout = read_layout(options.layout, Zip, layouts.read, layouts.layout_of)
    size = layout_size(options.size, layout.rows, layout.cols)
    for name in ("walls", "holes", "straights", "turns"):
        if fields.whole(name, getattr(options, name), 0, fields.MAX_SIDE**2):
            raise InvalidInput("with a layout, draw them in it", field=name)
    if options.symmetry:
        symmetry_group(options.symmetry, *size)
        if layout.numbered:
            raise InvalidInput("the layout already says where the numbers go", field="symmetry")
    answer = options.answer
    if answer is not None:
        answer = layouts.checked_answer(layout, read_answer_data(answer))
    return Options(size, 0, symmetry=options.symmetry, layout=layouts.text(layout), answer=answer)
