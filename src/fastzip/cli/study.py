"""fastzip study"""

from __future__ import annotations

from collections.abc import Sequence

import click

from fastzip.cli import flags, times
from fastzip.cli.files import put_lines, results_of
from fastzip.cli.outcome import Outcome, print_json
from fastzip.drawing.chart import bar_chart
from fastzip.drawing.svg import to_svg
from fastzip.errors import InvalidInput
from fastzip.games import all_games
from fastzip.model.budget import Budget
from fastzip.model.making import StudyRequest, Table
from fastzip.model.seeds import seed_text
from fastzip.model.shapes import Picture, tiled
from fastzip.reading.models import read_models
from fastzip.solving.effort import models_text

_STUDIES = {each.name: (game.name, each) for game in all_games() for each in game.studies()}
_SUMMARIES = {name: each.summary for name, (_, each) in _STUDIES.items()} | {
    "effort": times.SUMMARY
}


@click.command(epilog="\n\n".join(f"{name}: {summary}" for name, summary in _SUMMARIES.items()))
@click.argument("name", type=click.Choice(_SUMMARIES))
@click.argument("file", required=False)
@click.option("-n", type=click.IntRange(1), help="Puzzles of each size.")
@click.option("--seed", default="1", metavar="S", help="Any text (1).")
@click.option("-o", "--output", metavar="CHART.svg", help="Write a chart too.")
@click.option("--fit", metavar="MODEL.toml", help="For effort: write a model fitted to the times.")
@flags.model
@flags.force
@flags.timeout
@flags.as_json
def study(
    name: str,
    file: str | None,
    n: int | None,
    seed: str,
    output: str | None,
    fit: str | None,
    model: str | None,
    force: bool,
    timeout: float,
    as_json: bool,
) -> int:
    """Run an experiment on clues or on effort, and print its table."""
    if output and not output.lower().endswith(".svg"):
        raise InvalidInput("a chart is SVG, so its name must end in .svg", file=output)
    output = flags.output_path(output, force)
    outcome = Outcome(as_json)
    if name == "effort":
        if not file or n:
            raise InvalidInput(
                "the study effort takes a file or folder of timed records, and no -n"
            )
        if fit and not fit.lower().endswith(".toml"):
            raise InvalidInput("a model is TOML, so its name must end in .toml", file=fit)
        fit = flags.output_path(fit, force)
        charts = _study_effort(file, model, fit, timeout, outcome)
    elif fit or model:
        raise InvalidInput("--fit and --model are for the study effort")
    else:
        charts = _study_clues(name, file, n, seed, timeout, outcome)
    if output and charts is not None:
        if not charts:
            raise InvalidInput("this result has no chart", field="-o")
        across = 3 if name == "effort" else 1
        put_lines([to_svg(tiled(charts, across), _SUMMARIES[name]), "\n"], output)
    return outcome.code


def _study_effort(
    path: str, model: str | None, fit: str | None, timeout: float, outcome: Outcome
) -> list[Picture] | None:
    """Print the table, and return the charts; None if no record could be read."""
    models = read_models(model)
    if not (timed := times.read_times(path, timeout, outcome)):
        return None
    if fit:
        put_lines([models_text({**models, **times.models_of(timed)})], fit)
    _report([times.table_of(timed, models)], outcome)
    return times.charts_of(timed, models)


def _study_clues(
    name: str, file: str | None, n: int | None, seed: str, timeout: float, outcome: Outcome
) -> list[Picture] | None:
    game, chosen = _STUDIES[name]
    if file and not chosen.takes_puzzles:
        raise InvalidInput(f"the study {name} makes its own puzzles, and takes no file")
    read = results_of(lambda record, _: record.puzzle, [file] if file else [], game, outcome)
    puzzles = [puzzle for _, _, puzzle in read]
    if file and not puzzles:
        return None
    tables = chosen.run(StudyRequest(n, seed_text(seed), puzzles, lambda: Budget(timeout)))
    _report(tables, outcome)
    return [_chart(table) for table in tables if table.charted]


def _report(tables: Sequence[Table], outcome: Outcome) -> None:
    for table in tables:
        if outcome.as_json:
            print_json({"title": table.title, "columns": table.columns, "rows": table.rows})
        else:
            _print_table(table)


def _print_table(table: Table) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table as Printed

    grid = Printed(*table.columns, box=box.SIMPLE_HEAD)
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
