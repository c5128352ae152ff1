"""Train Tracks, and its recipes and graders by version."""

from fastzip.games.tracks.generate import generate
from fastzip.games.tracks.puzzle import Tracks
from fastzip.games.tracks.techniques import outline, rate, walk
from fastzip.model.game import Game
from fastzip.model.versions import Grader, Recipe

GAME = Game(
    Tracks,
    "Train Tracks",
    recipes={1: Recipe(generate, grader=1)},
    graders={1: Grader(rate, walk, outline)},
)
