"""The JavaScript cross-checker, driven as its callers drive it.

Nothing here imports fastzip: the checker is only worth having while it is independent. Expected
results are known counts, or come from the exhaustive enumerators at the end of this file.
"""

import json
import os
import random
import shutil
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import combinations, pairwise, permutations, product
from pathlib import Path

import pytest

NODE = shutil.which("node")
PACKAGE = Path(__file__).resolve().parents[1] / "src" / "fastzip"
DRIVER = PACKAGE / "publish" / "dailies" / "crosscheck.mjs"
CORPUS = os.environ.get("FASTZIP_CORPUS")
GAMES = ["zip", "tracks", "stars", "takuzu", "logic"]
SIDES = {(-1, 0): "N", (0, 1): "E", (1, 0): "S", (0, -1): "W"}
NONE = {"count": 0, "answer": None}
MANY = {"count": 2, "answer": None}

# The driver stops at two answers, so exact counts call a game's `solve` directly.
LIST_ANSWERS = """
import { readFileSync } from "node:fs";
const { solve } = await import(process.argv[1]);
const records = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(records.map((record) => solve(record, Infinity, () => {}))));
"""

pytestmark = pytest.mark.skipif(NODE is None, reason="the cross-checker needs Node.js")


def run_node(*args, stdin=""):
    command = [NODE, *map(str, args)]
    return subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", timeout=120, check=False
    )


def replies(text, *args):
    done = run_node(DRIVER, *args, stdin=text)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def verdicts(records, *args):
    return replies("".join(json.dumps(record) + "\n" for record in records), *args)


def all_answers(records):
    module = (PACKAGE / "games" / records[0]["game"] / "crosscheck.mjs").as_uri()
    done = run_node("--input-type=module", "-e", LIST_ANSWERS, module, stdin=json.dumps(records))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def only(answer):
    return {"count": 1, "answer": answer}


def zip_board(rows, cols, *numbers, **fields):
    return {"game": "zip", "rows": rows, "cols": cols, "numbers": numbers, **fields}


def tracks_board(row_totals, col_totals, *ends, **fields):
    return {
        "game": "tracks",
        "rows": len(row_totals),
        "cols": len(col_totals),
        "row_totals": row_totals,
        "col_totals": col_totals,
        "ends": [{"at": [row, col], "side": side} for row, col, side in ends],
        **fields,
    }


def stars_board(regions, **fields):
    regions = [[int(label) for label in row] for row in regions]
    size = {"rows": len(regions), "cols": len(regions[0])}
    return {"game": "stars", **size, "regions": regions, **fields}


def striped_stars(side, **fields):
    return stars_board([[row] * side for row in range(side)], **fields)


def takuzu_board(givens, **fields):
    size = {"rows": len(givens), "cols": len(givens[0])}
    return {"game": "takuzu", **size, "givens": givens, **fields}


def logic_case(categories, items, *clues):
    names = [
        {"name": f"category {c}", "items": [f"item {c}.{i}" for i in range(items)]}
        for c in range(categories)
    ]
    return {"game": "logic", "categories": names, **({"clues": clues} if clues else {})}


def clue(kind, *items, **fields):
    return {"kind": kind, "items": items, **fields}


U_TURN = zip_board(2, 2, [0, 0], [1, 0])
U_TURN_VERDICT = only([[0, 0], [0, 1], [1, 1], [1, 0]])
CORNERS = (3, 3, [0, 0], [2, 2])
BY_ROWS = [[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0], [2, 0], [2, 1], [2, 2]]
BY_COLUMNS = [[col, row] for row, col in BY_ROWS]
REPEATED_ROWS = ["0101", "1010", "0101", "101."]

VERDICTS = {
    "zip: a separate loop is no answer": (
        zip_board(2, 3, [0, 0], [1, 0]),
        only([[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0]]),
    ),
    "zip: U-turns are kept": (
        zip_board(2, 3, [0, 0], [1, 2]),
        only([[0, 0], [1, 0], [1, 1], [0, 1], [0, 2], [1, 2]]),
    ),
    "zip: two trails": (zip_board(*CORNERS), MANY),
    "zip: wall": (zip_board(*CORNERS, walls=[[[1, 0], [0, 0]]]), only(BY_ROWS)),
    "zip: straight": (zip_board(*CORNERS, straights=[[0, 1]]), only(BY_ROWS)),
    "zip: turn": (zip_board(*CORNERS, turns=[[0, 1]]), only(BY_COLUMNS)),
    "zip: order": (zip_board(3, 3, [0, 0], [2, 0], [0, 2], [2, 2]), only(BY_COLUMNS)),
    "zip: hole": (
        zip_board(2, 2, [0, 0], [1, 1], holes=[[1, 0]], walls=[[[0, 0], [1, 0]]]),
        only([[0, 0], [0, 1], [1, 1]]),
    ),
    "zip: wrong parity": (zip_board(32, 32, [0, 0], [31, 31]), NONE),
    "tracks: both ends on one side": (
        tracks_board([2, 2], [2, 2], (1, 0, "W"), (0, 0, "W")),
        only([[1, 0], [1, 1], [0, 1], [0, 0]]),
    ),
    "tracks: one square": (
        tracks_board([None] * 3, [None] * 3, (0, 0, "N"), (0, 0, "W")),
        only([[0, 0]]),
    ),
    "tracks: totals met only with a separate loop": (
        tracks_board([2, 0, 2, 2], [3, 3], (0, 0, "W"), (0, 1, "E")),
        NONE,
    ),
    "tracks: totals met only with a loose end": (
        tracks_board([3, 1], [1, 2, 1], (0, 0, "W"), (0, 2, "E")),
        NONE,
    ),
    "tracks: a piece points off the board": (
        tracks_board([2], [1, 1], (0, 0, "W"), (0, 1, "E"), pieces=[{"at": [0, 0], "sides": "NE"}]),
        NONE,
    ),
    "stars: one square": (stars_board(["0"]), only([[0, 0]])),
    "stars: a region in pieces": (
        stars_board(["1011", "2222", "3333", "1111"]),
        only([[0, 1], [1, 3], [2, 0], [3, 2]]),
    ),
    "stars: nine regions on ten rows": (stars_board([c * 10 for c in "0123456788"]), NONE),
    "stars: too many regions": (stars_board(["4000", "1111", "2222", "3333"]), NONE),
    "stars: not square": (stars_board(["00000", "11111", "22222", "33333"]), NONE),
    "takuzu: rows may repeat by default": (
        takuzu_board(REPEATED_ROWS),
        only(["0101", "1010", "0101", "1010"]),
    ),
    "takuzu: distinct lines": (takuzu_board(REPEATED_ROWS, distinct_lines=True), NONE),
    "logic: answers follow the first category": (
        logic_case(3, 2, clue("before", [0, 1], [0, 0], along=2), clue("same", [1, 0], [2, 1])),
        only([[0, 0, 1], [1, 1, 0]]),
    ),
}

COUNTS = {
    "zip 5x5": (zip_board(5, 5, [0, 0], [4, 4]), 104),
    "zip 6x6, past several restarts": (zip_board(6, 6, [0, 0], [5, 0]), 1770),
    "tracks 4x4": (tracks_board([None] * 4, [None] * 4, (0, 0, "W"), (3, 3, "S")), 184),
    "stars 6x6": (striped_stars(6), 90),
    "stars 8x8, two stars": (striped_stars(8, stars=2), 2),
    "stars 9x9, two stars": (striped_stars(9, stars=2), 664),
    "takuzu 4x4": (takuzu_board(["...."] * 4), 90),
    "takuzu 4x4, same": (takuzu_board(["...."] * 4, same=[[[0, 0], [0, 1]]]), 30),
    "takuzu 4x4, differ": (takuzu_board(["...."] * 4, differ=[[[0, 0], [0, 1]]]), 60),
    "takuzu 6x6": (takuzu_board(["......"] * 6), 11222),
    "takuzu 6x6, distinct": (takuzu_board(["......"] * 6, distinct_lines=True), 4140),
    "logic, no clues": (logic_case(3, 3), 36),
    "same": (logic_case(3, 3, clue("same", [0, 0], [1, 0])), 12),
    "different": (logic_case(3, 3, clue("different", [0, 0], [1, 0])), 24),
    "all_different": (logic_case(3, 3, clue("all_different", [0, 0], [1, 0], [2, 0])), 8),
    "either is exclusive": (logic_case(3, 3, clue("either", [0, 0], [1, 0], [2, 0])), 16),
    "neither parts all three": (logic_case(3, 3, clue("neither", [0, 0], [1, 0], [2, 0])), 8),
    "pairs": (logic_case(3, 3, clue("pairs", [1, 0], [2, 0], [0, 0], [0, 1])), 8),
    "before": (logic_case(2, 4, clue("before", [1, 0], [1, 1], along=0)), 12),
    "offset": (logic_case(2, 4, clue("offset", [1, 0], [1, 1], along=0, steps=2)), 4),
    "next_to": (logic_case(2, 5, clue("next_to", [1, 0], [1, 1], along=0)), 48),
}


@pytest.mark.parametrize(("record", "expected"), VERDICTS.values(), ids=VERDICTS)
def test_verdict(record, expected):
    assert verdicts([record]) == [expected]


@pytest.mark.parametrize(("record", "expected"), COUNTS.values(), ids=COUNTS)
def test_known_count(record, expected):
    (answers,) = all_answers([record])
    assert len(answers) == len({json.dumps(answer) for answer in answers}) == expected


def test_largest_boards():
    snake = [[r, 31 - c if r % 2 else c] for r in range(32) for c in range(32)]
    bends = [{"at": at, "sides": "SW" if at[1] else "ES"} for at in snake[31:-1:32]]
    straights = [{"at": at, "sides": "EW"} for at in snake if 0 < at[1] < 31]
    ends = [(0, 0, "W"), (31, 0, "W")]
    cases = [
        (zip_board(32, 32, *snake), only(snake)),
        (zip_board(32, 32, [0, 0], [31, 0]), MANY),
        (tracks_board([32] * 32, [32] * 32, *ends, pieces=bends + straights), only(snake)),
        (tracks_board([None] * 32, [None] * 32, *ends), MANY),
        (striped_stars(32), MANY),
        (takuzu_board(["." * 32] * 32), MANY),
        (logic_case(8, 8), MANY),
    ]
    assert verdicts([record for record, _ in cases]) == [expected for _, expected in cases]


def test_gives_up_on_a_slow_puzzle_and_goes_on():
    # Sixteen regions share fifteen rows, which a search without that idea cannot see in time.
    crowded = [[(row + col) % 16 for col in range(32)] for row in range(15)]
    roomy = [[16 + (row + col) % 16 for col in range(32)] for row in range(17)]
    slow = stars_board(crowded + roomy)
    assert verdicts([slow, U_TURN], 0.5) == [{"gave_up": True}, U_TURN_VERDICT]


def test_a_timeout_of_zero_means_none():
    assert verdicts([U_TURN], 0) == [U_TURN_VERDICT]


@pytest.mark.parametrize("timeout", ["soon", "-1", ""])
def test_bad_timeout(timeout):
    done = run_node(DRIVER, timeout)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("usage:")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "JSON"),
        ("", "JSON"),
        ("null", "not a game name"),
        ('{"game": ["zip"]}', "not a game name"),
        ('{"game": "../publish"}', "not a game name"),
        ('{"game": "chess"}', 'no cross-checker for the game "chess"'),
        (json.dumps(logic_case(2, 2, clue("near", [0, 0], [1, 0]))), "unknown clue kind"),
    ],
    ids=["broken", "blank", "null", "list", "path", "unknown game", "unknown clue"],
)
def test_a_bad_line_gets_an_error_and_the_rest_go_on(line, cause):
    error, verdict = replies(f"{line}\n{json.dumps(U_TURN)}\n")
    assert list(error) == ["error"]
    assert cause in error["error"]
    assert verdict == U_TURN_VERDICT


def test_only_a_newline_ends_a_record():
    line = json.dumps({**U_TURN, "meta": {"note": "\u2028é" * 50_000}}, ensure_ascii=False)
    assert replies(f"{line}\r\n{line}") == [U_TURN_VERDICT] * 2


def test_replies_before_the_input_ends():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with ThreadPoolExecutor(1) as reader, subprocess.Popen([NODE, DRIVER], **pipes) as driver:
        try:
            for _ in range(3):
                driver.stdin.write(json.dumps(U_TURN).encode() + b"\n")
                driver.stdin.flush()
                reply = reader.submit(driver.stdout.readline).result(timeout=30)
                assert json.loads(reply) == U_TURN_VERDICT
        finally:
            driver.kill()


def test_a_new_game_needs_no_change_to_the_driver(tmp_path):
    root = tmp_path / "odd #name 100%"
    (root / "publish" / "dailies").mkdir(parents=True)
    (root / "games" / "sixth").mkdir(parents=True)
    (root / "games" / "sixth" / "crosscheck.mjs").write_text("export const solve = () => [7];")
    done = run_node(shutil.copy(DRIVER, root / "publish" / "dailies"), stdin='{"game": "sixth"}\n')
    assert json.loads(done.stdout) == only(7)


@pytest.mark.skipif(not CORPUS, reason="FASTZIP_CORPUS does not name a folder of puzzles")
@pytest.mark.parametrize("game", GAMES)
def test_corpus(game):
    lines = (Path(CORPUS) / f"{game}.jsonl").read_bytes().splitlines()
    records = [record for record in map(json.loads, lines) if "solutions" in record["meta"]]
    assert records
    for record, verdict in zip(records, verdicts(records), strict=True):
        expected = {"count": min(record["meta"]["solutions"], 2), "answer": record.get("answer")}
        assert verdict == expected, record["meta"]


@pytest.mark.parametrize("game", GAMES)
def test_random_boards_have_exactly_the_enumerated_answers(game):
    make, enumerate_answers = ENUMERATORS[game]
    rng = random.Random(game)
    records = [make(rng) for _ in range(400)]
    outcomes = set()
    for record, answers in zip(records, all_answers(records), strict=True):
        expected = json.loads(json.dumps(list(enumerate_answers(record))))
        assert sorted(answers) == sorted(expected), record
        outcomes.add(min(len(answers), 2))
    assert outcomes == {0, 1, 2}


# Random small boards, and enumerators that try everything and apply the rules as written.


def grid(rows, cols):
    return list(product(range(rows), range(cols)))


def neighbouring_pairs(rows, cols):
    pairs = combinations(grid(rows, cols), 2)
    return [(a, b) for a, b in pairs if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]


def a_few(rng, population, most):
    return rng.sample(population, rng.randint(0, min(most, len(population))))


@cache
def paths(rows, cols, start, finish):
    squares = set(grid(rows, cols))

    def extend(path):
        if path[-1] == finish:
            yield path
            return
        for down, right in SIDES:
            square = (path[-1][0] + down, path[-1][1] + right)
            if square in squares and square not in path:
                yield from extend([*path, square])

    return list(extend([start]))


def sides_used(path):
    sides = {square: set() for square in path}
    for a, b in [*pairwise(path), *pairwise(reversed(path))]:
        sides[a].add(SIDES[b[0] - a[0], b[1] - a[1]])
    return sides


def random_zip(rng):
    rows, cols = rng.randint(1, 4), rng.randint(2, 5)
    squares = grid(rows, cols)
    start, finish, *rest = rng.sample(squares, len(squares))
    holes = a_few(rng, rest, 1)
    rest = [square for square in rest if square not in holes]
    marked = a_few(rng, rest, 2)
    split = rng.randint(0, len(marked))
    fields = {"holes": holes, "straights": marked[:split], "turns": marked[split:]}
    walls = a_few(rng, neighbouring_pairs(rows, cols), 1)
    return zip_board(rows, cols, start, *a_few(rng, rest, 3), finish, walls=walls, **fields)


def enumerate_zip(record):
    rows, cols, numbers = record["rows"], record["cols"], record["numbers"]
    squares = set(grid(rows, cols)) - set(record["holes"])
    for path in paths(rows, cols, numbers[0], numbers[-1]):
        if set(path) != squares:
            continue
        straight = {at for at, s in sides_used(path).items() if s in ({"N", "S"}, {"E", "W"})}
        if (
            tuple(square for square in path if square in numbers) == numbers
            and not any(tuple(sorted(step)) in record["walls"] for step in pairwise(path))
            and straight.issuperset(record["straights"])
            and straight.isdisjoint(record["turns"])
        ):
            yield path


def line_totals(path, rows, cols):
    in_row, in_col = Counter(row for row, _ in path), Counter(col for _, col in path)
    return [in_row[row] for row in range(rows)] + [in_col[col] for col in range(cols)]


def random_tracks(rng):
    rows, cols = rng.randint(1, 4), rng.randint(1, 4)
    squares = grid(rows, cols)
    exits = [
        (row, col, side)
        for (row, col), ((down, right), side) in product(squares, SIDES.items())
        if (row + down, col + right) not in squares
    ]
    ends = rng.sample(exits, 2)
    path = rng.choice(paths(rows, cols, ends[0][:2], ends[1][:2]))
    totals = [
        rng.choices([None, total, abs(total - 1)], [20, 15, 1])[0]
        for total in line_totals(path, rows, cols)
    ]
    pieces = [{"at": at, "sides": "".join(rng.sample("NESW", 2))} for at in a_few(rng, squares, 1)]
    return tracks_board(totals[:rows], totals[rows:], *ends, pieces=pieces)


def enumerate_tracks(record):
    rows, cols, ends = record["rows"], record["cols"], record["ends"]
    wanted = record["row_totals"] + record["col_totals"]
    for path in paths(rows, cols, *(tuple(end["at"]) for end in ends)):
        sides = sides_used(path)
        for end in ends:
            sides[tuple(end["at"])].add(end["side"])
        totals = zip(wanted, line_totals(path, rows, cols), strict=True)
        if all(want in (None, total) for want, total in totals) and all(
            sides.get(piece["at"]) == set(piece["sides"]) for piece in record["pieces"]
        ):
            yield path


def random_stars(rng):
    side = rng.randint(2, 6)
    return stars_board([rng.choices(range(side), k=side) for _ in range(side)])


def enumerate_stars(record):
    regions = record["regions"]
    labels = sorted({label for row in regions for label in row})
    for columns in permutations(range(record["rows"])):
        apart = all(abs(a - b) > 1 for a, b in pairwise(columns))
        if apart and sorted(regions[row][col] for row, col in enumerate(columns)) == labels:
            yield list(enumerate(columns))


def random_takuzu(rng):
    rows, cols = rng.choice([(2, 2), (2, 6), (4, 4), (4, 6), (6, 4)])
    givens = ["".join(rng.choices("01.", [1, 1, 10], k=cols)) for _ in range(rows)]
    signs = a_few(rng, neighbouring_pairs(rows, cols), 4)
    split = rng.randint(0, len(signs))
    distinct = rng.random() < 0.5
    return takuzu_board(givens, same=signs[:split], differ=signs[split:], distinct_lines=distinct)


def is_fair(line):
    return 2 * line.count("1") == len(line) and "000" not in line and "111" not in line


@cache
def fair_boards(rows, cols):
    lines = filter(is_fair, map("".join, product("01", repeat=cols)))
    boards = product(lines, repeat=rows)
    return [b for b in boards if all(is_fair("".join(col)) for col in zip(*b, strict=True))]


def enumerate_takuzu(record):
    rows, cols = record["rows"], record["cols"]
    for board in fair_boards(rows, cols):
        squares = zip("".join(record["givens"]), "".join(board), strict=True)
        distinct = len(set(board)) == rows and len(set(zip(*board, strict=True))) == cols
        if (
            all(given in (".", value) for given, value in squares)
            and all(board[r][c] == board[s][d] for (r, c), (s, d) in record["same"])
            and all(board[r][c] != board[s][d] for (r, c), (s, d) in record["differ"])
            and (distinct or not record["distinct_lines"])
        ):
            yield board


ORDER_KINDS = {"before", "offset", "next_to"}

# For each kind: how many items it names, and when it holds, given where each of them stands.
CLUE_MEANINGS = {
    "same": (2, lambda a, b: a == b),
    "different": (2, lambda a, b: a != b),
    "all_different": (4, lambda *places: len(set(places)) == len(places)),
    "either": (3, lambda a, b, c: (a == b) != (a == c)),
    "neither": (3, lambda a, b, c: len({a, b, c}) == 3),
    "pairs": (4, lambda a, b, c, d: a != b and {a, b} == {c, d}),
    "before": (2, lambda a, b: a < b),
    "offset": (2, lambda a, b: a == b),  # Once the steps are added to a.
    "next_to": (2, lambda a, b: abs(a - b) == 1),
}


def random_logic(rng):
    categories, items = rng.choice([(2, 3), (2, 4), (3, 2), (3, 3), (3, 4), (4, 3)])
    clues = []
    for kind in rng.choices(list(CLUE_MEANINGS), k=rng.randint(1, 4)):
        fields = {"along": rng.randrange(categories)} if kind in ORDER_KINDS else {}
        if kind == "offset":
            fields["steps"] = rng.randrange(1, items)
        named = rng.sample(grid(categories, items), CLUE_MEANINGS[kind][0])
        clues.append(clue(kind, *named, **fields))
    return logic_case(categories, items, *clues)


def clue_holds(given, columns):
    ruler = columns[given.get("along", 0)]
    first, *rest = (ruler[columns[category].index(index)] for category, index in given["items"])
    return CLUE_MEANINGS[given["kind"]][1](first + given.get("steps", 0), *rest)


def enumerate_logic(record):
    first = range(len(record["categories"][0]["items"]))
    for rest in product(permutations(first), repeat=len(record["categories"]) - 1):
        if all(clue_holds(given, [first, *rest]) for given in record["clues"]):
            yield list(zip(first, *rest, strict=True))


ENUMERATORS = {
    "zip": (random_zip, enumerate_zip),
    "tracks": (random_tracks, enumerate_tracks),
    "stars": (random_stars, enumerate_stars),
    "takuzu": (random_takuzu, enumerate_takuzu),
    "logic": (random_logic, enumerate_logic),
}
