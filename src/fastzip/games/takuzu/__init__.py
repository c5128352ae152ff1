"""Takuzu, also known as Tango, Binairo and Twill."""

from typing import TYPE_CHECKING

from fastzip.games.takuzu.puzzle import Rows, Takuzu
from fastzip.language import later
from fastzip.model.game import Game

GAME: Game[Takuzu, Rows] = Game(Takuzu, later("Takuzu"))

if TYPE_CHECKING:
    from . import counting, generate, notation, picture, repair, rules, task, techniques

    GAME.declare(rules, counting, techniques, generate, repair, notation, picture, task)
