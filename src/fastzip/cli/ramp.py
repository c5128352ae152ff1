"""fastzip ramp"""

from __future__ import annotations

from functools import partial

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.files import losing_nothing, put_records, results_of
from fastzip.cli.outcome import Outcome
from fastzip.reading.models import read_models
from fastzip.solving.ramps import ramped


@click.command()
@flags.files
@click.option("-n", type=click.IntRange(1), required=True, help="How many puzzles to pick.")
@click.option(
    "--chapters", type=click.IntRange(1), metavar="N", help="Make chapters, each of one size."
)
@click.option("--low", type=float, metavar="SECONDS", help="The least effort.")
@click.option("--high", type=float, metavar="SECONDS", help="The greatest effort.")
@flags.model
@flags.game
@flags.public
@flags.output
@flags.force
@flags.timeout
@flags.jobs
def ramp(
    files: tuple[str, ...],
    n: int,
    chapters: int | None,
    low: float | None,
    high: float | None,
    model: str | None,
    game: str | None,
    public: bool,
    output: str | None,
    force: bool,
    timeout: float,
    jobs: int | None,
) -> int:
    """Pick distinct puzzles in evenly rising effort: a level pack."""
    output = flags.output_path(output, force)
    outcome = Outcome()
    job = partial(api.ramp_candidate, read_models(model), timeout)
    pool = (each for _, _, each in results_of(job, files, game, outcome, jobs))
    picked = ramped(pool, n, low, high, chapters)
    put_records(losing_nothing(picked, files, output, outcome), output, public)
    return outcome.code
