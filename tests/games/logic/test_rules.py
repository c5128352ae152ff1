"""What each clue means, counting, checking and repair."""

import pickle
import random
from math import factorial

import pytest

import fastzip
from fastzip.games import load_game
from tests.games.logic.support import brute_force, case, clue, large_puzzle, random_puzzle
from tests.games.stack import on_a_small_stack

GAME = load_game("logic")


@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (case(3, 3), 36),
        (case(3, 3, clue("same", "A1", "B1")), 12),
        (case(3, 3, clue("different", "A1", "B1")), 24),
        (case(3, 3, clue("all_different", "A1", "B1", "C1")), 8),
        (case(3, 3, clue("either", "A1", "B1", "C1")), 16),
        (case(3, 3, clue("neither", "A1", "B1", "C1")), 8),
        (case(3, 3, clue("pairs", "B1", "C1", "A1", "A2")), 8),
        (case(2, 4, clue("before", "B1", "B2", along=0)), 12),
        (case(2, 4, clue("offset", "B1", "B2", along=0, steps=2)), 4),
        (case(2, 5, clue("next_to", "B1", "B2", along=0)), 48),
        (case(2, 8, clue("offset", "B1", "B2", along=0, steps=7)), 720),
        (case(2, 8, clue("next_to", "A8", "A1", along=1)), 14 * 720),
        (case(8, 8), factorial(8) ** 7),
        (case(8, 4, clue("before", "H1", "F2", along=3)), factorial(4) ** 7 * 3 // 8),
    ],
)
def test_known_counts(puzzle, expected):
    assert fastzip.count(puzzle) == expected
    for limit in (1, 2, 3, 25, 10**6):
        assert fastzip.count(puzzle, limit=limit) == min(limit, expected)


def test_answers_of_large_cases_obey_the_rules():
    answers = 0
    for seed in range(100):
        puzzle = large_puzzle(random.Random(seed))
        for answer in fastzip.solve(puzzle).answers:
            assert fastzip.check(puzzle, answer).solved
            answers += 1
    assert answers > 50


def test_check_agrees_with_brute_force():
    for seed in range(150):
        rng = random.Random(seed)
        puzzle = random_puzzle(rng)
        right = brute_force(puzzle)
        every = brute_force(puzzle.with_clues([]))
        for answer in rng.sample(every, min(10, len(every))):
            assert fastzip.check(puzzle, answer).solved == (answer in right)
        for answer in right[:2]:
            truth = GAME.answer_marks(puzzle, answer)
            part = {mark: value for mark, value in truth.items() if rng.random() < 0.5}
            assert {each.rule for each in fastzip.check(puzzle, part).violations} <= {"unfinished"}


@pytest.mark.parametrize(
    ("marks", "rule", "named"),
    [
        ({"a1-b1": True, "a1-b2": True}, "one-match", {"a1-b1", "a1-b2"}),
        ({"a1-b1": True, "b1-c1": True, "a2-c1": True}, "one-match", {"a1-b1", "b1-c1", "a2-c1"}),
        ({"a1-b1": True, "a1-c1": True, "b1-c1": False}, "agreement", {"a1-b1", "a1-c1", "b1-c1"}),
        ({"a1-b1": False, "a2-b1": False, "a3-b1": False}, "no-match", {"a1-b1", "a2-b1", "a3-b1"}),
        ({"a3-b3": False, "a3-c3": False}, "clue", {"a3-b3", "a3-c3"}),
        ({"a3-b3": True, "a3-c3": True}, "clue", {"a3-b3", "a3-c3"}),
    ],
)
def test_violations_name_their_marks(marks, rule, named):
    puzzle = case(3, 3, clue("either", "A3", "B3", "C3"))
    broken, unfinished = fastzip.check(puzzle, marks).violations
    assert (broken.rule, set(broken.marks), unfinished.rule) == (rule, named, "unfinished")


def test_the_top_boxes_are_enough_and_an_attempt_may_have_gaps():
    record = fastzip.generate("logic", seed=1, size=(4, 4))
    assert fastzip.check(record, GAME.rules.goal(record.puzzle, record.answer)).solved
    assert fastzip.check(record, record.answer[::-1]).solved
    attempt = [[*row[:3], None] for row in record.answer]
    assert [each.rule for each in fastzip.check(record, attempt).violations] == ["unfinished"]
    assert fastzip.hint(record, attempt).kind == "deduction"


def test_a_simple_impossibility_names_its_clues():
    fine = clue("different", "A2", "C2")
    never = case(3, 3, fine, clue("offset", "B1", "C1", along=0, steps=3))
    assert fastzip.solve(never).reason == "clue 2 can never hold"
    assert [each.rule for each in fastzip.check(never, {}).violations] == ["unfinished"]
    both = case(3, 3, clue("same", "A1", "B1"), fine, clue("before", "C1", "B1", along=0))
    assert fastzip.solve(both).reason == "clues 1 and 3 contradict each other"


def test_repair_adds_one_clue_when_one_is_enough():
    record = fastzip.generate("logic", seed=3, size=(5, 5), level="easy")
    clues = list(record.puzzle.clues)
    clues.remove(next(each for each in clues if each.kind == "same"))
    mended = fastzip.repair(record.puzzle.with_clues(clues), keep=record.answer, seed=1)
    assert mended.changes == (
        f"Added clue {GAME.rules.notes(mended.record.puzzle)[-1]}".replace(".", ":", 1),
    )
    assert mended.record.puzzle.clues[:-1] == tuple(clues)
    assert fastzip.solve(mended.record).answers == (record.answer,)


def test_the_largest_case_works_on_a_small_stack():
    results = []

    def work():
        record = fastzip.generate("logic", seed=1, size=(8, 8))
        results.append(fastzip.grade(record) == record.grade)
        results.append(fastzip.count(case(8, 8), limit=2))
        results.append(len(fastzip.fingerprint(case(8, 8))))

    on_a_small_stack(work)
    assert results == [True, 2, 32]


def test_a_solved_puzzle_still_pickles():
    puzzle = case(2, 3, clue("same", "A1", "B1"))
    assert fastzip.count(puzzle, limit=2) == 2
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle


def test_arrays_pad_smaller_cases():
    short = case(2, 3, clue("offset", "B1", "B3", along=0, steps=2))
    long = case(3, 3, clue("same", "A1", "B1"), clue("either", "A2", "B3", "C1"))
    arrays = fastzip.to_numpy([fastzip.Record(short, [[0, 0], [1, 1], [2, 2]]), long, case(2, 2)])
    assert arrays["clue_kinds"].tolist() == [[7, -1], [0, 4], [-1, -1]]
    assert arrays["clue_items"][0, 0].tolist() == [[1, 0], [1, 2], [-1, -1]]
    assert (arrays["clue_along"][0, 0], arrays["clue_steps"][0, 0]) == (0, 2)
    assert arrays["answer"][0].tolist() == [[0, 0, -1], [1, 1, -1], [2, 2, -1]]
