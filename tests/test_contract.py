"""What every game must do, through the public verbs."""

import json
import pickle
import random
import threading
import time
from collections import Counter
from importlib.resources import files
from xml.etree import ElementTree

import pytest

import fastzip
from fastzip.drawing.sheet import illustration
from fastzip.export.arrays import columns_of
from fastzip.games import NAMES, load_game
from fastzip.model.budget import UNLIMITED
from fastzip.results import LEVELS
from fastzip.solving.removal import spare_clues
from tests.helpers import follow_hints, support


@pytest.fixture(params=NAMES)
def name(request):
    return request.param


def small(name, seed, level=None):
    return fastzip.generate(name, seed=seed, level=level, **support(name).SMALL)


def boards(name, number):
    return [support(name).random_puzzle(random.Random(seed)) for seed in range(number)]


def test_counter_agrees_with_brute_force(name):
    statuses = Counter()
    for puzzle in boards(name, 2000):
        expected = set(support(name).brute_force(puzzle))
        assert fastzip.count(puzzle) == len(expected), puzzle
        assert fastzip.count(puzzle, limit=2) == min(2, len(expected)), puzzle
        assert sorted(fastzip.solutions(puzzle)) == sorted(expected), puzzle
        verdict = fastzip.solve(puzzle)
        statuses[verdict.status] += 1
        assert all(fastzip.check(puzzle, answer).solved for answer in verdict.answers), puzzle
        assert bool(verdict.differences) == (len(expected) > 1)
    assert min(statuses[status] for status in ("none", "unique", "multiple")) >= 100, statuses


def test_turning_a_board_changes_neither_count_nor_fingerprint(name):
    large = [support(name).large_puzzle(random.Random(seed)) for seed in range(20)]
    for puzzle in boards(name, 100) + large:
        expected = fastzip.count(puzzle, limit=2), fastzip.fingerprint(puzzle)
        for other in support(name).turned(puzzle):
            assert (fastzip.count(other, limit=2), fastzip.fingerprint(other)) == expected, puzzle


def test_different_puzzles_have_different_fingerprints(name):
    assert len({fastzip.fingerprint(small(name, seed)) for seed in range(30)}) == 30


@pytest.mark.parametrize("level", [None, *LEVELS])
def test_generated_puzzles_are_unique_and_of_their_level(name, level):
    game = load_game(name)
    for seed in range(5):
        record = small(name, seed, level)
        assert fastzip.solve(record).answers == (record.answer,)
        assert fastzip.regenerate(record) == record
        stored = fastzip.Record.from_dict(json.loads(record.to_json()))
        assert stored == record == fastzip.regenerate(stored) == pickle.loads(pickle.dumps(record))
        assert hash(stored.puzzle) == hash(record.puzzle)
        if level:
            assert record.grade.level == level
        if record.grade:
            assert fastzip.grade(record) == record.grade
        if game.generator.is_minimal(level, record.origin.options):
            assert spare_clues(game, record.puzzle, UNLIMITED) == []


@pytest.mark.parametrize("level", [None, *LEVELS])
def test_steps_are_right_and_finish_the_puzzle(name, level):
    game = load_game(name)
    catalogue = {technique.name for technique in game.solver.TECHNIQUES} | {"reveal"}
    for seed in range(3):
        record = small(name, seed, level)
        puzzle, grade = record.puzzle, fastzip.grade(record)
        truth = game.answer_marks(puzzle, record.answer)
        known = dict(game.rules.given_marks(puzzle))
        for step in grade.steps:
            assert step.technique in catalogue
            assert step.message.endswith(".")
            assert set(step.because) <= known.keys(), step
            assert step.marks and step.marks.items() <= truth.items(), step
            known.update(step.marks)
        assert game.rules.goal(puzzle, record.answer).items() <= known.items()
        assert Counter(step.technique for step in grade.steps) == grade.techniques
        hints = follow_hints(puzzle, record.answer)
        assert level is None or all(step.kind == "deduction" for step in hints)
        assert {fastzip.grade(other).level for other in support(name).turned(puzzle)} == {
            grade.level
        }


def test_a_mistake_is_reported_first(name):
    record = small(name, 1)
    game = load_game(name)
    given = game.rules.given_marks(record.puzzle)
    mark, value = next(
        item
        for item in game.rules.goal(record.puzzle, record.answer).items()
        if item[0] not in given
    )
    step = fastzip.hint(record, {mark: not value})
    assert (step.kind, step.marks) == ("mistake", {mark: value})
    assert fastzip.hint(record, record.answer) is None
    assert [each.rule for each in fastzip.check(record, {}).violations] == ["unfinished"]


def test_check_rejects_an_answer_with_one_mark_changed(name):
    record = small(name, 2)
    game = load_game(name)
    truth = game.answer_marks(record.puzzle, record.answer)
    assert fastzip.check(record, truth).solved
    for mark, value in truth.items():
        assert not fastzip.check(record, {**truth, mark: not value}).solved, mark


def test_repair_keeps_the_wanted_answer(name):
    ambiguous = [puzzle for puzzle in boards(name, 200) if fastzip.count(puzzle, limit=2) == 2]
    assert len(ambiguous) >= 10
    for puzzle in ambiguous:
        wanted = fastzip.solve(puzzle).answers[1]
        mended = fastzip.repair(puzzle, keep=wanted, seed=1)
        assert mended.changes
        assert fastzip.solve(mended.record).answers == (wanted,)
        assert fastzip.repair(mended.record).changes == ()


def test_minimise_leaves_no_spare_clue(name):
    record = fastzip.minimise(small(name, 3, "easy"), seed=1)
    assert fastzip.solve(record).answers == (record.answer,)
    assert spare_clues(load_game(name), record.puzzle, UNLIMITED) == []


def test_pictures_and_controls(name):
    game = load_game(name)
    for record in [small(name, 4), *map(fastzip.Record, boards(name, 30))]:
        for attempt in (None, record.answer):
            assert ElementTree.fromstring(fastzip.render(record, attempt, format="svg")) is not None
            assert fastzip.render(record, attempt).strip()
        spots = {spot.mark for spot in game.drawing.controls(record.puzzle).spots}
        assert all(
            m in spots or set(m.split("-")) <= spots for m in game.rules.all_marks(record.puzzle)
        )
        assert game.rules.sentences(record.puzzle)


def test_drawn_text_reads_back(name):
    if name == "logic":
        pytest.skip("logic clues are drawn as English sentences, which are not read")
    for puzzle in boards(name, 200):
        assert fastzip.parse(fastzip.render(puzzle), game=name) == puzzle
    for seed in range(10):
        puzzle = small(name, seed).puzzle
        assert fastzip.parse(fastzip.render(puzzle)) == puzzle


def test_arrays(name):
    records = [small(name, 5), *map(fastzip.Record, boards(name, 20))]
    arrays = fastzip.to_numpy(records)
    for key, _, column in columns_of(load_game(name)):
        assert (arrays[key].dtype, arrays[key].ndim) == (column.dtype, len(column.axes) + 1)
        assert len(arrays[key]) == len(records)
    assert arrays["has_answer"].tolist() == [True] + [False] * 20


def test_every_technique_has_an_example(name):
    game = load_game(name)
    with (files(f"fastzip.games.{name}") / "examples.jsonl").open("rb") as file:
        examples = {record.meta["technique"]: record for record in fastzip.read(file)}
    assert list(examples) == [technique.name for technique in game.solver.TECHNIQUES]
    for technique, record in examples.items():
        step = next(step for step in fastzip.grade(record).steps if step.technique == technique)
        assert illustration(game, record.puzzle, {}, step).top


def test_a_long_search_stops_when_told(name):
    for puzzle in support(name).LARGEST:
        start = time.monotonic()
        with pytest.raises(fastzip.GaveUp):
            fastzip.count(puzzle, timeout=0.05)
        cancel = threading.Event()
        threading.Timer(0.05, cancel.set).start()
        with pytest.raises(fastzip.GaveUp):
            fastzip.count(puzzle, cancel=cancel)
        # Generous: this guards against a hang, and is no benchmark.
        assert time.monotonic() - start < 20
