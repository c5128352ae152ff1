"""fastzip study effort: estimates beside players' times, and a model fitted to those times."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median

from fastzip import api
from fastzip.cli.files import results_of
from fastzip.cli.outcome import Outcome
from fastzip.drawing.chart import scatter_chart
from fastzip.errors import InvalidInput
from fastzip.games import load_game
from fastzip.model.budget import Budget
from fastzip.model.making import Table
from fastzip.model.shapes import Picture
from fastzip.record import Record
from fastzip.solving.effort import Models, model_for
from fastzip.solving.fitting import LEAST_TIMED, Timed, agreement, fitted, held_out, timing

SUMMARY = "estimated effort against the times (meta.typical_s) in a file or a folder of records."
TimesByGame = Mapping[str, Sequence[Timed]]


def read_times(path: str, timeout: float, outcome: Outcome) -> TimesByGame:
    """The records that have a time, from a file or from a folder's JSON files."""

    def timed(record: Record, cancel: object) -> tuple[str, Timed | None]:
        when = timing(record)
        return record.puzzle.game, Timed(
            api.features_of(record, Budget(timeout)), *when
        ) if when else None

    files = [path]
    if path != "-" and Path(path).is_dir():
        files = sorted(
            str(each)
            for each in Path(path).iterdir()
            if each.suffix.lower() in (".jsonl", ".json") and not each.name.startswith(".")
        )
    times = defaultdict(list)
    for _, _, (game, each) in results_of(timed, files, None, outcome):
        if each:
            times[game].append(each)
    if not (times or outcome.failures):
        raise InvalidInput("no record has a time: give its seconds as meta.typical_s", file=path)
    return times


def table_of(times: TimesByGame, models: Models) -> Table:
    rows: list[list[str | int | float]] = []
    for name, timed in times.items():
        estimates = [model_for(load_game(name), models).seconds(each.features) for each in timed]
        errors = [abs(math.log(e / each.seconds)) for e, each in zip(estimates, timed, strict=True)]
        unseen = None
        if len(timed) >= LEAST_TIMED:
            unseen = agreement(held_out(load_game(name).solver.FIRST_GUESS, timed), timed)
        figures = agreement(estimates, timed), unseen, math.exp(median(errors))
        rows.append([name, len(timed), *("-" if each is None else each for each in figures)])
    columns = "game", "puzzles", "correlation", "refitted, on unseen weeks", "typically out by"
    return Table("Effort against time: rank correlation within each panel", columns, rows)


def charts_of(times: TimesByGame, models: Models) -> list[Picture]:
    charts = []
    for name, timed in times.items():
        game, series = load_game(name), defaultdict(list)
        model = model_for(game, models)
        for each in timed:
            label = f"panel {each.panel}" if each.panel else "no panel"
            series[label].append((model.seconds(each.features), each.seconds))
        title = f"{game.title}, {len(timed)} timed"
        charts.append(scatter_chart(title, "effort (s)", "time taken (s)", series))
    return charts


def models_of(times: TimesByGame) -> Models:
    """A model for each game that has enough times."""
    models = {
        name: fitted(load_game(name).solver.FIRST_GUESS, timed)
        for name, timed in times.items()
        if len(timed) >= LEAST_TIMED
    }
    if not models:
        raise InvalidInput(f"it takes {LEAST_TIMED} timed puzzles of one game", field="--fit")
    return models
