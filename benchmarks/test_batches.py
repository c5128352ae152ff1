"""What batches cost, and what a second worker gains. These rows are in wall-clock time."""

import subprocess
import sys
import time

import pytest

import fastzip

N = 100_000


def command(folder, jobs):
    words = f"-m fastzip generate zip --size 7 --walls 6 --seed 1 -n {N} --jobs {jobs} --force -o"
    subprocess.run([sys.executable, *words.split(), folder / "batch.jsonl"], check=True)


def many(jobs):
    for _ in fastzip.generate_many("zip", N, size=7, walls=6, seed=1, jobs=jobs):
        pass


def bare_loop():
    for seed in range(N):
        fastzip.generate("zip", size=7, walls=6, seed=seed)


def seconds(work):
    """The median of three."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return sorted(times)[1]


@pytest.mark.parametrize(
    ("jobs", "work", "peer", "target"),
    [(1, "one worker", "a bare `generate` loop", 0.5), (2, "two workers", "one worker", 1.8)],
)
def test_generate_n(race, tmp_path, jobs, work, peer, target):
    race(
        f"Batches: `generate -n {N}` 7x7, {work}",
        lambda: command(tmp_path, jobs),
        n=N,
        peer=peer,
        peer_seconds=seconds(bare_loop if jobs == 1 else lambda: command(tmp_path, 1)),
        target=target,
        rounds=3,
        clock=time.perf_counter,
    )


def test_generate_many(race):
    race(
        f"Batches: `generate_many` {N} 7x7, two workers",
        lambda: many(2),
        n=N,
        peer="one worker",
        peer_seconds=seconds(lambda: many(1)),
        target=1.8,
        rounds=3,
        clock=time.perf_counter,
    )
