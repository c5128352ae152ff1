"""A puzzle's answers or why it has none, and its one form however it is turned."""

from __future__ import annotations

from fastzip.games.tracks.kernel import count as kernel
from fastzip.games.tracks.kernel import deduce
from fastzip.games.tracks.puzzle import Totals, Track, Tracks, beside
from fastzip.model.budget import Budget
from fastzip.model.marks import square_mark
from fastzip.model.phrases import counted
from fastzip.model.symmetry import symmetries
from fastzip.solving.attempts import violations

_NO_LIMIT = 2**64 - 1


def count(puzzle: Tracks, limit: int | None, budget: Budget) -> int:
    return kernel.count(puzzle.plan, limit or _NO_LIMIT, budget)


def answers(puzzle: Tracks, limit: int, budget: Budget) -> list[Track]:
    if kernel.wrong_sum(puzzle.plan):
        return []
    start = puzzle.ends[0].at
    tracks = kernel.answers(puzzle.plan, limit, budget)
    return [track if track[0] == start else track[::-1] for track in tracks]


def why_impossible(puzzle: Tracks, budget: Budget) -> str | None:
    for name, _, total, squares in puzzle.lines:
        if total is not None and total > len(squares):
            return f"{name} has {counted(len(squares), 'square')}, but its total is {total}"
    if reason := _wrong_sum(puzzle):
        return reason
    for violation in violations(puzzle, {}):
        if violation.rule != "unfinished":
            message = violation.message
            return f"with only the clues laid, {message[0].lower()}{message[1:-1]}"
    return None


def _wrong_sum(puzzle: Tracks) -> str | None:
    fault = kernel.wrong_sum(puzzle.plan)
    if fault == "sums":
        by_rows, by_cols = (
            _sum(puzzle.row_totals, puzzle.cols),
            _sum(puzzle.col_totals, puzzle.rows),
        )
        return f"the row totals add up to {by_rows}, but the column totals to {by_cols}"
    if fault == "length":
        length = max(sum(filter(None, each)) for each in (puzzle.row_totals, puzzle.col_totals))
        one, other = (square_mark(end.at) for end in puzzle.ends)
        return (
            f"the totals add up to {length}, but a track from {one} to {other} "
            f"has an {'even' if length % 2 else 'odd'} number of squares"
        )
    return fault and "no track with these totals alternates between the colours of a chessboard"


def _sum(totals: Totals, length: int) -> str:
    shown, unknown = sum(filter(None, totals)), length * totals.count(None)
    return f"between {shown} and {shown + unknown}" if unknown else str(shown)


def canonical(puzzle: Tracks) -> bytes:
    return deduce.canonical(puzzle.plan)[1]


def canonical_answer(puzzle: Tracks, answer: Track) -> bytes:
    route = (beside(*puzzle.ends[0]), *answer, beside(*puzzle.ends[1]))
    return min(
        bytes([*turn.shape, *(part + 1 for square in way for part in turn.square(square))])
        for turn in symmetries(puzzle.rows, puzzle.cols)
        for way in (route, route[::-1])
    )


def canonical_layout(puzzle: Tracks) -> bytes:
    return canonical(puzzle)


spare_clues = None
count_rows = kernel.count_rows
