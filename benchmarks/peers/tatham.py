"""Simon Tatham's generators, from Debian's sgt-puzzles."""

import resource
import shutil
import subprocess

import pytest


def seconds(game: str, parameters: str, n: int) -> float:
    """The CPU time of making and printing `n` puzzles, without that of starting the program."""
    name = f"sgt-{game}"
    program = shutil.which(name) or shutil.which(name, path="/usr/games")
    if program is None:
        pytest.skip(f"{name} is not installed")

    def run(number: int) -> float:
        command = [program, "--generate", str(number), f"{parameters}#1"]
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        ids = subprocess.run(command, capture_output=True, check=True, timeout=300).stdout.split()
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        assert len(ids) == number
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return run(n + 1) - min(run(1) for _ in range(3))
