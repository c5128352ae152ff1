"""Takuzu: counting against CP-SAT, and generating against Simon Tatham's Unruly."""

from functools import partial

import pytest

from benchmarks.peers import tatham
from benchmarks.work import generated, generated_lines

PEER_LEVELS = {"easy": "de", "medium": "dn"}
HEADLINES = {(6, "easy"): "an easy 6x6", (14, "medium"): "a medium 14x14"}


@pytest.mark.parametrize(("side", "signs", "n"), [(6, 8, 200), (14, 0, 20)])
def test_count(race_cp_sat, scaled, side, signs, n):
    race_cp_sat(
        f"Takuzu: count to two, minimal {side}x{side}{' with signs' * bool(signs)}",
        generated("takuzu", scaled(n), size=side, signs=signs),
        headline=side == 6 and "Read a 6x6 Tango and prove it unique",
    )


@pytest.mark.parametrize(("side", "level", "n"), [(6, "easy", 1000), (14, "medium", 100)])
def test_generate_against_tatham(race, scaled, side, n, level):
    headline = HEADLINES.get((side, level))
    lines = race(
        f"Takuzu: generate {side}x{side} {level}",
        partial(generated_lines, "takuzu", scaled(n), size=side, level=level, signs=0),
        n=scaled(n),
        peer="sgt-unruly",
        peer_seconds=tatham.seconds("unruly", f"{side}x{side}{PEER_LEVELS[level]}", scaled(n)),
        headline=headline and f"Generate {headline} Takuzu",
    )
    assert all(f'"grade":{{"level":"{level}"' in line for line in lines)
