"""The searches' total work over fixed boards, so that a slowdown shows without a clock.

Work is nodes of the plain search plus conflicts of the learning search. Unlike the pins, these
totals may change: update them with any change to the search that the benchmarks bear out.
"""

from pathlib import Path

import pytest

import fastzip
from fastzip import _core
from fastzip.model.budget import UNLIMITED

BOARDS = Path(__file__).parents[3] / "benchmarks" / "boards"


@pytest.mark.parametrize(
    ("name", "engine", "expected"),
    [
        ("minimal-7", "plain", 2058),
        ("minimal-9", "plain", 4380),
        ("minimal-12", "plain", 14396),
        ("minimal-12", "learning", 2232),
        ("minimal-16", None, 30298),
        ("minimal-20", None, 8240),
        ("loose", None, 71128),
    ],
)
def test_work(name, engine, expected):
    puzzles = [record.puzzle for record in fastzip.read(BOARDS / f"{name}.jsonl")]
    assert sum(_core.search_cost(puzzle, 2, UNLIMITED, engine)[1] for puzzle in puzzles) == expected
