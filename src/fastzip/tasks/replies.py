"""Finds the final answer in free text. The choice never depends on which answer is right."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, Generic

from fastzip.errors import InvalidInput
from fastzip.model.game import Game, P
from fastzip.model.marks import squares_of
from fastzip.reading.literals import data_in
from fastzip.solving.attempts import Attempt, read_attempt, violations_of
from fastzip.tasks.markup import without_markup

# Only so much of the end of a passage is read. The marks of the largest board take 70,000.
_TAIL = 100_000
_MOST_PARSED, _MOST_READ = 200, 40
_OPENING = re.compile(r"(?:<|&lt;)answer\s*+(?:>|&gt;)", re.I)
_CLOSING = re.compile(r"(?:<|&lt;)/answer\s*+(?:>|&gt;)", re.I)
_ANSWER_KEYS = ("finalanswer", "answer", "solution")
_FENCE = re.compile(r"```[\w-]*+(?=\s)|```")
_CUE = re.compile(r"final (?:answer|solution|grid)|(?:answer|solution)[* ]*+(?::|is\b)", re.I)
_NAME = r"(?:r\d{1,2}c\d{1,2}|[a-h][1-8])\b"
# A square as "r1 c2", "r_1c_2", "row 1, column 2" or "(1, 2)". Prompts count from 1.
_SPELT = re.compile(r"\br(?:ow ?|_)?(\d\d?),? ?c(?:ol(?:umn)? ?|_)?(\d\d?)\b|\((\d\d?), ?(\d\d?)\)")
_ASIDE = r"\((?:(?:region|number) )?(?:\d++|[a-z]{1,2}|start|end)\)"
_LABEL = r"\b(?:(?:step|row|star) )?\d++\**+[.):](?=[ *])|\bregion [a-z]{1,2}\**+:"
_SIGN = r"""[ \t,;>=→⇒⟶➔➜"'`*|$&{}()\[\]–—-]"""
_GAP = rf"(?:{_ASIDE}|{_SIGN}|\n(?![ \t]*+\n)|{_LABEL}|\b(?:and|then|to)\b)++"
_RUN = re.compile(rf"\b{_NAME}(?:{_GAP}{_NAME})*+")
_CHAIN = re.compile(rf"\b{_NAME}(?:-{_NAME})*+")


class Finder(Generic[P]):
    """`needed` is how many marks a whole answer has. Half as many look like an answer."""

    def __init__(self, game: Game[P, Any], puzzle: P, needed: int) -> None:
        self._game, self._puzzle, self._needed = game, puzzle, needed
        self._board = game.tasks.task(puzzle).board

    def final_attempts(self, reply: str) -> list[Attempt]:
        """The last answer; or, since answer tags should hold only one, all that those hold."""
        text = reply.replace("\r\n", "\n")
        if tags := list(_OPENING.finditer(text)):
            inside = _CLOSING.split(text[tags[-1].end() :], maxsplit=1)[0]
            if found := self._attempts(_as_one_list(inside[-_TAIL:])):
                return list(filter(self._is_substantial, found)) or found[-1:]
        text = text[-_TAIL:]
        parts = _FENCE.split(text)
        after_fences = parts[-1] if len(parts) > 2 else text
        announced = _CUE.split(after_fences)[1:][-1:]
        for passage in [*announced, *islice(reversed(parts[1::2]), 3)]:
            if whole := list(filter(self._is_substantial, self._attempts(passage))):
                return whole[:1] if [passage] == announced else whole[-1:]
        found = self._attempts(text)
        return (list(filter(self._is_substantial, found)) or found)[-1:]

    def _is_substantial(self, attempt: Attempt) -> bool:
        given = self._game.rules.given_marks(self._puzzle)
        return 2 * len(attempt.marks.keys() - given.keys()) >= max(1, self._needed)

    def _attempts(self, passage: str) -> list[Attempt]:
        """What the passage offers, in the order in which each ends."""
        text = _FENCE.sub("", passage[-_TAIL:]).replace("\0", " ")
        literals = []
        # Data is read before its escapes can be taken for markup. A NUL keeps the place of each.
        for start, end, held in self._literals(text):
            literals.append(held)
            text = text[:start] + re.sub(r"[^\n]", " ", text[start : end - 1]) + "\0" + text[end:]
        text = without_markup(text, self._board)
        ends = [text.count("\n", 0, place.start()) for place in re.finditer("\0", text)]
        found = list(zip(ends, reversed(literals), strict=True))
        text = text.replace("\0", " ")
        plain = _SPELT.sub(_square_name, text.lower())
        offered = [
            (plain.count("\n", 0, run.end()), self._listed(run[0]))
            for run in _last(_RUN.finditer(plain))
            # One square by itself is only mentioned.
            if self._needed < 2 or len(set(re.findall(_NAME, run[0]))) > 1
        ]
        offered += _last(self._game.tasks.attempts_in(self._puzzle, text.split("\n")))
        found += [(at, attempt) for at, each in offered if (attempt := self._read(each))]
        return [attempt for _, attempt in sorted(found, key=lambda each: each[0])]

    def _literals(self, text: str) -> Iterator[tuple[int, int, Attempt]]:
        """JSON and Python data, last first. Brackets that hold none may have some inside."""
        before, work = len(text), 0
        for start, end in reversed(list(_bracketed(text))):
            if end <= before and (work := work + 1 + (end - start) // 2000) < _MOST_PARSED:
                with suppress(InvalidInput):
                    if attempt := self._in_data(data_in(text[start:end])):
                        before = start
                        yield start, end, attempt

    def _in_data(self, data: Any) -> Attempt | None:
        if isinstance(data, Mapping):
            named = {re.sub("[ _]", "", str(key).lower()): each for key, each in data.items()}
            for key in _ANSWER_KEYS:
                if key in named:
                    return self._in_data(named[key])
        if isinstance(data, str):
            plain = re.sub(r"[][{}()]", " ", data)
            return next(reversed(self._attempts(plain)), None)
        if not isinstance(data, Mapping | list | tuple):
            return None
        if attempt := self._read(data):
            return attempt
        for rows in _as_rows(data):
            for _, each in self._game.tasks.attempts_in(self._puzzle, rows):
                return self._read(each)
        return None

    def _listed(self, run: str) -> object:
        """Names in a row: the answer's squares, or the marks that are true."""
        chains = [chain.split("-") for chain in _CHAIN.findall(run)]
        names = [name for chain in chains for name in chain]
        if all(name[0] == "r" for name in names) and max(map(len, chains)) != 2:
            squares = [squares_of(name)[0] for name in names]
            if self._read(squares):
                return squares
        marks = dict.fromkeys(map("-".join, chains), True)
        # In Takuzu the false marks are part of the answer, and a list leaves them unsaid.
        whole = dict.fromkeys(self._game.rules.all_marks(self._puzzle), False) | marks
        attempt = self._read({**whole, **self._game.rules.given_marks(self._puzzle), **marks})
        is_solved = attempt and not violations_of(self._puzzle, attempt)
        return attempt.marks if attempt and is_solved else marks

    def _read(self, offered: object) -> Attempt | None:
        try:
            attempt = read_attempt(self._game, self._puzzle, offered)
        except InvalidInput:
            return None
        return attempt if attempt.marks else None


def _square_name(spelt: re.Match[str]) -> str:
    return f"r{spelt[1] or spelt[3]}c{spelt[2] or spelt[4]}"


def _as_one_list(text: str) -> str:
    """Paragraphs of squares that have none in common are one answer, not several."""
    joined = re.sub(r"\n\s++", "\n", text.strip().lower())
    names = re.findall(_NAME, joined)
    return joined if len(set(names)) == len(names) and _RUN.fullmatch(joined) else text


def _last(items: Iterator[Any]) -> list[Any]:
    return list(items)[-_MOST_READ:]


def _bracketed(text: str) -> Iterator[tuple[int, int]]:
    """Where each pair of brackets begins and ends, in the order of closing."""
    opened: list[int] = []
    for bracket in re.finditer(r"[][{}()]", text):
        if bracket[0] in "[{(":
            opened.append(bracket.start())
        elif opened:
            yield opened.pop(), bracket.end()


def _as_rows(data: Any) -> Iterator[list[str]]:
    """A table as lines: an entry a line, or else a column an entry."""
    entries = data.items() if isinstance(data, Mapping) else data
    yield [" | ".join(_leaves(entry)) for entry in entries]
    if isinstance(data, Mapping) and all(isinstance(each, list) for each in data.values()):
        yield [" | ".join(_leaves(row)) for row in zip(*data.values(), strict=False)]


def _leaves(value: object) -> Iterator[str]:
    if isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _leaves(each)
    else:
        yield "." if value is None else str(int(value) if isinstance(value, bool) else value)
