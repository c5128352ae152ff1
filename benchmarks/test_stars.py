"""Stars generation, against the 8x8 rate of PyPI's queens-generator."""

import random
import time

import pytest

import fastzip

PEER = "queens-generator, 8x8"
# The peer's time for a board varies widely, so it makes as many as a minute allows.
PEER_SECONDS = 60


@pytest.fixture(scope="module")
def peer_seconds_a_board():
    peer = pytest.importorskip("speed_stars.generate", reason="queens-generator is not installed")
    random.seed(1)
    start, boards = time.process_time(), 0
    while time.process_time() - start < PEER_SECONDS or not boards:
        # One attempt at a time, as its own loop makes them, so that the clock can stop it.
        boards += peer.maybe_generate_speed_stars_puzzle(8) is not None
    return (time.process_time() - start) / boards


@pytest.mark.parametrize(
    ("side", "stars", "level", "n", "target"),
    [
        (8, 1, "easy", 2000, 10_000),
        (8, 1, "medium", 2000, 10_000),
        (8, 1, "hard", 500, 2500),
        (10, 2, "hard", 100, 250),
    ],
)
def test_generate(race, peer_seconds_a_board, side, stars, level, n, target):
    def ours():
        return [
            fastzip.generate("stars", seed=seed, level=level, size=side, stars=stars)
            for seed in range(n)
        ]

    records = race(
        f"Stars: generate {side}x{side} {level}{', two stars' if stars == 2 else ''}",
        ours,
        n=n,
        peer=PEER,
        peer_seconds=n * peer_seconds_a_board,
        target=target,
    )
    assert {record.grade.level for record in records} == {level}
