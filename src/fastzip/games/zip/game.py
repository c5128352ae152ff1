"""Zip, and its recipes and graders by version."""

from fastzip.games.zip.generate import generate
from fastzip.games.zip.puzzle import Zip
from fastzip.games.zip.techniques import outline, rate, walk
from fastzip.model.game import Game
from fastzip.model.versions import Grader, Recipe

GAME = Game(
    Zip, "Zip", recipes={1: Recipe(generate, grader=1)}, graders={1: Grader(rate, walk, outline)}
)
