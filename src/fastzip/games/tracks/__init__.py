"""Train Tracks: one track joins two ends, and each line holds its total of track squares."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fastzip.games.tracks.puzzle import Track, Tracks
from fastzip.language import later
from fastzip.model.game import Game
from fastzip.model.making import Study


def _studies() -> Sequence[Study]:
    from fastzip.games.tracks.studies import STUDIES

    return STUDIES


GAME: Game[Tracks, Track] = Game(Tracks, later("Train Tracks"), studies=_studies)

if TYPE_CHECKING:
    from . import counting, generate, notation, picture, repair, rules, task, techniques

    GAME.declare(rules, counting, techniques, generate, repair, notation, picture, task)
