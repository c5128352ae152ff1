"""The puzzles of a plan's sections: read or made, proved, ordered and numbered."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from fastzip import api
from fastzip.batch.distinct import generate_many
from fastzip.drawing.slot_looks import look_for
from fastzip.errors import InvalidInput, within
from fastzip.language import say
from fastzip.model.budget import Cancel, budget_for
from fastzip.model.looks import Look
from fastzip.model.phrases import short_listing
from fastzip.publish.books.contents import Entry, Section
from fastzip.publish.books.plans import MAX_PUZZLES, FromFile, Plan, ToGenerate
from fastzip.publish.rechecking import ProvedPuzzle, proved
from fastzip.reading.files import entries
from fastzip.record import Record

Named = list[tuple[str, Record]]


def sections_of(
    plan: Plan, jobs: int | None, timeout: float | None, cancel: Cancel | None
) -> tuple[list[Section], Look]:
    """No puzzle that is made repeats another in the book. The files' slots may add to the look."""
    sources = [source for section in plan.sections for source in section.sources]
    stored = {source: _read(source) for source in sources if isinstance(source, FromFile)}
    taken = {api.fingerprint(record) for named in stored.values() for _, record in named}

    def made(source: ToGenerate) -> Named:
        game, count, seed, arguments = source.game, source.count, source.seed, source.arguments
        batch = generate_many(
            game,
            count,
            seed=seed,
            exclude=taken,
            jobs=jobs,
            timeout=timeout,
            cancel=cancel,
            **arguments,
        )
        named = [(f"a {game} puzzle", record) for record in batch]
        taken.update(api.fingerprint(record) for _, record in named)
        return named

    def effort(pair: tuple[ProvedPuzzle, Record]) -> float:
        return api.effort(pair[1], timeout=timeout, cancel=cancel)

    sections: list[Section] = []
    records: list[Record] = []
    for number, (title, intro, per_page, by_effort, own) in enumerate(plan.sections, 1):
        with within(part=f"section {number}"):
            named = [
                each for s in own for each in (stored[s] if isinstance(s, FromFile) else made(s))
            ]
        if len(records) + len(named) > MAX_PUZZLES:
            raise InvalidInput(f"a book may have at most {MAX_PUZZLES} puzzles")
        pairs = [(proved(each, name, budget_for(timeout, cancel)), each) for name, each in named]
        pairs = sorted(pairs, key=effort) if by_effort else pairs
        numbered = [
            Entry(place, proof, record.date, record.origin)
            for place, (proof, record) in enumerate(pairs, len(records) + 1)
        ]
        sections.append(Section(title or "", intro, numbered, per_page))
        records += (record for _, record in named)
    look = look_for(plan.design.look, records)
    return [each._replace(title=each.title or _title(each, look)) for each in sections], look


def _title(section: Section, look: Look) -> str:
    games = {entry.proof.game.title_in(look) for entry in section.entries}
    return games.pop() if len(games) == 1 else say("Mixed puzzles")


def repeats(book: Sequence[Entry]) -> Iterator[str]:
    """A warning, if the files hold a puzzle twice, even turned or mirrored."""
    first: dict[bytes, int] = {}
    pairs = []
    for entry in book:
        number = first.setdefault(entry.proof.game.fingerprint(entry.proof.puzzle), entry.number)
        pairs += [f"{entry.number} repeats {number}"] * (number != entry.number)
    if pairs:
        yield f"puzzle {short_listing(pairs, 5, 'more')}"


def _read(source: FromFile) -> Named:
    found = islice(entries(source.path, source.game), source.count or MAX_PUZZLES + 1)
    named = [(f"{each.file}, line {each.line}: the puzzle", each.record()) for each in found]
    if len(named) < (source.count or 1):
        message = f"the plan needs {source.count or 'some'} puzzles, and this has {len(named)}"
        raise InvalidInput(message, file=source.path)
    return named
