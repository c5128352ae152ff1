"""Simple reasons why a puzzle has no answer."""

from __future__ import annotations

from collections import Counter
from functools import cache

from fastzip.games.takuzu.puzzle import Takuzu
from fastzip.games.takuzu.rules import violations
from fastzip.model.budget import Budget


def why_impossible(puzzle: Takuzu, budget: Budget) -> str | None:
    for violation in violations(puzzle, {}):
        if violation.rule != "unfinished":
            return violation.message[0].lower() + violation.message[1:-1]
    return too_few_lines(puzzle.rows, puzzle.cols) if puzzle.distinct_lines else None


def too_few_lines(rows: int, cols: int) -> str | None:
    """Why a board of this size cannot have distinct lines, if it cannot."""
    length, needed = sorted((rows, cols))
    if (ways := _ways_to_fill(length)) >= needed:
        return None
    kind = "rows" if rows > cols else "columns"
    return f"{needed} {kind} must all differ, but there are only {ways} ways to fill one"


@cache
def _ways_to_fill(length: int) -> int:
    endings = Counter({("", 0): 1})  # by the last two symbols and the number of 1s
    for _ in range(length):
        longer: Counter[tuple[str, int]] = Counter()
        for (last, ones), ways in endings.items():
            for symbol in "01":
                if last != 2 * symbol:
                    longer[last[-1:] + symbol, ones + int(symbol)] += ways
        endings = longer
    return sum(ways for (_, ones), ways in endings.items() if 2 * ones == length)
