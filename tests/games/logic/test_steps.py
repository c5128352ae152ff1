"""Each step follows from what it cites, and hints finish from anywhere."""

import random
from itertools import product

import pytest

import fastzip
from fastzip.games import load_game
from fastzip.games.logic.counting import board_of
from fastzip.games.logic.kernel import deduce
from fastzip.games.logic.marks import items_of
from fastzip.games.logic.puzzle import Clue
from fastzip.model.budget import UNLIMITED
from fastzip.results import LEVELS
from tests.games.logic.support import brute_force, case, clue, large_puzzle, random_puzzle, turned
from tests.helpers import follow_hints

GAME = load_game("logic")


def generated(sizes, seeds):
    wanted = product(sizes, LEVELS, range(seeds))
    return [fastzip.generate("logic", seed=s, size=size, level=level) for size, level, s in wanted]


def odd_cases(make, number):
    """Unique cases with clues that the generator would never write."""
    puzzles = (make(random.Random(seed)) for seed in range(number))
    return [fastzip.minimise(p, seed=1) for p in puzzles if fastzip.count(p, limit=2) == 1]


def stated(mark, value):
    return Clue("same" if value else "different", items_of(mark))


def cited_steps(record):
    """Each step, with the clues and earlier marks that it cites, all as clues."""
    known = {}
    for step in fastzip.grade(record).steps:
        assert not step.marks.keys() & known.keys()
        assert len(step.clues) <= 1
        if step.kind == "deduction":
            clues = [record.puzzle.clues[int(place[6:-1])] for place in step.clues]
            yield step, clues + [stated(mark, known[mark]) for mark in step.because]
        known.update(step.marks)


def test_steps_follow_from_what_they_cite_by_brute_force():
    for record in generated([(3, 4), (4, 3), (2, 5)], 3) + odd_cases(random_puzzle, 200):
        for step, premises in cited_steps(record):
            fitting = brute_force(record.puzzle.with_clues(premises))
            assert record.answer in fitting
            for mark, value in step.marks.items():
                (c, i), (d, j) = items_of(mark)
                values = {any(row[c] == i and row[d] == j for row in each) for each in fitting}
                assert values == {value}, step


def test_steps_of_larger_cases_follow_from_what_they_cite():
    seen = set()
    for record in generated([(4, 4), (4, 5), (5, 5), (3, 7)], 8) + odd_cases(large_puzzle, 60):
        for step, premises in cited_steps(record):
            seen.add(step.technique)
            for mark, value in step.marks.items():
                opposite = record.puzzle.with_clues([*premises, stated(mark, not value)])
                assert fastzip.count(opposite, limit=1, timeout=60) == 0, step
    assert seen == {technique.name for technique in GAME.solver.TECHNIQUES}


def test_the_closure_and_the_pass_agree_at_every_level():
    records = generated([(4, 4), (3, 6)], 10) + odd_cases(random_puzzle, 1000)
    for record in records + odd_cases(large_puzzle, 100):
        board = board_of(record.puzzle)
        lowest, _ = deduce.rate(board, UNLIMITED)
        for level in range(4):
            _, finished = deduce.walk(board, level, [], 10_000, UNLIMITED)
            assert finished == (deduce.closure(board, level, UNLIMITED) == "finished")
            assert finished == (0 <= lowest <= level)
        assert {deduce.rate(board_of(other), UNLIMITED)[0] for other in turned(record.puzzle)} == {
            lowest
        }


@pytest.mark.parametrize("share", [0.05, 0.3, 0.8])
def test_hints_finish_from_any_right_position(share):
    rng = random.Random(1)
    for record in generated([(3, 5), (4, 4)], 5):
        truth = GAME.answer_marks(record.puzzle, record.answer)
        marks = {mark: value for mark, value in truth.items() if rng.random() < share}
        while step := fastzip.hint(record, marks):
            assert step.kind == "deduction"
            assert set(step.because) <= marks.keys()
            assert step.marks and not step.marks.keys() & marks.keys()
            assert step.marks.items() <= truth.items()
            marks.update(step.marks)
        assert fastzip.check(record, marks).solved


def test_a_hint_quotes_its_clue():
    for record in generated([(4, 4)], 3):
        sentences = GAME.rules.notes(record.puzzle)[-len(record.puzzle.clues) :]
        for step in fastzip.grade(record).steps:
            assert step.message.startswith("Clue ") == bool(step.clues)
            for place in step.clues:
                number, sentence = sentences[int(place[6:-1])].split(". ", 1)
                assert step.message.startswith(f"Clue {number} says: “{sentence}” ")


def test_a_case_that_needs_two_clues_at_once_is_unfair():
    puzzle = case(
        2,
        4,
        clue("next_to", "B1", "B2", along=0),
        clue("next_to", "B2", "B3", along=0),
        clue("next_to", "B3", "B4", along=0),
        clue("before", "B1", "B4", along=0),
    )
    (answer,) = fastzip.solve(puzzle).answers
    assert fastzip.grade(puzzle).level == "unfair"
    assert "what-if" in {step.technique for step in follow_hints(puzzle, answer)}
