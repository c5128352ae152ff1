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
from fastzip.reading.answers import NEGATION
from fastzip.reading.literals import data_in
from fastzip.solving.attempts import Attempt, read_attempt, violations_of
from fastzip.tasks.markup import without_markup
from fastzip.tasks.squares import from_one, names_in, with_names
from fastzip.tasks.thoughts import THOUGHT_KEY

# Only so much of the end of a passage is read. The marks of the largest board take 70,000.
_TAIL = 100_000
_MOST_PARSED, _MOST_READ = 200, 40
_NOTHING = Attempt({}, [])  # data that is understood, and gives no answer
_ANSWER = "(?:answer|solution|antwort|lösung|respuesta|solución)"
_FINAL = rf"(?:(?:final|endgültige|finale)[ _]?(?:{_ANSWER}|grid)|{_ANSWER} final|endergebnis)"
# The tags that the prompt asks for, and else those that mean the same.
_TAGS = [
    re.compile(rf"(?:<|&lt;)(\\?/)?(?:{name})\s*+(?:>|&gt;)", re.I)
    for name in (f"answer|{_FINAL}", _ANSWER)
]
_AS_ASKED = re.compile(r"(.*?)</answer>(?:\s|<\|\w++\|>|</s>)*+", re.S)
_FENCE = re.compile(r"```[\w-]*+(?=\s)|```")
_OBJECT = re.compile(r"(?:```\w*+\s++)?(\{.*\})(?:\s*+```)?", re.S)
_IS = r"[* ]*+(?::|(?:is|ist|lautet|es)\b)"
_CUE = re.compile(rf"{_FINAL}(?![\"'])|{_ANSWER}{_IS}|\\boxed", re.I)
_SECOND_THOUGHT = re.compile(
    rf"{_CUE.pattern}|\b(?:actually|correction|instead|rather|wait)\b", re.I
)
# Whatever came before these words is not the answer, even if none comes after them.
_FRESH_START = re.compile(
    rf"(?=(?:{_FINAL}|^[#* ]*+(?:answer|antwort|respuesta)){_IS}(?![^\n]{{0,30}}\babove\b)"
    r"(?! (?:unique|correcta?|right|valid|consistent|complete|\w+ed|eindeutig|richtig|única)\b))"
    r"|\bI(?:'m| am| was)? (?:give up|do(?: not|n['’]t) know(?: the \w++)?\.|(?:can ?not|can['’]t"
    r"|could(?: not|n['’]t)|unable to) (?:solve|finish|find (?:an?|the) (?:valid )?(?:sol|ans)))"
    r"|\b(?:there is|puzzle has) no (?:valid )?solution\.|^#++ final(?: \w++)?$"
    r"|\bich gebe auf|\bich kann [\w ]{0,20}nicht lösen|\bme rindo|\bno puedo resolver"
    r"|(?:^|[.,!:—] )(?:but )?(?:that|this)(?: is| was|['’]s) (?:wrong|incorrect|not (?:it|right))",
    re.I | re.M,
)
# What is struck out or hidden, and a paragraph that is introduced as what the answer is not.
_DISOWNED = re.compile(
    r"~~[^~]++~~|<!--(?s:.*?)(?:-->|\Z)"
    r"|(?:\b(?:not|nicht|no es|no son|not the \w++|not (?:true|correct|right))|n['’]t"
    rf"|\b(?:wrong|incorrect|false|falsche?) (?:{_ANSWER}|attempt)|\bare (?:all )?(?:false|wrong)"
    r"|\b(?:forbidden|eliminated|excluded|impossible|ruled out)(?: squares| cells| pairs)?"
    rf"|\bnone of the[\w ]{{1,30}})[* ]*+:\s*+(?:(?!.{{0,20}}{_ANSWER})[^\n<]++\n?)*+",
    re.I,
)
_TAKEN_BACK = re.compile(r"[ )\]]*+(?:is|are|ist|sind) (?:wrong|empty|falsch|leer|not the)\b")
_DENIED = re.compile(
    rf"(?:\b(?:not|never|nicht|no (?:stars?|queens?|hay \w++|están?|es)|keine? \w++)|n['’]t|≠"
    r"|\b(?:except|all but|außer|excepto|salvo))"
    rf"(?: (?:at|in|on|be|go|the|auf|en|{_ANSWER}))*+[ :*\[(]*+\Z"
)
_NO_CLAIM = re.compile(rf"{NEGATION.pattern}|\b(?:empty|crosses|{THOUGHT_KEY.pattern})\b", re.I)
_NAME = r"(?:r\d{1,2}c\d{1,2}|[a-h][1-8])\b"
_REGION = "regi[oó]n|gebiet"
_ASIDE = rf"\((?!no|wrong|empty)(?:(?:{_REGION}|number) )?(?:\d++|[a-z]{{1,9}})(?: region)?\)"
_CHOICE = re.compile(
    rf"\b(?:option|alternative|possibility) [1-3a-c]\b|(?:{_NAME}|[])]),?\s++(?:or|oder)\b", re.I
)
_LABEL = (
    r"\b(?:(?:step|row|star|queen|schritt|zeile|stern|paso|fila|estrella) )?\d++\**+[.):](?=[ *])"
    rf"|\b(?:{_REGION}) \w{{1,2}}\b\**+:?|\b[a-z]\b[*\"']*+(?::|(?= ?[=→|]| ->))"
    # A line for each square: "Red: r1c2", or "Queen at r1c2."
    rf"|(?m:^|(?<=^- ))(?!no|empty|cross)[a-z ]{{3,20}}(?:\**+:\**+| at| in)"
    rf"(?= ++{_NAME}[ .]*+(?m:$))|\.(?=\n[a-z ]{{3,20}} (?:at|in) )"
)
_SIGN = r"""[ \t,;>=→⇒⟶➔➜"'`*|$&{}()\[\]–—-]"""
_GAP = rf"(?:{_ASIDE}|{_SIGN}|\n(?![ \t]*+\n)|{_LABEL}|\b(?:and|then|to|und|dann|y|luego)\b)++"
_RUN = re.compile(rf"\b{_NAME}(?:{_GAP}{_NAME})*+")
_CHAIN = re.compile(rf"\b{_NAME}(?:-{_NAME})*+")


class Finder(Generic[P]):
    """`needed` is how many marks a whole answer has. Half as many look like an answer."""

    def __init__(self, game: Game[P, Any], puzzle: P, needed: int) -> None:
        self._game, self._puzzle, self._needed = game, puzzle, needed
        self._task = game.tasks.task(puzzle)

    def asked_attempts(self, reply: str) -> list[Attempt]:
        """The answer, if there is one, at the end, between answer tags, in the prompt's form."""
        _, *tagged = reply.replace("\r\n", "\n").split("<answer>")
        found = len(tagged) == 1 and _AS_ASKED.fullmatch(tagged[0])
        if not found or not re.fullmatch(self._task.form, inside := found[1].strip()):
            return []
        return self._attempts(_as_one_list(inside))

    def final_attempts(self, reply: str) -> list[Attempt]:
        """The last answer, with any other that the reply leaves standing beside it."""
        if whole := _OBJECT.fullmatch(reply[-_TAIL:].strip()):
            with suppress(InvalidInput):
                if attempt := self._in_data(data_in(whole[1])):
                    return [attempt] if attempt.marks else []
        text = _DISOWNED.sub("\n", reply.replace("\r\n", "\n"))
        for pattern in _TAGS:
            if starts := [tag.end() for tag in pattern.finditer(text) if not tag[1]]:
                inside, *rest = pattern.split(text[starts[-1] :], maxsplit=1)
                return self._tagged(inside[-_TAIL:], rest[-1][-_TAIL:] if rest else "")
        return self._untagged(_FRESH_START.split(text[-_TAIL:])[-1])

    def _tagged(self, inside: str, after: str) -> list[Attempt]:
        """Tags should hold one answer, so all that they hold counts, unless it is taken back."""
        found = self._attempts(_as_one_list(inside))
        *before, last = _FRESH_START.split(after)
        if not found or (before and not _CUE.match(last.lstrip("#* "))):
            return self._untagged(last)
        later = self._announced(last, _SECOND_THOUGHT)
        if before and not later:  # a later final answer stands, however little it says
            later = self._attempts(last)[-1:]
        return (list(filter(self._is_substantial, found)) or found[-1:]) + later

    def _untagged(self, text: str) -> list[Attempt]:
        parts = _FENCE.split(text)
        if announced := self._announced(parts[-1] if len(parts) > 2 else text):
            return announced
        for at in islice(reversed(range(1, len(parts), 2)), 3):
            if whole := list(filter(self._is_substantial, self._attempts(parts[at]))):
                stated = parts[0] if _FRESH_START.match(text) else ""
                others = "\n\n".join([stated, *parts[at + 1 :]])
                return self._with_rivals(whole[-1], self._attempts(others))
        found = self._attempts(text)
        last = (list(filter(self._is_substantial, found)) or found)[-1:]
        return self._with_rivals(last[0], found) if last and _CHOICE.search(text) else last

    def _announced(self, text: str, cue: re.Pattern[str] = _CUE) -> list[Attempt]:
        for passage in cue.split(text)[1:][:-4:-1]:
            if whole := list(filter(self._is_substantial, self._attempts(passage))):
                return self._with_rivals(whole[0], whole[1:])
        return []

    def _with_rivals(self, chosen: Attempt, others: list[Attempt]) -> list[Attempt]:
        """A rival is about as long, unlike the lists with which an answer is checked."""
        size = sum(chosen.marks.values())
        apart = ((each, abs(sum(each.marks.values()) - size)) for each in others)
        return [chosen, *(each for each, marks in apart if marks <= max(1, size // 4))]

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
        text = without_markup(text, self._task.board)
        ends = [text.count("\n", 0, place.start()) for place in re.finditer("\0", text)]
        found = [each for each in zip(ends, reversed(literals), strict=True) if each[1].marks]
        text = text.replace("\0", " ")
        plain = with_names(text)
        offered = [
            (plain.count("\n", 0, run.end()), self._listed(from_one(run[0])))
            for run in _last(_RUN.finditer(plain))
            # One square by itself is only mentioned.
            if (self._needed < 2 or len(set(re.findall(_NAME, run[0]))) > 1)
            and not _is_denied(plain, *run.span())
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
                    attempt = self._in_data(data := data_in(text[start:end]))
                    # A few squares in brackets, such as a region's, are part of a longer list.
                    is_part = 0 < len(names_in(data)) < 7
                    if attempt and (self._is_substantial(attempt) or not is_part):
                        before = start
                        yield start, end, _NOTHING if _is_denied(text, start, end) else attempt

    def _in_data(self, data: Any) -> Attempt | None:
        if isinstance(data, Mapping):
            named = {re.sub("[ _]", "", str(key).lower()): each for key, each in data.items()}
            for pattern in (_FINAL.replace(" final", "final"), "answer", _ANSWER):
                if keys := [key for key in named if re.fullmatch(pattern, key)]:
                    return self._in_data(named[keys[-1]]) or _NOTHING
        if isinstance(data, str):
            found = self._attempts(
                re.sub(r"[][{}()]", " ", with_names(data) if "(" in data else data)
            )
            rivals = found and self._with_rivals(found[-1], found)
            return next(iter(rivals), None) if all(a == rivals[0] for a in rivals) else _NOTHING
        if not isinstance(data, Mapping | list | tuple):
            return None
        if attempt := self._read(data):
            return attempt
        names = names_in(claims := self._claimed(data))
        if names[1:] and (attempt := self._read(self._listed(from_one(" ".join(names))))):
            return attempt
        for rows in _as_rows(claims):
            for _, each in self._game.tasks.attempts_in(self._puzzle, rows):
                return self._read(each)
        for each in islice(reversed(claims.values()), 4) if isinstance(claims, dict) else ():
            if (attempt := self._in_data(each)) and self._is_substantial(attempt):
                return attempt
        return None if claims == data else _NOTHING

    def _claimed(self, data: Any) -> Any:
        """Data without its fields for thoughts and denials. The puzzle's own names are neither."""
        if not isinstance(data, Mapping):
            return type(data)(map(self._claimed, data)) if isinstance(data, list | tuple) else data
        is_denied = any(each is False for each in data.values())
        return {
            key: self._claimed(each)
            for key, each in ({} if is_denied else data).items()
            if not _NO_CLAIM.search(re.sub("_|(?<=[a-z])(?=[A-Z])", " ", str(key)))
            or re.search(rf"(?:^|[:,] ){re.escape(str(key))}(?:[:,]|$)", self._task.board, re.M)
        }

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


def _is_denied(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 40) : start].lower()
    return bool(_DENIED.search(before) or _TAKEN_BACK.match(text, end))


def _as_one_list(text: str) -> str:
    """Paragraphs of squares that have none in common are one answer, not several."""
    joined = re.sub(r"\n\s++", "\n", with_names(text).strip())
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
    if isinstance(data, Mapping) and all(map(_is_column, data.values())):
        yield [" | ".join(_leaves(row)) for row in zip(*data.values(), strict=False)]


def _is_column(value: object) -> bool:
    return isinstance(value, list) and list not in map(type, value)


def _leaves(value: object) -> Iterator[str]:
    if isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _leaves(each)
    else:
        yield "." if value is None else str(int(value) if isinstance(value, bool) else value)
