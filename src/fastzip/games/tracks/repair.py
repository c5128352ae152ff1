"""Making an ambiguous puzzle unique by giving more pieces, and harder by hiding totals."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from fastzip.games.tracks.kernel import deduce
from fastzip.games.tracks.puzzle import SIDE_BITS, Piece, Track, Tracks, pieces_along
from fastzip.games.tracks.techniques import TECHNIQUES, what_if_caps
from fastzip.language import later, say
from fastzip.model.budget import Budget
from fastzip.model.marks import square_mark
from fastzip.results import LEVELS
from fastzip.solving.repairs import Clues, thinned


class _Total(NamedTuple):
    line: int  # among the rows and then the columns
    total: int


Clue = Piece | _Total

ADDABLE: Sequence[str] = ("pieces",)
_RANKS = {technique.name: LEVELS.index(technique.level) for technique in TECHNIQUES}
_ADDED = {
    "NE": later("Added a piece on {square} that joins its top and right sides."),
    "NS": later("Added a piece on {square} that joins its top and bottom sides."),
    "NW": later("Added a piece on {square} that joins its top and left sides."),
    "ES": later("Added a piece on {square} that joins its right and bottom sides."),
    "EW": later("Added a piece on {square} that joins its right and left sides."),
    "SW": later("Added a piece on {square} that joins its bottom and left sides."),
}


def _own(puzzle: Tracks) -> list[Clue]:
    totals = enumerate(puzzle.row_totals + puzzle.col_totals)
    return [*puzzle.pieces, *(_Total(line, n) for line, n in totals if n is not None)]


def _with_only(puzzle: Tracks, keep: Track, clues: Sequence[Clue]) -> Tracks:
    totals: list[int | None] = [None] * (puzzle.rows + puzzle.cols)
    pieces = []
    for clue in clues:
        if isinstance(clue, Piece):
            pieces.append(clue)
        else:
            totals[clue.line] = clue.total
    rows, cols = tuple(totals[: puzzle.rows]), tuple(totals[puzzle.rows :])
    return puzzle._with(row_totals=rows, col_totals=cols, pieces=tuple(sorted(pieces)))


def _thin(
    puzzle: Tracks, keep: Track, loose: list[Clue], hardest: int, budget: Budget
) -> tuple[list[Clue], int]:
    def rank(clues: list[Clue]) -> int:
        budget.check()
        plan = bytearray(puzzle.plan)
        for clue in clues:
            if isinstance(clue, _Total):
                plan[2 + clue.line] = clue.total
            else:
                row, col = clue.at
                plan[(row - puzzle.rows) * puzzle.cols + col] |= SIDE_BITS[clue.sides]
        uses = deduce.rate(bytes(plan), caps, budget)
        return len(LEVELS) if uses is None else max(map(_RANKS.__getitem__, uses), default=0)

    caps = what_if_caps(*puzzle.size) | ({} if LEVELS[hardest] == "expert" else {"what_ifs": 0})
    return thinned(loose, rank, hardest)


def _sentence(puzzle: Tracks, clue: Clue, is_added: bool) -> str:
    if isinstance(clue, _Total):
        if clue.line < puzzle.rows:
            return say("Hid the total of row {row}.", row=clue.line + 1)
        return say("Hid the total of column {column}.", column=clue.line - puzzle.rows + 1)
    if not is_added:
        return say("Removed the piece on {square}.", square=square_mark(clue.at))
    return say(_ADDED[clue.sides], square=square_mark(clue.at))


repair = Clues[Tracks, Track, Clue](
    own=_own,
    true_of=lambda puzzle, keep, kind: pieces_along(puzzle, keep),
    with_only=_with_only,
    sentence=_sentence,
    thin=_thin,
    # The totals alone often make a track easy, and then no change of pieces can help.
    is_basic=lambda clue: isinstance(clue, _Total),
).repair
