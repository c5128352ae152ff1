"""The installed command does the main job for every game. Each wheel runs this."""

import json
import subprocess
import sys
from importlib.resources import files

import pytest

from fastzip.games import NAMES
from tests.conftest import SCHEDULES


def run(folder, *words):
    command = [sys.executable, "-m", "fastzip", *words]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("game", NAMES)
def test_generate_solve_and_grade(game, tmp_path):
    run(tmp_path, "generate", game, "--level", "medium", "--seed", "1", "-n", "3", "-o", "p.jsonl")
    grades = run(tmp_path, "grade", "p.jsonl", "--json").splitlines()
    assert [json.loads(line)["level"] for line in grades] == ["medium"] * 3
    assert run(tmp_path, "solve", "p.jsonl").count(": unique") == 3


def test_dailies_become_a_site(tmp_path):
    for name in SCHEDULES:
        run(tmp_path, "daily", name, "--from", "2027-01-01", "--days", "7", "-o", name)
    run(tmp_path, "site", *SCHEDULES, "-o", "site", "--today", "2027-01-02")
    assert {page.stem for page in (tmp_path / "site/how-to").iterdir()} == {"index", *NAMES}


def test_the_package_carries_its_data():
    package = files("fastzip")
    for name in ("py.typed", "_core.pyi", "web/player.js", "publish/dailies/crosscheck.mjs"):
        assert (package / name).is_file()
    assert all((package / "games" / game / "crosscheck.mjs").is_file() for game in NAMES)


def test_importing_loads_no_dependency():
    heavy = {"numpy", "click", "rich", "reportlab", "fastapi", "distributed", "multiprocessing"}
    heavy |= {"filelock", "jinja2", "PIL", "resvg_py", "pyarrow", "reasoning_gym"}
    code = f"import sys, fastzip; fastzip.generate('zip'); assert not {heavy} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
