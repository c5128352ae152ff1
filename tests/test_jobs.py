"""Commands give the same output on any number of workers, and word only what is read."""

import dataclasses
import pickle
import shutil
import threading
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import fastzip
from fastzip.batch import workers
from fastzip.games import NAMES, load_game
from fastzip.model.budget import UNLIMITED
from fastzip.publish import verify


@pytest.fixture
def mixed(tmp_path, monkeypatch):
    """A file of every game with each kind of trouble in it. Workers start after its first line."""
    monkeypatch.setattr(workers, "_SECONDS_ALONE", 0)
    lines = [fastzip.generate(game, seed=seed).to_json() for seed in range(3) for game in NAMES]
    loose = fastzip.Record(fastzip.Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)]))
    lines[4:4] = ['{"game":"zip"', "", loose.to_json(), "\0", lines[1], '{"game":"zip","rows":0}']
    (path := tmp_path / "mixed.jsonl").write_text("\n".join(lines))
    return path


@pytest.mark.parametrize(
    "command", ["solve", "solve --json", "count", "grade --json", "grade -o -", "verify"]
)
def test_workers_change_nothing(cli, mixed, command):
    alone = cli(f"{command} --jobs 1", mixed)
    assert alone.code == 2
    assert cli(f"{command} --jobs 2", mixed) == alone


def test_workers_read_a_pipe_only_when_asked(cli, mixed, monkeypatch):
    spread = cli("count - --jobs 2", stdin=mixed.read_text())
    monkeypatch.setattr(workers, "_own_pool", None)
    assert cli("count -", stdin=mixed.read_text()) == spread


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_cross_checkers_work_side_by_side(mixed):
    assert verify(mixed, cross_check=True, jobs=2) == verify(mixed)


@pytest.mark.parametrize("name", NAMES)
def test_steps_are_worded_once_and_only_when_read(name, monkeypatch):
    record, solver, walks = fastzip.generate(name, seed=1, level="easy"), load_game(name).solver, []
    walk = solver.walk
    monkeypatch.setattr(solver, "walk", lambda *given: walks.append(1) or walk(*given))
    rated = fastzip.grade(record, cancel=(cancel := threading.Event()))
    assert (rated, repr(rated), walks) == (record.grade, repr(record.grade), [])
    cancel.set()
    assert type(rated.steps) is tuple
    assert rated.steps[0].message
    assert walks == [1]


@pytest.mark.parametrize("name", NAMES)
def test_an_unfair_puzzles_techniques_are_those_of_its_steps(name):
    grader = load_game(name).solver
    for seed, level in enumerate(["expert", *["ungraded"] * 12]):
        record = fastzip.generate(name, seed=seed, level=level)
        puzzle = record.puzzle
        rated = fastzip.grade(puzzle)
        if rated.level == "unfair":
            uses = Counter(step.technique for step in rated.steps)
            assert list(rated.techniques.items()) == list(uses.items())
        steps = grader.walk(puzzle, "expert", {}, None, UNLIMITED).steps
        outline = grader.outline(puzzle, record.answer, {}, UNLIMITED)
        assert outline == [(step.technique, step.marks) for step in steps]


@pytest.mark.parametrize("name", NAMES)
def test_the_command_grades_as_the_functions_do(cli, name):
    options = {"size": 8} if name == "zip" else {}
    records = list(fastzip.generate_many(name, 60 if options else 5, seed=1, jobs=1, **options))
    fastzip.write(records, "in.jsonl")
    for record, printed in zip(records, cli("grade --json --jobs 1 in.jsonl").objects, strict=True):
        rated = fastzip.grade(record)
        assert (printed["level"], printed["effort"]) == (rated.level, fastzip.effort(record))
        assert list(printed["techniques"].items()) == list(rated.techniques.items())


def test_a_grade_is_still_a_frozen_dataclass():
    def fresh():
        return fastzip.grade(fastzip.generate("zip", size=4, seed=1, level="easy"))

    steps = fresh().steps
    assert dataclasses.replace(fresh(), level="hard").steps == steps
    assert pickle.loads(pickle.dumps(fresh())).steps == steps
    assert list(dataclasses.asdict(fresh())) == ["level", "version", "techniques", "steps"]
    with pytest.raises(dataclasses.FrozenInstanceError):
        fresh().steps = ()


def test_stored_results_open():
    stored = Path(__file__).parent / "stored" / "results.pickle"
    record, rated, verdict, check = pickle.loads(stored.read_bytes())
    assert (rated, verdict) == (fastzip.grade(record), fastzip.solve(record))
    # The stored sentence is the release's, which cut a long list short.
    fresh = fastzip.check(record, record.answer[:3])
    said = "The trail is unfinished at r1c1, r1c2, r1c3, r1c4 and 10 more squares."
    (violation,) = fresh.violations
    assert check == replace(fresh, violations=(replace(violation, message=said),))
    assert [step.marks for step in rated.steps] == [s.marks for s in fastzip.grade(record).steps]
