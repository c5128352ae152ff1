"""What is true of every puzzle of the game, for the how-to page and the API's page."""

RULES = (
    "Draw one trail that fills every square, moving up, down, left or right.",
    "Start on 1, pass through the numbers in order and finish on the biggest number.",
    "Where there are thick walls, the trail cannot cross them. It skips any hatched squares.",
    "Some puzzles have signs: the trail goes straight through a plus, and turns on a diamond.",
)
MARKS = (
    "A mark is a link between neighbouring squares, such as r1c1-r1c2, and is true where the "
    "trail joins them. To finish, set every link of the trail to true."
)
