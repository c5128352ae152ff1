"""Logic grid, and its recipes and graders by version."""

from fastzip.games.logic.explain import outline, walk
from fastzip.games.logic.generate import generate
from fastzip.games.logic.puzzle import Logic
from fastzip.games.logic.techniques import rate
from fastzip.model.game import Game
from fastzip.model.versions import Grader, Recipe

GAME = Game(
    Logic,
    "Logic grid",
    recipes={1: Recipe(generate, grader=1)},
    graders={1: Grader(rate, walk, outline)},
)
