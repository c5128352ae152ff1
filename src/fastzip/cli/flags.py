"""The arguments and flags that several commands have."""

from __future__ import annotations

import math
import os
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import click

from fastzip.errors import InvalidInput
from fastzip.export.files import NewFile
from fastzip.language import catalogue_of
from fastzip.reading.unstated import Told, told_of
from fastzip.results import WANTED_LEVELS

OptionalPath = TypeVar("OptionalPath", str, str | None)


def _seconds(context: click.Context, parameter: click.Parameter, value: float) -> float:
    if math.isnan(value) or value <= 0:
        raise click.BadParameter("it must be more than 0 seconds (inf for no limit)")
    return value


def _language(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value is not None:
        catalogue_of(value)  # a bad one is refused before any work
    return value


def for_records(context: click.Context, parameter: click.Parameter, path: str | None) -> str | None:
    if path and path.lower().endswith((".svg", ".npz", ".parquet", ".pdf", ".png", ".csv")):
        raise click.BadParameter("this writes JSON lines; `fastzip export` converts them")
    return path


files = click.argument("files", metavar="FILE...", nargs=-1, required=True)
file = click.argument("file")
timeout = click.option(
    "--timeout",
    type=float,
    default=60.0,
    callback=_seconds,
    metavar="S",
    help="Seconds allowed for each puzzle (60; inf for no limit).",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
output = click.option(
    "-o", "--output", metavar="FILE", callback=for_records, help="Write the records to this file."
)
force = click.option("--force", is_flag=True, help="Replace the output if it exists.")
seed = click.option("--seed", metavar="S", help="Any text. The same seed gives the same result.")
public = click.option("--public", is_flag=True, help="Leave out answers and seeds.")
model = click.option("--model", metavar="FILE", help="Effort as `study effort --fit` fitted it.")
attempt = click.option("--attempt", metavar="FILE", help="JSON: an answer so far, or marks.")
jobs = click.option("--jobs", type=int, metavar="J", help="Worker processes (one a core).")
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
site_look = click.option(
    "--look",
    metavar="L",
    default="colour",
    help="Colours and names: colour, print or a .toml file.",
)
language = click.option(
    "--language",
    metavar="L",
    callback=_language,
    help="Words for players: en, de, es or a .po file (en).",
)
endless = click.option(
    "--endless", is_flag=True, help="Add a page that makes puzzles in the browser."
)
runtime = click.option(
    "--runtime",
    metavar="DIR",
    default="build/wasm",
    help="For --endless: the folder that `make wasm` wrote (build/wasm).",
)
LEVEL = click.Choice(WANTED_LEVELS, case_sensitive=False)


def _keep_rule(context: click.Context, parameter: click.Parameter, value: object) -> None:
    context.meta.setdefault(__name__, {})[parameter.name] = value


def game(command: Callable[..., int]) -> Callable[..., int]:
    """What a file may leave unsaid. The command gets the game, and `told` gives the rules."""
    rule = partial(click.option, default=None, expose_value=False, callback=_keep_rule)
    for option in (
        rule("--distinct-lines/--no-distinct-lines", help="Takuzu's rule, likewise."),
        rule("--stars", type=int, metavar="N", help="The stars in a row, likewise."),
        click.option("--game", metavar="G", help="The game, where the file does not say."),
    ):
        command = option(command)
    return command


def told() -> Told:
    context = click.get_current_context()
    return told_of(**context.meta.get(__name__, {}), timeout=context.params.get("timeout"))


def output_path(path: OptionalPath, force: bool) -> OptionalPath:
    """The path to write to. Without --force it replaces no file, now or when the work is done."""
    if not path or path == "-" or force:
        return path
    if os.path.isfile(path):
        raise InvalidInput("it exists; give --force to replace it", file=path)
    return NewFile(path)
