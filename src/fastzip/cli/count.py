"""fastzip count"""

from __future__ import annotations

from functools import partial

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.files import results_of
from fastzip.cli.outcome import Outcome, print_json


@click.command()
@flags.files
@flags.game
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Stop counting at N.")
@flags.timeout
@flags.as_json
def count(
    files: tuple[str, ...], game: str | None, limit: int | None, timeout: float, as_json: bool
) -> int:
    """Count the answers exactly."""
    outcome = Outcome(as_json)
    job = partial(api.count, limit=limit, timeout=timeout)
    for place, _, number in results_of(job, files, game, outcome):
        if as_json:
            print_json({"count": number})
        else:
            print(f"{place}: {number}{' or more' * (number == limit)}")
    return outcome.code
