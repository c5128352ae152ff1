"""A static site from archives."""

from __future__ import annotations

import datetime as dt
import json
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from fastzip.api import generate
from fastzip.errors import InvalidInput
from fastzip.export.files import locked, replace_file
from fastzip.games import all_games
from fastzip.model import fields
from fastzip.model.budget import Budget, Cancel, budget_for
from fastzip.model.game import AnyGame
from fastzip.publish import play
from fastzip.publish.collection import (
    Archives,
    Collection,
    Daily,
    first_day_in_play,
    last_day_begun,
    read_collection,
)
from fastzip.publish.pages import Pages
from fastzip.reading.text import StrPath, checked_path, file_error
from fastzip.record import read_date
from fastzip.solving.grading import graded

# The list of what was written, so that a rebuild removes its own old files and no others.
_MANIFEST = ".fastzip-site"
_DRAFT = ".fastzip-draft-"
_LOCK = ".fastzip-lock"
RUNTIME_FILES = (
    *("fastzip.zip", "pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)


@dataclass(frozen=True, slots=True)
class SiteReport:
    """What a site holds. `future_days` are after today, yet their answers can be fetched."""

    days: int
    puzzles: int
    answer_pages: int
    future_days: int


def site(
    archives: Archives,
    folder: StrPath,
    *,
    today: dt.date | str | None = None,
    until: dt.date | str | None = None,
    title: str = "Daily puzzles",
    endless: StrPath | None = None,
    force: bool = False,
    timeout: float | None = None,
    cancel: Cancel | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> SiteReport:
    """Write the player, the days up to `until`, how-to pages, and answer pages before `today`.

    `today` defaults to the earliest date on Earth. `endless` is the folder that `make wasm` wrote.
    Every puzzle is solved again: if one disagrees with its record, nothing is written.
    """
    now = first_day_in_play(dt.datetime.now(dt.UTC)) if today is None else read_date("today", today)
    last = dt.date.max if until is None else read_date("until", until)
    pages = Pages(fields.title(title), endless is not None)
    days = {day: dailies for day, dailies in read_collection(archives).items() if day <= last}
    if not days:
        raise InvalidInput(f"the archives begin after {last}", field="until")
    past = {day: dailies for day, dailies in days.items() if day < now}
    with _staging(Path(checked_path("folder", folder)), force) as stage:
        if endless is not None:
            _copy_runtime(Path(checked_path("endless", endless)), stage / "runtime")
        for path, content in pages.fixed(rules_by_game(days, pages.endless)).items():
            _put(stage / path, content)
        _put(stage / "calendar.json", _json(play.calendar_data(days, server=False)))
        _put(stage / "answers/index.html", pages.answers_index(past).encode())
        for done, (day, dailies) in enumerate(days.items(), 1):
            _write_day(
                stage, dailies, pages if day in past else None, lambda: budget_for(timeout, cancel)
            )
            if progress:
                progress(done, len(days))
    puzzles, answered = (sum(map(len, each.values())) for each in (days, past))
    begun = last_day_begun(dt.datetime.now(dt.UTC)) if today is None else now
    return SiteReport(len(days), puzzles, answered, sum(day > begun for day in days))


def rules_by_game(days: Collection, every_game: bool = False) -> dict[AnyGame, Sequence[str]]:
    """The games on offer, each with the rules of its first puzzle."""
    puzzles = {
        d.record.puzzle.game: d.record.puzzle for day in reversed(days.values()) for d in day
    }
    if every_game:
        puzzles = {g.name: generate(g.name, seed=0).puzzle for g in all_games()} | puzzles
    offered = [game for game in all_games() if game.name in puzzles]
    return {game: game.rules(puzzles[game.name]) for game in offered}


def _write_day(
    stage: Path, dailies: Sequence[Daily], pages: Pages | None, new_budget: Callable[[], Budget]
) -> None:
    day = dailies[0].day
    answers = {}
    for daily in dailies:
        budget = new_budget()
        proof = daily.proof(budget)
        steps = graded(proof.game, proof.puzzle, proof.answer, proof.version, budget).steps
        answers[daily.id] = play.answer_data(proof, steps)
        _put(stage / f"days/{day}/{daily.id}.json", _json(play.board_data(proof, day)))
        if pages:
            _put(
                stage / f"answers/{day}-{daily.id}.html", pages.answer(daily, proof, steps).encode()
            )
    _put(stage / f"days/{day}/index.json", _json(play.day_data(dailies)))
    _put(stage / f"days/{day}/answers.json", _json(answers))


def _copy_runtime(source: Path, target: Path) -> None:
    target.mkdir()
    for name in RUNTIME_FILES:
        if not (source / name).is_file():
            message = f"Endless needs {name} here; `make wasm` builds this folder"
            raise InvalidInput(message, file=str(source))
        shutil.copyfile(source / name, target / name)


@contextmanager
def _staging(folder: Path, force: bool) -> Iterator[Path]:
    """A folder to build in, whose files move into `folder` only if all goes well."""
    try:
        existed = folder.exists()
        _check_is_free(folder, force)
        folder.mkdir(parents=True, exist_ok=True)
        try:
            with locked(folder / _LOCK, str(folder)):
                # A build that held the lock may have filled it meanwhile.
                _check_is_free(folder, force)
                # What a killed build left may hold answers that this one is to leave out.
                for draft in folder.glob(f"{_DRAFT}*"):
                    shutil.rmtree(draft)
                with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=folder) as stage:
                    yield Path(stage)
                    _move_in(Path(stage), folder)
        finally:
            if not existed:
                with suppress(OSError):
                    folder.rmdir()
    except OSError as error:
        raise file_error(error, str(folder)) from error


def _check_is_free(folder: Path, force: bool) -> None:
    if force or not folder.exists():
        return
    if any(not path.name.startswith((_DRAFT, _LOCK)) for path in folder.iterdir()):
        raise InvalidInput("it is not empty; give --force to write into it", file=str(folder))


def _move_in(stage: Path, folder: Path) -> None:
    new = {path.relative_to(stage).as_posix() for path in stage.rglob("*") if path.is_file()}
    manifest = folder / _MANIFEST
    old = set(manifest.read_text("utf-8", "replace").splitlines()) if manifest.exists() else set()
    manifest.write_text("\n".join(sorted(old | new)), "utf-8", newline="\n")
    for name in sorted(new):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        replace_file(stage / name, folder / name)
    for name in old - new:
        path = folder / name
        if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
            path.unlink()
            with suppress(OSError):
                path.parent.rmdir()
    manifest.write_text("\n".join(sorted(new)), "utf-8", newline="\n")


def _put(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _json(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()
