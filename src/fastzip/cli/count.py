"""fastzip count"""

from __future__ import annotations

from functools import partial

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.files import place_of, results_of
from fastzip.cli.outcome import Outcome, print_json
from fastzip.model.budget import Cancel
from fastzip.record import Record


@click.command()
@flags.files
@flags.game
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Stop counting at N.")
@flags.timeout
@flags.jobs
@flags.as_json
def count(
    files: tuple[str, ...],
    game: str | None,
    limit: int | None,
    timeout: float,
    jobs: int | None,
    as_json: bool,
) -> int:
    """Count the answers exactly."""
    outcome = Outcome(as_json)
    job = partial(_counted, limit, timeout)
    for file, line, number in results_of(job, files, game, outcome, jobs):
        if as_json:
            print_json({"count": number})
        else:
            print(f"{place_of(file, line)}: {number}{' or more' * (number == limit)}")
    return outcome.code


def _counted(limit: int | None, timeout: float, record: Record, cancel: Cancel | None) -> int:
    return api.count(record, limit=limit, timeout=timeout, cancel=cancel)
