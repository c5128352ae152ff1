"""Zip: one trail through every square and, in order, every number."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.language import later
from fastzip.model.game import Game
from fastzip.model.making import Study


def _studies() -> Sequence[Study]:
    from fastzip.games.zip.studies import STUDIES

    return STUDIES


GAME: Game[Zip, Trail] = Game(Zip, later("Zip"), studies=_studies)

if TYPE_CHECKING:
    from . import counting, generate, notation, picture, repair, rules, task, techniques

    GAME.declare(rules, counting, techniques, generate, repair, notation, picture, task)
