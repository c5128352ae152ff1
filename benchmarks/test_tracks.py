"""Generating Train Tracks, against Simon Tatham's generator. Both write each puzzle as text."""

from functools import partial

import pytest

from benchmarks.peers import tatham
from benchmarks.work import generated_lines

PEER_LEVELS = {"easy": "de", "medium": "dt", "hard": "dh"}
HEADLINES = {(8, "easy"): "an easy 8x8", (15, "hard"): "a hard 15x15"}


@pytest.mark.parametrize(
    ("side", "level", "n"), [(8, "easy", 500), (10, "medium", 200), (15, "hard", 40)]
)
def test_generate_against_tatham(race, scaled, side, n, level):
    headline = HEADLINES.get((side, level))
    lines = race(
        f"Tracks: generate {side}x{side} {level}",
        partial(generated_lines, "tracks", scaled(n), size=side, level=level),
        n=scaled(n),
        peer="sgt-tracks",
        peer_seconds=tatham.seconds("tracks", f"{side}x{side}{PEER_LEVELS[level]}", scaled(n)),
        headline=headline and f"Generate {headline} Train Tracks",
    )
    assert all(f'"grade":{{"level":"{level}"' in line for line in lines)


def test_generate_ungraded(race, scaled):
    make = partial(generated_lines, "tracks", scaled(50), size=12)
    assert race("Tracks: generate 12x12 ungraded", make, n=scaled(50), rounds=1)
