"""What can be asked of the generator."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from fastzip.errors import InvalidInput
from fastzip.games.takuzu import layout as layouts
from fastzip.games.takuzu.puzzle import Takuzu, even_side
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

_SIDES = {None: 6, "easy": 6, "medium": 6, "hard": 8, "expert": 8}
_MOST_SIGNS = 2 * fields.MAX_SIDE * (fields.MAX_SIDE - 1)


@dataclass(frozen=True)
class Options:
    size: int | str | tuple[int, int] | None = option(
        None, "even sides, like 8 or 8x10; by default 6, or 8 for hard and expert", str
    )
    signs: int | None = option(
        None, "at most this many ties and crosses (8 on a 6x6 board); 0 gives the classic puzzle"
    )
    distinct_lines: bool = option(False, "no two rows and no two columns are alike", bool)
    style: str | None = style_option()
    symmetry: str | None = symmetry_option()
    layout: Any = layout_option()
    answer: Any = answer_option()


def checked_options(given: Mapping[str, Any], level: str | None) -> Options:
    options = Options(**given)
    style, symmetry = checked_style(options)
    if options.layout is not None:
        return _with_layout(replace(options, symmetry=symmetry))
    size = fields.size(_SIDES[level] if options.size is None else options.size, least=2)
    rows, cols = (even_side("size", side) for side in size)
    if symmetry:
        symmetry_group(symmetry, rows, cols)
    usual = None if style else 2 * (rows + cols) // 3
    signs = usual if options.signs is None else options.signs
    return Options(
        size=(rows, cols),
        signs=None if signs is None else fields.whole("signs", signs, 0, _MOST_SIGNS),
        distinct_lines=fields.flag("distinct_lines", options.distinct_lines),
        style=style,
        symmetry=symmetry,
    )


def _with_layout(options: Options) -> Options:
    layout = read_layout(options.layout, Takuzu, layouts.read, layouts.layout_of)
    size = layout_size(options.size, layout.fixed.rows, layout.fixed.cols)
    distinct = fields.flag("distinct_lines", options.distinct_lines) or layout.fixed.distinct_lines
    signs, answer = options.signs, options.answer
    if answer is not None:
        answer = layouts.checked_answer(layout.with_rule(distinct), read_answer_data(answer))
    # The style draws the clues for an answer on a blank layout.
    for name in () if answer and layout.is_blank else ("signs", "symmetry"):
        if getattr(options, name) is not None:
            raise InvalidInput("the layout already says where the clues go", field=name)
    if options.symmetry:
        symmetry_group(options.symmetry, *size)
    signs = None if signs is None else fields.whole("signs", signs, 0, _MOST_SIGNS)
    return Options(size, signs, distinct, None, options.symmetry, layouts.text(layout), answer)
