"""fastzip site"""

from __future__ import annotations

from typing import Any

import click

from fastzip import publish
from fastzip.cli import flags
from fastzip.cli.display import progress_bar
from fastzip.cli.outcome import tell
from fastzip.model.phrases import counted


@click.command()
@click.argument("archives", metavar="ARCHIVE...", nargs=-1, required=True)
@click.option("-o", "--output", metavar="DIR", required=True, help="The folder to write.")
@click.option("--today", metavar="DATE", help="Days before this get answer pages.")
@click.option("--until", metavar="DATE", help="The last day (what a daily rebuild needs).")
@click.option("--title", help="The site's name.")
@flags.endless
@flags.runtime
@flags.site_look
@flags.language
@click.option("--force", is_flag=True, help="Write into a folder that holds no site.")
@flags.jobs
@flags.timeout
def site(
    archives: tuple[str, ...], output: str, endless: bool, runtime: str, **options: Any
) -> None:
    """Write a static site on which the archives' days can be played."""
    with progress_bar("Writing") as advance:
        report = publish.site(
            archives, output, endless=runtime if endless else None, progress=advance, **options
        )
    tell(
        f"{output}: {counted(report.puzzles, 'puzzle')} on {counted(report.days, 'day')}, "
        f"with {counted(report.answer_pages, 'answer page')}; it lasts until {report.until}"
    )
