"""Zip puzzles in the shapes that people save and type them."""

import contextlib
import json
import random
from pathlib import Path

import pytest

import fastzip
from fastzip import InvalidInput, Zip
from fastzip.games.zip import GAME
from fastzip.model.source import Match, Source

INPUTS = Path(__file__).parent / "inputs"
EXPECTED = {record.meta["file"]: record for record in fastzip.read(INPUTS / "expected.jsonl")}
REFUSED = {
    "private-bitmask.json": "'borders'",
    "private-matrices.txt": "matrices",
    "private-xy.json": "'waypoints'",
}
READ = sorted(EXPECTED.keys() - REFUSED.keys())
SMALL = Zip(rows=2, cols=3, numbers=[(0, 0), (1, 2), (1, 0)])
LINKEDIN = {"gridSize": 3, "orderedSequence": [0, 8]}


def text_of(name):
    return (INPUTS / name).read_text(encoding="utf-8-sig")


@pytest.mark.parametrize("name", READ)
def test_each_shape_is_detected_and_read(name):
    (record,) = fastzip.read(INPUTS / name)
    assert record.puzzle == EXPECTED[name].puzzle
    assert fastzip.solve(record).answers == (EXPECTED[name].answer,)


@pytest.mark.parametrize("name", REFUSED)
def test_a_private_shape_is_refused_by_name(name):
    with pytest.raises(InvalidInput, match=REFUSED[name]):
        list(fastzip.read(INPUTS / name))


@pytest.mark.parametrize("name", READ)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encoding_title_and_blank_lines_make_no_difference(name, encoding):
    text = "My Zip, 3 May\n\n" + text_of(name).replace("\n", "\r\n\r\n")
    assert fastzip.parse(text.encode(encoding)) == EXPECTED[name].puzzle


@pytest.mark.parametrize(
    "given",
    [
        "1\t\t\n3\t\t2",
        "1,,\n3,,2",
        "1;0;0\n3;0;2",
        "1..\n3.2",
        "01 -- --\n03 -- 02",
        "1.0,0.0,0.0\n3.0,0.0,2.0",
        "2x3\n1 . .\n3 . 2",
        "3 2\n1 . .\n3 . 2",
        "+---+---+---+\n| 1 |   |   |\n+---+---+---+\n| 3 |   | 2 |\n+---+---+---+",
        [[1, None, None], [3, None, 2]],
        {"Grid": ["1..", "3.2"], "rows": 2, "walls": None},
        {"rows": 2, "cols": 3, "ordered_sequence": [0, 5, 3]},
    ],
)
def test_other_spellings_of_one_board(given):
    assert fastzip.parse(given) == SMALL


@pytest.mark.parametrize(
    "text",
    [
        "1 .|. .\n  -   -\n. . 2 .\n.|. . .",
        "My Zip | 3 May, at home\n3x4\n1 . | . .\n  _     _\n. .   2 .\n\n.|.   . .",
        " 1   . | .   .\n    ---     ---\n .   .   2   .\n . | .   .   .",
        "01 --|-- --\n   __    __\n-- -- 02 --\n--|-- -- --",
        "+---------+\n| 1 .|. . |\n|   ─   ─ |\n| . . 2 . |\n| .|. . . |\n+---------+",
    ],
)
def test_walls_may_be_typed_between_squares_and_between_rows(text):
    walls = [[(0, 1), (0, 2)], [(0, 1), (1, 1)], [(0, 3), (1, 3)], [(2, 0), (2, 1)]]
    assert fastzip.parse(text) == Zip(rows=3, cols=4, numbers=[(0, 0), (1, 2)], walls=walls)


def test_walls_in_rows_without_spaces_and_a_dash_under_two_squares():
    assert fastzip.parse("1.|..\n...2\n....").walls == (((0, 1), (0, 2)),)
    assert fastzip.parse("1 . .\n---\n2 . .").walls == (((0, 0), (1, 0)), ((0, 1), (1, 1)))
    assert fastzip.parse("1 . .\n- - -\n2 . .").size == (3, 3)
    assert fastzip.parse("1..\n---\n2..").size == (3, 3)


def test_marks_and_holes_in_either_case():
    puzzle = fastzip.parse("1 s t\nX 3 2T\n. . .")
    assert (puzzle.straights, puzzle.turns) == (((0, 1),), ((0, 2), (1, 2)))
    assert puzzle.holes == ((1, 0),)
    assert fastzip.parse("1 S T\nx 3 2t\n. . .") == puzzle


def test_a_first_row_as_wide_as_the_grid_is_a_size_only_if_it_repeats_numbers():
    assert fastzip.parse("2,3,\n1,,\n3,,2", game="zip") == SMALL
    assert fastzip.parse("3 2\n. .\n. .\n. 1").rows == 4


def test_a_drawing_with_a_trail_or_long_numbers_reads_back():
    record = fastzip.generate("zip", size=12, level="easy", walls=9, holes=3, turns=20, seed=1)
    full = Zip(**{**record.puzzle.__getstate__(), "numbers": record.answer})
    for puzzle in (record.puzzle, full):
        assert fastzip.parse(fastzip.render(puzzle, record.answer[:70])) == puzzle
    assert fastzip.parse(fastzip.render(SMALL, {"r1c2-r2c2": False, "r1c2-r1c3": False})) == SMALL


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("1 . .\n4 . 2", "line 2: the number 3 is missing"),
        ("1 . 3\n2 . 2", "line 2: the number 2 is repeated, on r2c1 and r2c3"),
        ("1 . .\n. .\n3 . 2", "line 2: row 2 has 2 squares"),
        ("1 . .\n3 ? 2", "line 2: '?' is not a square's content"),
        (";;;\n;;None;\n1;;;\n3;;2;", "line 2: 'None' is not a square's content"),
        ("4 4\n1 . .\n3 . 2", "says 4x4, but the grid is 2x3"),
        ("1 0 -1\n3 0 2", "both -1 and '0'"),
        ("1 . .\n -\n3 . 2", "line 2: the wall at position 2 is not under one square"),
        ("1   . . .\n    -\n3 . 2 .", "line 2: the wall at position 5"),
        ("1 - -\n- -\n3 - 2", "line 2: row 2 has 2 squares"),
        ("1 .|. .\n3 .|2 .", "cuts the board in two"),
        ("1 .| |.\n3 . 2", "write '.' for a blank"),
        ("1 .|.\n3 . 2\n  -", "line 3: these walls are not between two rows"),
        ("1 x x\n3 x 2", "'x' is a hole"),
        ("1 2" + " ." * 31 + "\n" + ". " * 33, "from 1 to 32, not 33"),
        ({"grid": [[1, 0], [2, 0]], "walls": [[[0, 0], [1, 1]]]}, "not neighbours"),
        ({"grid": [[1, 0], [2, 0]], "wals": [[[0, 0], [1, 0]]]}, "did you mean 'walls'"),
        ({"size": [3, 4], "numbers": [[0, 0], [2, 2]]}, "which side is which"),
        ({**LINKEDIN, "walls": [{"cellIdx": 1, "direction": "NORTH"}]}, "walls[0]: the direction"),
        ({**LINKEDIN, "walls": [{"cell": 1, "side": "UP"}]}, "'side'"),
        ({**LINKEDIN, "barriers": [1]}, "'barriers' is not understood"),
        ({**LINKEDIN, "orderedSequence": [0, 9]}, "orderedSequence[1]"),
        ({**LINKEDIN, "orderedSequencePositions": [{"isMystery": True}]}, "hidden numbers"),
        ([LINKEDIN, {**LINKEDIN, "gridSize": 4}], "2 different puzzles"),
        ("+--+--+\n| 1? 2|\n+--+--+", "line 2: '?' is on the edge"),
        ("+--+--+\n| 1   |\n+     +\n| 2    |\n+--+--+", "line 4: this line is not as wide"),
        ("+--+--+\n| 1  2|\n+     +", "bottom edge is missing"),
    ],
)
def test_a_slip_is_named_without_saying_the_game(given, words):
    with pytest.raises(InvalidInput) as caught:
        fastzip.parse(given)
    assert words in str(caught.value)


def test_wall_hints_are_not_walls():
    hints = [{"walls": [{"cellIdx": 0, "direction": "DOWN"}]}]
    assert fastzip.parse({**LINKEDIN, "wallHints": hints}).walls == ()


@pytest.mark.parametrize(
    "text", ["0 1 .\n. 1 0\n1 . .", "AABB\nACCB\nDCCB\nDDDB", "1 1 2 2\n1 3 3 2\n4 3 3 2\n4 4 4 2"]
)
def test_other_games_grids_are_not_claimed(text):
    assert GAME.notation.recognise(Source(text)) < Match.LIKELY


def damaged(value, draw):
    if isinstance(value, dict | list) and value and draw.random() < 0.8:
        key = draw.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = damaged(value[key], draw)
        return value
    return draw.choice([None, -1, 10**30, 1.5, True, "", "²", [], [[]], {}, {"1": 1}, [1, 2, 3]])


def test_damaged_input_gives_a_puzzle_or_invalid_input():
    draw = random.Random(1)
    read = 0
    for name in sorted(EXPECTED) * 150:
        text = text_of(name)
        if name.endswith(".json"):
            text = json.dumps(damaged(json.loads(text), draw))
        else:
            at = draw.randrange(len(text))
            text = text[:at] + draw.choice(["", *'\n 0x|+-²٣",']) + text[at + draw.randrange(9) :]
        with contextlib.suppress(InvalidInput):
            read += isinstance(fastzip.parse(text, game="zip"), Zip)
        with contextlib.suppress(InvalidInput):
            fastzip.parse(text)
    assert read > 100
