"""fastzip score"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from statistics import fmean
from typing import Any, NamedTuple

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.files import entries_in, put_lines
from fastzip.cli.outcome import Outcome, print_json, tell
from fastzip.errors import InvalidInput, NotUnique, PuzzleError, brief
from fastzip.games import NAMES
from fastzip.model.phrases import counted
from fastzip.reading.literals import from_json
from fastzip.reading.text import TOO_BIG, file_error, lines_of
from fastzip.record import Record
from fastzip.results import LEVELS, UNFAIR
from fastzip.tasks.markup import text_of

_REPLY_FIELDS = ("reply", "response", "completion", "output")
_NOT_UNIQUE = "not-unique"
_LEVEL_ORDER = (*LEVELS, UNFAIR, _NOT_UNIQUE)


class _Reply(NamedTuple):
    line: int
    id: object
    text: Any


@click.command()
@click.argument("puzzles")
@click.argument("replies")
@click.option("-o", "--output", metavar="FILE", help="Write each reply's score as JSON lines.")
@flags.force
@flags.game
@flags.timeout
@flags.as_json
def score(
    puzzles: str,
    replies: str,
    output: str | None,
    force: bool,
    game: str | None,
    timeout: float,
    as_json: bool,
) -> int:
    """Rate a model's replies, and report by game and level.

    REPLIES has JSON lines like {"id": FINGERPRINT, "reply": TEXT}. Without ids, there must be one
    for each puzzle, in order.
    """
    output = flags.output_path(output, force)
    outcome = Outcome(as_json)
    records = list(_records(puzzles, game))
    rows = []
    for reply, record in _paired(records, replies, outcome):
        try:
            facts = {"id": api.fingerprint(record), "game": record.puzzle.game}
            rated = api.score(record, reply.text, timeout=timeout)
            rows.append({**facts, "level": _level(record, timeout), "score": rated})
        except PuzzleError as error:
            outcome.fail(replies, reply.line, error)
    if output:
        put_lines((json.dumps(row, separators=(",", ":")) + "\n" for row in rows), output)
    if output != "-":
        _report(rows, as_json)
    if unanswered := len(set(map(api.fingerprint, records)) - {row["id"] for row in rows}):
        tell(f"{counted(unanswered, 'puzzle')} had no reply, and did not count")
    return outcome.code


def _records(file: str, game: str | None) -> Iterator[Record]:
    for _, _, record in entries_in(file, game):
        if isinstance(record, InvalidInput):
            raise record
        yield record


def _paired(records: list[Record], file: str, outcome: Outcome) -> Iterator[tuple[_Reply, Record]]:
    by_id: dict[object, list[Record]] = {}
    for record in records:
        by_id.setdefault(api.fingerprint(record), []).append(record)
    place, has_ids = -1, False
    for place, reply in enumerate(_replies(file)):
        has_ids |= reply.id is not None
        found = by_id.get(str(reply.id), []) if has_ids else records[place : place + 1]
        if len({record.puzzle for record in found}) == 1:
            yield reply, found[0]
        elif has_ids:
            cause = "names turned copies of one puzzle" if found else "is no puzzle's fingerprint"
            outcome.fail(file, reply.line, InvalidInput(f"{brief(reply.id)} {cause}", field="id"))
    if not has_ids and place + 1 != len(records):
        counts = f"{counted(place + 1, 'line')} for {counted(len(records), 'puzzle')}"
        raise InvalidInput(f"it has {counts}; give each reply its puzzle's id", file=file)


def _replies(name: str) -> Iterator[_Reply]:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
            for number, line in enumerate(lines_of(file), 1):
                if not isinstance(line, str) or line.strip():
                    yield _reply(number, line)
    except InvalidInput as error:
        error.file = name
        raise
    except OSError as error:
        raise file_error(error, name) from None


def _reply(number: int, line: str | InvalidInput) -> _Reply:
    if isinstance(line, InvalidInput):
        if line.message != TOO_BIG:
            raise InvalidInput(line.message, line=number)
        return _Reply(number, None, None)
    if line.strip() == "[":
        raise InvalidInput("this is a JSON array; give each reply a line instead", line=number)
    data = from_json(line, number)
    if data is None or isinstance(data, str):
        return _Reply(number, None, data)
    for field in _REPLY_FIELDS if isinstance(data, dict) else ():
        if field in data:
            return _Reply(number, data.get("id"), _text(data[field], number))
    raise InvalidInput("expected text, or an object with the field 'reply'", line=number)


def _text(reply: object, line: int) -> str:
    """Data that is no chat is the answer itself, as a model's structured output gives it."""
    if (text := text_of(reply)) is not None:
        return text
    if isinstance(reply, list) and len(reply) > 1 and any("<answer>" in str(x) for x in reply):
        raise InvalidInput("this holds several replies; give each a line, with the id", line=line)
    return json.dumps(reply, ensure_ascii=False)


def _level(record: Record, timeout: float) -> str:
    try:
        return (record.grade or api.grade(record, timeout=timeout)).level
    except NotUnique:
        return _NOT_UNIQUE


def _report(rows: list[dict[str, Any]], as_json: bool) -> None:
    groups = {(game, level): list[float]() for game in NAMES for level in _LEVEL_ORDER}
    for row in rows:
        groups[row["game"], row["level"]].append(row["score"])
    groups["all", "all"] = [row["score"] for row in rows]
    if not as_json:
        print(f"{'game':8}{'level':12}{'replies':>8}{'solved':>8}{'mean score':>12}")
    for (game, level), scores in groups.items():
        if scores and as_json:
            counts = {"replies": len(scores), "solved": scores.count(1.0)}
            print_json({"game": game, "level": level, **counts, "score": fmean(scores)})
        elif scores:
            solved = scores.count(1.0) / len(scores)
            print(f"{game:8}{level:12}{len(scores):8}{solved:8.0%}{fmean(scores):12.3f}")
