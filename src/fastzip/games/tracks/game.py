"""Train Tracks, behind the interface that every game has."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.games.base import Game
from fastzip.games.marks import Marks
from fastzip.games.parts import Made, Rating, Walk
from fastzip.games.symmetry import symmetries
from fastzip.games.tracks import (
    _deduce,
    arrays,
    counting,
    notation,
    picture,
    rules,
    tatham,
    techniques,
    wording,
)
from fastzip.games.tracks.generate import generate
from fastzip.games.tracks.options import Options, settle
from fastzip.games.tracks.puzzle import Piece, Track, Tracks, beside
from fastzip.games.tracks.repair import repair
from fastzip.games.tracks.studies import GIVENS


class TracksGame(Game[Tracks, Track, Options]):
    name = "tracks"
    title = "Train Tracks"
    puzzle_type = Tracks
    options_type = Options
    techniques = techniques.CATALOGUE
    columns = arrays.COLUMNS
    writers = {"tatham": tatham.write, "typed": notation.write_typed}  # noqa: RUF012
    studies = (GIVENS,)

    read_answer = staticmethod(rules.read_track)
    given_marks = staticmethod(rules.given_marks)
    broken_moves = staticmethod(rules.broken_moves)
    violations = staticmethod(rules.violations)
    count = staticmethod(counting.count)
    answers = staticmethod(counting.answers)
    why_impossible = staticmethod(rules.why_impossible)
    rules = staticmethod(rules.sentences)
    repair = staticmethod(repair)
    recognise = staticmethod(notation.recognise)
    read = staticmethod(notation.read)
    text = staticmethod(notation.draw)
    controls = staticmethod(picture.controls)
    picture = staticmethod(picture.picture)
    arrays = staticmethod(arrays.arrays)

    def fields(self, puzzle: Tracks) -> dict[str, Any]:
        fields = super().fields(puzzle)
        fields["ends"] = [{"at": at, "side": side} for at, side in puzzle.ends]
        if puzzle.pieces:
            fields["pieces"] = [{"at": at, "sides": sides} for at, sides in puzzle.pieces]
        return fields

    def canonical(self, puzzle: Tracks) -> bytes:
        return _deduce.orient(puzzle.plan)[1]

    def canonical_answer(self, puzzle: Tracks, answer: Track) -> bytes:
        route = (beside(*puzzle.ends[0]), *answer, beside(*puzzle.ends[1]))
        return min(
            bytes([*turn.shape, *(part + 1 for square in way for part in turn.square(square))])
            for turn in symmetries(puzzle.rows, puzzle.cols)
            for way in (route, route[::-1])
        )

    def marks(self, puzzle: Tracks) -> Sequence[str]:
        return rules.board_marks(puzzle.rows, puzzle.cols)

    def attempt_marks(self, puzzle: Tracks, attempt: Track) -> Marks:
        return rules.track_marks(attempt)

    def goal(self, puzzle: Tracks, answer: Track) -> Marks:
        marks = rules.track_marks(answer)
        return {mark: True for mark in marks if "-" in mark} or marks

    def rate(self, puzzle: Tracks, version: int, budget: Budget) -> Rating | None:
        return techniques.rate(puzzle, budget)

    def walk(
        self,
        puzzle: Tracks,
        level: str,
        known: Marks,
        limit: int | None,
        version: int,
        budget: Budget,
    ) -> Walk:
        return techniques.walk(puzzle, level, known, limit, budget)

    def settle(self, options: Options, level: str | None) -> Options:
        return settle(options)

    def generate(
        self, options: Options, level: str | None, recipe: int, random: Random, budget: Budget
    ) -> Made[Tracks, Track]:
        return generate(options, level, random, budget)

    def removable(self, puzzle: Tracks) -> Sequence[Piece]:
        return puzzle.pieces

    def without(self, puzzle: Tracks, clues: Collection[Any]) -> Tracks:
        return puzzle.with_pieces(set(puzzle.pieces).difference(clues))

    def claims_minimal(self, level: str | None, options: Mapping[str, Any]) -> bool:
        return level is None and not options.get("tatham_ends")

    def describe(self, mark: str, value: bool, puzzle: Tracks) -> str:
        return wording.describe(mark, value)

    def size(self, puzzle: Tracks) -> tuple[int, int]:
        return puzzle.rows, puzzle.cols


GAME = TracksGame()
