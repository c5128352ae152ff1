"""The searches: against the brute force, each other, CP-SAT and the published puzzles."""

import random
import threading
from pathlib import Path

import pytest

import fastzip
from fastzip import Zip, _core
from fastzip.games.zip.counting import canonical, canonical_answer, orientation
from fastzip.games.zip.kernel import generate, sweep
from fastzip.games.zip.kernel.canonical import least_form
from fastzip.games.zip.obstacles import why_impossible
from fastzip.model.budget import UNLIMITED, Budget
from fastzip.model.seeds import random_for
from fastzip.model.symmetry import symmetries
from tests.games.zip import support

BOARDS = Path(__file__).parents[3] / "benchmarks" / "boards"
ENGINES = ["plain", "learning"]
# On each side of 64, 128, 192, 256 and 512 squares, where the bitboards widen, and the largest.
WIDTHS = [(8, 8), (2, 32), (5, 13), (4, 32), (13, 10), (12, 16), (15, 13), (16, 16), (13, 20)]
WIDTHS += [(16, 32), (27, 19), (32, 32), (1, 32), (32, 1)]


def count_by(engine, puzzle, limit):
    return _core.search_cost(puzzle, limit, UNLIMITED, engine)[0]


def dense_boards(rows, cols, number):
    size = rows * cols
    return [
        support.planted(
            random.Random(seed),
            rows,
            cols,
            numbers=size * (2 + seed % 3) // 6,
            walls=size // 8,
            holes=seed % 3,
            marks=size // 10,
            faults=seed % 2,
        )
        for seed in range(number)
    ]


@pytest.mark.parametrize(
    ("rows", "cols", "numbers", "expected"),
    [
        pytest.param(2, 3, [(0, 0), (1, 0)], 1, id="separate loops are not answers"),
        pytest.param(2, 3, [(0, 0), (1, 2)], 1, id="U-turns are kept"),
        pytest.param(5, 5, [(0, 0), (4, 4)], 104, id="ambiguous"),
        pytest.param(3, 3, [(0, 0), (2, 2)], 2, id="two trails"),
        pytest.param(1, 2, [(0, 0), (0, 1)], 1, id="the ends are the whole trail"),
        pytest.param(2, 4, [(0, 1), (1, 1)], 0, id="the ends may not meet early"),
    ],
)
@pytest.mark.parametrize("engine", [None, *ENGINES])
def test_known_pitfalls(engine, rows, cols, numbers, expected):
    assert count_by(engine, Zip(rows=rows, cols=cols, numbers=numbers), 1000) == expected


def test_each_engine_lists_what_the_brute_force_does():
    for seed in range(10_000, 11_500):
        puzzle = support.random_puzzle(random.Random(seed))
        expected = sorted(support.brute_force(puzzle))
        for engine in ENGINES:
            assert sorted(_core.answers(puzzle, 10**6, UNLIMITED, engine)) == expected, puzzle
        assert not (expected and why_impossible(puzzle, UNLIMITED)), puzzle


def test_engines_list_the_same_answers_on_larger_boards():
    totals = []
    for seed in range(80):
        puzzle = support.planted(
            random.Random(seed), 7, 8, numbers=7 + seed % 6, walls=seed % 9, marks=seed % 4,
            holes=seed % 3, faults=seed % 2,
        )  # fmt: skip
        plain, learned = (_core.answers(puzzle, 10**6, UNLIMITED, engine) for engine in ENGINES)
        assert sorted(plain) == sorted(learned), puzzle
        assert len(set(plain)) == len(plain)
        totals.append(len(plain))
    assert min(totals) == 0 and max(totals) > 300


def test_learning_counts_rightly_while_it_forgets_clauses():
    puzzle = Zip(rows=8, cols=8, numbers=[(2, 2), (5, 6), (1, 5), (6, 1), (3, 4)])
    found, conflicts = _core.search_cost(puzzle, 10**7, UNLIMITED, "learning")
    assert found == sweep.count(puzzle, 1 << 28, UNLIMITED) > 0
    assert conflicts > 5000


@pytest.mark.parametrize(("rows", "cols"), WIDTHS)
def test_engines_agree_at_every_width(rows, cols):
    for puzzle in dense_boards(rows, cols, 4):
        plain, learned = (_core.answers(puzzle, 3, UNLIMITED, engine) for engine in ENGINES)
        assert len(plain) == len(learned), puzzle
        assert all(fastzip.check(puzzle, each).solved for each in plain[:1] + learned[-1:])


@pytest.mark.parametrize(("rows", "cols"), WIDTHS)
def test_agrees_with_cp_sat_at_every_width(rows, cols):
    pytest.importorskip("ortools")
    from benchmarks.peers import cpsat

    for puzzle in dense_boards(rows, cols, 3):
        expected = cpsat.count(fastzip.Record(puzzle).to_json(), limit=5, timeout=120)
        assert [count_by(engine, puzzle, 5) for engine in (None, *ENGINES)] == [expected] * 3


@pytest.mark.parametrize("name", ["minimal-7", "minimal-12", "minimal-20", "loose"])
def test_benchmark_boards(name):
    for record in fastzip.read(BOARDS / f"{name}.jsonl"):
        assert fastzip.count(record, limit=2) == record.meta["solutions"]


def test_drafts_with_known_counts():
    for record in fastzip.read(BOARDS / "drafts.jsonl"):
        if record.meta["solutions"] is not None:
            assert fastzip.count(record, limit=2) == record.meta["solutions"]


@pytest.mark.parametrize("engine", [None, "learning"])
def test_published_puzzles(corpus, engine):
    for record in corpus("zip"):
        found = _core.answers(record.puzzle, 2, UNLIMITED, engine)
        assert len(found) == record.meta["solutions"], record.meta
        if len(found) == 1 and record.answer:
            assert found == [record.answer], record.meta


@pytest.mark.parametrize("engine", ENGINES)
def test_each_engine_stops_when_told(engine):
    with pytest.raises(fastzip.GaveUp):
        _core.search_cost(support.LARGEST[0], 2**62, Budget(0.02), engine)


def test_the_largest_board_fits_a_small_stack():
    (puzzle,) = dense_boards(32, 32, 1)
    results = []

    def work():
        results.extend(count_by(engine, puzzle, 1) for engine in ENGINES)
        results.append(fastzip.generate("zip", size=32, walls=700, seed=1).puzzle.rows)

    usual = threading.stack_size(512 * 1024)
    try:
        thread = threading.Thread(target=work)
        thread.start()
        thread.join()
    finally:
        threading.stack_size(usual)
    assert results == [1, 1, 32]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"numbers": [(0, 0), (3, 3)]}, "parity"),
        ({"walls": [((0, 2), (0, 3)), ((0, 3), (1, 3))]}, "r1c4 is shut in"),
        ({"walls": [((0, 2), (0, 3))]}, "r1c4 has only one way in"),
        ({"walls": [((row, 1), (row, 2)) for row in range(4)]}, "split"),
        ({"straights": [(3, 3)]}, "straight through r4c4"),
        ({"turns": [(0, 2)], "walls": [((0, 2), (1, 2))]}, "turn on r1c3"),
        ({"numbers": [(0, 0), (2, 2), (0, 1), (1, 0), (3, 0)]}, "from 1 to 2"),
        ({"numbers": [(0, 0), (3, 3), (0, 3), (3, 0)]}, "1 to 2 would have to cross"),
    ],
)
def test_simple_reasons(fields, words):
    verdict = fastzip.solve(Zip(**{"rows": 4, "cols": 4, "numbers": [(0, 0), (3, 0)], **fields}))
    assert verdict.status == "none"
    assert words in verdict.reason


@pytest.mark.parametrize(
    "numbers", [[(0, 0), (31, 31)], [(0, 5), (9, 9), (31, 20), (12, 31), (20, 20), (19, 0)]]
)
def test_parity_and_crossing_need_no_search(numbers):
    puzzle = Zip(rows=32, cols=32, numbers=numbers)
    found, conflicts = _core.search_cost(puzzle, 2, UNLIMITED, "learning")
    assert found == 0 and conflicts <= 1


def test_orientation_leads_to_one_board():
    def oriented(puzzle):
        way = orientation(puzzle)
        symmetry, reverse = symmetries(puzzle.rows, puzzle.cols)[way % 8], way >= 8
        flips = symmetry.flip_rows + 2 * symmetry.flip_cols + 4 * symmetry.transpose
        return support.turned(puzzle)[2 * flips + reverse]

    boards = {}
    for seed in range(100):
        family = support.turned(support.random_puzzle(random.Random(seed)))
        (board,) = {oriented(puzzle) for puzzle in family}
        (form,) = {canonical(puzzle) for puzzle in family}
        assert boards.setdefault(form, board) == board


def test_a_trail_has_one_form_whatever_its_clues():
    record = fastzip.generate("zip", size=(5, 6), holes=2, seed=1)
    numbered = Zip(rows=5, cols=6, numbers=record.answer, holes=record.puzzle.holes)
    forms = {canonical_answer(other, other.numbers) for other in support.turned(numbered)}
    assert forms == {canonical_answer(record.puzzle, record.answer)}


@pytest.mark.parametrize(
    "fields",
    [
        {"rows": 33},
        {"cols": 0},
        {"numbers": ((0, 0),)},
        {"numbers": ((0, 0), (0, 0))},
        {"numbers": ((0, 0), (3, 0))},
        {"holes": ((0, 0),)},
        {"turns": ((2, 2),)},
        {"walls": (((0, 0), (-1, 0)),)},
    ],
)
def test_kernels_refuse_a_board_that_skipped_the_checks(fields):
    sound = Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)])
    puzzle = Zip._trusted(**{**sound.__getstate__(), **fields})
    with pytest.raises(ValueError):
        _core.count(puzzle, 2, UNLIMITED)
    with pytest.raises(ValueError):
        sweep.count(puzzle, 1 << 20, UNLIMITED)


def test_kernels_refuse_other_bad_arguments():
    source = random_for(b"", "1")
    with pytest.raises(ValueError):
        _core.random_answer(2, 2, 0, 3, 0, 0, source, UNLIMITED)
    with pytest.raises(ValueError):
        least_form(2, 2, (((2, 0),), (), (), (), ()))
    for numbers in ([(0, 0), (1, 0)], [(0, 0), (1, 1), (0, 1), (1, 0)]):
        with pytest.raises(ValueError):
            generate.remove_clues(Zip(rows=2, cols=2, numbers=numbers), source, UNLIMITED)
