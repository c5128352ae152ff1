"""fastzip pack"""

from __future__ import annotations

from typing import Any

import click

from fastzip import publish
from fastzip.cli import flags
from fastzip.cli.display import progress_bar
from fastzip.cli.files import records_in
from fastzip.cli.outcome import tell
from fastzip.model.phrases import counted


@click.command()
@flags.files
@click.option("-o", "--output", metavar="DIR", required=True, help="The folder to write.")
@click.option("--title", help="The pack's name.")
@flags.site_look
@flags.language
@flags.game
@click.option("--force", is_flag=True, help="Write into a folder that holds no pack.")
@flags.jobs
@flags.timeout
def pack(files: tuple[str, ...], output: str, game: str | None, **options: Any) -> int:
    """Write a folder in which the puzzles are played as levels, also offline."""
    # Leaving a bad one out would move every later level.
    records = list(records_in(files, game))
    with progress_bar("Writing") as advance:
        report = publish.pack(records, output, progress=advance, **options)
    repeats = f"; left out {counted(report.repeats, 'repeated puzzle')}" * bool(report.repeats)
    tell(
        f"{output}: {counted(report.levels, 'level')} in {counted(report.chapters, 'chapter')}"
        f"{repeats}"
    )
    return 0
