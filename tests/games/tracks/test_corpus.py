"""Published puzzles."""

from statistics import correlation

import fastzip
from fastzip.results import LEVELS
from tests.helpers import follow_hints

TATHAM_LEVELS = ("easy", "tricky", "hard")


def ranks(values):
    """Equal values share the mean of their ranks."""
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def test_every_puzzle_gives_its_known_answer(corpus):
    for record in corpus("tracks"):
        assert fastzip.solve(record).answers == (record.answer,), record.meta


def test_tatham_ids_are_the_same_puzzles(corpus):
    records = [record for record in corpus("tracks") if "tatham_id" in record.meta]
    assert records
    for record in records:
        assert fastzip.parse(record.meta["tatham_id"]) == record.puzzle
        assert fastzip.render(record, format="tatham") == record.meta["tatham_id"]


def test_levels_follow_tathams_without_a_what_if(corpus):
    records = [record for record in corpus("tracks") if record.meta["source"] == "tatham-tracks"]
    ours = [fastzip.grade(record).level for record in records]
    assert set(ours) <= {"easy", "medium", "hard"}
    his = [TATHAM_LEVELS.index(record.meta["label"]) for record in records]
    assert correlation(ranks(his), ranks([LEVELS.index(level) for level in ours])) >= 0.7


def test_hints_finish_the_newspaper_sizes(corpus):
    for record in corpus("tracks"):
        if record.puzzle.rows * record.puzzle.cols > 80:
            continue
        kinds = {step.kind for step in follow_hints(record.puzzle, record.answer)}
        assert kinds == {"deduction"} or fastzip.grade(record).level == "unfair"
