"""Published puzzles, with their known answers."""

from dataclasses import replace

import pytest

import fastzip
from tests.helpers import follow_hints


@pytest.fixture(scope="module")
def records(corpus):
    return corpus("takuzu")


@pytest.fixture(scope="module")
def unique(records):
    return [record for record in records if record.meta["solutions"] == 1]


def test_status_and_answer(records):
    for record in records:
        verdict = fastzip.solve(record)
        assert len(verdict.answers) == record.meta["solutions"], record.meta
        assert verdict.status != "unique" or verdict.answers == (record.answer,), record.meta


@pytest.mark.soak
def test_hints_finish_every_unique_puzzle(unique):
    for record in unique:
        kinds = {step.kind for step in follow_hints(record.puzzle, record.answer)}
        assert kinds == {"deduction"} or fastzip.grade(record).level == "unfair", record.meta


@pytest.mark.parametrize("source", ["linkedin-tango", "tangly"])
def test_tangos_are_fair(unique, source):
    levels = [fastzip.grade(r).level for r in unique if r.meta["source"].startswith(source)]
    assert levels and levels.count("unfair") <= 0.05 * len(levels)


def test_unruly_ids(records):
    with_ids = [record for record in records if "tatham_id" in record.meta]
    assert with_ids
    for record in with_ids:
        assert fastzip.parse(record.meta["tatham_id"]) == record.puzzle
        assert fastzip.render(record, format="unruly") == record.meta["tatham_id"]


def test_the_board_that_players_disagreed_about(records):
    (puzzle,) = (r.puzzle for r in records if r.meta["name"] == "issue-sgtpuzzles-687")
    other = replace(puzzle, distinct_lines=not puzzle.distinct_lines)
    assert fastzip.solve(puzzle).status != fastzip.solve(other).status
    for each in (puzzle, other):
        for format in ("text", "typed", "unruly"):
            assert fastzip.parse(fastzip.render(each, format=format)) == each


def test_ambiguous_puzzles_are_repaired(records):
    ambiguous = [record for record in records if record.meta["solutions"] == 2]
    assert ambiguous
    for record in ambiguous:
        assert fastzip.solve(fastzip.repair(record, seed=1).record).status == "unique"
