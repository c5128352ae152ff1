"""Whole commands on a file of 7x7 Zips, start-up included, and what a second core gains."""

import json
import time

import pytest

N = 30_000
GENERATE = "generate zip --size 7 --walls 6 --level fair --seed 1 -n"


@pytest.fixture(scope="module")
def zips(build, scaled, tmp_path_factory):
    """zips(n) is a file of so many."""
    folder = tmp_path_factory.mktemp("zips")
    build.command(*GENERATE.split(), scaled(N), output=folder / "all", one_core=False)
    lines = (folder / "all").read_text().splitlines(keepends=True)

    def first(n):
        (path := folder / f"{n}.jsonl").write_text("".join(lines[:n]))
        return path

    return first


def without_effort(printed):
    """A release may not have it, and it may improve from one to the next."""
    return [{**json.loads(line), "effort": None} for line in printed.splitlines()]


@pytest.mark.parametrize(
    ("command", "n", "target"),
    [
        ("generate -n", N, 1.4),
        ("solve --json", N, 4),
        ("verify", N, 3),
        ("export -o FILE.npz", N, 3),
        ("grade --json", 8000, 6),
        ("check --json", 8000, 3),
    ],
)
def test_command(race_release, release, zips, scaled, tmp_path, command, n, target):
    output = tmp_path / "output"

    def run(build, n):
        if command == "generate -n":
            return build.command(*GENERATE.split(), n, output=output)
        if command.startswith("export"):
            usage = build.command("export", zips(n), "-o", tmp_path / "arrays.npz")
            (tmp_path / "arrays.npz").replace(output)
            return usage
        return build.command(*command.split(), zips(n), output=output)

    def job(build):
        run(build, 1)  # writes the bytecode
        seconds, made = run(build, scaled(n)).cpu_seconds, output.read_bytes()
        return seconds, without_effort(made) if command.startswith("grade") else made

    rounds = 2 if release and n == N else 1
    work = f"Commands: `{command}`, 7x7 Zips"
    ours, theirs = race_release(work, job, n=scaled(n), target=target, rounds=rounds)
    assert theirs is None or theirs == ours


@pytest.mark.parametrize("command", ["generate -n", "verify"])
def test_two_workers(race, build, zips, scaled, command):
    n = scaled(N)
    words = ["verify", zips(n)] if command == "verify" else [*GENERATE.split(), n]
    race(
        f"Commands: `{command}`, 7x7 Zips, two workers",
        lambda: build.command(*words, "--jobs", 2, one_core=False),
        n=n,
        peer="one worker",
        theirs=lambda: build.command(*words, "--jobs", 1, one_core=False),
        rounds=1,
        clock=time.perf_counter,
        note="wall time",
    )
