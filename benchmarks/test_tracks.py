"""Train Tracks generation against Simon Tatham's generator (Debian's sgt-puzzles)."""

import os
import shutil
import subprocess

import pytest

import fastzip

PEER = shutil.which("sgt-tracks") or shutil.which("sgt-tracks", path="/usr/games")
PEER_LEVELS = {"easy": "de", "medium": "dt", "hard": "dh"}
PUZZLES = {8: 1000, 10: 400, 15: 100}


def peer_seconds(side, level, n):
    """The CPU time of `n` puzzles, less that of starting the program and making one."""
    import resource

    def run(number):
        command = [PEER, "--generate", str(number), f"{side}x{side}{PEER_LEVELS[level]}#1"]
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        ids = subprocess.run(command, capture_output=True, check=True, timeout=300).stdout.split()
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        assert len(set(ids)) == number
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return run(n + 1) - run(1)


def generating(n, **order):
    return lambda: [fastzip.generate("tracks", seed=seed, **order) for seed in range(n)]


@pytest.mark.skipif(PEER is None or os.name != "posix", reason="sgt-tracks is not installed")
@pytest.mark.parametrize("level", PEER_LEVELS)
@pytest.mark.parametrize("side", PUZZLES)
def test_generate_against_tatham(race, side, level):
    n = PUZZLES[side]
    records = race(
        f"Tracks: generate {side}x{side} {level}",
        generating(n, size=side, level=level),
        n=n,
        peer="sgt-tracks",
        peer_seconds=peer_seconds(side, level, n),
        target=10 if (side, level) == (15, "hard") else 2,
    )
    assert {record.grade.level for record in records} == {level}


@pytest.mark.parametrize(
    ("side", "level", "n"), [(8, "expert", 200), (8, None, 1000), (12, None, 50)]
)
def test_generate_without_a_peer(race, side, level, n):
    work = f"Tracks: generate {side}x{side} {level or 'ungraded'}"
    records = race(work, generating(n, size=side, level=level), n=n)
    assert all(fastzip.count(record, limit=2) == 1 for record in records)
