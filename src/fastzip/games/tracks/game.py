"""Train Tracks, behind the interface that every game has."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from fastzip._native.rng import Random
from fastzip.budget import Budget
from fastzip.drawing.shapes import Picture
from fastzip.games.base import Game
from fastzip.games.marks import Marks
from fastzip.games.parts import Controls, Made, Rating, Walk
from fastzip.games.source import Match, Source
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
from fastzip.results import Violation


class TracksGame(Game[Tracks, Track, Options]):
    name = "tracks"
    title = "Train Tracks"
    puzzle_type = Tracks
    options_type = Options
    techniques = techniques.CATALOGUE
    columns = arrays.COLUMNS
    writers = {"tatham": tatham.write, "typed": notation.write_typed}  # noqa: RUF012
    studies = (GIVENS,)

    def fields(self, puzzle: Tracks) -> dict[str, Any]:
        fields = super().fields(puzzle)
        fields["ends"] = [{"at": at, "side": side} for at, side in puzzle.ends]
        if puzzle.pieces:
            fields["pieces"] = [{"at": at, "sides": sides} for at, sides in puzzle.pieces]
        return fields

    def read_answer(self, puzzle: Tracks, data: object, field: str) -> Track:
        return rules.read_track(puzzle, data, field)

    def canonical(self, puzzle: Tracks) -> bytes:
        return _deduce.orient(puzzle.plan)[1]

    def canonical_answer(self, puzzle: Tracks, answer: Track) -> bytes:
        route = (beside(*puzzle.ends[0]), *answer, beside(*puzzle.ends[1]))
        return min(
            bytes([*turn.shape, *(part + 1 for square in way for part in turn.square(square))])
            for turn in symmetries(puzzle.rows, puzzle.cols)
            for way in (route, route[::-1])
        )

    def arrays(self, puzzle: Tracks, answer: Track | None) -> Mapping[str, Any]:
        return arrays.arrays(puzzle, answer)

    def marks(self, puzzle: Tracks) -> Sequence[str]:
        return rules.board_marks(puzzle.rows, puzzle.cols)

    def given_marks(self, puzzle: Tracks) -> Marks:
        return rules.given_marks(puzzle)

    def attempt_marks(self, puzzle: Tracks, attempt: Track) -> Marks:
        return rules.track_marks(attempt)

    def goal(self, puzzle: Tracks, answer: Track) -> Marks:
        marks = rules.track_marks(answer)
        return {mark: True for mark in marks if "-" in mark} or marks

    def broken_moves(self, puzzle: Tracks, attempt: Track) -> list[Violation]:
        return rules.broken_moves(puzzle, attempt)

    def violations(self, puzzle: Tracks, marks: Marks) -> list[Violation]:
        return rules.violations(puzzle, marks)

    def rules(self, puzzle: Tracks) -> Sequence[str]:
        return rules.sentences(puzzle)

    def count(self, puzzle: Tracks, limit: int | None, budget: Budget) -> int:
        return counting.count(puzzle, limit, budget)

    def answers(self, puzzle: Tracks, limit: int, budget: Budget) -> list[Track]:
        return counting.answers(puzzle, limit, budget)

    def why_impossible(self, puzzle: Tracks) -> str | None:
        return rules.why_impossible(puzzle)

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

    def repair(
        self, puzzle: Tracks, keep: Track, random: Random, budget: Budget
    ) -> tuple[Tracks, list[str]]:
        return repair(puzzle, keep, random, budget)

    def recognise(self, source: Source) -> Match:
        return notation.recognise(source)

    def read(self, source: Source) -> Tracks:
        return notation.read(source)

    def text(self, puzzle: Tracks, marks: Marks) -> str:
        return notation.draw(puzzle, marks)

    def picture(self, puzzle: Tracks, marks: Marks) -> Picture:
        return picture.picture(puzzle, marks)

    def controls(self, puzzle: Tracks) -> Controls:
        return picture.controls(puzzle)

    def describe(self, mark: str, value: bool, puzzle: Tracks) -> str:
        return wording.describe(mark, value)

    def size(self, puzzle: Tracks) -> tuple[int, int]:
        return puzzle.rows, puzzle.cols


GAME = TracksGame()
