"""A rule that a board does not show. The usual one is assumed, unless another fits better."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from fastzip.errors import InvalidInput, TimedOut
from fastzip.model import fields
from fastzip.model.budget import Budget, Cancel
from fastzip.model.game import Game, P
from fastzip.model.source import OpenRule

MOST_SECONDS = 5.0


class Told(NamedTuple):
    """The rules that the caller gives, and the time for trying others. With None, none is tried."""

    rules: Mapping[str, Any]
    seconds: float | None = MOST_SECONDS


def told_of(
    stars: object = None, distinct_lines: object = None, timeout: float | None = None
) -> Told:
    rules: dict[str, Any] = {}
    if stars is not None:
        rules["stars"] = fields.whole("stars", stars, 1, fields.MAX_SIDE)
    if distinct_lines is not None:
        rules["distinct_lines"] = fields.flag("distinct_lines", distinct_lines)
    return Told(rules, MOST_SECONDS if timeout is None else min(timeout, MOST_SECONDS))


NOTHING_TOLD = told_of()


def under(puzzle: P, rule: OpenRule[P], value: object) -> P:
    return type(puzzle)(**{**puzzle.__getstate__(), rule.name: value})


def refuse_contradiction(puzzle: P, told: Told) -> None:
    for name in told.rules.keys() & puzzle.FIELDS.keys():
        if (stated := getattr(puzzle, name)) != told.rules[name]:
            flags = _flag(name, stated), _flag(name, told.rules[name])
            raise InvalidInput("the input itself says {}, which contradicts {}".format(*flags))


def refuse_if_another_fits(
    game: Game[P, Any],
    puzzle: P,
    told: Told = NOTHING_TOLD,
    cancel: Cancel | None = None,
    *,
    even_if_unique: bool = False,
) -> None:
    """Refuse a board that is unique only under another rule, or may be for all that is known."""
    rule = game.notation.OPEN_RULE
    if rule is None or told.seconds is None or not (others := rule.others(puzzle)):
        return
    budget, usual = Budget(told.seconds, cancel), _flag(rule.name, rule.usual)
    other = others[0]
    try:
        budget.check()
        if (answers := game.counter.count(puzzle, 2, budget)) == 1 and not even_if_unique:
            return
        for other in others:
            if game.counter.count(under(puzzle, rule, other), 2, budget) == 1:
                has = ("no answer", "one answer", "several answers")[answers]
                found = f"it has {has} under the usual one, and exactly one under another"
                break
        else:
            return
    except TimedOut as error:
        found = f"the search for the one that fits {error}"
    advice = f"give {usual} or {_flag(rule.name, other)} (in Python, {rule.name}=)"
    raise InvalidInput(f"the input does not state its rule, and {found}; {advice}")


def _flag(name: str, value: object) -> str:
    name = name.replace("_", "-")
    return (
        f"--{name}" if value is True else f"--no-{name}" if value is False else f"--{name} {value}"
    )
