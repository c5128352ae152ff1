"""What a Zip puzzle of each level costs, against an ungraded one."""

import time
from statistics import median

import pytest

import fastzip

# The most that a level may cost at 7x7, in ungraded puzzles.
MOST = {"easy": 10, "medium": 10, "hard": 50, "expert": 200}
PUZZLES = {7: 400, 10: 20}
MARKS = {"walls": 4, "straights": 4, "turns": 4}


def make(n, **options):
    return [fastzip.generate("zip", seed=seed, **options) for seed in range(n)]


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


@pytest.mark.parametrize("level", MOST)
@pytest.mark.parametrize(("size", "options"), [(7, {}), (7, MARKS), (10, {})])
def test_generate(race, level, size, options):
    n = PUZZLES[size]
    records = race(
        f"Zip: generate {size}x{size} {level}{' with marks' if options else ''}",
        lambda: make(n, size=size, level=level, **options),
        n=n,
        peer="fastzip, ungraded",
        peer_seconds=median(seconds(lambda: make(n, size=size, **options)) for _ in range(5)),
        target=1 / MOST[level] if size == 7 else None,
        rounds=3,
    )
    assert {record.grade.level for record in records} == {level}


def test_grade(race):
    records = make(200, size=7, level="medium")
    grades = race(
        "Zip: grade 7x7 medium, with worded steps",
        lambda: [fastzip.grade(record) for record in records],
        n=len(records),
    )
    assert {grade.level for grade in grades} == {"medium"}
