"""fastzip score"""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Container, Iterator
from contextlib import nullcontext
from statistics import fmean
from typing import Any, NamedTuple

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.files import put_lines, records_in
from fastzip.cli.outcome import Outcome, print_json, tell
from fastzip.errors import InvalidInput, NotUnique, PuzzleError, brief, within
from fastzip.games import NAMES, load_game
from fastzip.model.budget import Budget
from fastzip.model.phrases import counted
from fastzip.reading.literals import from_json
from fastzip.reading.payloads import first_of, plain_name
from fastzip.reading.text import TOO_BIG, file_error, lines_of
from fastzip.record import Record
from fastzip.results import LEVELS, UNFAIR
from fastzip.tasks.scoring import score_of
from fastzip.tasks.thoughts import texts_of

_REPLY_FIELDS = ("reply", "response", "completion", "output", "result", "messages", "choices")
_ID_FIELD = re.compile(
    r"(?:custom|puzzle|task|question|problem|sample|item|example|doc|uu?)?id|fingerprint|key"
)
_FINGERPRINT = re.compile(r"(?<![0-9a-f])[0-9a-f]{32}(?![0-9a-f])")
# A line is read whole, so that a reply which is too long to rate still counts for its puzzle.
_LONGEST_LINE = 64 << 20
_NOT_UNIQUE = "not-unique"
_LEVEL_ORDER = (*LEVELS, UNFAIR, _NOT_UNIQUE)


class _Reply(NamedTuple):
    line: int
    labels: dict[str, Any]  # its other fields
    text: str


@click.command()
@click.argument("puzzles")
@click.argument("replies")
@click.option("-o", "--output", metavar="FILE", help="Write each reply's score as JSON lines.")
@click.option("--strict", is_flag=True, help="Take only the asked format, and give only 0 or 1.")
@flags.force
@flags.game
@flags.timeout
@flags.as_json
def score(
    puzzles: str,
    replies: str,
    output: str | None,
    strict: bool,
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
    records = list(records_in([puzzles], game))
    rows = []
    for reply, record in _paired(records, replies, outcome):
        try:
            facts = {"id": api.fingerprint(record), "game": record.puzzle.game}
            rated = score_of(
                load_game(record.puzzle.game), record.puzzle, reply.text, Budget(timeout), strict
            )
            level = _level(record, timeout)
            rows.append({**facts, "level": level, "score": rated or 0.0, "read": rated is not None})
        except PuzzleError as error:
            outcome.fail(replies, reply.line, error)
    if output:
        put_lines((json.dumps(row, separators=(",", ":")) + "\n" for row in rows), output)
    if output != "-":
        _report(rows, as_json)
    if unanswered := len(set(map(api.fingerprint, records)) - {row["id"] for row in rows}):
        tell(f"{counted(unanswered, 'puzzle')} had no reply, and did not count")
    return outcome.code


def _paired(records: list[Record], file: str, outcome: Outcome) -> Iterator[tuple[_Reply, Record]]:
    by_id: dict[str, list[Record]] = {}
    for record in records:
        by_id.setdefault(api.fingerprint(record), []).append(record)
    place, has_ids = -1, False
    for place, reply in enumerate(_replies(file)):
        key = _id_of(reply.labels, by_id)
        has_ids |= key is not None and place == 0
        if not has_ids and (key is not None or not _is_in_place(reply.labels, place)):
            message = "lines are paired by position, but this one names its puzzle; give each an id"
            raise InvalidInput(message, file=file, line=reply.line)
        found = by_id.get(str(key), []) if has_ids else records[place : place + 1]
        if len({record.puzzle for record in found}) == 1:
            yield reply, found[0]
        elif has_ids:
            cause = "names turned copies of one puzzle" if found else "is no puzzle's fingerprint"
            outcome.fail(file, reply.line, InvalidInput(f"{brief(key)} {cause}", field="id"))
    if not has_ids and place + 1 != len(records):
        counts = f"{counted(place + 1, 'line')} for {counted(len(records), 'puzzle')}"
        raise InvalidInput(f"it has {counts}; give each reply its puzzle's id", file=file)


def _id_of(labels: dict[str, Any], known: Container[str]) -> object:
    """A puzzle's fingerprint, in whichever field it is; or else what claims to be one."""
    inner = first_of(labels, "meta metadata")
    pairs = [*labels.items(), *(inner.items() if isinstance(inner, dict) else ())]
    ids = [each for key, each in pairs if _ID_FIELD.fullmatch(plain_name(key)) and each is not None]
    texts = [each for each in (*ids, *(each for _, each in pairs)) if isinstance(each, str)]
    found = [each for text in texts for each in _FINGERPRINT.findall(text[:500].lower())]
    return next(iter([each for each in found if each in known] or ids), None)


def _is_in_place(labels: dict[str, Any], place: int) -> bool:
    return first_of(labels, "index idx") in (None, place, place + 1)


def _replies(name: str) -> Iterator[_Reply]:
    try:
        with (
            within(name),
            nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file,
        ):
            for number, line in enumerate(lines_of(file, most=_LONGEST_LINE), 1):
                if not isinstance(line, str) or line.strip():
                    yield _reply(number, line)
    except OSError as error:
        raise file_error(error, name) from None


def _reply(number: int, line: str | InvalidInput) -> _Reply:
    if isinstance(line, InvalidInput):
        too_long = f"a line may be at most {_LONGEST_LINE >> 20} MiB"
        raise InvalidInput(too_long if line.message == TOO_BIG else line.message, line=number)
    if line.strip() == "[":
        raise InvalidInput("this is a JSON array; give each reply a line instead", line=number)
    data = from_json(line, number)
    if data is None or isinstance(data, str):
        return _Reply(number, {}, data or "")
    keys = {plain_name(key): key for key in data} if isinstance(data, dict) else {}
    for field in _REPLY_FIELDS:
        if field in keys:
            reply = data.pop(keys[field])
            return _Reply(number, data, _text(reply, number))
    raise InvalidInput("expected text, or an object with the field 'reply'", line=number)


def _text(reply: object, line: int) -> str:
    """Data that is no chat is the answer itself, as a model's structured output gives it."""
    if len(texts := texts_of(reply)) == 1:
        return texts[0]
    if texts or (
        isinstance(reply, list) and reply[1:] and any("<answer>" in str(x) for x in reply)
    ):
        raise InvalidInput("this holds several replies; give each a line, with the id", line=line)
    return json.dumps(reply, ensure_ascii=False)


def _level(record: Record, timeout: float) -> str:
    try:
        return (record.grade or api.grade(record, timeout=timeout)).level
    except NotUnique:
        return _NOT_UNIQUE


def _report(rows: list[dict[str, Any]], as_json: bool) -> None:
    groups = {(game, level): list[dict[str, Any]]() for game in NAMES for level in _LEVEL_ORDER}
    for row in rows:
        groups[row["game"], row["level"]].append(row)
    groups["all", "all"] = rows
    if not as_json:
        print(f"{'game':8}{'level':12}{'replies':>8}{'solved':>8}{'mean score':>12}{'unread':>8}")
    for (game, level), group in groups.items():
        scores, unread = [row["score"] for row in group], sum(not row["read"] for row in group)
        if scores and as_json:
            counts = {"replies": len(scores), "solved": scores.count(1.0), "score": fmean(scores)}
            print_json({"game": game, "level": level, **counts, "unread": unread})
        elif scores:
            solved = scores.count(1.0) / len(scores)
            print(f"{game:8}{level:12}{len(scores):8}{solved:8.0%}{fmean(scores):12.3f}{unread:8}")
