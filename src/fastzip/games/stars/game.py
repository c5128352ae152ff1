"""Stars, and its recipes and graders by version."""

from fastzip.games.stars.generate import generate
from fastzip.games.stars.puzzle import Stars
from fastzip.games.stars.techniques import outline, rate, walk
from fastzip.model.game import Game
from fastzip.model.versions import Grader, Recipe

GAME = Game(
    Stars,
    "Stars",
    recipes={1: Recipe(generate, grader=1)},
    graders={1: Grader(rate, walk, outline)},
)
