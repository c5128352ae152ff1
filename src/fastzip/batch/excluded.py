"""What a batch must not hold."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from fastzip.errors import InvalidInput, brief
from fastzip.games import load_game
from fastzip.model.budget import Budget
from fastzip.record import Record, record_of

# Answers of an ambiguous puzzle that are excluded with it.
_EXCLUDED_ANSWERS = 1000


@dataclass(frozen=True)
class Excluded:
    """The fingerprints of the puzzles, and of the answers, that a batch must not hold."""

    puzzles: set[bytes]
    answers: set[bytes]

    @classmethod
    def of(cls, given: Any, by: str | None, new_budget: Callable[[], Budget]) -> Excluded:
        """Unless `by` says, puzzles go with their answers. A fingerprint does not tell its own."""
        if by not in (None, "puzzle", "answer"):
            raise InvalidInput(f"expected puzzle or answer, not {brief(by)}", field="exclude_by")
        excluded = cls(set(), set())
        for item in (
            given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
        ):
            if isinstance(item, str):
                excluded.puzzles.add(_fingerprint_in(item, by))
                continue
            record = record_of(item)
            excluded.puzzles.add(load_game(record.puzzle.game).fingerprint(record.puzzle))
            if by != "puzzle":
                excluded.answers.update(_answer_fingerprints(record, new_budget()))
        return excluded

    def holds(self, record: Record, fingerprint: bytes) -> bool:
        has_answer = bool(self.answers) and record.answer is not None
        game = load_game(record.puzzle.game)
        answer = game.answer_fingerprint(record.puzzle, record.answer) if has_answer else None
        return fingerprint in self.puzzles or answer in self.answers


def _fingerprint_in(text: str, by: str | None) -> bytes:
    if by == "answer":
        raise InvalidInput("excluding by answer needs puzzles, not fingerprints", field="exclude")
    if len(text) != 32 or text.strip("0123456789abcdef"):
        message = f"{brief(text)} is not a fingerprint; for a file, pass read(path)"
        raise InvalidInput(message, field="exclude")
    return bytes.fromhex(text)


def _answer_fingerprints(record: Record, budget: Budget) -> Iterator[bytes]:
    game, puzzle = load_game(record.puzzle.game), record.puzzle
    answers = [record.answer]
    if record.answer is None:
        answers = game.counter.answers(puzzle, _EXCLUDED_ANSWERS, budget)
    return (game.answer_fingerprint(puzzle, answer) for answer in answers)
