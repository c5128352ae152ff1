"""Judges marks by a puzzle's constraints. It knows no game, and says what web/rules.js says."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby

from fastzip.language import all_of, say_n, voice
from fastzip.language.places import capital
from fastzip.model.constraints import Constraint, Limit
from fastzip.model.marks import Marks, squares_of
from fastzip.results import Violation

UNFINISHED = "unfinished"  # the rule for what is only missing

Joins = Mapping[str, list[str]]


def judged(constraints: Sequence[Constraint], given: Marks, marks: Marks) -> list[Violation]:
    """The broken rules, and last what is missing. It is empty just when the puzzle is solved."""
    trial = _Trial(marks, {**given, **marks})
    for constraint in constraints:
        _KINDS[constraint["kind"]](trial, constraint)
    if not trial.unfinished:
        return trial.faults
    message = _worded(trial.unfinished, name=all_of(dict.fromkeys(trial.waiting)))
    return [*trial.faults, Violation(UNFINISHED, tuple(dict.fromkeys(trial.open)), message)]


class _Trial:
    """One judging, with a method for each kind of constraint."""

    def __init__(self, marks: Marks, known: dict[str, bool]) -> None:
        self.marks, self.known = marks, known
        self.faults: list[Violation] = []
        self.unfinished, self.line_is_complete = "", False
        self.waiting: list[str] = []  # the names of what is unfinished, and its open marks
        self.open: list[str] = []
        self.sets: _Sets | None = None

    def fault(
        self, rule: str, message: str, marks: Iterable[str], *, is_area: bool = False
    ) -> None:
        """Unless it is said already, or it has no area of its own and only widens another."""
        shown = tuple(marks)
        is_named = not voice().pointing  # words that only point are alike for many faults
        if not any(
            other.rule == rule
            and (
                (other.message == message and (is_named or other.marks == shown))
                or (not is_area and set(other.marks) <= set(shown))
            )
            for other in self.faults
        ):
            self.faults.append(Violation(rule, shown, message))

    def counts(self, constraint: Constraint) -> None:
        groups = [(name, marks.split()) for name, marks in constraint["groups"]]
        for limit in constraint["limits"]:
            for name, marks in groups:
                self.limit(limit, name, marks)

    def limit(self, limit: Limit, name: str, marks: list[str]) -> None:
        def report(message: str, culprits: list[str]) -> None:
            ends = {"first": culprits[0], "last": culprits[-1]} if culprits else {}
            said = _worded(message, name=name, marks=all_of(culprits), count=len(culprits), **ends)
            self.fault(
                limit["rule"], said, culprits or marks, is_area=bool(name) and "run" not in limit
            )

        value, look_up = limit["value"], self.known.get
        held = [mark for mark in marks if look_up(mark) is value]
        if len(held) > limit.get("most", len(held)):
            report(limit["message"], held)
        if len(held) > limit.get("run", len(held)):
            for found, each in groupby(marks, look_up):
                if found is value and len(run := list(each)) > limit["run"]:
                    report(limit["message"], run)
        if len(held) < limit.get("least", 0):
            against = [mark for mark in marks if look_up(mark) is (not value)]
            if against and len(marks) - len(against) < limit["least"]:
                report(limit["message"], against)
            elif "short" in limit and self.line_is_complete:
                report(limit["short"], [])
            elif "unfinished" in limit:
                self.unfinished = limit["unfinished"]
                self.waiting.append(name)
                self.open += [mark for mark in marks if mark not in self.known]

    def distinct(self, constraint: Constraint) -> None:
        first_with: dict[object, tuple[str, str]] = {}
        for name, marks in constraint["groups"]:
            if None not in (values := tuple(map(self.known.get, marks.split()))):
                first, others = first_with.setdefault(values, (name, marks))
                if others != marks:
                    said = _worded(constraint["message"], name=all_of([first, name]))
                    self.fault(constraint["rule"], said, f"{others} {marks}".split(), is_area=True)

    def choice(self, constraint: Constraint) -> None:
        def against(literal: str) -> Sequence[str]:
            mark = literal.removeprefix("!")
            value, reasons = (
                self.sets.look_up(mark) if self.sets else (self.known.get(mark), [mark])
            )
            return reasons if value is (mark != literal) else ()

        objections = []
        for option in constraint["options"]:
            if not (marks := [mark for literal in option.split() for mark in against(literal)]):
                return
            objections += marks
        # A choice without options is no fault of a player who has not begun.
        if objections or self.marks:
            self.fault(constraint["rule"], constraint["message"], sorted(set(objections)))

    def line(self, constraint: Constraint) -> None:
        stops, length, messages = (constraint[key] for key in ("stops", "length", "messages"))
        joins = _joins_of(self.known)

        def report(rule: str, squares: Sequence[str], /, **places: object) -> None:
            said = _worded(messages[rule], name=_named(squares), **places)
            marks = _in_order(squares) if length is None else _links_at(squares, self.known)
            self.fault(rule, said, marks, is_area=True)

        def links_allowed(square: str) -> int:
            return 2 - [stops[0], stops[-1]].count(square)

        if length is None:
            self.known.update(dict.fromkeys(joins, True))
        for square, others in joins.items():
            if len(others) > (allowed := links_allowed(square)):
                report("end" if allowed < 2 and "end" in messages else "branch", [square])
            if self.marks.get(square) is False:
                report("empty-square", [square])
        parts = _parts_of(joins, stops)
        loops = [
            part for part in parts if sum(len(joins.get(at, ())) for at in part) >= 2 * len(part)
        ]
        for loop in loops:
            report("loop", loop)
        numbers = {stop: number for number, stop in enumerate(stops, 1)}
        for stop, number in numbers.items():
            for leg in _legs_from(stop, joins, numbers):
                if (reached := numbers.get(leg[-1], 0)) > number + 1:
                    report("order", leg, low=number, high=reached, missed=number + 1)
        on_line = [mark for mark, value in self.known.items() if value and "-" not in mark]
        through = next((part for part in parts if stops[0] in part and stops[-1] in part), None)
        self.line_is_complete = through is not None
        if through is None:
            met = _in_order({*on_line, *joins, stops[0], stops[-1]})
            self.waiting = [at for at in met if len(joins.get(at, ())) < links_allowed(at)]
            self.unfinished, self.open = messages[UNFINISHED], self.waiting * (length is None)
        elif length is None:
            if strays := set(on_line).difference(through, *loops):
                report("stray", list(strays))
        elif len(through) < length:
            left = say_n("{n} square", "{n} squares", length - len(through))
            report("early-finish", through, squares=left)

    def matching(self, constraint: Constraint) -> None:
        messages = constraint["messages"]
        self.sets = sets = _Sets(constraint["categories"], self.known)
        for mixed in sets.mixed:
            self.fault("one-match", messages["one-match"], sets.ticks_in(mixed))
        for mark in () if sets.mixed else sets.crosses:
            one, other = sets.ends_of(mark)
            if one is other:
                self.fault("agreement", messages["agreement"], [mark, *sets.ticks_in(one)])


_KINDS = {
    "counts": _Trial.counts,
    "distinct": _Trial.distinct,
    "choice": _Trial.choice,
    "line": _Trial.line,
    "matching": _Trial.matching,
}


class _Sets:
    """The sets that a matching's true marks make, and all that follows from them."""

    def __init__(self, categories: Sequence[str], known: Marks) -> None:
        self._kind = {item: kind for kind, items in enumerate(categories) for item in items.split()}
        parts = list(map(tuple, _parts_of(_joins_of(known), self._kind)))
        self._set_of = {item: part for part in parts for item in part}
        self._ticks = [mark for mark, value in known.items() if value]
        self.crosses = [mark for mark, value in known.items() if not value]
        self._apart = {frozenset(self.ends_of(mark)): mark for mark in self.crosses}
        self.mixed = list(filter(self._clashes, parts))

    def ends_of(self, mark: str) -> list[tuple[str, ...]]:
        return [self._set_of[item] for item in mark.split("-")]

    def ticks_in(self, items: Sequence[str]) -> list[str]:
        return [mark for mark in self._ticks if mark.partition("-")[0] in items]

    def look_up(self, mark: str) -> tuple[bool | None, list[str]]:
        """A mark's value, and the marks that show it. Sets that are in a muddle show nothing."""
        one, other = self.ends_of(mark)
        cross = self._apart.get(frozenset((one, other)))
        if self.mixed or not (one is other or cross or self._clashes(one + other)):
            return None, []
        if one is other:
            return True, self.ticks_in(one)
        return False, [*filter(None, [cross]), *self.ticks_in(one + other)]

    def _clashes(self, items: Sequence[str]) -> bool:
        return len(set(map(self._kind.get, items))) < len(items)


def _worded(message: str, **places: object) -> str:
    text = message
    for place, value in places.items():
        text = text.replace(f"{{{place}}}", str(value))
    return capital(text) if message.startswith("{name}") else text


def _in_order(squares: Iterable[str]) -> list[str]:
    return sorted(squares, key=squares_of)


def _named(squares: Iterable[str]) -> str:
    return all_of(_in_order(squares))


def _links_at(squares: Sequence[str], known: Marks) -> list[str]:
    """The true links of one square, or those among several."""
    within, needed = set(squares), min(2, len(squares))
    return [m for m, value in known.items() if value and len(within & {*m.split("-")}) >= needed]


def _joins_of(known: Marks) -> Joins:
    """For each end of a true link, the ends that it is joined to."""
    joins: dict[str, list[str]] = {}
    for mark, value in known.items():
        if value and "-" in mark:
            one, other = mark.split("-")
            joins.setdefault(one, []).append(other)
            joins.setdefault(other, []).append(one)
    return joins


def _parts_of(joins: Joins, also: Iterable[str]) -> list[list[str]]:
    """The connected parts. Each of `also` is in one, even if it is joined to nothing."""
    seen: set[str] = set()
    parts = []
    for start in chain(joins, also):
        if start not in seen:
            seen.add(start)
            parts.append(part := [start])
            for each in part:
                fresh = [other for other in joins.get(each, ()) if other not in seen]
                seen.update(fresh)
                part += fresh
    return parts


def _legs_from(stop: str, joins: Joins, stops: Mapping[str, int]) -> Iterator[list[str]]:
    """Each way on from a stop, as far as another stop, a branch or a loose end."""
    for first in joins.get(stop, ()):
        leg = [stop, first]
        while leg[-1] not in stops and len(joins[leg[-1]]) == 2:
            leg.append(next(each for each in joins[leg[-1]] if each != leg[-2]))
        yield leg
