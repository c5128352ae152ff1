"""Logic grids: counting against CP-SAT, and generating against reasoning-gym's zebra puzzles."""

import pytest

import fastzip
from benchmarks.work import cpu_seconds, generated


@pytest.mark.parametrize(("size", "n"), [("5x5", 100), ("8x8", 10)])
def test_count(race_cp_sat, scaled, size, n):
    race_cp_sat(
        f"Logic: count to two, minimal {size}",
        generated("logic", scaled(n), size=size),
        headline=size == "5x5" and "Read a 5x5 logic grid and prove it unique",
    )


@pytest.mark.parametrize(("houses", "n"), [(4, 12)])
def test_generate_against_reasoning_gym(race, scaled, houses, n):
    """The peer counts its houses apart from the other categories, and writes sentences."""
    gym = pytest.importorskip("reasoning_gym", reason="the peer reasoning-gym is not installed")
    n, size = scaled(n), (houses + 1, houses)
    puzzles = gym.create_dataset(
        "zebra_puzzles", size=n, seed=1, num_people=houses, num_characteristics=houses
    )
    texts = race(
        "Logic: generate and word {}x{}".format(*size),
        lambda: [fastzip.render(record) for record in generated("logic", n, size=size)],
        n=n,
        peers={"reasoning-gym": cpu_seconds(lambda: [each["question"] for each in puzzles])[0]},
        note="the peer is pure Python",
    )
    assert len(set(texts)) == n
