"""A puzzle and its player's marks, from a picture."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import IO, Any

from fastzip.errors import GaveUp, InvalidInput, brief, missing_extra, within
from fastzip.games import all_games, game_named
from fastzip.model.budget import Budget, Cancel, budget_for
from fastzip.model.game import AnyGame
from fastzip.model.phrases import listing
from fastzip.reading.text import StrPath, file_error
from fastzip.reading.unstated import Told, told_of
from fastzip.record import SCANNED_MARKS, Record

MOST_BYTES = 32 << 20
_TIMEOUT = 30.0


@dataclass(frozen=True, slots=True)
class Scan:
    """What `scan` gives.

    Attributes:
        puzzle: The puzzle, which has one answer.
        marks: The player's marks, for `hint` or `check`.

    Examples:
        >>> record = fastzip.generate("tango", seed=1)
        >>> found = fastzip.scan(fastzip.render(record, format="png"))
        >>> found.marks
        {}
    """

    puzzle: Any
    marks: Mapping[str, bool] = field(default_factory=dict, hash=False)


def scan(
    path_or_bytes: StrPath | bytes | IO[bytes],
    *,
    game: str | None = None,
    stars: int | None = None,
    distinct_lines: bool | None = None,
    timeout: float | None = _TIMEOUT,
    cancel: Cancel | None = None,
) -> Scan:
    """Read the puzzle and the player's marks in a screenshot of Zip, Queens or Tango.

    Args:
        path_or_bytes: A picture.
        game: The game, where the input does not say.
        stars, distinct_lines: That rule of Stars or Takuzu, where the picture does not state it.
        timeout, cancel: Seconds, and an event, either of which stops the search.

    Raises:
        InvalidInput: No board with exactly one answer can be read in it.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> record = fastzip.generate("tango", seed=1)
        >>> found = fastzip.scan(fastzip.render(record, format="png"))
        >>> found.puzzle == record.puzzle
        True
    """
    wanted, budget = None if game is None else game_named(game), budget_for(timeout, cancel)
    told = told_of(stars, distinct_lines, timeout)
    given: Any = path_or_bytes
    if isinstance(given, bytes | bytearray | memoryview):
        return _scan(bytes(given), wanted, told, budget)
    if hasattr(given, "read"):
        return _scan(bytes_of(given), wanted, told, budget)
    if not isinstance(given, str | os.PathLike):
        raise InvalidInput(f"expected a path or a picture's bytes, not {brief(given)}")
    name = os.fspath(given)
    try:
        with open(name, "rb") as file:
            data = bytes_of(file)
    except (OSError, ValueError) as error:
        raise file_error(error, name) from None
    with within(name):
        return _scan(data, wanted, told, budget)


def bytes_of(file: IO[bytes]) -> bytes:
    """All of a file, or just enough to know that it is too large."""
    data = bytearray()
    while len(data) <= MOST_BYTES and (chunk := file.read(1 << 20)):
        if isinstance(chunk, str):
            raise InvalidInput("open a picture in binary mode")
        data += chunk
    return bytes(data)


def scanned_record(data: bytes, wanted: AnyGame | None, told: Told) -> Record:
    """A picture where a puzzle file is expected. The player's marks go into `meta`."""
    try:
        found = _scan(data, wanted, told, Budget(_TIMEOUT))
    except GaveUp as error:
        raise InvalidInput(f"the board in this picture could not be checked: {error}") from None
    return Record(found.puzzle, meta={SCANNED_MARKS: dict(found.marks)} if found.marks else {})


def attempt_at(record: Record, given: object) -> Any:
    """The attempt that was given, or else the marks that `scanned_record` kept, or None."""
    return record.meta.get(SCANNED_MARKS) if given is None else given


def _scan(data: bytes, wanted: AnyGame | None, told: Told, budget: Budget) -> Scan:
    try:
        from fastzip.reading.pictures.board import board_in
        from fastzip.reading.pictures.choosing import chosen
        from fastzip.reading.pictures.loading import loaded
    except ImportError:
        raise missing_extra("reading a picture", "images") from None
    if len(data) > MOST_BYTES:
        raise InvalidInput(f"a picture may be at most {MOST_BYTES >> 20} MiB")
    able = [game for game in all_games() if game.notation.scan]
    known = listing((game.name for game in able), "or")
    if wanted and wanted not in able:
        raise InvalidInput(f"a picture can be read as {known}, not {wanted.name}", field="game")
    board = board_in(loaded(data))
    scans, errors = [], []
    for game in [wanted] if wanted else able:
        budget.check()
        try:
            if game.notation.scan and (reading := game.notation.scan(board)):
                puzzle = chosen(game, reading, board, told, budget)
                scans.append(Scan(puzzle, dict(reading.marks(puzzle))))
        except InvalidInput as error:
            errors.append(f"{game.name}, but {error.reason}")
    grid = f"the {board.rows}x{board.cols} grid in this picture"
    if len(scans) > 1:
        names = listing((each.puzzle.game for each in scans), "or")
        raise InvalidInput(f"{grid} could be {names}; say which with --game")
    if errors and not scans:
        raise InvalidInput(f"{grid} looks like {'; or like '.join(errors)}")
    if not scans:
        raise InvalidInput(f"{grid} does not look like {wanted.name if wanted else known}")
    return scans[0]
