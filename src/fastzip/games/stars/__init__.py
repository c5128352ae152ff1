"""Stars, also known as Queens, Star Battle and Sown."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.language import later
from fastzip.model import game
from fastzip.model.making import Study


class StarsGame(game.Game[Stars, Answer]):
    @cached_property
    def rules(self) -> game.Rules[Stars, Answer]:
        from fastzip.games.stars import rules

        return rules

    @cached_property
    def counter(self) -> game.Counter[Stars, Answer]:
        from fastzip.games.stars import counting

        return counting

    @cached_property
    def solver(self) -> game.Solver[Stars, Answer]:
        from fastzip.games.stars import techniques

        return techniques

    @cached_property
    def generator(self) -> game.Generator[Stars, Answer, Any]:
        from fastzip.games.stars import generate

        return generate

    @cached_property
    def repairer(self) -> game.Repairer[Stars, Answer]:
        from fastzip.games.stars import repair

        return repair

    @cached_property
    def notation(self) -> game.Notation[Stars]:
        from fastzip.games.stars import notation

        return notation

    @cached_property
    def drawing(self) -> game.Drawing[Stars, Answer]:
        from fastzip.games.stars import picture

        return picture

    @cached_property
    def tasks(self) -> game.Tasks[Stars, Answer]:
        from fastzip.games.stars import task

        return task

    def studies(self) -> Sequence[Study]:
        return ()


GAME = StarsGame(Stars, later("Stars"))
