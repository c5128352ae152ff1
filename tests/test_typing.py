"""What a type checker knows of a user's program."""

import dataclasses
import re
import subprocess
import sys
from pathlib import Path

import pytest

import fastzip
from fastzip.games import NAMES, all_games

PROGRAM = """
from typing import Any, assert_type
import fastzip

record = fastzip.generate("zip", size=6, level="fair")
assert_type(record.puzzle, fastzip.Zip)
assert_type(record.answer, tuple[tuple[int, int], ...])
assert_type(next(fastzip.generate_many("tango", 2, jobs=1)).answer, tuple[str, ...])
assert_type(fastzip.generate(input()).puzzle, Any)
assert_type(fastzip.render(record, format="png"), bytes)
assert_type(fastzip.parse("", game="queens"), fastzip.Stars)
built = fastzip.Zip(rows=2, cols=2, numbers=[[0, 0], [1, 0]])
assert_type(built.numbers, tuple[tuple[int, int], ...])
fastzip.Zip(rows=2, cols=2)  # type: ignore[call-arg]
fastzip.generate("zip", wals=2)  # type: ignore[call-overload]
anything: fastzip.Record = record
print(anything.puzzle.regions, fastzip.Record(record.puzzle).answer, fastzip.solve(record))
"""


@pytest.mark.soak
def test_the_game_decides_the_types_of_a_record():
    pytest.importorskip("mypy")
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "mypy",
            "--config-file=",
            "--strict",
            "--follow-imports=silent",
            "-c",
            PROGRAM,
        ],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout


def test_the_stub_knows_every_name_of_every_game():
    stub = Path(fastzip.__file__).with_name("_by_game.pyi").read_text()
    named = [
        re.findall(r'"(.*?)"', names) for names in re.findall(r"TypeAlias = Literal\[(.*)\]", stub)
    ]
    assert named == [[name, *aliases] for name, aliases in NAMES.items()]


def test_the_stub_knows_every_option_of_every_game():
    stub = {}
    exec(Path(fastzip.__file__).with_name("_by_game.pyi").read_text(), stub)
    shared = {"seed", "level", "recipe", "timeout", "cancel"}
    for game in all_games():
        options = {each.name for each in dataclasses.fields(game.generator.Options)}
        assert stub[f"{game.name.title()}Options"].__optional_keys__ == options | shared
