"""fastzip repair"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.files import losing_nothing, place_of, put_records, read_attempt, results_of
from fastzip.cli.outcome import Outcome, tell
from fastzip.record import Record


@click.command()
@flags.file
@click.option("--keep", metavar="FILE", help="JSON: the answer wanted.")
@click.option("--level", type=flags.LEVEL, help="Make it exactly this hard (fair).")
@click.option("--add", metavar="KIND", help="Add only numbers, walls, givens, signs and so on.")
@flags.game
@flags.seed
@flags.output
@flags.force
@flags.timeout
def repair(
    file: str, keep: str | None, game: str | None, output: str | None, force: bool, **options: Any
) -> int:
    """Change a draft until it has one answer, and the level asked for."""
    output = flags.output_path(output, force)
    outcome = Outcome()
    wanted = read_attempt(keep)

    def job(record: Record, cancel: object) -> api.Repair:
        return api.repair(record, keep=wanted, **options)

    def reported() -> Iterator[Record]:
        for name, line, mended in results_of(job, [file], game, outcome):
            tell(f"{place_of(name, line)}: {' '.join(mended.changes) or 'nothing to change'}")
            yield mended.record

    put_records(losing_nothing(reported(), [file], output, outcome), output)
    return outcome.code
