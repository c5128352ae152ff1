"""Logic grids against reasoning-gym's zebra puzzles."""

import time

import pytest

import fastzip
from fastzip.results import LEVELS

CASES = 200


def generating(side, n, level=None):
    size = (side, side)
    return lambda: [fastzip.generate("logic", seed=s, size=size, level=level) for s in range(n)]


@pytest.fixture(scope="module")
def peer_seconds_each():
    """The peer's mean time for a puzzle. Its grids have the houses as one more category."""
    gym = pytest.importorskip("reasoning_gym", reason="the peer reasoning-gym is not installed")
    seconds = {}
    for side, n in ((4, 20), (5, 10)):
        puzzles = gym.create_dataset(
            "zebra_puzzles", size=n, seed=1, num_people=side, num_characteristics=side
        )
        start = time.process_time()
        assert all(puzzles[index]["question"] for index in range(n))
        seconds[side] = (time.process_time() - start) / n
    return seconds


@pytest.mark.parametrize("side", [4, 5])
@pytest.mark.parametrize("level", [None, *LEVELS])
def test_generate(race, peer_seconds_each, side, level):
    records = race(
        f"Logic: generate {side}x{side} {level or 'any level'}",
        generating(side, CASES, level),
        n=CASES,
        peer="reasoning-gym",
        peer_seconds=peer_seconds_each[side] * CASES,
        target=100,
    )
    assert all(fastzip.count(record, limit=2) == 1 for record in records)


@pytest.mark.parametrize("side", [4, 5])
def test_generate_the_peers_own_grid_with_its_sentences(race, peer_seconds_each, side):
    def ours():
        size = (side + 1, side)
        return [fastzip.render(fastzip.generate("logic", seed=s, size=size)) for s in range(CASES)]

    texts = race(
        f"Logic: generate and word {side + 1}x{side}",
        ours,
        n=CASES,
        peer="reasoning-gym",
        peer_seconds=peer_seconds_each[side] * CASES,
        target=100,
        note="the same work as the peer, which counts its houses apart and writes sentences",
    )
    assert len(set(texts)) == CASES


def test_generate_the_largest(race):
    records = race("Logic: generate 8x8 any level", generating(8, 20), n=20)
    assert all(fastzip.count(record, limit=2) == 1 for record in records)
