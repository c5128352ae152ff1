"""Takuzu, also known as Tango, Binairo and Twill."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from fastzip.games.takuzu.puzzle import Rows, Takuzu
from fastzip.language import later
from fastzip.model import game
from fastzip.model.making import Study


class TakuzuGame(game.Game[Takuzu, Rows]):
    @cached_property
    def rules(self) -> game.Rules[Takuzu, Rows]:
        from fastzip.games.takuzu import rules

        return rules

    @cached_property
    def counter(self) -> game.Counter[Takuzu, Rows]:
        from fastzip.games.takuzu import counting

        return counting

    @cached_property
    def solver(self) -> game.Solver[Takuzu, Rows]:
        from fastzip.games.takuzu import techniques

        return techniques

    @cached_property
    def generator(self) -> game.Generator[Takuzu, Rows, Any]:
        from fastzip.games.takuzu import generate

        return generate

    @cached_property
    def repairer(self) -> game.Repairer[Takuzu, Rows]:
        from fastzip.games.takuzu import repair

        return repair

    @cached_property
    def notation(self) -> game.Notation[Takuzu]:
        from fastzip.games.takuzu import notation

        return notation

    @cached_property
    def drawing(self) -> game.Drawing[Takuzu, Rows]:
        from fastzip.games.takuzu import picture

        return picture

    @cached_property
    def tasks(self) -> game.Tasks[Takuzu, Rows]:
        from fastzip.games.takuzu import task

        return task

    def studies(self) -> Sequence[Study]:
        return ()


GAME = TakuzuGame(Takuzu, later("Takuzu"))
