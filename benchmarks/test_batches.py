"""What batches cost, and what a second worker gains. These rows are in wall-clock time."""

import subprocess
import sys
import time
from functools import partial

import pytest

import fastzip

N = 100_000


def commands(folder, jobs, copies=1):
    """`generate -n`, split between so many unconnected processes."""
    words = f"generate zip --size 7 --walls 6 --seed 1 -n {N // copies} --jobs {jobs} --force -o"
    running = [
        subprocess.Popen([sys.executable, "-m", "fastzip", *words.split(), folder / f"{k}.jsonl"])
        for k in range(copies)
    ]
    assert [process.wait() for process in running] == [0] * copies


def many(jobs):
    for _ in fastzip.generate_many("zip", N, size=7, walls=6, seed=1, jobs=jobs):
        pass


def bare_loop():
    for seed in range(N):
        fastzip.generate("zip", size=7, walls=6, seed=seed)


@pytest.fixture
def in_turns(race):
    return partial(race, n=N, rounds=7, clock=time.perf_counter)


def test_one_worker(in_turns, tmp_path):
    in_turns(
        f"Batches: `generate -n {N}` 7x7, one worker",
        lambda: commands(tmp_path, 1),
        peer="a bare `generate` loop",
        theirs=bare_loop,
        target=0.5,
    )


def test_two_workers(in_turns, tmp_path):
    in_turns(
        f"Batches: `generate -n {N}` 7x7, two workers",
        lambda: commands(tmp_path, 2),
        peer="one worker",
        theirs=lambda: commands(tmp_path, 1),
        target=1.8,
    )


def test_generate_many(in_turns):
    in_turns(
        f"Batches: `generate_many` {N} 7x7, two workers",
        lambda: many(2),
        peer="one worker",
        theirs=lambda: many(1),
        target=1.8,
    )


def test_what_a_second_core_gives(in_turns, tmp_path):
    in_turns(
        f"Batches: two unconnected `generate -n {N // 2}`",
        lambda: commands(tmp_path, 1, copies=2),
        peer="one worker",
        theirs=lambda: commands(tmp_path, 1),
        note="what this machine's second core gives, with nothing to hand over",
    )
