"""One form for a puzzle however it is turned or relabelled. Its bytes never change."""

from __future__ import annotations

from fastzip.games.tracks.kernel import deduce
from fastzip.games.tracks.puzzle import Track, Tracks, beside
from fastzip.model.symmetry import symmetries


def canonical(puzzle: Tracks) -> bytes:
    return deduce.canonical(puzzle.plan)[1]


def canonical_answer(puzzle: Tracks, answer: Track) -> bytes:
    route = (beside(*puzzle.ends[0]), *answer, beside(*puzzle.ends[1]))
    return min(
        bytes([*turn.shape, *(part + 1 for square in way for part in turn.square(square))])
        for turn in symmetries(puzzle.rows, puzzle.cols)
        for way in (route, route[::-1])
    )
