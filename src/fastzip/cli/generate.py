"""fastzip generate"""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import click

from fastzip.api import render
from fastzip.batch.distinct import batch_texts
from fastzip.batch.excluded import Excluded
from fastzip.batch.progress import Progress
from fastzip.batch.workers import Workers
from fastzip.cli import flags
from fastzip.cli.cluster import cluster
from fastzip.cli.display import progress_bar
from fastzip.cli.files import is_for_a_person, put_lines, records_in
from fastzip.cli.resume import resume_file
from fastzip.drawing.sheet import heading
from fastzip.errors import GaveUp, GenerationFailed, InvalidInput, TimedOut, brief
from fastzip.export.records import line_of
from fastzip.games import all_games, game_named, load_game
from fastzip.model.budget import Budget
from fastzip.model.seeds import seed_text
from fastzip.record import Record
from fastzip.request import Request, request_for


@click.command()
@click.argument("game")
@click.option("--size", metavar="7|6x8", help="Rows by columns; for logic, categories by items.")
@click.option(
    "--level",
    type=flags.LEVEL,
    help="fair, the default, is any of the first four. ungraded may need guessing.",
)
@flags.seed
@click.option("--recipe", type=int, metavar="N", help="Fail unless this is the request's recipe.")
@click.option("-n", type=click.IntRange(1), help="Make a batch of so many distinct puzzles.")
@flags.output
@flags.force
@click.option(
    "--resume", is_flag=True, help="Keep what is made in -o, and go on from it next time."
)
@flags.public
@flags.jobs
@flags.scheduler
@click.option(
    "--exclude", metavar="FILE", multiple=True, help="Make none of these puzzles or answers."
)
@click.option(
    "--exclude-by",
    type=click.Choice(["puzzle", "answer"]),
    help="With puzzle, an excluded puzzle's answer may come again (answer).",
)
@flags.timeout
def generate(
    game: str,
    level: str | None,
    seed: str | None,
    recipe: int | None,
    n: int | None,
    output: str | None,
    force: bool,
    resume: bool,
    public: bool,
    jobs: int | None,
    scheduler: str | None,
    exclude: tuple[str, ...],
    exclude_by: str | None,
    timeout: float,
    **options: Any,
) -> None:
    """Make puzzles that have exactly one answer."""
    given = {name: value for name, value in options.items() if value is not None}
    request = request_for(game_named(game), level, recipe, given)
    if resume:
        _check_can_resume(n, seed, output, force)
    else:
        output = flags.output_path(output, force)
    for_a_person = is_for_a_person(output)
    finish = partial(_drawn if for_a_person else line_of, public=public)
    if n is None and not exclude:
        put_lines([finish(_one(request, seed, timeout))], output)
        return
    excluded = Excluded.of(records_in(exclude, None), exclude_by, lambda: Budget(timeout))
    with (
        _advising_resume(n is not None and output not in (None, "-"), resume),
        cluster(scheduler, jobs, timeout) as (executor, busy),
        progress_bar("Generating", shown=not for_a_person) as advance,
    ):
        workers = Workers(busy, executor, timeout)

        def lines_from(progress: Progress | None) -> Iterator[str]:
            lines = batch_texts(request, n or 1, seed, workers, excluded, finish, progress)
            for done, line in enumerate(lines, max(1, len(progress.puzzles)) if progress else 1):
                advance(done, n or 1)
                yield line

        if resume and output and n:
            taken_up = partial(
                Progress.of, request=request, seed=seed_text(seed), excluded=excluded
            )
            resume_file(output, n, taken_up, lines_from)
        else:
            put_lines(lines_from(None), output)


def _check_can_resume(n: int | None, seed: str | None, output: str | None, force: bool) -> None:
    if seed is None:
        raise InvalidInput("--resume needs --seed, so that the next run makes the same puzzles")
    if n is None or output in (None, "-"):
        raise InvalidInput("--resume needs -n and -o FILE")
    if force:
        raise InvalidInput("--resume keeps the file and --force replaces it; give only one")


def _one(request: Request, seed: str | None, timeout: float) -> Record:
    try:
        return request.record(seed_text(seed), Budget(timeout))
    except TimedOut as error:
        raise error.making(
            request.description + f", seed {brief(seed)}" * (seed is not None)
        ) from None


@contextmanager
def _advising_resume(is_a_file: bool, resume: bool) -> Iterator[None]:
    """Say what became of a batch's file when the batch stops early."""
    fate = "nothing was written: with --seed and --resume, what is made is kept"
    if resume:
        fate = "what was made is kept: the same command goes on from there"
    try:
        yield
    except (GaveUp, GenerationFailed, KeyboardInterrupt) as error:
        if not is_a_file:
            raise
        if resume and isinstance(error, GenerationFailed):
            fate = "what was made is kept"  # another run would stop at the same place
        raise type(error)(f"{str(error) or 'interrupted'} ({fate})") from None


def _drawn(record: Record, public: bool) -> str:
    facts = [heading(load_game(record.puzzle.game), record.puzzle)]
    facts += [record.grade.level] if record.grade else []
    facts += [f"seed {record.origin.seed}"] if record.origin and not public else []
    return f"{', '.join(facts)}\n{render(record)}\n\n"


def _game_flags() -> Iterator[click.Option]:
    """A flag for each game's option. Games that share an option's name share its flag."""
    games: dict[str, dict[str, list[str]]] = {}
    kinds: dict[str, type] = {}
    for game in all_games():
        for option in dataclasses.fields(game.generator.Options):
            if option.name != "size":
                by_meaning = games.setdefault(option.name, {})
                by_meaning.setdefault(option.metadata["meaning"], []).append(game.name)
                kinds[option.name] = option.metadata["kind"]
    for name, kind in kinds.items():
        flag = name.replace("_", "-")
        meaning = "; ".join(f"{', '.join(names)}: {text}" for text, names in games[name].items())
        if kind is bool:
            yield click.Option([f"--{flag}/--no-{flag}"], default=None, help=meaning)
        else:
            yield click.Option([f"--{flag}"], type=kind, help=meaning)


generate.params.extend(_game_flags())
