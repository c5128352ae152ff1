"""What is true of every puzzle of the game, for the how-to page and the API's page."""

RULES = (
    "Fill every square with a 0 or a 1.",
    "Each row and each column holds as many 0s as 1s.",
    "No three squares in a row, across or down, are alike.",
    "Squares joined by a tie (=) are the same, and those joined by a cross (×) are different.",
    "Some puzzles also forbid two equal rows or columns. Those say so beside the board.",
)
MARKS = (
    "A mark is a square, such as r1c2: true for a 1, and false for a 0. To finish, set every "
    "square that is not given."
)
OFFERED_SYMBOLS = {"suns": "Suns and moons", "tiles": "0s and 1s"}
