"""A setter's layout and answer, however they are handed over.

A game's options turn both into content for `origin`: nested tuples, or text with a line break.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from fastzip.errors import InvalidInput
from fastzip.games import load_game
from fastzip.model import fields
from fastzip.model.options import is_path
from fastzip.model.puzzle import Puzzle
from fastzip.model.source import Source
from fastzip.reading.detect import parse, record_from, text_source
from fastzip.reading.literals import check_data
from fastzip.reading.text import MAX_BYTES, TOO_BIG, decoded, read_small
from fastzip.reading.unstated import Told
from fastzip.record import Record

P = TypeVar("P", bound=Puzzle)
L = TypeVar("L")

_SQUARE = re.compile(r"r([1-9]\d?)c([1-9]\d?)", re.IGNORECASE | re.ASCII)


def read_layout(
    value: object, kind: type[P], typed: Callable[[Source], L], of_puzzle: Callable[[P], L]
) -> L:
    """The layout in a text, a file or nested lists, or else that of a puzzle or record."""
    with _blaming("layout", value):
        if not isinstance(value, Puzzle | Record):
            source = _source(value)
            if not isinstance(source.data, Mapping):
                return typed(source)
            # A layout need not be unique under any rule.
            value = record_from(source, load_game(kind.game), Told({}, None))
        return of_puzzle(cast("P", parse(value, game=kind.game)))


def read_answer_data(value: object) -> Any:
    """An answer in the record's shape, still unchecked: itself, a record's, JSON or a JSON file.

    Squares may be named, as `r1c2`. Other text comes back as a Source, for the game to read.
    """
    with _blaming("answer", value):
        if not isinstance(value, Record):
            source = _source(value)
            if not isinstance(source.data, Mapping):
                return (_named_squares(source) or source) if source.data is None else source.data
            value = Record.from_dict(source.data)
        if value.answer is None:
            raise InvalidInput("the record holds no answer")
        return value.answer


def layout_size(asked: object, rows: int, cols: int) -> tuple[int, int]:
    """A layout's size, which the option `size` may only repeat."""
    if asked is not None and fields.size(asked) != (rows, cols):
        raise InvalidInput(f"the layout is {rows}x{cols}", field="size")
    return rows, cols


def _named_squares(source: Source) -> list[tuple[int, int]]:
    text = " ".join(line.text for line in source.lines)
    if re.search(r"\w", _SQUARE.sub("", text)):
        return []
    return [(int(row) - 1, int(col) - 1) for row, col in _SQUARE.findall(text)]


def _source(value: Any) -> Source:
    if is_path(value):
        return text_source(read_small(value))
    if isinstance(value, str):
        if len(value) > MAX_BYTES:
            raise InvalidInput(TOO_BIG)
        return text_source(decoded(value))
    data = value.tolist() if hasattr(value, "tolist") else value
    if not isinstance(data, Mapping | list | tuple):
        raise InvalidInput(f"expected text, a path or a puzzle, not {type(value).__name__}")
    check_data(data)
    return Source(data=data)


@contextmanager
def _blaming(field: str, value: Any) -> Iterator[None]:
    try:
        yield
    except InvalidInput as error:
        error.field = f"{field}.{error.field}" if error.field else field
        error.file = error.file or (os.fspath(value) if is_path(value) else None)
        raise
