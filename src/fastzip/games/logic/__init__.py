"""Logic grids (Zebra, Nosy): match the items of every category so that each clue holds."""

from typing import TYPE_CHECKING

from fastzip.games.logic.puzzle import Arrangement, Logic
from fastzip.language import later
from fastzip.model.game import Game


def _translated(example: Logic) -> Logic:
    from fastzip.games.logic.theme import translated

    return translated(example)


GAME: Game[Logic, Arrangement] = Game(Logic, later("Logic grid"), translated=_translated)

if TYPE_CHECKING:
    from . import counting, generate, notation, picture, repair, rules, task, techniques

    GAME.declare(rules, counting, techniques, generate, repair, notation, picture, task)
