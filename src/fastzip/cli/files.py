"""The records that a command reads and writes."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain
from typing import Any, TypeVar

from fastzip.api import render
from fastzip.batch.workers import Workers
from fastzip.cli.flags import told
from fastzip.cli.outcome import Outcome, printable
from fastzip.errors import InvalidInput, PuzzleError, within
from fastzip.export.files import replacing, sole_writer
from fastzip.export.records import line_of
from fastzip.games import game_named
from fastzip.model.budget import Budget, Cancel
from fastzip.model.game import AnyGame
from fastzip.reading.files import Unread, entries, entry_of, unread_entries
from fastzip.reading.literals import from_json
from fastzip.reading.text import MAX_BYTES, TOO_BIG, decoded, read_small
from fastzip.record import Record

R = TypeVar("R")


def records_in(files: Iterable[str], game: str | None) -> Iterator[Record]:
    """For a command that cannot leave a record out: the first bad one stops it."""
    for file in files:
        for entry in entries(sys.stdin.buffer if file == "-" else file, game, told()):
            yield entry.record()


def unread_in(file: str) -> Iterator[Unread]:
    return unread_entries(sys.stdin.buffer if file == "-" else file, told())


def jobs_for(files: Sequence[str], jobs: int | None) -> int | None:
    """Workers read ahead, so unless they are asked for, a pipe is answered line by line."""
    return 1 if jobs is None and not all(map(os.path.isfile, files)) else jobs


def results_of(
    job: Callable[[Record, Cancel | None], R],
    files: Sequence[str],
    game: str | None,
    outcome: Outcome,
    jobs: int | None = 1,
) -> Iterator[tuple[str, int, R]]:
    """Each record's file, line and result, in order. Errors go to the outcome.

    With workers the job must pickle, and the more that it words, the less is left for one core.
    """
    work = partial(_result, job, None if game is None else game_named(game))
    unread = chain.from_iterable(map(unread_in, files))
    with closing(Workers(jobs_for(files, jobs)).map(work, unread)) as results:
        for name, line, result in results:
            if isinstance(result, PuzzleError):
                outcome.fail(name, line, result)
            else:
                yield name, line or 1, result


def _result(
    job: Callable[[Record, Cancel | None], R], game: AnyGame | None, unread: Unread, budget: Budget
) -> tuple[str, int | None, R | PuzzleError]:
    name, line, record = entry_of(unread, game)
    if isinstance(record, InvalidInput):
        return name, record.line, record
    try:
        return name, line, job(record, budget.cancel)
    except PuzzleError as error:
        return name, line, error


def place_of(file: str, line: int) -> str:
    return f"{printable(file)}, line {line}"


def read_attempt(file: str | None) -> Any:
    """The JSON of an --attempt or --keep file. A record there stands for its answer."""
    if file is None:
        return None
    with within(file):
        if file != "-":
            data = from_json(read_small(file))
        elif len(given := sys.stdin.buffer.read(MAX_BYTES + 1)) <= MAX_BYTES:
            data = from_json(decoded(given))
        else:
            raise InvalidInput(TOO_BIG)
        if isinstance(data, dict) and "game" in data:
            data = Record.from_dict(data).answer
        if data is None:
            raise InvalidInput("it holds no answer")
    return data


def put_records(records: Iterable[Record], output: str | None, public: bool = False) -> None:
    """Records as JSON lines, or drawn if they are for a terminal."""
    if is_for_a_person(output):
        for record in records:
            print(render(record), end="\n\n")
    else:
        put_lines((line_of(record, public) for record in records), output)


def put_lines(lines: Iterable[str], output: str | None) -> None:
    """Lines to standard output, or to a file that is made only if there is one."""
    lines = iter(lines)
    if output is None or output == "-":
        sys.stdout.writelines(lines)
    elif (first := next(lines, None)) is not None:
        with sole_writer(output), replacing(output) as file:
            file.writelines(line.encode() for line in chain([first], lines))


def is_for_a_person(output: str | None) -> bool:
    return output is None and sys.stdout.isatty()


def losing_nothing(
    records: Iterable[R], files: Sequence[str], output: str | None, outcome: Outcome
) -> Iterator[R]:
    """Stop the output from replacing one of the inputs if a record would be left out of it."""
    yield from records
    if not (outcome.failures and output and os.path.exists(output)):
        return
    # Standard input may come from the output file too.
    if any(f == "-" or (os.path.exists(f) and os.path.samefile(f, output)) for f in files):
        message = "left as it was, since the records named above would be lost"
        raise InvalidInput(message, file=output)
