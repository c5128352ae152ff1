"""Files of one puzzle or of many, streamed."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext, suppress
from itertools import chain
from typing import IO, Any, NamedTuple, NoReturn, TypeVar

from fastzip.errors import InvalidInput, brief
from fastzip.games import all_games, game_named
from fastzip.model.budget import UNLIMITED
from fastzip.model.fields import MAX_SIDE
from fastzip.model.game import AnyGame
from fastzip.model.source import Match, Source
from fastzip.reading.detect import FENCE, is_certain, record_from, text_source
from fastzip.reading.foreign import picture_format
from fastzip.reading.literals import check_data, from_json, unchecked_json
from fastzip.reading.parquet import parquet_records
from fastzip.reading.pictures.scanning import bytes_of, scanned_record
from fastzip.reading.text import MAX_BYTES, TOO_BIG, Borrowed, StrPath, file_error, lines_of
from fastzip.reading.unstated import NOTHING_TOLD, Told, told_of
from fastzip.record import Record

# What `export` puts above each puzzle of a text file.
DIVIDER = re.compile(r"--- puzzle \d+\b.*---")
_RECORD_START = re.compile(r'\{\s*"(format|game)"\s*:')
_TITLE = re.compile(r'(?=.{0,200}$)[^][{}"]*[^\W\d_]{3}[^][{}"]*')
_GAME_FIELD = re.compile(r'"game"\s*:')
_FLAT = frozenset({str, int, bool})
_LONGEST_ID = 5000
# More than a mebibyte of records takes, with every number on a line of its own.
_MOST_LINES = 150_000

R = TypeVar("R")
_Line = tuple[int, str | InvalidInput]


class Entry(NamedTuple):
    """What a file holds from one line on: a record, or why that is not one."""

    file: str
    line: int
    content: Record | InvalidInput

    def record(self) -> Record:
        if isinstance(self.content, InvalidInput):
            raise self.content
        return self.content


# An entry before the work of making it a record, which is quick to send to a worker: its file and
# line, the function that reads it, what that takes, and the rules that were given.
Reader = Callable[[Any, int, AnyGame | None, Told], Record | InvalidInput]
Unread = tuple[str, int, Reader, Any, Told]


def read(
    path_or_file: StrPath | IO[Any],
    *,
    game: str | None = None,
    stars: int | None = None,
    distinct_lines: bool | None = None,
) -> Iterator[Record]:
    """Yield the records of a file in any shape that fastzip reads, without holding them all.

    Args:
        path_or_file: A path, or an open file.
        game: The game, where the input does not say.
        stars, distinct_lines: That rule of Stars or Takuzu, where the input does not state it.

    Raises:
        InvalidInput: At the first bad record, with its file and line.

    Examples:
        >>> fastzip.write(fastzip.generate_many("zip", 2, seed=1, jobs=1), "zips.jsonl")
        >>> [record.puzzle.game for record in fastzip.read("zips.jsonl")]
        ['zip', 'zip']
    """
    for entry in entries(path_or_file, game, told_of(stars, distinct_lines)):
        yield entry.record()


def entries(
    path_or_file: StrPath | IO[Any], game: str | None = None, told: Told = NOTHING_TOLD
) -> Iterator[Entry]:
    """Like `read`, but a bad record is an entry of its own, and the rest go on."""
    wanted = None if game is None else game_named(game)
    for unread in unread_entries(path_or_file, told):
        yield entry_of(unread, wanted)


def archive_entries(path_or_file: StrPath | IO[Any]) -> Iterator[Entry]:
    """An entry for each line, whatever the file looks like: damage costs only its own lines."""
    return (entry_of(unread, None) for unread in unread_entries(path_or_file, is_archive=True))


def unread_entries(
    path_or_file: StrPath | IO[Any], told: Told = NOTHING_TOLD, *, is_archive: bool = False
) -> Iterator[Unread]:
    """A file cut into its entries, for `entry_of` to read here or in a worker."""
    is_path = isinstance(path_or_file, str | os.PathLike)
    if not is_path and not hasattr(path_or_file, "read"):
        raise InvalidInput(f"expected a path or an open file, not {brief(path_or_file)}")
    given: Any = path_or_file
    name = os.fspath(given) if is_path else str(getattr(given, "name", "input"))
    try:
        with open(given, "rb") if is_path else nullcontext(given) as file:
            for line, reader, content in _contents(file, name, is_archive):
                yield name, line, reader, content, told
    except InvalidInput as error:
        yield name, error.line or 1, _as_it_is, error, told
    except (OSError, ValueError) as error:
        yield name, 1, _as_it_is, file_error(error, name), told


def entry_of(unread: Unread, wanted: AnyGame | None) -> Entry:
    name, line, reader, content, told = unread
    try:
        found = reader(content, line, wanted, told)
    except InvalidInput as error:
        found = error
        error.line = error.line or line
    if isinstance(found, InvalidInput):
        found.file, line = name, found.line or line
    return Entry(name, line, found)


def unread_records(records: Iterable[Record]) -> Iterator[Unread]:
    """Records that are at hand, for whatever takes a file's entries."""
    return (("", line, _as_it_is, record, NOTHING_TOLD) for line, record in enumerate(records, 1))


def _contents(file: IO[Any], name: str, is_archive: bool) -> Iterable[tuple[int, Reader, Any]]:
    if name.lower().endswith(".parquet"):
        return _each(_json_record, parquet_records(file))
    if is_archive:
        return _each(_json_record, _filled(enumerate(lines_of(file, is_archive=True), 1)))
    stream: Any = Borrowed(file)
    if picture_format(stream.ahead):
        return [(1, _picture_record, bytes_of(stream))]
    return _sources(enumerate(lines_of(stream), 1))


def _each(reader: Reader, found: Iterable[tuple[int, Any]]) -> Iterator[tuple[int, Reader, Any]]:
    return (
        (n, _line_error if isinstance(each, InvalidInput) else reader, each) for n, each in found
    )


def _json_record(text: str, line: int, wanted: AnyGame | None, told: Told) -> Record:
    data = unchecked_json(text, line)
    if not (wanted or told.rules) and type(data) is dict and "format" in data and "game" in data:
        # A record's own checks bound all but its `meta`, which is mostly words and counts.
        meta = data.get("meta")
        if type(meta) is dict and not _FLAT.issuperset(map(type, meta.values())):
            check_data([meta])
        return Record.from_dict(data)
    check_data(data)
    return record_from(Source(text, data, line), wanted, told)


def _source_record(source: Source, line: int, wanted: AnyGame | None, told: Told) -> Record:
    return record_from(source, wanted, told)


def _picture_record(
    data: bytes, line: int, wanted: AnyGame | None, told: Told
) -> Record | InvalidInput:
    try:
        return scanned_record(data, wanted, told)
    except InvalidInput as error:
        return error  # a picture has no line to blame


def _as_it_is(content: R, line: int, wanted: AnyGame | None, told: Told) -> R:
    return content


def _line_error(error: InvalidInput, line: int, wanted: AnyGame | None, told: Told) -> NoReturn:
    raise error


def _sources(lines: Iterator[_Line]) -> Iterator[tuple[int, Reader, Any]]:
    """Decide from the first lines whether each line, each block or the whole file is a puzzle."""
    lines = (
        (n, "" if isinstance(text, str) and FENCE.fullmatch(text) else text) for n, text in lines
    )
    head = _head(lines)
    filled = [(n, text) for n, text in head if isinstance(text, str) and text.strip()]
    if filled and DIVIDER.fullmatch(filled[0][1].strip()):
        return _each(_source_record, _blocks(chain(head, lines)))
    titled = bool(filled) and bool(_TITLE.fullmatch(filled[0][1])) and not _is_id(filled[0][1])
    body = chain((line for line in head if not titled or line != filled[0]), lines)
    texts = [text for _, text in filled[titled:]]
    # Another program's object under a title is one puzzle, which may need that title.
    if _are_records(texts) and (not titled or _RECORD_START.match(texts[0])):
        return _each(_json_record, _filled(body))
    if len(texts) > 1 and all(map(_is_id, texts[:2])):
        return _each(_source_record, _each_line(body))
    return _each(_source_record, _whole(chain(head, lines)))


def _filled(lines: Iterable[_Line]) -> Iterator[_Line]:
    return ((n, text) for n, text in lines if not isinstance(text, str) or text.strip())


def _head(lines: Iterator[_Line]) -> list[_Line]:
    """The first three lines with something on them; just the first, if it is a whole record."""
    head: list[_Line] = []
    filled = 0
    for number, text in lines:
        head.append((number, text))
        if isinstance(text, InvalidInput):
            if text.message == TOO_BIG and not filled:
                break
            filled += 1
        elif text.strip():
            filled += 1
            if filled == 1 and _is_object(text):
                break
        if filled == 3 or number > _MOST_LINES:
            break
    return head


def _are_records(filled: list[str]) -> bool:
    # The first record may be the broken one, so later ones of ours also settle it. In an array,
    # only the last has no comma after it.
    later = sum(bool(_RECORD_START.match(text)) and _is_object(text) for text in filled[1:])
    return bool(filled) and (_is_object(filled[0]) or later > filled[0].lstrip().startswith("["))


def _is_object(text: str) -> bool:
    try:
        return text.lstrip().startswith("{") and from_json(text) is not None
    except InvalidInput:
        return False


def _is_id(text: str) -> bool:
    """An ID, a link, or a whole board on one line."""
    could_be = ":" in text or len(text) > MAX_SIDE
    return could_be and len(text) < _LONGEST_ID and is_certain(Source(text))


def _each_line(lines: Iterable[_Line]) -> Iterator[tuple[int, Source | InvalidInput]]:
    for number, text in lines:
        if isinstance(text, InvalidInput):
            yield number, text
        elif text.strip() and not text.startswith("#"):
            yield number, _or_error(text_source, text, number)


def _blocks(lines: Iterable[_Line]) -> Iterator[tuple[int, Source | InvalidInput]]:
    block: list[_Line] = []
    size = 0
    for number, text in lines:
        if isinstance(text, str) and DIVIDER.fullmatch(text.strip()):
            if any(each for _, each in block):
                yield block[0][0], _or_error(_joined, block)
            block, size = [], 0
        else:
            block.append((number, text))
            if (size := size + len(str(text)) + 1) > MAX_BYTES or len(block) > _MOST_LINES:
                raise InvalidInput(TOO_BIG, line=block[0][0])
    yield (block[0][0] if block else 1), _or_error(_joined, block)


def _whole(lines: Iterable[_Line]) -> Iterator[tuple[int, Source | InvalidInput]]:
    source = _joined(lines)
    if boards := _boards_in(source):
        texts = enumerate(source.text.split("\n"), 1)
        found = (n for n, text in texts for _ in _GAME_FIELD.finditer(text))
        yield from ((next(found, 1), each) for each in boards)
    elif boards := _small_boards_in(source):
        yield from ((each.first_line, each) for each in boards)
    else:
        yield 1, source


def _boards_in(source: Source) -> list[Source]:
    """The boards of an array, unless it is one board's rows or one response's parts."""
    items = source.data if isinstance(source.data, list) else []
    boards = [Source(each) if isinstance(each, str) else Source(data=each) for each in items]
    if all(isinstance(each, dict) for each in items):
        are_records = all("game" in each for each in items)
        return (
            boards if are_records or not is_certain(source) or all(map(is_certain, boards)) else []
        )
    if not all(map(_could_be_board, items)):
        return []
    # A grid and its walls, or its answer, are not boards of one game.
    games = (game.notation for game in all_games())
    are_alike = any(all(game.recognise(each) >= Match.LIKELY for each in boards) for game in games)
    return boards if are_alike else []


def _could_be_board(item: object) -> bool:
    if isinstance(item, str):
        return "\n" in item.strip() or _is_id(item)
    return isinstance(item, list) and all(isinstance(r, list | str) and len(r) > 3 for r in item)


def _small_boards_in(source: Source) -> list[Source]:
    """A line of 16 may be a row or a 4x4 board. They are boards if most have one answer as such."""
    texts = [] if source.data is not None else source.text.split("\n")
    boards = [Source(text, None, n) for n, text in enumerate(texts, 1) if text.strip()]
    if len(boards) < 2 or any(len(each.text.strip()) != 16 for each in boards):
        return []
    unique = 0
    for each in boards[:MAX_SIDE]:
        with suppress(InvalidInput):
            puzzle = record_from(each, None, Told({}, None)).puzzle
            count = game_named(puzzle.game).counter.count
            unique += puzzle.size == (4, 4) and count(puzzle, 2, UNLIMITED) == 1
    return boards if 2 * unique > len(boards[:MAX_SIDE]) or len(boards) > MAX_SIDE else []


def _joined(lines: Iterable[_Line]) -> Source:
    texts: list[str] = []
    size, number = 0, 0
    for number, text in lines:
        if isinstance(text, InvalidInput):
            text.line = number
            raise text
        size += len(text) + 1
        if size > MAX_BYTES + 1 or len(texts) > _MOST_LINES:
            raise InvalidInput(TOO_BIG)
        texts.append(text)
    whole = "\n".join(texts)
    if not whole.strip():
        raise InvalidInput("there is no puzzle in it: it is empty")
    return text_source(whole, number - len(texts) + 1)


def _or_error(make: Callable[..., Source], *arguments: object) -> Source | InvalidInput:
    try:
        return make(*arguments)
    except InvalidInput as error:
        return error
