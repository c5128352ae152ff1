"""The clues that can be taken away."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from fastzip.games.tracks.puzzle import Piece, Tracks


def removable(puzzle: Tracks) -> Sequence[Piece]:
    return puzzle.pieces


def without(puzzle: Tracks, clues: Collection[Any]) -> Tracks:
    return puzzle.with_pieces(set(puzzle.pieces).difference(clues))


def claims_minimal(level: str | None, options: Mapping[str, Any]) -> bool:
    return level is None and not options.get("tatham_ends")
