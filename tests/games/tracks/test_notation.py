"""Tatham IDs and typed boards."""

import random

import pytest

import fastzip
from fastzip import InvalidInput, Tracks
from tests.games.tracks.support import large_puzzle, random_puzzle

ID = "4x4:d6i9a,2,1,S4,4,4,S3,2,2"
PUZZLE = Tracks(
    rows=4,
    cols=4,
    row_totals=[4, 3, 2, 2],
    col_totals=[2, 1, 4, 4],
    ends=[((1, 0), "W"), ((3, 2), "S")],
    pieces=[((1, 0), "NW"), ((3, 2), "ES")],
)
PLAIN = "  2 1 4 4\n4 . . . .\n3 ┘ . . .\n2 . . . .\n2 . . ┌ ."
FRAMED = """\
    2 1 4 4
  + - - - - +
4 | . . . . |
3 A ┘ . . . |
2 | . . . . |
2 | . . ┌ . |
  + - - B - +"""


def changed(**fields):
    return Tracks(**PUZZLE.__getstate__() | fields)


def test_an_id_is_read_and_written():
    assert fastzip.parse(ID) == PUZZLE
    assert fastzip.render(PUZZLE, format="tatham") == ID
    (answer,) = fastzip.solve(PUZZLE).answers
    assert [4 * row + col for row, col in answer] == [4, 0, 1, 2, 3, 7, 6, 10, 11, 15, 14]


def test_an_id_gives_the_width_first_and_skips_long_runs():
    text = "9x5:5zpAa," + ",".join(["1"] * 7 + ["S5", "0", "S8"] + ["1"] * 4)
    puzzle = fastzip.parse(text)
    assert (puzzle.rows, puzzle.cols, puzzle.pieces[1].at) == (5, 9, (4, 7))
    assert fastzip.render(puzzle, format="tatham") == text


@pytest.mark.parametrize(
    "text",
    [
        ID.replace(":", "dho:"),
        f"Tuesday's puzzle\n\n  {ID}\n",
        "https://example.org/tracks.html#" + ID.replace(",", "%2C"),
        PLAIN,
        FRAMED,
        FRAMED.lower(),
        FRAMED.replace("- ", "-").replace(". ", "."),
        f"Train Tracks 12\n\n{PLAIN}",
        "2 1 4 4\n. . . . 4\n┛ . . . 3\n. . . . 2\n. . ╭ . 2",
        "2144\n....4\n┘...3\n....2\n..┌.2",
        "2 1 4 4\n. . . . 4\nA ┘ . . . 3\n. . . . 2\n. . ┌ . 2\n    B",
        ",2,1,4,4\n4,,,,\n3,┘,,,\n2,,,,\n2,,,┌,",
        ",2.0,1,4,4,\n4.0,,,,,\n3,┘,,,,\n2,,,,,\n2,,,┌,,",
        "2\t1\t4\t4\t\n\t\t\t\t4\n┘\t\t\t\t3\n\t\t\t\t2\n\t\t┌\t\t2",
        [[2, 1, 4, 4], [4, *"...."], [3, *"┘..."], [2, *"...."], [2, *"..┌."]],
    ],
)
def test_shapes_of_one_puzzle(text):
    assert fastzip.parse(text) == PUZZLE


def test_a_spreadsheet_marks_its_ends_in_the_margin():
    text = ";;2;1;4;4;\n4;;;;;;\n3;A;;;;;\n2;;;;;;\n2;;;;;;\n;;;;B;;"
    assert fastzip.parse(text) == changed(pieces=())


def test_drawings():
    assert fastzip.render(PUZZLE) == FRAMED
    assert fastzip.render(PUZZLE, format="typed") == PLAIN
    marks = {"r1c1-r1c2": True, "r1c4": True, "r2c2": False}
    assert fastzip.render(PUZZLE, marks).split("\n")[2:4] == ["4 | ┌─╴ . ? |", "3 A─┘ x . . |"]


def test_the_typed_form_reads_back():
    for seed in range(600):
        puzzle = (random_puzzle if seed % 10 else large_puzzle)(random.Random(seed))
        assert fastzip.parse(fastzip.render(puzzle, format="typed")) == puzzle


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("8x8dh#12345", "random seed", 1),
        (ID.replace("d6", "c6"), "15 squares", 1),
        (ID.replace("6", "7"), "'7' is neither", 1),
        (ID[:-2], "expected 8 totals", 1),
        (ID.replace("S3", "3"), "must have an S", 1),
        (ID.replace("S3", "T3"), "'T3' is not a total", 1),
        (ID.replace("4x4", "40x4"), "from 1 to 32", 1),
        (PLAIN.replace("3 ┘ .", "3 ┘"), "3 squares", 3),
        (PLAIN.replace("3 ┘", "┘"), "one total", 3),
        (PLAIN.replace("4 . . . .", ". . . ."), "no total", 2),
        (PLAIN.replace("┘ .", "┘ ┼"), "'┼'", 3),
        (PLAIN.replace("┘ .", "┘ -"), "'-' is not a piece", 3),
        (PLAIN.replace("┌", "."), "found 1", None),
        (PLAIN.replace("4 . .", "4 . │"), "found 3", None),
        (PLAIN.replace("┌", ".") + "\n      B", "cannot tell the columns", 6),
        (FRAMED.replace("B", "A"), "only one end", None),
    ],
)
def test_slips_are_named(text, cause, line):
    with pytest.raises(InvalidInput, match=cause) as caught:
        fastzip.parse(text, game="tracks")
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"ends": [((1, 0), "W"), ((2, 0), "W")], "pieces": ()}, "ends are not on the left"),
        ({"row_totals": [4, None, 2, 2]}, "hidden"),
        ({"pieces": PUZZLE.pieces[:1]}, "pieces at its ends"),
    ],
)
def test_an_id_refuses_what_it_cannot_express(fields, cause):
    with pytest.raises(InvalidInput, match=cause):
        fastzip.render(changed(**fields), format="tatham")


def test_mangled_text_is_read_or_refused():
    chance = random.Random(1)
    refused = 0
    for _ in range(3000):
        text = list(chance.choice([ID, PLAIN, FRAMED]))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text))
            text[at : at + chance.randrange(4)] = chance.choice(["", *"09?.AB|+-┘│,;\t\n Sz٣"])
        try:
            assert isinstance(fastzip.parse("".join(text), game="tracks"), Tracks)
        except InvalidInput:
            refused += 1
    assert 1000 < refused < 3000
