"""fastzip minimise"""

from __future__ import annotations

from typing import Any

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.files import losing_nothing, put_records, results_of
from fastzip.cli.outcome import Outcome
from fastzip.record import Record


@click.command()
@flags.file
@click.option("--level", type=flags.LEVEL, help="Let it get no harder than this.")
@flags.game
@flags.seed
@flags.output
@flags.force
@flags.timeout
def minimise(file: str, game: str | None, output: str | None, force: bool, **options: Any) -> int:
    """Remove the clues that a unique puzzle can do without."""
    output = flags.output_path(output, force)
    outcome = Outcome()

    def job(record: Record, cancel: object) -> Record:
        return api.minimise(record, **options)

    records = (smaller for _, _, smaller in results_of(job, [file], game, outcome))
    put_records(losing_nothing(records, [file], output, outcome), output)
    return outcome.code
