"""Takuzu, and its recipes and graders by version."""

from fastzip.games.takuzu.generate import generate
from fastzip.games.takuzu.puzzle import Takuzu
from fastzip.games.takuzu.techniques import outline, rate, walk
from fastzip.model.game import Game
from fastzip.model.versions import Grader, Recipe

GAME = Game(
    Takuzu,
    "Takuzu",
    recipes={1: Recipe(generate, grader=1)},
    graders={1: Grader(rate, walk, outline)},
)
