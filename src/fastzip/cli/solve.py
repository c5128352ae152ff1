"""fastzip solve"""

from __future__ import annotations

from functools import partial

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.display import plain
from fastzip.cli.files import results_of
from fastzip.cli.outcome import NO, Outcome, print_json
from fastzip.record import Record
from fastzip.results import Verdict


@click.command()
@flags.files
@flags.game
@flags.timeout
@flags.as_json
def solve(files: tuple[str, ...], game: str | None, timeout: float, as_json: bool) -> int:
    """Find the answer, or show that there is none or more than one."""
    outcome = Outcome(as_json)
    job = partial(api.solve, timeout=timeout)
    for place, record, verdict in results_of(job, files, game, outcome):
        if verdict.status != "unique":
            outcome.note(NO)
        if as_json:
            print_json(plain(verdict))
        else:
            print(f"{place}: {_described(record, verdict)}\n")
    return outcome.code


def _described(record: Record, verdict: Verdict) -> str:
    boards = [api.render(record, answer) for answer in verdict.answers]
    if verdict.status == "unique":
        return f"unique\n{boards[0]}"
    if verdict.status == "multiple":
        differences = ", ".join(verdict.differences)
        return f"more than one answer\n{boards[0]}\n\n{boards[1]}\nThey differ at {differences}."
    reason = f": {verdict.reason}" if verdict.reason else ""
    return f"no answer{reason}\n{api.render(record)}"
