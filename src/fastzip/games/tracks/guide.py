"""What is true of every puzzle of the game, for the how-to page and the API's page."""

RULES = (
    "Lay one railway track from A to B, through the sides of the squares.",
    "The track never branches or crosses itself, and there are no separate loops.",
    "Each number says how many squares of its row or column hold track.",
    "A row or column without a number may hold any amount of track.",
    "Any pieces already laid are part of the track.",
)
MARKS = (
    "A link such as r1c1-r1c2 is true where the track joins those squares. A square such as "
    "r1c1 is true if it holds track, and false if it is empty. To finish, set every link of the "
    "track to true; the squares are optional notes."
)
