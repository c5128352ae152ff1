"""fastzip solve"""

from __future__ import annotations

import sys
from functools import partial

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.display import plain
from fastzip.cli.files import place_of, results_of
from fastzip.cli.outcome import NO, Outcome
from fastzip.model.budget import Cancel
from fastzip.record import Record, json_text
from fastzip.results import Verdict


@click.command()
@flags.files
@flags.game
@flags.timeout
@flags.jobs
@flags.as_json
def solve(
    files: tuple[str, ...], game: str | None, timeout: float, jobs: int | None, as_json: bool
) -> int:
    """Find the answer, or show that there is none or more than one."""
    outcome = Outcome(as_json)
    job = partial(_solved, timeout, as_json)
    for file, line, (is_unique, text) in results_of(job, files, game, outcome, jobs):
        if not is_unique:
            outcome.note(NO)
        sys.stdout.write(f"{text}\n" if as_json else f"{place_of(file, line)}: {text}\n\n")
    return outcome.code


def _solved(
    timeout: float, as_json: bool, record: Record, cancel: Cancel | None
) -> tuple[bool, str]:
    verdict = api.solve(record, timeout=timeout, cancel=cancel)
    text = json_text(plain(verdict)) if as_json else _described(record, verdict)
    return verdict.status == "unique", text


def _described(record: Record, verdict: Verdict) -> str:
    boards = [api.render(record, answer) for answer in verdict.answers]
    if verdict.status == "unique":
        return f"unique\n{boards[0]}"
    if verdict.status == "multiple":
        differences = ", ".join(verdict.differences)
        return f"more than one answer\n{boards[0]}\n\n{boards[1]}\nThey differ at {differences}."
    reason = f": {verdict.reason}" if verdict.reason else ""
    return f"no answer{reason}\n{api.render(record)}"
