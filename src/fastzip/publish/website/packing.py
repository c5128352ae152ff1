"""A pack of levels, which plays from any folder."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

from fastzip.batch.workers import Workers
from fastzip.drawing.looks import look_named
from fastzip.drawing.slot_looks import look_for
from fastzip.errors import InvalidInput
from fastzip.games import load_game
from fastzip.language import Language, say
from fastzip.model.budget import Budget, Cancel
from fastzip.model.puzzle import Puzzle
from fastzip.publish.rechecking import proved
from fastzip.publish.website import play
from fastzip.publish.website.building import put_shared
from fastzip.publish.website.pages import Pages
from fastzip.publish.website.schema import FORMAT
from fastzip.publish.website.staging import digest, staging
from fastzip.reading.text import StrPath, checked_path
from fastzip.record import Record

# Levels that share a file compress far better than they would alone.
_LEVELS_A_FILE = 10
# Of the chapters that a pack makes itself.
_SHORTEST_CHAPTER, _LONGEST_CHAPTER = 5, 50


@dataclass(frozen=True, slots=True)
class PackReport:
    """What `pack` gives.

    Attributes:
        levels, chapters: How many it holds.
        repeats: Records that were left out, since the same puzzle came earlier.

    Examples:
        >>> fastzip.publish.pack([fastzip.generate("zip", seed=1)], "levels").chapters
        1
    """

    levels: int
    chapters: int
    repeats: int


def pack(
    records: Iterable[Record | Puzzle],
    folder: StrPath,
    *,
    title: str | None = None,
    look: StrPath = "colour",
    language: Language = None,
    force: bool = False,
    jobs: int | None = 1,
    timeout: float | None = None,
    cancel: Cancel | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> PackReport:
    """Write a folder in which the records are played as levels, in order.

    Args:
        records: Of any games. Undated neighbours with one `slot` are a chapter.
        folder: Where it goes.
        title, look: Its name, and "colour", "print" or a TOML file.
        language: A code such as "de", or a .po file.
        force: Write into a folder that holds something other than a pack.
        jobs: Worker processes (None: one a core).
        timeout, cancel: Seconds for each puzzle, and an event that stops the work.
        progress: Called with the levels written and the levels to write.

    Raises:
        VerificationFailed: A puzzle is not unique or disagrees with its record, so nothing was
            written.
        GaveUp: It was stopped, and proved nothing.

    Examples:
        >>> levels = [fastzip.generate("zip", seed=seed) for seed in range(3)]
        >>> fastzip.publish.pack(levels, "levels").levels
        3
    """
    given = _checked(records)
    firsts: dict[Puzzle, Record] = {}
    for record in given:
        firsts.setdefault(record.puzzle, record)
    levels = list(firsts.values())
    pages = Pages("pack", title, look_for(look_named(look), levels), language)
    numbered = list(enumerate(given, 1))
    places = {record.puzzle: number for number, record in reversed(numbered)}
    workers, chapters, done = Workers(jobs, None, timeout, cancel), [], 0
    made = workers.map(partial(_boards, pages), ((places[r.puzzle], r) for r in levels))
    with (
        pages.speaking(),
        staging(Path(checked_path("folder", folder)), force) as stage,
        closing(made),
    ):
        for number, (name, own) in enumerate(_chapters(levels), 1):
            listed = []
            for part in _cut(own, _LEVELS_A_FILE):
                boards = [next(made) for _ in part]
                content = play.boards_file([each for level in boards for each in level])
                stage.put(file := f"levels/{digest(content)}.json", content)
                listed += [{"key": level[0]["key"], "file": file} for level in boards]
                done += len(part)
                if progress:
                    progress(done, len(levels))
            name = name or say("Chapter {number}", number=number)
            chapters.append({"title": name, "detail": _detail(own, pages), "levels": listed})
        put_shared(stage, pages, levels)
        index = {"format": FORMAT, "title": pages.title, "language": pages.catalogue.code}
        stage.put("pack.json", play.encoded(index | {"assets": pages.assets, "chapters": chapters}))
    return PackReport(len(levels), len(chapters), len(given) - len(levels))


def _checked(records: Any) -> list[Record]:
    if isinstance(records, Record | Puzzle):
        records = [records]
    given: list[Any] = list(records) if isinstance(records, Iterable) else [records]
    if not all(isinstance(each, Record | Puzzle) for each in given):
        raise InvalidInput("expected records, as `fastzip.read` gives them", field="records")
    if not given:
        raise InvalidInput("there is no puzzle to pack", field="records")
    return [each if isinstance(each, Record) else Record(each) for each in given]


def _boards(pages: Pages, level: tuple[int, Record], budget: Budget) -> list[play.Data]:
    number, record = level
    with pages.speaking(record):
        return play.recorded_boards(proved(record, f"record {number}", budget), None, budget)


def _chapters(levels: Sequence[Record]) -> list[tuple[str, Sequence[Record]]]:
    """By slots; or else by runs of one game and size, if they are long; or else by length alone."""
    chapters: list[tuple[str, Sequence[Record]]] = []
    for slot, run in groupby(levels, lambda record: not record.date and record.slot):
        own = list(run)
        if slot:
            chapters.append(("" if slot.isdecimal() else slot, own))
            continue
        runs = [list(alike) for _, alike in groupby(own, lambda r: (r.puzzle.game, r.puzzle.size))]
        if len(own) < _SHORTEST_CHAPTER * len(runs):
            runs = [own]
        chapters += [("", part) for each in runs for part in _cut(each, _LONGEST_CHAPTER)]
    return chapters


def _cut(levels: Sequence[Record], length: int) -> list[Sequence[Record]]:
    return [levels[start : start + length] for start in range(0, len(levels), length)]


def _detail(levels: Sequence[Record], pages: Pages) -> str:
    """Such as "Zip 6×6", as far as the levels are alike."""
    titles = {load_game(record.puzzle.game).title_in(pages.look) for record in levels}
    sizes = set(map(play.size_of, levels))
    return " ".join([*titles, *(sizes if len(sizes) == 1 else ())]) if len(titles) == 1 else ""
