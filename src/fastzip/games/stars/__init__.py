"""Stars, also known as Queens, Star Battle and Sown."""

from typing import TYPE_CHECKING

from fastzip.games.stars.puzzle import Answer, Stars
from fastzip.language import later
from fastzip.model.game import Game

GAME: Game[Stars, Answer] = Game(Stars, later("Stars"))

if TYPE_CHECKING:
    from . import counting, generate, notation, picture, repair, rules, task, techniques

    GAME.declare(rules, counting, techniques, generate, repair, notation, picture, task)
