"""The notations, as people save and mistype them."""

import json
import random

import pytest

import fastzip
from fastzip import InvalidInput, Stars
from fastzip.games.stars import GAME
from fastzip.model.source import Match, Source
from tests.games.stars.support import board, random_puzzle, stripes

ROWS = ["AABBB", "ACCBB", "ACDDB", "ECDDD", "EEEDD"]
PUZZLE = board(" ".join(ROWS))
NUMBERS = [list(row) for row in PUZZLE.regions]
PAYLOAD = {
    "$type": "QueensGamePuzzle",
    "gridSize": 5,
    "colorGrid": [{"colors": row, "$type": "Row"} for row in NUMBERS],
    "solution": [{"row": 0, "col": 0}],
}
DRAWING = fastzip.render(PUZZLE)
EIGHT = "\n".join(letter * 8 for letter in "ABCDEFGH")


def typed(separator, labels="ABCDE"):
    return "\n".join(separator.join(labels[n] for n in row) for row in NUMBERS)


@pytest.mark.parametrize(
    "source",
    [
        *(typed(separator) for separator in ("", " ", "\t", ",", "; ")),
        typed("", "01234"),
        typed(" ", ["10", "2", "33", "4", "5"]),
        typed(",", ["0.0", "1.0", "2.0", "3.0", "10.0"]),
        typed("", "🟥🟦🟩🟨🟪"),
        typed(" ", ["⬜\ufe0f", "⬛", "🟩", "🟨", "🟪"]),
        typed("").replace("A", "a", 1),
        "5 5 1\n" + typed(" "),
        "5x5\n\n" + typed(""),
        "5,5,1,,\n" + typed(","),
        "Queens\n" + typed(""),
        "Stars\n" + typed(" "),
        "Queens #412, 3 May\n" + typed("\t"),
        "5x5 Star Battle\n5 5\n" + typed(" "),
        ",,,,,\n" + "\n".join(f",{line}," for line in typed(",").split()),
        ROWS,
        NUMBERS,
        [list(row) for row in ROWS],
        json.dumps(NUMBERS, indent=1),
        f"grid = {NUMBERS}",
        {"size": 5, "stars": 1, "regions": ROWS},
        PAYLOAD,
        json.dumps({"included": [{"lotkaGamePuzzle": None, "queensGamePuzzle": PAYLOAD}]}),
        DRAWING,
        "My puzzle\n" + DRAWING.lower(),
    ],
)
def test_shapes_that_need_no_game(source):
    assert fastzip.parse(source) == PUZZLE


@pytest.mark.parametrize(
    ("title", "stars"),
    [
        ("8 8 2", 2),
        ("2★", 2),
        ("Star Battle, 2 stars", 2),
        ("A two-star puzzle", 2),
        ("stars: 2", 2),
        ("Two stars\n8 8", 2),
        ("8x8 Star Battle", 1),
        ("Puzzle #3 Star Battle", 1),
    ],
)
def test_the_number_of_stars_comes_from_a_header_or_title(title, stars):
    assert fastzip.parse(f"{title}\n{EIGHT}") == stripes(8, stars)


def test_a_coloured_caption_still_gives_the_stars():
    caption, grid = fastzip.render(stripes(8, 2)).split("\n", 1)
    assert fastzip.parse(f"\x1b[1m{caption}\x1b[0m\n{grid}") == stripes(8, 2)


def test_a_link_gives_columns_first_and_then_the_two_lists_of_borders():
    # Across: 01 10, padded to 01100. Down: 010, padded to 01000.
    assert fastzip.parse("https://puzz.link/p?starbattle/3/2/1/c8") == board("AAB ABB")
    assert fastzip.parse("See http://pzv.jp/p.html?starbattle/3/2/2/C8.") == board("AAB ABB", 2)
    assert fastzip.render(board("AAB ABB"), format="puzzlink").endswith("?starbattle/3/2/1/c8")


def test_written_notations_read_back():
    many = Stars(rows=6, cols=6, regions=[range(row * 6, row * 6 + 6) for row in range(6)])
    links = 0
    for puzzle in [many, stripes(32, 8), *(random_puzzle(random.Random(n)) for n in range(200))]:
        assert fastzip.parse(fastzip.render(puzzle, format="typed"), game="stars") == puzzle
        assert fastzip.parse(fastzip.render(puzzle)) == puzzle
        try:
            link = fastzip.render(puzzle, format="puzzlink")
        except InvalidInput as error:
            assert "in pieces" in error.message
        else:
            assert fastzip.parse(link) == puzzle
            links += 1
    assert 100 < links < 202


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("AABB\nAAB\nCCDD\nCCDD", "line 2: row 2 has 3 squares"),
        ("A A B B\nA ? B B\nC C D D\nC C D D", "line 2: '?' is not"),
        ("A,A,B,B\nA,,B,B\nC,C,D,D\nC,C,D,D", "line 2: r2c2 has no region"),
        ("1,NaN,2,2\n1,1,2,2\n3,3,4,4\n3,3,4,4", "line 1: '.' is not"),
        ("1,1,2,\n1,1,2,\n3,3,4,\n3,3,4,", "line 1: r1c4 has no region"),
        ("6 6 1\n" + typed(" "), "line 1: this line says 6x6, but the grid is 5x5"),
        ("5 5 0\n" + typed(" "), "stars: must be from 1"),
        ("stars: 0\n" + typed(" "), "stars: must be from 1"),
        ("starbattle/3/2/1/c", "take 2 characters, not 1"),
        ("starbattle/3/2/1/cz", "'z' is not a digit"),
        ("starbattle/3/2/1/g0", "r1c1-r1c2 lies within a region"),
        ("starbattle/33/2/1/c8", "cols: must be from 1 to 32"),
        ("starbattle/3/2/c8", "expected starbattle/COLS/ROWS/STARS/BORDERS"),
        ({**PAYLOAD, "gridSize": 6}, "colorGrid: expected 6 entries"),
        ({**PAYLOAD, "colorGrid": [{"colors": [0]}, [0]]}, "colorGrid[1]: expected an object"),
        ({"colorGrid": [{"colors": ["red"]}]}, "colorGrid[0].colors[0]: expected a whole"),
        ({"grid": ROWS, "blocked": [[0, 0]]}, "'blocked' is not understood"),
        ({"grid": ROWS, "size": 6}, "size: the grid is 5x5"),
        (DRAWING.replace("A   A", "A | A"), "borders and the labels disagree in column 2"),
        (fastzip.render(PUZZLE, [(0, 0)]), "'★' is not a region's label"),
        ("A" * 100_000, "to 32"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_not_understood_is_refused_by_name(source, words):
    with pytest.raises(InvalidInput) as error:
        fastzip.parse(source, game="stars")
    assert words in str(error.value)


@pytest.mark.parametrize(
    "text", ["1 0 0\n0 2 0\n3 0 4", "0110\n1001\n0101\n1010", "1..\n.2.\n..3", "SMMS\nMSSM"]
)
def test_other_games_grids_are_not_claimed(text):
    assert GAME.notation.recognise(Source(text)) < Match.LIKELY


def test_damaged_text_gives_a_puzzle_or_a_clear_error():
    link = fastzip.render(PUZZLE, format="puzzlink")
    texts = [DRAWING, link, "5 5 1\n" + typed(","), json.dumps(PAYLOAD), f"2★\n{EIGHT}"]
    refused = 0
    for seed in range(2000):
        chance = random.Random(seed)
        text = list(chance.choice(texts))
        for _ in range(chance.randint(1, 4)):
            text[chance.randrange(len(text))] = chance.choice(["", *'\n|+-,"09²٣ßA/[{ \t'])
        assert GAME.notation.recognise(Source("".join(text))) in Match
        try:
            assert isinstance(fastzip.parse("".join(text), game="stars"), Stars)
        except InvalidInput:
            refused += 1
    assert refused > 1000
