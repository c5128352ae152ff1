"""Logic grids: counting against CP-SAT, and generating against reasoning-gym's zebra puzzles."""

from functools import partial

import pytest

import fastzip
from benchmarks.work import cpu_seconds, generated


@pytest.mark.parametrize(("size", "n"), [("3x4", 200), ("5x5", 100), ("8x8", 10)])
def test_count(race_cp_sat, scaled, size, n):
    race_cp_sat(
        f"Logic: count to two, minimal {size}",
        generated("logic", scaled(n), size=size),
        headline=size == "5x5" and "Read a 5x5 logic grid and prove it unique",
    )


@pytest.mark.parametrize(("houses", "n"), [(4, 12), (5, 6)])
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


@pytest.mark.parametrize(
    ("size", "level", "n"), [("4x4", "easy", 200), ("5x5", "expert", 200), ("8x8", None, 20)]
)
def test_generate(race, scaled, size, level, n):
    make = partial(generated, "logic", scaled(n), size=size, level=level)
    records = race(f"Logic: generate {size} {level or 'any level'}", make, n=scaled(n), rounds=1)
    assert all(fastzip.count(record, limit=2) == 1 for record in records)
