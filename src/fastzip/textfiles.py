"""Text as people save it: UTF-8, UTF-16 or UTF-32, with or without a BOM, and any line ending."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any

from fastzip.errors import InvalidInput, brief

StrPath = str | os.PathLike[str]

MAX_BYTES = 1 << 20
TOO_BIG = "a record or puzzle file may be at most 1 MiB; write many records one a line"
_CHUNK = 1 << 16
_LINE_BREAK = re.compile(r"\r\n|\r|\n")
_UNDECODED = re.compile("[\x00\ud800-\udfff]")
_DOTTED = re.compile(r"^(?:[^.\n]*+\.){200}", re.MULTILINE)
_NOT_TEXT = "not UTF-8 or UTF-16 text; save it as UTF-8"
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def checked_path(field: str, value: object) -> str:
    path = os.fspath(value) if isinstance(value, str | os.PathLike) else None
    if not isinstance(path, str) or not path or "\0" in path:
        raise InvalidInput(f"expected a path, not {brief(value)}", field=field)
    return path


def decoded(data: bytes) -> str:
    """The text of a whole, small file."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        raise InvalidInput(_NOT_TEXT) from None
    return _LINE_BREAK.sub("\n", text.lstrip("\ufeff"))


def read_small(path: StrPath) -> str:
    """The text of a file that may be at most 1 MiB, such as a schedule."""
    name = os.fspath(path)
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise InvalidInput("the file may be at most 1 MiB")
        return decoded(data)
    except InvalidInput as error:
        raise InvalidInput(error.message, file=name) from None
    except (OSError, ValueError) as error:
        raise file_error(error, name) from None


def read_toml(path: StrPath) -> dict[str, Any]:
    """A small TOML file, such as a schedule or a theme."""
    import tomllib

    text, name = read_small(path), os.fspath(path)
    # tomllib takes quadratic time over a key with thousands of dots.
    if _DOTTED.search(text):
        raise InvalidInput("nested too deep", file=name)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InvalidInput("nested too deep", file=name) from None
    except ValueError as error:
        advice = '; use straight quotes (")' if re.search("[“”‘’]", text) else ""
        raise InvalidInput(f"not valid TOML: {error}{advice}", file=name) from None


def file_error(error: OSError | ValueError, name: str) -> InvalidInput:
    reason = getattr(error, "strerror", None) or str(error)
    return InvalidInput(reason[:1].lower() + reason[1:], file=name)


def lines_of(file: IO[Any]) -> Iterator[str | InvalidInput]:
    """Each line without its ending, or the error for one that is too long or not text.

    No more than a line is held, and an endless one is reported as soon as it passes the limit.
    """
    rest, too_long, after_return = "", False, False
    for chunk in _text_chunks(file):
        if after_return and chunk.startswith("\n"):
            chunk = chunk[1:]
        after_return = chunk.endswith("\r")
        *ended, last = _LINE_BREAK.split(chunk) if "\r" in chunk else chunk.split("\n")
        for line in ended:
            if not too_long:
                yield _checked(rest + line)
            rest, too_long = "", False
        rest = "" if too_long else rest + last
        if len(rest) > MAX_BYTES:
            yield InvalidInput(TOO_BIG)
            rest, too_long = "", True
    if rest:
        yield _checked(rest)


def _checked(line: str) -> str | InvalidInput:
    if len(line) > MAX_BYTES:
        return InvalidInput(TOO_BIG)
    if "\x00" in line or (not line.isascii() and _UNDECODED.search(line)):
        return InvalidInput(_NOT_TEXT)
    # Files joined end to end have a BOM at each join.
    return line.lstrip("\ufeff")


def _text_chunks(file: IO[Any]) -> Iterator[str]:
    # read1 hands over what a pipe has, without waiting for a full chunk.
    read = getattr(file, "read1", file.read)
    try:
        head = file.read(4)
        chunks = chain([head], iter(lambda: read(_CHUNK), head[:0]))
        if isinstance(head, str):
            yield from chunks
        else:
            encoding = _encoding(head)
            errors = "surrogateescape" if encoding == "utf-8" else "strict"
            yield from codecs.iterdecode(chunks, encoding, errors)
    except UnicodeDecodeError:
        raise InvalidInput(_NOT_TEXT) from None


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKED:
        if head.startswith(mark):
            return encoding
    if len(head) >= 2 and (head[0] == 0) != (head[1] == 0):
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    return "utf-8"
