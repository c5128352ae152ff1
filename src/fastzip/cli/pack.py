"""fastzip pack"""

from __future__ import annotations

import click

from fastzip import publish
from fastzip.cli import flags
from fastzip.cli.display import progress_bar
from fastzip.cli.files import entries_in
from fastzip.cli.outcome import tell
from fastzip.errors import InvalidInput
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
def pack(
    files: tuple[str, ...],
    output: str,
    title: str | None,
    look: str,
    language: str | None,
    game: str | None,
    force: bool,
    jobs: int | None,
    timeout: float,
) -> int:
    """Write a folder in which the puzzles are played as levels, also offline."""
    records = []
    for _, _, record in (entry for file in files for entry in entries_in(file, game)):
        # Leaving one out would move every later level.
        if isinstance(record, InvalidInput):
            raise record
        records.append(record)
    with progress_bar("Writing") as advance:
        report = publish.pack(
            records,
            output,
            title=title,
            look=look,
            language=language,
            force=force,
            jobs=jobs,
            timeout=timeout,
            progress=advance,
        )
    repeats = f"; left out {counted(report.repeats, 'repeated puzzle')}" * bool(report.repeats)
    tell(
        f"{output}: {counted(report.levels, 'level')} in {counted(report.chapters, 'chapter')}"
        f"{repeats}"
    )
    return 0
