"""A puzzle's rules as JSON data over marks.

solving/judging.py evaluates them for `check`, and web/rules.js for the player. Marks in a group are
joined by spaces, and "!" goes before one that is to be false. In a message, {name} stands for the
group's name, and {marks}, {first}, {last} and {count} for the marks at fault.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from fastzip.language import voice
from fastzip.model.marks import Marks

Constraint = dict[str, Any]
Limit = dict[str, Any]
Groups = Iterable[tuple[str, Iterable[str]]]


# For `say` to leave a message's places to the judge.
JUDGED = {
    place: f"{{{place}}}"
    for place in ("name", "marks", "first", "last", "count", "low", "high", "missed", "squares")
}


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
    least: int, value: bool, rule: str, message: str, *, unfinished: str = "", short: str = ""
) -> Limit:
    """Broken when too few marks are left open.

    With the message `unfinished`, the puzzle is not solved until it is met. `short` is said when
    the line is complete without it.
    """
    limit = {"rule": rule, "message": message, "value": value, "least": least}
    return limit | {
        key: text for key, text in (("unfinished", unfinished), ("short", short)) if text
    }


def distinct(groups: Groups, rule: str, message: str) -> Constraint:
    """No two full groups have the same values. {name} names both."""
    return {"kind": "distinct", "groups": _joined(groups), "rule": rule, "message": message}


def choice(options: Iterable[Marks], rule: str, message: str) -> Constraint:
    """One of the options must stay possible."""
    return {
        "kind": "choice",
        "options": list(map(spelled, options)),
        "rule": rule,
        "message": message,
    }


def fixed(marks: Marks, rule: str, message: str) -> Constraint:
    """What a clue states outright. The player's controls cannot change it."""
    return quiet(choice([marks], rule, message))


def line(
    stops: Sequence[str], messages: Mapping[str, str], *, length: int | None = None
) -> Constraint:
    """The true links make one line through the stops in order, from the first to the last.

    It has `length` squares; without a length, a square's own mark says whether it is on the line.
    `messages` are by rule: branch, end, loop, order, early-finish, stray, empty-square, unfinished.
    """
    return {"kind": "line", "stops": stops, "length": length, "messages": messages}


def matching(categories: Iterable[Iterable[str]], messages: Mapping[str, str]) -> Constraint:
    """A true mark `x-y` puts two items in one set, and no set has two items of a category.

    `messages` are by rule: one-match and agreement. Choices are judged by all that the sets imply.
    """
    return {"kind": "matching", "categories": list(map(" ".join, categories)), "messages": messages}


def hinted(rule: dict[str, Any], hint: str) -> dict[str, Any]:
    """A limit or a choice with what the player says when it forces the marks that are open."""
    return rule | {"hint": hint} if voice().pointing else rule


def quiet(constraint: Constraint) -> Constraint:
    """A constraint that `check` reports, and that is not sent to the player."""
    return constraint | {"quiet": True}


def spelled(marks: Marks) -> str:
    return " ".join([mark if value else f"!{mark}" for mark, value in marks.items()])


def _joined(groups: Groups) -> list[tuple[str, str]]:
    return [(name, " ".join(marks)) for name, marks in groups]
