"""Reading and writing other people's notations."""

import json
import random

import pytest

import fastzip
from fastzip import InvalidInput, Takuzu
from fastzip.games import load_game
from fastzip.model.source import Match, Source
from tests.games.takuzu.support import large_puzzle, random_puzzle

GAME = load_game("takuzu")
ROWS = ["....1.", "..01.0", "10.1..", "1.....", ".11..1", ".00..."]
CLASSIC = Takuzu(rows=6, cols=6, givens=ROWS)
SIGNED = Takuzu(
    rows=4,
    cols=4,
    givens=["1...", "....", "..0.", "...."],
    same=[[[0, 1], [0, 2]], [[2, 3], [3, 3]]],
    differ=[[[0, 0], [1, 0]], [[3, 0], [3, 1]]],
)


def payload(**change):
    solution = ["ONE" if symbol == "1" else "LotkaCellValue_ZERO" for symbol in "1001011011000011"]
    edges = [(1, 2, True), (15, 11, True), (0, 4, False), (12, 13, False)]
    puzzle = {
        "$type": "LotkaGamePuzzle",
        "gridSize": 4,
        "solution": solution,
        "presetCellIdxes": [0, 10],
        "edges": [{"startIdx": a, "endIdx": b, "isEqual": c, "$type": "Edge"} for a, b, c in edges],
    }
    games = {"queensGamePuzzle": None, "lotkaGamePuzzle": {**puzzle, **change}}
    return json.dumps({"included": [{"gamePuzzle": games}]})


def joined(separator, blank="."):
    return "\n".join(separator.join(blank if s == "." else s for s in row) for row in ROWS)


@pytest.mark.parametrize(
    "source",
    [
        "6x6:EdAbAaBCGACbad",
        "Monday's puzzle\n 6x6dn:EdAbAaBCGACbad \n",
        "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/unruly.html#6x6:EdAbAaBCGACbad",
        joined(""),
        joined(" ", "-"),
        joined(",", ""),
        joined("\t", ""),
        "sep=;\n" + joined(";"),
        joined("|"),
        joined(",", "").replace("\n", ",\n") + ",",
        "Binairo,,,,,\n,,,,,\n" + joined(",", ""),
        joined(" ", "nan").replace("0", "0.0").replace("1", "1.0"),
        f"```text\n{joined(' ')}\n```",
        "Binairo 6x6, 2027-01-03\n\n" + joined(""),
        "Extra hard\n" + joined(" "),
        joined("").replace("0", "S").replace("1", "m"),
        "".join(ROWS),
        ROWS,
        list("".join(ROWS)),
        [[None if s == "." else int(s) for s in row] for row in ROWS],
        [[-1 if s == "." else int(s) for s in row] for row in ROWS],
        joined("") + "\ndistinct_lines: false",
    ],
)
def test_shapes_of_a_classic_puzzle(source):
    assert fastzip.parse(source) == CLASSIC


@pytest.mark.parametrize(
    "source",
    [
        payload(),
        "1 .=. .\nx\n. . . .\n. . 0 .\n      =\n.x. . .",
        "Tango #12\nM   - = -   -\n×\n-   -   -   -\n\n-   -   S   -\n            =\n- X -   -   -",
        "1,,.,=,.,,.\nx,,,,,,\n.,,.,,.,,.\n,,,,,,\n.,,.,,0,,.\n,,,,,,=\n.,x,.,,.,,.",
        "1\t\t.\t=\t.\t\t.\nx\n.\t\t.\t\t.\t\t.\n.\t\t.\t\t0\t\t.\n\t\t\t\t\t\t=\n.\tx\t.\t\t.\t\t.",
    ],
)
def test_shapes_of_a_puzzle_with_signs(source):
    assert fastzip.parse(source) == SIGNED


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("6x6dn#12345", "random seed"),
        ("6x6:EdAbAaBCGACba", "describes 32 squares"),
        ("6x6:EdAbAaBCGACbadd", "describes 40 squares"),
        ("5x6:za", "must be even"),
        ("34x34:z", "from 2 to 32"),
        ("6x6q:EdAbAaBCGACbad", "not an Unruly ID"),
        ("10.\n...\n..1", "must be even"),
        ("10..\n....\n..1\n....", "line 3: row 3 has 3 squares"),
        ("10..\n.2..\n..1.\n....", "line 2: '2' is not"),
        ("1 . . .\n x\n. . . .", "line 2: the 'x' at position 2 is not under a square"),
        ("1 . . .=\n. . . .", "line 1: '=' is not between two squares"),
        ("1=x. . .\n. . . .", "not between two squares"),
        ("=\n1 .\n. .", "not just below a row"),
        ("1 .\n. .\n=", "no row below"),
        ("|1 .| |0|\n|. 0|1 .|", "between bars"),
        ("1,#NAME?\n0,1\n1,0\n0,1", "line 1: '#NAME.' is not a square's content"),
        ("Monday,\n0,1\n1,0\n0,1", "was read as a title"),
        ("1.0.1", "no square board"),
        ("Unique rows and columns\n1.\n..", "is not understood"),
        ("distinct lines\n1.\n..\ndistinct_lines: no", "both true and false"),
        (payload(gridSize=5), "gridSize"),
        (payload(solution=["SUN"] * 16), "expected ZERO or ONE"),
        (payload(presetCellIdxes=[16]), r"presetCellIdxes\[0\]"),
        (payload(edges=[{"startIdx": 3, "endIdx": 4, "isEqual": True}]), "not neighbours"),
        (payload(edges=[{"startIdx": 0, "endIdx": 1}]), "'isEqual' is missing"),
        (payload(edges=None), "edges"),
        (f"[{payload()}, {payload(presetCellIdxes=[1])}]", "2 different puzzles"),
        ('{"grid": ["1.", ".."], "equals": [[0, 1]]}', "'equals' is not understood"),
    ],
)
def test_what_is_not_understood_is_refused(source, complaint):
    with pytest.raises(InvalidInput, match=complaint):
        fastzip.parse(source, game="takuzu")


def test_an_unruly_id_is_width_first_and_skips_long_runs():
    puzzle = Takuzu(rows=4, cols=8, givens=["." * 8] * 3 + ["..1....."], distinct_lines=True)
    taller = Takuzu(rows=6, cols=8, givens=[*puzzle.givens, "." * 8, "." * 8], distinct_lines=True)
    assert fastzip.render(taller, format="unruly") == "8x6u:ZBv"
    assert fastzip.parse("8x4u:ZBf") == fastzip.parse("8x4ude:zBf") == puzzle


def test_every_format_keeps_the_puzzle_or_refuses_it():
    boards = [random_puzzle(random.Random(seed)) for seed in range(300)]
    for puzzle in boards + [large_puzzle(random.Random(seed)) for seed in range(20)]:
        assert fastzip.parse(fastzip.render(puzzle, format="typed"), game="takuzu") == puzzle
        if puzzle.same or puzzle.differ:
            with pytest.raises(InvalidInput, match="ties or crosses"):
                fastzip.render(puzzle, format="unruly")
        elif min(puzzle.rows, puzzle.cols) < 6:
            with pytest.raises(InvalidInput, match="shorter than 6"):
                fastzip.render(puzzle, format="unruly")
        else:
            assert fastzip.parse(fastzip.render(puzzle, format="unruly")) == puzzle


@pytest.mark.parametrize("distinct", [False, True])
def test_distinct_lines_is_written_down_and_shown(distinct):
    record = fastzip.generate("takuzu", seed=1, signs=0, distinct_lines=distinct)
    assert json.loads(record.to_json())["distinct_lines"] is distinct
    for format in ("text", "typed", "unruly"):
        assert fastzip.parse(fastzip.render(record, format=format)) == record.puzzle
    shown = [
        fastzip.render(record),
        fastzip.render(record, format="svg"),
        " ".join(GAME.rules.sentences(record.puzzle)),
        " ".join(GAME.rules.notes(record.puzzle)),
    ]
    assert [("No two rows" in text) for text in shown] == [distinct] * 4


@pytest.mark.parametrize(
    "text", ["1 0 0\n0 0 0\n0 0 2", "AABB\nAABB\nCCDD\nCCDD", "4x4:d6i9a,2,1,S4,4,4,S3,2,2", "hi"]
)
def test_other_games_boards_are_not_claimed(text):
    assert GAME.notation.recognise(Source(text)) < Match.LIKELY


def test_damaged_text_raises_nothing_but_invalid_input():
    chance = random.Random(1)
    texts = [fastzip.render(SIGNED), joined(","), "6x6:EdAbAaBCGACbad", payload()]
    outcomes = set()
    for _ in range(3000):
        text = list(chance.choice(texts))
        for _ in range(chance.randint(1, 4)):
            text[chance.randrange(len(text))] = chance.choice(["", *'01.=x \n\t,"[2Sſ─9'])
        GAME.notation.recognise(Source("".join(text)))
        try:
            outcomes.add(type(fastzip.parse("".join(text), game="takuzu")))
        except InvalidInput:
            outcomes.add(InvalidInput)
    assert outcomes == {Takuzu, InvalidInput}
