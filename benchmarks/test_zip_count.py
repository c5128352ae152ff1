"""Zip: counting and ungraded generation, against the published walk, CP-SAT and Graphillion."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import fastzip
from fastzip import Zip

HERE = Path(__file__).parent
DRAFT_SECONDS = 5
ONE_THREAD = {**os.environ, "OMP_NUM_THREADS": "1"}

# Runs a script, then prints the process's peak memory in bytes.
WITH_PEAK = """
import runpy, sys
sys.argv = sys.argv[1:]
runpy.run_path(sys.argv[0], run_name="__main__")
print(next(int(s.split()[1]) * 1024 for s in open("/proc/self/status") if "VmHWM" in s))
"""
CORNER_TO_CORNER = """
import sys, time, fastzip
side = int(sys.argv[1])
puzzle = fastzip.Zip(rows=side, cols=side, numbers=[(0, 0), (side - 1, side - 1)])
fastzip.count(puzzle, limit=1)
start = time.process_time()
print(fastzip.count(puzzle), time.process_time() - start)
"""


def boards(name):
    return list(fastzip.read(HERE / "boards" / f"{name}.jsonl"))


def counter(records):
    puzzles = [record.puzzle for record in records]
    return lambda: [fastzip.count(puzzle, limit=2) for puzzle in puzzles]


def known_counts(records):
    return [record.meta["solutions"] for record in records]


@pytest.fixture(scope="module")
def walk(tmp_path_factory):
    """walk(mode, puzzles) gives its results and CPU seconds."""
    compiler = shutil.which("c++") or pytest.skip("walk.cpp needs a C++ compiler")
    program = tmp_path_factory.mktemp("peers") / "walk"
    source = HERE / "peers" / "walk.cpp"
    subprocess.run([compiler, "-O2", "-std=c++17", source, "-o", program], check=True)

    def line(puzzle):
        walls = [row * puzzle.cols + col for wall in puzzle.walls for row, col in wall]
        numbers = [row * puzzle.cols + col for row, col in puzzle.numbers]
        values = (puzzle.rows, puzzle.cols, len(puzzle.walls), *walls, len(numbers), *numbers)
        return " ".join(map(str, values)) + "\n"

    def run(mode, puzzles):
        text = "".join(map(line, puzzles))
        done = subprocess.run([program, mode], input=text, capture_output=True, text=True)
        done.check_returncode()
        *results, seconds = done.stdout.split()
        return list(map(int, results)), float(seconds)

    return run


@pytest.fixture(scope="module")
def cp_sat():
    """cp_sat(records, timeout) gives its counts, with None where it gave up, and CPU seconds."""
    pytest.importorskip("ortools")
    from benchmarks.peers import cpsat

    def run(records, timeout=10.0):
        given = [record.to_dict() for record in records]
        start = time.process_time()
        counts = [cpsat.count(each, 2, timeout) for each in given]
        return counts, time.process_time() - start

    run(boards("minimal-5")[:1])
    return run


@pytest.mark.parametrize(
    ("side", "target"), [(5, None), (6, None), (7, 8), (8, 15), (9, 120), (10, 600)]
)
def test_count_against_the_walk(race, walk, side, target):
    records = boards(f"minimal-{side}")
    puzzles = [record.puzzle for record in records]
    runs = sorted(walk("count", puzzles) for _ in range(5 if side < 10 else 1))
    theirs, seconds = runs[len(runs) // 2]
    ours = race(
        f"Zip: count to two, minimal {side}x{side}",
        counter(records),
        n=len(records),
        peer="walk.cpp",
        peer_seconds=seconds,
        target=target,
        side=side,
    )
    assert ours == theirs == known_counts(records)


@pytest.mark.parametrize(("side", "target"), [(7, 800), (10, 130), (12, 50), (16, 15), (20, 3)])
def test_count_against_cp_sat(race, cp_sat, side, target):
    records = boards(f"minimal-{side}")
    theirs, seconds = cp_sat(records)
    ours = race(
        f"Zip: count to two, minimal {side}x{side}",
        counter(records),
        n=len(records),
        peer="CP-SAT",
        peer_seconds=seconds,
        target=target,
        side=side,
    )
    assert ours == theirs == known_counts(records)


@pytest.mark.parametrize(
    ("side", "walls", "n", "target"), [(7, 6, 3000, 3), (8, 8, 1000, 8), (9, 10, 300, 80)]
)
def test_generate_against_the_walk(race, walk, side, walls, n, target):
    def generate():
        return [fastzip.generate("zip", size=side, walls=walls, seed=seed) for seed in range(n)]

    # The peer is handed the same trails and walls ready made, and only removes numbers.
    drafts = [
        Zip(rows=side, cols=side, numbers=record.answer, walls=record.puzzle.walls)
        for record in generate()
    ]
    theirs, seconds = walk("thin", drafts)
    ours = race(
        f"Zip: generate {side}x{side}, {walls} walls",
        generate,
        n=n,
        peer="walk.cpp, clue removal alone",
        peer_seconds=seconds,
        target=target,
    )
    assert sum(len(each.puzzle.numbers) for each in ours) == pytest.approx(sum(theirs), rel=0.05)


@pytest.mark.parametrize(("side", "walls", "n"), [(12, 16, 100), (20, 32, 10), (32, 100, 3)])
def test_generate_large(race, side, walls, n):
    made = race(
        f"Zip: generate {side}x{side}, {walls} walls",
        lambda: [fastzip.generate("zip", size=side, walls=walls, seed=seed) for seed in range(n)],
        n=n,
        rounds=1,
    )
    assert fastzip.solve(made[0]).answers == (made[0].answer,)


def test_loose_boards(race, cp_sat):
    records = boards("loose")
    theirs, seconds = cp_sat(records)
    ours = race(
        "Zip: count to two, loose boards",
        counter(records),
        n=len(records),
        peer="CP-SAT",
        peer_seconds=seconds,
        target=30,
        note=f"all decided; CP-SAT {len(theirs) - theirs.count(None)} at 10 s a board",
    )
    assert ours == known_counts(records)


def test_drafts(race, benchmark, cp_sat):
    records = boards("drafts")

    def decide(record):
        try:
            return fastzip.count(record, limit=2, timeout=DRAFT_SECONDS)
        except fastzip.GaveUp:
            return None

    theirs, seconds = cp_sat(records, DRAFT_SECONDS)
    ours = race(
        f"Zip: count to two, drafts, {DRAFT_SECONDS} s a board",
        lambda: [decide(record) for record in records],
        n=len(records),
        peer="CP-SAT",
        peer_seconds=seconds,
        rounds=1,
    )
    benchmark.extra_info["note"] = (
        f"{len(ours) - ours.count(None)} of {len(ours)} decided (target 57); "
        f"CP-SAT {len(theirs) - theirs.count(None)}"
    )
    for counts in zip(ours, theirs, known_counts(records), strict=True):
        assert len(set(counts) - {None}) <= 1


def test_exact_count(race, tmp_path):
    pytest.importorskip("graphillion")
    if not Path("/proc/self/status").exists():
        pytest.skip("peak memory is read from /proc")

    def alone(script):
        command = [sys.executable, "-c", WITH_PEAK, script, "13"]
        total, seconds, peak = subprocess.check_output(command, text=True, env=ONE_THREAD).split()
        return int(total), float(seconds), int(peak) / 2**20

    (script := tmp_path / "corners.py").write_text(CORNER_TO_CORNER)
    theirs, seconds, their_peak = alone(HERE / "peers" / "zdd.py")
    _, _, our_peak = alone(script)
    puzzle = Zip(rows=13, cols=13, numbers=[(0, 0), (12, 12)])
    ours = race(
        "Zip: exact count, 13x13, opposite corners",
        lambda: fastzip.count(puzzle),
        peer="Graphillion",
        peer_seconds=seconds,
        target=5,
        note=f"peak memory {our_peak:.0f} MiB against {their_peak:.0f} MiB (target: a quarter)",
    )
    assert ours == theirs
