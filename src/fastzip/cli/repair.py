"""fastzip repair"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import click

from fastzip import api
from fastzip.cli import flags
from fastzip.cli.files import losing_nothing, put_records, read_attempt, results_of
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
    file: str,
    keep: str | None,
    level: str | None,
    add: str | None,
    game: str | None,
    seed: str | None,
    output: str | None,
    force: bool,
    timeout: float,
) -> int:
    """Change a draft until it has one answer, and the level asked for."""
    output = flags.output_path(output, force)
    outcome = Outcome()
    job = partial(
        api.repair, keep=read_attempt(keep), level=level, add=add, seed=seed, timeout=timeout
    )

    def reported() -> Iterator[Record]:
        for place, _, mended in results_of(job, [file], game, outcome):
            tell(f"{place}: {' '.join(mended.changes) or 'nothing to change'}")
            yield mended.record

    put_records(losing_nothing(reported(), [file], output, outcome), output)
    return outcome.code
