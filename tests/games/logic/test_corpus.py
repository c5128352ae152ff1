"""Published puzzles, with their known answers."""

from collections import Counter

import pytest

import fastzip
from fastzip.games import load_game
from fastzip.results import LEVELS
from tests.helpers import follow_hints


def unique(corpus):
    return [record for record in corpus("logic") if record.meta["solutions"] == 1]


def test_status_and_answer(corpus):
    for record in corpus("logic"):
        verdict = fastzip.solve(record)
        assert len(verdict.answers) == record.meta["solutions"], record.meta
        if record.answer:
            assert verdict.answers == (record.answer,), record.meta
            assert fastzip.check(record, record.answer).solved


@pytest.mark.soak
def test_hints_finish_every_puzzle(corpus):
    for record in unique(corpus):
        used = {step.technique for step in follow_hints(record.puzzle, record.answer)}
        assert "reveal" not in used, record.meta
        assert "what-if" not in used or fastzip.grade(record).level == "unfair", record.meta


def test_levels_follow_the_published_ones(corpus):
    levels = Counter((r.meta.get("label"), fastzip.grade(r).level) for r in unique(corpus))
    fair = sum(count for (_, level), count in levels.items() if level in LEVELS)
    assert fair >= 0.97 * levels.total()
    assert levels["level1", "hard"] == levels["level1", "expert"] == levels["level3", "easy"] == 0


def test_the_classic_zebra_needs_no_trial(corpus):
    (zebra,) = (record for record in corpus("logic") if record.meta["name"] == "zebra-classic")
    assert fastzip.grade(zebra).level == "expert"


def test_the_two_readings_of_left_of_are_worded_apart(corpus):
    named = {record.meta["name"]: record for record in corpus("logic")}
    strict, loose = named["einstein-fish"], named["einstein-fish-loose-left"]
    notes = load_game("logic").rules.notes
    assert "green comes directly before white" in notes(strict.puzzle)[4]
    assert "green comes somewhere before white" in notes(loose.puzzle)[4]
    mended = fastzip.repair(loose, keep=strict.answer, seed=1)
    assert fastzip.solve(mended.record).answers == (strict.answer,)
