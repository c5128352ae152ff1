"""The puzzles of a plan's sections: read or made, proved, ordered and numbered."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from fastzip import api
from fastzip.batch.distinct import generate_many
from fastzip.errors import InvalidInput
from fastzip.model.budget import Cancel, budget_for
from fastzip.model.phrases import short_listing
from fastzip.publish.books.contents import Entry, Section
from fastzip.publish.books.plans import MAX_PUZZLES, FromFile, Plan, ToGenerate, within
from fastzip.publish.rechecking import ProvedPuzzle, proved
from fastzip.reading.files import entries
from fastzip.record import Record

Named = list[tuple[str, Record]]


def sections_of(
    plan: Plan, jobs: int | None, timeout: float | None, cancel: Cancel | None
) -> list[Section]:
    """No puzzle that is made repeats another in the book."""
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

    def effort(proof: ProvedPuzzle) -> float:
        return api.effort(proof.puzzle, timeout=timeout, cancel=cancel)

    sections: list[Section] = []
    total = 0
    for number, (title, intro, per_page, by_effort, own) in enumerate(plan.sections, 1):
        with within(part=f"section {number}"):
            named = [
                each for s in own for each in (stored[s] if isinstance(s, FromFile) else made(s))
            ]
        if total + len(named) > MAX_PUZZLES:
            raise InvalidInput(f"a book may have at most {MAX_PUZZLES} puzzles")
        proofs = [proved(record, name, budget_for(timeout, cancel)) for name, record in named]
        proofs = sorted(proofs, key=effort) if by_effort else proofs
        games = {proof.game.title_in(plan.design.look) for proof in proofs}
        title = title or (games.pop() if len(games) == 1 else "Mixed puzzles")
        numbered = [Entry(total + place, proof) for place, proof in enumerate(proofs, 1)]
        sections.append(Section(title, intro, numbered, per_page))
        total += len(proofs)
    return sections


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
    named = []
    for file, line, content in islice(
        entries(source.path, source.game), source.count or MAX_PUZZLES + 1
    ):
        if isinstance(content, InvalidInput):
            raise content
        named.append((f"{file}, line {line}: the puzzle", content))
    if len(named) < (source.count or 1):
        message = f"the plan needs {source.count or 'some'} puzzles, and this has {len(named)}"
        raise InvalidInput(message, file=source.path)
    return named
