"""Exact counts by the frontier sweep."""

import random

import pytest

import fastzip
from fastzip import Zip, _core
from fastzip.games.zip import counting
from fastzip.model.budget import UNLIMITED, Budget
from tests.games.zip import support

# OEIS A000532, from n = 2.
DOWN_ONE_SIDE = [1, 2, 8, 86, 1770, 88418, 8934966, 2087813834, 1013346943033, 1111598871478668]
DOWN_ONE_SIDE += [2568944901392936854]
# From n = 3, in steps of two.
CORNER_TO_CORNER = [2, 104, 111712, 2688307514, 1445778936756068, 17337631013706758184626]


def swept(puzzle):
    return counting.swept(puzzle, counting.MEMORY_CAP, UNLIMITED)


def test_known_values():
    for n, expected in enumerate(DOWN_ONE_SIDE, 2):
        assert fastzip.count(Zip(rows=n, cols=n, numbers=[(0, 0), (n - 1, 0)])) == expected
    for n, expected in zip(range(3, 14, 2), CORNER_TO_CORNER, strict=True):
        assert fastzip.count(Zip(rows=n, cols=n, numbers=[(0, 0), (n - 1, n - 1)])) == expected


def test_agrees_with_the_brute_force():
    for seed in range(20_000, 22_000):
        puzzle = support.random_puzzle(random.Random(seed))
        assert swept(puzzle) == len(support.brute_force(puzzle)), puzzle


def test_agrees_with_the_search():
    totals = []
    for seed in range(200):
        source = random.Random(seed)
        rows, cols = source.choice([(6, 6), (6, 8), (7, 7), (4, 12), (14, 3)])
        puzzle = support.planted(
            source, rows, cols, numbers=seed % 9, walls=seed % 7, holes=seed % 3, marks=seed % 5,
            faults=seed % 2,
        )  # fmt: skip
        totals.append(swept(puzzle))
        assert totals[-1] == _core.count(puzzle, 2**62, UNLIMITED), puzzle
    assert min(totals) == 0 and max(totals) > 10_000


@pytest.mark.parametrize("side", [12, 20, 32])
def test_keys_of_several_words(side):
    for seed in range(3):
        size = side * side
        puzzle = support.planted(
            random.Random(seed), side, side, numbers=size * 3 // 5, walls=size // 6
        )
        assert swept(puzzle) == _core.count(puzzle, 2**62, UNLIMITED), puzzle


def test_counts_of_several_words():
    """Rooms in a row, with one door between each two, multiply their counts."""
    doors = {4: 6, 9: 0, 14: 6, 19: 0, 24: 6}
    walls = [((r, c), (r + 1, c)) for r, door in doors.items() for c in range(7) if c != door]
    room = fastzip.count(Zip(rows=5, cols=7, numbers=[(0, 0), (4, 6)]))
    house = Zip(rows=30, cols=7, numbers=[(0, 0), (29, 0)], walls=walls)
    assert fastzip.count(house) == room**6 > 2**64
    long = Zip(rows=8, cols=32, numbers=[(0, 0), (7, 0)])
    (total,) = {fastzip.count(other) for other in support.turned(long)[::3]}
    assert total > 2**100


def test_a_large_limit_is_kept():
    puzzle = Zip(rows=7, cols=7, numbers=[(0, 0), (6, 6)])
    for limit in (255, 256, 257, 111711, 111712, 111713, 2**70):
        assert fastzip.count(puzzle, limit=limit) == min(limit, 111712)


def test_past_the_memory_cap(monkeypatch):
    monkeypatch.setattr(counting, "_ROUNDS", ((256, 1 << 10),))
    puzzle = Zip(rows=7, cols=7, numbers=[(0, 0), (6, 6)])
    assert fastzip.count(puzzle) == 111712
    monkeypatch.setattr(counting, "_MOST_LISTED", 1000)
    with pytest.raises(fastzip.GaveUp, match="at least 1000 answers"):
        fastzip.count(puzzle)
    assert fastzip.count(puzzle, limit=10**6) == 111712


def test_stops_when_told():
    with pytest.raises(fastzip.GaveUp):
        counting.swept(support.LARGEST[0], counting.MEMORY_CAP, Budget(0.02))
