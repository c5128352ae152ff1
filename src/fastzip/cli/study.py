"""fastzip study"""

from __future__ import annotations

import click

from fastzip.cli import flags
from fastzip.cli.files import put_lines, results_of
from fastzip.cli.outcome import Outcome, print_json
from fastzip.drawing.chart import bar_chart
from fastzip.drawing.svg import to_svg
from fastzip.errors import InvalidInput
from fastzip.games import all_games
from fastzip.model.budget import Budget
from fastzip.model.seeds import seed_text
from fastzip.model.shapes import Picture, tiled
from fastzip.model.studies import StudyRequest, Table

_STUDIES = {each.name: (game.name, each) for game in all_games() for each in game.studies}


@click.command(epilog="\n\n".join(f"{name}: {s.summary}" for name, (_, s) in _STUDIES.items()))
@click.argument("name", type=click.Choice(_STUDIES))
@click.argument("file", required=False)
@click.option("-n", type=click.IntRange(1), help="Puzzles of each size.")
@click.option("--seed", default="1", metavar="S", help="Any text (1).")
@click.option("-o", "--output", metavar="CHART.svg", help="Write a chart too.")
@flags.force
@flags.timeout
@flags.as_json
def study(
    name: str,
    file: str | None,
    n: int | None,
    seed: str,
    output: str | None,
    force: bool,
    timeout: float,
    as_json: bool,
) -> int:
    """Run an experiment on clues and print its table."""
    game, chosen = _STUDIES[name]
    if file and not chosen.takes_puzzles:
        raise InvalidInput(f"the study {name} makes its own puzzles, and takes no file")
    if output and not output.lower().endswith(".svg"):
        raise InvalidInput("a chart is SVG, so its name must end in .svg", file=output)
    flags.refuse_to_replace(output, force)
    outcome = Outcome(as_json)
    read = results_of(lambda record: record.puzzle, [file] if file else [], game, outcome)
    puzzles = [puzzle for _, _, puzzle in read]
    if file and not puzzles:
        return outcome.code
    tables = chosen.run(StudyRequest(n, seed_text(seed), puzzles, lambda: Budget(timeout)))
    for table in tables:
        if as_json:
            print_json({"title": table.title, "columns": table.columns, "rows": table.rows})
        else:
            _print_table(table)
    if output:
        if not (charts := [_chart(table) for table in tables if table.charted]):
            raise InvalidInput("this result has no chart", field="-o")
        put_lines([to_svg(tiled(charts, 1), chosen.summary), "\n"], output)
    return outcome.code


def _print_table(table: Table) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table as Grid

    grid = Grid(*table.columns, box=box.SIMPLE_HEAD)
    for row in table.rows:
        grid.add_row(*(f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in row))
    print(table.title)
    Console(markup=False, highlight=False).print(grid)


def _chart(table: Table) -> Picture:
    series = {
        name: [float(row[table.columns.index(name)]) for row in table.rows]
        for name in table.charted
    }
    return bar_chart(table.title, [str(row[0]) for row in table.rows], series)
