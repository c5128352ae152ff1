"""Whole commands on a file of 7x7 Zips, start-up included."""

import pytest

GENERATE = "generate zip --size 7 --walls 6 --level ungraded --seed 1 -n"


@pytest.mark.parametrize(
    ("command", "n"),
    [("generate -n", 30_000), ("solve --json", 30_000), ("verify", 30_000), ("grade --json", 8000)],
)
def test_command(race, build, scaled, tmp_path, command, n):
    words, seconds = [*GENERATE.split(), scaled(n)], []
    build.command(*words, output=tmp_path / "zips.jsonl", one_core=False)
    if command != "generate -n":
        words = [*command.split(), tmp_path / "zips.jsonl"]
        build.command(*words, one_core=False)  # writes the bytecode
    race(
        f"Commands: `{command}`, ungraded 7x7 Zips",
        lambda: seconds.append(build.command(*words).cpu_seconds),
        n=scaled(n),
        rounds=1,
        clock=lambda: sum(seconds),
    )
