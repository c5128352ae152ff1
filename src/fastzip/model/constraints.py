"""A puzzle's rules as JSON data over marks, which web/rules.js evaluates without knowing the game.

Marks in a group are joined by spaces. In a message, {name} stands for the group's name and
{marks} for the marks at fault.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

Constraint = dict[str, Any]
Limit = dict[str, Any]
Groups = Iterable[tuple[str, Iterable[str]]]


class Story(NamedTuple):
    """A question, and what to say at the end for whichever one of some marks is true."""

    question: str
    endings: Mapping[str, str]


def counts(groups: Groups, *limits: Limit) -> Constraint:
    """Each of the named groups keeps to each limit."""
    return {"kind": "counts", "groups": _joined(groups), "limits": limits}


def at_most(most: int, rule: str, message: str, *, evident: bool = False) -> Limit:
    """No more true marks than this. If `evident`, a full group rules out its rest at a glance."""
    return {"rule": rule, "message": message, "value": True, "most": most, "evident": evident}


def at_most_in_a_row(most: int, value: bool, rule: str, message: str) -> Limit:
    return {"rule": rule, "message": message, "value": value, "run": most}


def at_least(
    least: int, value: bool, rule: str, message: str, *, needed: bool = True, short: str = ""
) -> Limit:
    """Broken when too few marks are left open. If `needed`, the puzzle is unfinished until it is
    met, and `short` is said when the line is complete without it.
    """
    limit = {"rule": rule, "message": message, "value": value, "least": least, "needed": needed}
    return limit | {"short": short} if short else limit


def distinct(groups: Groups, rule: str, message: str) -> Constraint:
    """No two full groups have the same values. {name} names both."""
    return {"kind": "distinct", "groups": _joined(groups), "rule": rule, "message": message}


def choice(options: Iterable[Mapping[str, bool]], rule: str, message: str) -> Constraint:
    """One of the options must stay possible. "!" goes before a mark that is to be false."""
    spelled = [" ".join("!" * (not v) + mark for mark, v in each.items()) for each in options]
    return {"kind": "choice", "options": spelled, "rule": rule, "message": message}


def line(
    stops: Sequence[str], messages: Mapping[str, str], *, length: int | None = None
) -> Constraint:
    """The true links make one line through the stops in order, from the first to the last.

    It has `length` squares; without a length, a square's own mark says whether it is on the line.
    `messages` are by rule: branch, end, loop, order, early-finish, stray and empty-square.
    """
    return {"kind": "line", "stops": stops, "length": length, "messages": messages}


def matching(categories: Iterable[Iterable[str]], messages: Mapping[str, str]) -> Constraint:
    """A true mark `x-y` puts two items in one set, and no set has two items of a category.

    `messages` are by rule: one-match and agreement. Choices are judged by all that the sets imply.
    """
    return {"kind": "matching", "categories": list(map(" ".join, categories)), "messages": messages}


def _joined(groups: Groups) -> list[tuple[str, str]]:
    return [(name, " ".join(marks)) for name, marks in groups]
