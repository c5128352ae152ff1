"""Making puzzles: the kernel drafts one, and the grader and the counter confirm it."""

from __future__ import annotations

from fastzip._native.rng import Random
from fastzip.errors import GenerationFailed
from fastzip.games.tracks.counting import count
from fastzip.games.tracks.kernel import generate as kernel
from fastzip.games.tracks.options import Options, least_length
from fastzip.games.tracks.puzzle import SIDE_SETS, SIDES, End, Piece, Track, Tracks
from fastzip.games.tracks.techniques import rate, what_if_caps
from fastzip.model.budget import Budget
from fastzip.model.versions import Generated
from fastzip.results import LEVELS

# Attempts are bounded by the squares that they cover, so a large request fails as promptly.
_SQUARES_TRIED = 2_000_000
_MOST_ATTEMPTS = 50_000


def generate(
    options: Options, level: str | None, random: Random, budget: Budget
) -> Generated[Tracks, Track]:
    rows, cols = options.size
    least = least_length(rows * cols, options.coverage)
    rank = None if level is None else LEVELS.index(level)
    caps = what_if_caps(rows, cols)
    attempts = min(_MOST_ATTEMPTS, _SQUARES_TRIED // (rows * cols))
    while draft := kernel.generate(
        rows, cols, least, options.tatham_ends, rank, caps, attempts, random, budget
    ):
        attempts, plan, track, (first, second), pieces = draft
        puzzle = Tracks._trusted(
            rows=rows,
            cols=cols,
            row_totals=tuple(plan[2 : 2 + rows]),
            col_totals=tuple(plan[2 + rows : 2 + rows + cols]),
            ends=(End(track[0], SIDES[first]), End(track[-1], SIDES[second])),
            pieces=tuple([Piece(at, SIDE_SETS[sides]) for at, sides in sorted(pieces)]),
            plan=plan,
        )
        # The draft was not in the grader's orientation, which can change a what-if's length.
        rating = None if level is None else rate(puzzle, budget)
        if (rating and rating.level) == level and count(puzzle, 2, budget) == 1:
            return Generated(puzzle, track, rating)
    wanted = f"{rows}x{cols} {level + ' ' if level else ''}Train Tracks puzzle"
    raise GenerationFailed(
        f"found no {wanted} with a coverage of {options.coverage:g}; "
        "try another size, level or coverage"
    )
