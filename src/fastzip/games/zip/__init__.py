"""Zip: one trail through every square and, in order, every number."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.language import later
from fastzip.model import game
from fastzip.model.making import Study


class ZipGame(game.Game[Zip, Trail]):
    @cached_property
    def rules(self) -> game.Rules[Zip, Trail]:
        from fastzip.games.zip import rules

        return rules

    @cached_property
    def counter(self) -> game.Counter[Zip, Trail]:
        from fastzip.games.zip import counting

        return counting

    @cached_property
    def solver(self) -> game.Solver[Zip, Trail]:
        from fastzip.games.zip import techniques

        return techniques

    @cached_property
    def generator(self) -> game.Generator[Zip, Trail, Any]:
        from fastzip.games.zip import generate

        return generate

    @cached_property
    def repairer(self) -> game.Repairer[Zip, Trail]:
        from fastzip.games.zip import repair

        return repair

    @cached_property
    def notation(self) -> game.Notation[Zip]:
        from fastzip.games.zip import notation

        return notation

    @cached_property
    def drawing(self) -> game.Drawing[Zip, Trail]:
        from fastzip.games.zip import picture

        return picture

    @cached_property
    def tasks(self) -> game.Tasks[Zip, Trail]:
        from fastzip.games.zip import task

        return task

    def studies(self) -> Sequence[Study]:
        from fastzip.games.zip.studies import STUDIES

        return STUDIES


GAME = ZipGame(Zip, later("Zip"))
