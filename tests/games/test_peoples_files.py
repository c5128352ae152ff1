"""Files in the shapes that public puzzle projects keep: each is read rightly, or refused."""

import io
import json
from pathlib import Path

import pytest

import fastzip
from fastzip import InvalidInput, Takuzu

INPUTS = Path(__file__).parent / "inputs"
EXPECTED = {}
for each in fastzip.read(INPUTS / "expected.jsonl"):
    EXPECTED.setdefault(each.meta["file"], []).append(each)
EIGHT = "\n".join(letter * 8 for letter in "ABCDEFGH")
TRACKS = ",2,1,4,4\n4,,,,\n3,┘,,,\n2,,,,\n2,,,┌,"
TANGO = Takuzu(
    rows=2, cols=4, givens=["0.1.", "...."], same=[[(0, 1), (0, 2)]], differ=[[(0, 0), (1, 0)]]
)


def text_of(name):
    return (INPUTS / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("names_game", [False, True])
def test_a_file_is_read_rightly_or_refused(name, names_game):
    records = EXPECTED[name]
    try:
        found = list(
            fastzip.read(INPUTS / name, game=records[0].puzzle.game if names_game else None)
        )
    except InvalidInput:
        assert records[0].meta["may_refuse"]
    else:
        assert [record.puzzle for record in found] == [record.puzzle for record in records]


@pytest.mark.parametrize(
    "text",
    [
        "walls",
        "hello\nworld",
        "0 0 1 2\n0 0 0 0\n2 0 0 1\n0 2 0 0",
        "x0xx\nxx1x\n1xxx\nxxx0",
        "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1",
        "AABBCCDD\nAABBCCDD",
    ],
)
def test_stars_takes_nothing_that_does_not_look_like_regions(text):
    try:
        assert fastzip.parse(text).game == "takuzu"
    except InvalidInput as error:
        assert "region" not in error.message


@pytest.mark.parametrize(
    "head",
    [
        "8\n2",
        "8 8\n2",
        "8x8\n\n2",
        "8\n8\n2",
        "8 2",
        "8\n8 8 2",
        "My board\n8\n2",
        "n=8 k=2",
        "Stars per row: 2",
        "star_count = 2",
        "2 per row",
        "8\nstars=2",
    ],
)
def test_a_star_count_is_never_dropped(head):
    assert fastzip.parse(f"{head}\n{EIGHT}").stars == 2


def test_a_star_count_may_stand_below_the_board():
    assert fastzip.parse(f"{EIGHT}\n2 stars") == fastzip.parse(f"8 8 2\n{EIGHT}")


def test_a_board_of_scattered_regions_is_still_stars():
    assert fastzip.parse("ABAB\nCDCD\nABAB\nCDCD").game == "stars"


def test_letter_case_counts_where_a_region_would_be_missing_without_it():
    assert fastzip.parse(EIGHT.replace("H", "a")) == fastzip.parse(EIGHT)
    assert fastzip.parse(EIGHT.replace("H", "h", 3)) == fastzip.parse(EIGHT)


@pytest.mark.parametrize(
    "text",
    [
        "☀️ .=🌙 .\nx\n. . . .",
        "🌞⬜🟰🌜⬜\n❌\n⬜⬜⬜⬜",
        "2 4\nS .=M .\nx\n. . . .",
        {"grid": ["S.M.", "...."], "signs": [[[0, 1], [0, 2], "="], [[0, 0], [1, 0], "x"]]},
    ],
)
def test_suns_and_moons(text):
    assert fastzip.parse(text) == TANGO


def test_a_line_with_one_sign_does_not_make_the_size_line_a_row():
    board = "0 . . .\nx\n. . . .\n. . 1 .\n. . . ."
    assert fastzip.parse(f"4\n{board}") == fastzip.parse(board)


def test_an_x_is_a_blank_only_where_it_cannot_be_a_cross():
    assert fastzip.parse("0 x 1 x\nX X X X").givens == TANGO.givens
    assert fastzip.parse("0x1\n1 0").differ == (((0, 0), (0, 1)),)


def test_other_spellings_of_puzz_link():
    link = "https://puzz.link/p?starbattle/5/5/1/fett80g4"
    assert fastzip.parse(link.replace("battle", "battle_play")) == fastzip.parse(link)
    file = text_of("stars-pzprv3-a.txt")
    played = file.replace("v3", "v3.1").replace(". . .", "# + .", 1).replace("\n", "/")
    assert fastzip.parse(played) == fastzip.parse(file)


@pytest.mark.parametrize("game", ["zip", "queens", "tango"])
def test_an_archives_labels_are_skipped_but_a_record_stays_strict(game):
    data = json.loads(text_of(f"archive-{game}-a.json"))
    puzzle = fastzip.parse(data)
    del data["game"]
    assert fastzip.parse({**data, "createdBy": "someone", "puzzle_id": 7}) == puzzle
    with pytest.raises(InvalidInput, match="'blocked' is not understood"):
        fastzip.parse({**data, "game": game, "blocked": [[0, 0]]})
    with pytest.raises(InvalidInput, match="unknown field 'number'"):
        fastzip.parse({**fastzip.Record(puzzle).to_dict(), "number": 7})


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (text_of("stars-penpa-a.txt"), "Penpa+ link"),
        (text_of("stars-regions.xml"), "LEGUP"),
        (text_of("stars-sbn-a.txt"), "SBN"),
        (text_of("queens-level-a.ts"), "a program's source"),
        (text_of("takuzu-task-string-a.txt"), "task string"),
        (text_of("takuzu-zero-blank-a.txt"), "Takuzu in 1s and 2s"),
        (text_of("takuzu-empty-rows-below.csv"), "an empty row at the edge"),
        (text_of("tatham-save-b.sav").replace("6:Unruly", "4:Solo"), "Tatham's Solo"),
        (text_of("tatham-save-b.sav").replace("IAc", "I"), "line 6: DESC should have 12"),
        (text_of("stars-pzprv3-a.txt").replace("starbattle", "lits"), "pzprv3 file for lits"),
        (text_of("stars-pzprv3-a.txt").replace(". .", "x .", 1), "'x' is not a player's mark"),
        ("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g", "address for nurikabe"),
        ("https://www.linkedin.com/games/zip/", "give a screenshot"),
        (f"8x8/2\n{EIGHT}", "line 1: '/' is not"),
        (f"2\n{EIGHT}", "this line says 2x2"),
        (f"2 stars\n8 8 1\n{EIGHT}", "both 2 and 1"),
        (EIGHT.replace("H", "a").replace("B", "b", 1), "if letter case is ignored"),
        ("4\n2\n0.1.\n....\n....\n....", "the 2 after the size is not understood"),
        ("🌞 🌙 . .\n      x\n. . . .", "either of two squares"),
        (TRACKS.replace(",1,", ",l,"), "line 1: the total of column 2 is 'l'"),
        (TRACKS.replace(",1,", ",,"), "line 1: the total of column 2 is empty"),
        (TRACKS.replace("3,", "3.5,"), "line 3: the total of row 2 is '3.5'"),
        (TRACKS.replace("\n4", "\n#REF!"), "line 2: the total of row 1 is '#REF!'"),
        (TRACKS.replace(",2,1", ",two,1"), "line 1: the total of column 1 is 'two'"),
        (b"%PDF-1.7\n\xff\x00", "a PDF is not read"),
        (b"PK\x03\x04\x14\x00\x00\x00", "save the board as CSV"),
        (b"\x00\x00\x00\x18ftypheic", "save it as a PNG or JPEG"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_refusal_names_its_cause(given, words):
    with pytest.raises(InvalidInput) as caught:
        list(fastzip.read(io.BytesIO(given if isinstance(given, bytes) else given.encode())))
    assert words in str(caught.value)


def puzzles_in(text, **told):
    return [record.puzzle for record in fastzip.read(io.StringIO(text), **told)]


def takuzus(size, n):
    made = fastzip.generate_many(
        "takuzu", n, size=size, signs=0, seed=1, jobs=1, exclude_by="puzzle"
    )
    return [record.puzzle for record in made]


@pytest.mark.parametrize(("size", "n"), [(4, 2), (4, 3), (4, 4), (4, 16), (6, 2), (10, 4)])
@pytest.mark.parametrize("symbols", ["01.", "ox_", "SM-"])
def test_flat_takuzus_one_to_a_line(size, n, symbols):
    puzzles = takuzus(size, n)
    flat = ["".join(each.givens).translate(str.maketrans("01.", symbols)) for each in puzzles]
    assert puzzles_in("\n".join(flat)) == puzzles
    if size > 4:
        assert puzzles_in("\r\n\r\n".join(["# Binairo", *flat, "# the end"])) == puzzles
        assert puzzles_in(json.dumps(flat)) == puzzles


def test_lines_of_sixteen_are_one_board_only_if_that_is_clear():
    for size in ((4, 16), (16, 16)):
        puzzle = fastzip.generate("takuzu", size=size, signs=0, level="easy", seed=1).puzzle
        assert puzzles_in("\n".join(puzzle.givens)) == [puzzle]
    drafts = "0...............\n" * 2
    with pytest.raises(InvalidInput, match="2 boards of 4x4, or one of 2x16"):
        puzzles_in(drafts)
    assert puzzles_in(f"2x16\n{drafts}")[0].size == (2, 16)


@pytest.mark.parametrize("gap", ["", " ", ","])
def test_binoxxo(gap):
    (puzzle,) = takuzus(8, 1)
    rows = (gap.join(row).translate(str.maketrans("01", "OX")) for row in puzzle.givens)
    text = "\n".join(rows)
    assert fastzip.parse(f"Binoxxo\n{text}") == fastzip.parse(text, game="binoxxo") == puzzle
    with pytest.raises(InvalidInput):
        fastzip.parse(text.replace("X", "1", 1), game="binoxxo")


@pytest.mark.parametrize("board", [EIGHT, TRACKS, "0.1.\n....", "1 . .\n. . 2\n# # ."])
def test_comments_below_a_grid(board):
    assert fastzip.parse(f"{board}\n\n# made by hand, 2027\n// level 3") == fastzip.parse(board)


def test_a_comment_may_state_the_rule():
    assert fastzip.parse(f"{EIGHT}\n# 2 stars\n# the end", game="two-not-touch").stars == 2
    assert fastzip.parse("0.1.\n....\n# distinct_lines: true").distinct_lines


def test_arrays_of_boards():
    stars = [fastzip.generate("stars", size=size, seed=1).puzzle for size in (6, 7)]
    colours = [[[f"#ff00{n:02}" for n in row] for row in each.regions] for each in stars]
    for data in (
        [each.regions for each in stars],
        [{"levelId": 3, "colorGrid": each} for each in colours],
    ):
        assert puzzles_in(json.dumps(data, indent=1)) == stars
    assert puzzles_in(json.dumps([each.givens for each in takuzus(6, 2)])) == takuzus(6, 2)
    numbers, walls = [[1, 0, 0, 0], [0] * 4, [0] * 4, [2, 0, 0, 3]], [[0, 1, 0, 0]] * 4
    with pytest.raises(InvalidInput):
        next(fastzip.read(io.StringIO(json.dumps([numbers, walls, walls]))))


def test_a_grid_beside_the_regions_is_their_answer_or_is_refused():
    record = fastzip.generate("stars", stars=2, level="easy", seed=1)
    side = range(record.puzzle.rows)
    grid = [[int((r, c) in record.answer) for c in side] for r in side]
    assert fastzip.parse({"grid": grid, "regions": record.puzzle.regions}) == record.puzzle
    with pytest.raises(InvalidInput, match="grid: beside the regions"):
        fastzip.parse({"grid": grid[:1], "regions": record.puzzle.regions})


@pytest.mark.parametrize(
    "payload",
    [
        {"trailGamePuzzle": {"gridSize": 2, "orderedSequence": [0, 2]}},
        {
            "lotkaGamePuzzle": {
                "gridSize": 2,
                "solution": ["ZERO", "ONE", "ONE", "ZERO"],
                "presetCellIdxes": [0],
                "edges": [],
            }
        },
    ],
)
def test_a_responses_schema_is_no_puzzle(payload):
    schema = json.loads(text_of("queens-payload-with-schema-a.json"))["extensions"]
    fields = {key: {"type": {"array": "int"}} for key in ("orderedSequence", "presetCellIdxes")}
    whole = {"data": payload, "meta": [schema, fields]}
    assert fastzip.parse(whole) == fastzip.parse(payload)
