"""Train Tracks: one track joins two ends, and each line holds its total of track squares."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from fastzip.games.tracks.puzzle import Track, Tracks
from fastzip.language import later
from fastzip.model import game
from fastzip.model.making import Study


class TracksGame(game.Game[Tracks, Track]):
    @cached_property
    def rules(self) -> game.Rules[Tracks, Track]:
        from fastzip.games.tracks import rules

        return rules

    @cached_property
    def counter(self) -> game.Counter[Tracks, Track]:
        from fastzip.games.tracks import counting

        return counting

    @cached_property
    def solver(self) -> game.Solver[Tracks, Track]:
        from fastzip.games.tracks import techniques

        return techniques

    @cached_property
    def generator(self) -> game.Generator[Tracks, Track, Any]:
        from fastzip.games.tracks import generate

        return generate

    @cached_property
    def repairer(self) -> game.Repairer[Tracks, Track]:
        from fastzip.games.tracks import repair

        return repair

    @cached_property
    def notation(self) -> game.Notation[Tracks]:
        from fastzip.games.tracks import notation

        return notation

    @cached_property
    def drawing(self) -> game.Drawing[Tracks, Track]:
        from fastzip.games.tracks import picture

        return picture

    @cached_property
    def tasks(self) -> game.Tasks[Tracks, Track]:
        from fastzip.games.tracks import task

        return task

    def studies(self) -> Sequence[Study]:
        from fastzip.games.tracks.studies import STUDIES

        return STUDIES


GAME = TracksGame(Tracks, later("Train Tracks"))
