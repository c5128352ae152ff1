"""Text as people save it: UTF-8, UTF-16 or UTF-32, with or without a BOM, and any line ending."""

from __future__ import annotations

import io
import json
import os
import re
from collections.abc import Iterator
from typing import IO, Any

from fastzip.errors import InvalidInput, brief
from fastzip.reading.foreign import about_file

StrPath = str | os.PathLike[str]

MAX_BYTES = 1 << 20
TOO_BIG = "a record or puzzle file may be at most 1 MiB; write many records one a line"
_UNDECODED = re.compile("[\x00\ud800-\udfff]")
_DOTTED = re.compile(r"^(?:[^.\n]*+\.){200}", re.MULTILINE)
_NOT_TEXT = "not UTF-8 or UTF-16 text; save it as UTF-8"


def checked_path(field: str, value: object) -> str:
    path = os.fspath(value) if isinstance(value, str | os.PathLike) else None
    if not isinstance(path, str) or not path or "\0" in path:
        raise InvalidInput(f"expected a path, not {brief(value)}", field=field)
    return path


def decoded(data: bytes | str) -> str:
    """The text of a whole, small file."""
    try:
        file = io.StringIO(data) if isinstance(data, str) else io.BytesIO(data)
        return _as_text(file, "strict").read().lstrip("\ufeff")
    except UnicodeDecodeError:
        raise InvalidInput(_NOT_TEXT) from None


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
        advice += "; replace the no-break spaces with plain ones" if "\xa0" in text else ""
        raise InvalidInput(f"not valid TOML: {error}{advice}", file=name) from None


def file_error(error: OSError | ValueError, name: str) -> InvalidInput:
    reason = getattr(error, "strerror", None) or str(error)
    return InvalidInput(reason[:1].lower() + reason[1:], file=name)


def lines_of(
    file: IO[Any], *, is_archive: bool = False, most: int = MAX_BYTES
) -> Iterator[str | InvalidInput]:
    """Each line without its ending, or the error for one that is too long or not text.

    No more than a line is held, and an endless one is reported as soon as it passes the limit.
    An archive's first bytes may be damaged, so nothing but a BOM is read into them.
    """
    try:
        text = _as_text(file, "surrogateescape", is_archive)
        while line := text.readline(most + 1):
            yield _checked(line.removesuffix("\n"), most)
            while line and not line.endswith("\n"):
                line = text.readline(MAX_BYTES)
    except UnicodeDecodeError:
        raise InvalidInput(_NOT_TEXT) from None


def _checked(line: str, most: int) -> str | InvalidInput:
    if len(line) > most:
        return InvalidInput(TOO_BIG)
    if "\x00" in line or (not line.isascii() and _UNDECODED.search(line)):
        return InvalidInput(_NOT_TEXT)
    # Files joined end to end have a BOM at each join.
    return line.lstrip("\ufeff")


def _as_text(file: IO[Any], errors: str, is_archive: bool = False) -> io.TextIOWrapper:
    stream = file if isinstance(file, Borrowed) else Borrowed(file)
    if not is_archive and (message := about_file(stream.ahead)):
        raise InvalidInput(message)
    is_zeroed = is_archive or stream.ahead.startswith(bytes(4))
    encoding = json.detect_encoding(
        stream.ahead.replace(b"\0", b" ") if is_zeroed else stream.ahead
    )
    return io.TextIOWrapper(io.BufferedReader(stream), encoding, errors)


class Borrowed(io.RawIOBase):
    """A caller's file, text or binary, as bytes whose start is known. Closing leaves it open."""

    def __init__(self, file: IO[Any]) -> None:
        # read1 hands over what a pipe has, without waiting for a full buffer.
        self._read = getattr(file, "read1", file.read)
        try:
            self.ahead = _as_bytes(file.read(12))
        except UnicodeDecodeError:
            raise InvalidInput(_NOT_TEXT) from None

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self.ahead or _as_bytes(self._read(len(buffer)))
        size = min(len(data), len(buffer))
        buffer[:size], self.ahead = data[:size], data[size:]
        return size


def _as_bytes(chunk: bytes | str) -> bytes:
    return chunk.encode(errors="surrogatepass") if isinstance(chunk, str) else chunk
