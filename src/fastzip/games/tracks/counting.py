"""A puzzle's answers or why it has none, and its one form however it is turned."""

from __future__ import annotations

from fastzip.games.tracks.kernel import count as kernel
from fastzip.games.tracks.kernel import deduce
from fastzip.games.tracks.puzzle import Track, Tracks, beside
from fastzip.model.budget import Budget
from fastzip.model.marks import square_mark
from fastzip.model.phrases import counted
from fastzip.model.symmetry import symmetries
from fastzip.solving.attempts import violations

_NO_LIMIT = 2**64 - 1


def count(puzzle: Tracks, limit: int | None, budget: Budget) -> int:
    return 0 if wrong_sum(puzzle) else kernel.count(puzzle.plan, limit or _NO_LIMIT, budget)


def answers(puzzle: Tracks, limit: int, budget: Budget) -> list[Track]:
    if wrong_sum(puzzle):
        return []
    start = puzzle.ends[0].at
    tracks = kernel.answers(puzzle.plan, limit, budget)
    return [track if track[0] == start else track[::-1] for track in tracks]


def why_impossible(puzzle: Tracks, budget: Budget) -> str | None:
    for name, _, total, squares in puzzle.lines:
        if total is not None and total > len(squares):
            return f"{name} has {counted(len(squares), 'square')}, but its total is {total}"
    if reason := wrong_sum(puzzle):
        return reason
    for violation in violations(puzzle, {}):
        if violation.rule != "unfinished":
            message = violation.message
            return f"with only the clues laid, {message[0].lower()}{message[1:-1]}"
    return None


def wrong_sum(puzzle: Tracks) -> str | None:
    """Why the totals cannot add up. A search would take very long to find this out."""
    least_by_rows, most_by_rows = _sum_bounds(puzzle.row_totals, puzzle.cols)
    least_by_cols, most_by_cols = _sum_bounds(puzzle.col_totals, puzzle.rows)
    least, most = max(least_by_rows, least_by_cols), min(most_by_rows, most_by_cols)
    if least > most:
        by_rows = _span(least_by_rows, most_by_rows)
        by_cols = _span(least_by_cols, most_by_cols)
        return f"the row totals add up to {by_rows}, but the column totals to {by_cols}"
    (one, _), (other, _) = puzzle.ends
    if least == most and (least + sum(one) + sum(other)) % 2 == 0:
        return (
            f"the totals add up to {least}, but a track from {square_mark(one)} to "
            f"{square_mark(other)} has an {'even' if least % 2 else 'odd'} number of squares"
        )
    if None not in puzzle.row_totals + puzzle.col_totals:
        # The track alternates between a chessboard's colours. A square is dark if just one of its
        # row and column is odd, so the odd lines count it once, and any other twice or not at all.
        dark = (least + sum(one) % 2) // 2
        if (dark + sum(filter(None, puzzle.row_totals[1::2] + puzzle.col_totals[1::2]))) % 2:
            return "no track with these totals alternates between the colours of a chessboard"
    return None


def _sum_bounds(totals: tuple[int | None, ...], length: int) -> tuple[int, int]:
    shown = sum(filter(None, totals))
    return shown, shown + length * totals.count(None)


def _span(least: int, most: int) -> str:
    return str(least) if least == most else f"between {least} and {most}"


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
count_rows = None
