"""Classic Takuzu against Simon Tatham's Unruly, and the other levels alone."""

import resource
import shutil
import subprocess

import pytest

import fastzip

UNRULY = shutil.which("sgt-unruly") or shutil.which("/usr/games/sgt-unruly")
UNRULY_LEVELS = {"easy": "de", "medium": "dn"}


def unruly_seconds(parameters, n):
    """The CPU time of one run of the peer."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [UNRULY, "--generate", str(n), f"{parameters}#1"]
    run = subprocess.run(command, capture_output=True, check=True, timeout=60)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    assert len(run.stdout.split()) == n
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def generate(n, **order):
    return [fastzip.generate("takuzu", seed=seed, **order) for seed in range(n)]


@pytest.mark.skipif(UNRULY is None, reason="sgt-unruly (Debian's sgt-puzzles) is not installed")
@pytest.mark.parametrize("level", UNRULY_LEVELS)
@pytest.mark.parametrize(("side", "n"), [(8, 2000), (10, 1000), (14, 300)])
def test_generate_classic(race, side, n, level):
    parameters = f"{side}x{side}{UNRULY_LEVELS[level]}"
    # The difference between two runs leaves out the peer's start-up.
    peer_seconds = unruly_seconds(parameters, n + 1) - unruly_seconds(parameters, 1)
    records = race(
        f"Takuzu: generate {side}x{side} {level}",
        lambda: generate(n, size=side, level=level, signs=0),
        n=n,
        peer="sgt-unruly",
        peer_seconds=peer_seconds,
        target=2,
    )
    assert {record.grade.level for record in records} == {level}


@pytest.mark.parametrize(
    ("side", "level", "n"), [(6, "medium", 2000), (8, "hard", 300), (8, "expert", 100)]
)
def test_generate_with_signs(race, side, level, n):
    work = f"Takuzu: generate {side}x{side} {level} with signs"
    records = race(work, lambda: generate(n, size=side, level=level), n=n)
    assert {record.grade.level for record in records} == {level}
