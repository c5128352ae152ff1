"""Logic grids (Zebra, Nosy): match the items of every category so that each clue holds."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from fastzip.games.logic.puzzle import Arrangement, Logic
from fastzip.language import later
from fastzip.model import game
from fastzip.model.making import Study


class LogicGame(game.Game[Logic, Arrangement]):
    @cached_property
    def rules(self) -> game.Rules[Logic, Arrangement]:
        from fastzip.games.logic import rules

        return rules

    @cached_property
    def counter(self) -> game.Counter[Logic, Arrangement]:
        from fastzip.games.logic import counting

        return counting

    @cached_property
    def solver(self) -> game.Solver[Logic, Arrangement]:
        from fastzip.games.logic import techniques

        return techniques

    @cached_property
    def generator(self) -> game.Generator[Logic, Arrangement, Any]:
        from fastzip.games.logic import generate

        return generate

    @cached_property
    def repairer(self) -> game.Repairer[Logic, Arrangement]:
        from fastzip.games.logic import repair

        return repair

    @cached_property
    def notation(self) -> game.Notation[Logic]:
        from fastzip.games.logic import notation

        return notation

    @cached_property
    def drawing(self) -> game.Drawing[Logic, Arrangement]:
        from fastzip.games.logic import picture

        return picture

    @cached_property
    def tasks(self) -> game.Tasks[Logic, Arrangement]:
        from fastzip.games.logic import task

        return task

    def translated(self, example: Logic) -> Logic:
        from fastzip.games.logic.theme import translated

        return translated(example)

    def studies(self) -> Sequence[Study]:
        return ()


GAME = LogicGame(Logic, later("Logic grid"))
