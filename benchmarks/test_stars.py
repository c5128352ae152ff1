"""Stars: counting against CP-SAT, and generating against PyPI's queens-generator."""

import random
from functools import partial

import pytest

from benchmarks.work import cpu_seconds, generated

NAMES = {1: "", 2: ", two stars", 3: ", three stars"}
HEADLINES = {1: "an 8x8 Queens", 2: "a two-star 10x10"}


@pytest.mark.parametrize(("side", "stars", "n"), [(8, 1, 200), (10, 2, 50), (14, 3, 8)])
def test_count(race_cp_sat, scaled, side, stars, n):
    race_cp_sat(
        f"Stars: count to two, hard {side}x{side}{NAMES[stars]}",
        generated("stars", scaled(n), size=side, stars=stars, level="hard"),
        headline=stars in HEADLINES and f"Read {HEADLINES[stars]} and prove it unique",
    )


def test_generate_against_queens_generator(race, scaled):
    """On its smallest boards: it takes seconds for an 8x8, so a run would hold only a handful."""
    peer = pytest.importorskip("speed_stars.generate", reason="queens-generator is not installed")
    n = scaled(40)

    def theirs():
        random.seed(1)
        for _ in range(n):
            while peer.maybe_generate_speed_stars_puzzle(5) is None:
                pass

    race(
        "Stars: generate 5x5 medium",
        partial(generated, "stars", n, size=5, level="medium"),
        n=n,
        peers={"queens-generator": cpu_seconds(theirs)[0]},
        note="the peer is pure Python",
    )
