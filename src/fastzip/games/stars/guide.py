"""What is true of every puzzle of the game, for the how-to page and the API's page."""

RULES = (
    "Every row, column and region holds the same number of stars.",
    "That number is one, unless the puzzle says otherwise.",
    "No two stars may touch, not even diagonally.",
)
MARKS = (
    "A mark is a square, such as r1c2: true for a star, and false for a cross. To finish, set "
    "every star; crosses are optional notes."
)
