import io
import json
import os
import signal
from pathlib import Path
from typing import NamedTuple

import pytest

import fastzip

SCHEDULES = ("foxtrail", "bimble", "tracks", "sown", "twill", "nosy")


@pytest.fixture(autouse=True)
def ctrl_c_interrupts():
    """A run in the background ignores it, and CP-SAT leaves it fatal."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def corpus():
    """corpus("zip") gives that game's published puzzles. They may not be redistributed."""
    folder = os.environ.get("FASTZIP_CORPUS")
    if not folder:
        pytest.skip("FASTZIP_CORPUS does not name a folder of published puzzles")
    return lambda game: list(fastzip.read(Path(folder) / f"{game}.jsonl"))


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """cli("solve x.txt") runs a command in an empty folder."""
    from fastzip.cli import main

    monkeypatch.chdir(tmp_path)

    def run(command, *more, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return Run(main([*command.split(), *map(str, more)]), *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def archives(tmp_path_factory):
    """4 to 10 March 2026, Wednesday to Tuesday, of every built-in schedule."""
    folder = tmp_path_factory.mktemp("archives")
    for name in SCHEDULES:
        fastzip.publish.daily(name, folder / name, start="2026-03-04", days=7, seed="s", jobs=1)
    return [folder / name for name in SCHEDULES]
