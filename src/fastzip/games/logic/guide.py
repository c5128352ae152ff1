"""What is true of every puzzle of the game, for the how-to page and the API's page."""

from fastzip.games.logic import rules

RULES = rules.RULES
MARKS = (
    "A mark is a pair of items: a2-c1 is the second item of the first category with the first "
    "item of the third. True is a tick, and false a cross. To finish, tick each match of the "
    "first category's items."
)
