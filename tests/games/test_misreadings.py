"""Typed boards that would be misread are refused, and their plain neighbours are not."""

import pytest

import fastzip

TAKUZU = "1 . . 0\n. . 0 .\n. 0 . .\n1 . . 1\n"
SIGNED = "1 .=. 0\nx\n. . 0 .\n. 0 . .\n1 . . 1\n"
STARS = "A A B B\nA C C B\nA C D D\nC C D D\n"
EIGHT = "\n".join(letter * 8 for letter in "ABCDEFGH")
ZIP = "1,,,\n,,3,\n,4,,\n,,,2\n"
TRACKS = "  2 1 4 4\n4 . . . .\n3 ┘ . . .\n2 . . . .\n2 . . ┌ .\n"
FRAMED = fastzip.render(fastzip.parse(SIGNED)) + "\n"
SHEET = TAKUZU.replace(" ", ",").replace(".", "")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{TAKUZU}\n{TAKUZU}", "line 6: this looks like 2 boards of 4x4"),
        (f"{SIGNED}\n{SIGNED}\n\n{SIGNED}", "3 boards of 4x4"),
        (FRAMED * 2, "2 boards of 4x4"),
        (f"{STARS}\n{STARS}", "2 boards of 4x4"),
        (f"My zip,,,\n,,,\n{ZIP}", "line 2: an empty row at the edge makes this board 5x4"),
        (ZIP.replace("\n", ",\n"), "an empty column at the edge makes this board 4x5"),
        (f"Binairo,,,\n,,,\n{SHEET},,,\n", "an empty row at the edge makes this board 6x4"),
        ("Walls: r1c1-r1c2\n1 . .\n3 . 2", "line 1: 'Walls: r1c1-r1c2' seems to give clues"),
        (f"Ties: first two\n{TAKUZU}", "seems to give clues"),
        (f"Track on r1c1\n{TRACKS}", "seems to give clues"),
        (f"Binairo, no duplicate rows\n{TAKUZU}", "write 'distinct_lines: true'"),
        (f"Rows must be unique\n{TAKUZU}", "write 'distinct_lines: true'"),
        (f"6x6\n{TAKUZU}", "line 1: this line says 6x6, but the grid is 4x4"),
        (
            '{"data": {"gridSize": 2, "orderedSequence": [0, 2]}, "walls": [[[0, 0], [1, 0]]]}',
            "walls: must be in the same object",
        ),
        (f"Stars 2\n{EIGHT}", "line 1: 'stars 2' may or may not give the stars"),
        (f"Difficulty: 3 stars\n{EIGHT}", "may or may not give the stars"),
    ],
)
def test_a_doubtful_board_is_refused(text, words):
    with pytest.raises(fastzip.InvalidInput, match=words):
        fastzip.parse(text)


def test_a_first_row_of_regions_with_a_space_in_it_is_no_title():
    with pytest.raises(fastzip.InvalidInput, match="line 1: 'AB' is not a square's content"):
        fastzip.parse("AB CBB\nACCBB\nACDDB\nECDDD\nEEEDD", game="stars")


@pytest.mark.parametrize(
    ("text", "size"),
    [
        (TAKUZU * 2, (8, 4)),
        ((TAKUZU * 2).replace("\n", "\n\n"), (8, 4)),
        (f"{TAKUZU}x\n{TAKUZU}", (8, 4)),
        (TAKUZU.replace("0 .\n", "0 .\n\n"), (4, 4)),
        (f"My zip,,,\n.,,,\n{ZIP}", (5, 4)),
        (f"My zip\n5x4\n,,,\n{ZIP}", (5, 4)),
        (f",,,\n{ZIP}", (5, 4)),
        (f"No walls today,,,\n{ZIP}", (4, 4)),
    ],
)
def test_a_board_that_leaves_no_doubt_is_read(text, size):
    puzzle = fastzip.parse(text)
    assert (puzzle.rows, puzzle.cols) == size


@pytest.mark.parametrize(
    ("title", "stars"),
    [
        ("Difficulty: 3 stars\nstars: 2", 2),
        ("Difficulty: 3 stars\n8 8 1", 1),
        ("Two stars, rated 4★", 2),
        ("Stars 8x8", 1),
        ("Stars 412", 1),
    ],
)
def test_a_rating_or_a_number_is_not_the_stars(title, stars):
    assert fastzip.parse(f"{title}\n{EIGHT}").stars == stars


@pytest.mark.parametrize("side", [34, 120, 200, 400])
@pytest.mark.parametrize("first", ["1 2", "1 0"])
def test_an_oversized_grid_is_told_the_limit(side, first):
    text = "\n".join([first + " ." * (side - 2), *[" ".join("." * side)] * (side - 1)])
    with pytest.raises(fastzip.InvalidInput, match="to 32"):
        fastzip.parse(text)
