import errno
import hashlib
import os
import subprocess
import sys
import time
from dataclasses import replace
from datetime import date
from itertools import pairwise
from pathlib import Path
from statistics import median

import pytest

import fastzip
from fastzip.games import load_game
from fastzip.publish import daily, verify
from fastzip.publish.dailies.archive import likeness_of, locked_archive
from fastzip.publish.dailies.schedules import read_schedule
from fastzip.results import LEVELS

START = "2027-01-01"
SCHEDULE = """title = "Café"
[[puzzle]]
slot = "lunch"
days = ["Mon", "saturday"]
game = "Queens"
level = "Easy"
size = 6
"""


@pytest.fixture(scope="module")
def year(tmp_path_factory):
    path = tmp_path_factory.mktemp("year") / "year.jsonl"
    daily("foxtrail", path, start=START, seed=1, days=400)
    return path


def start_build(path, days):
    command = f"-m fastzip daily foxtrail --from {START} --days {days} --seed 1 --jobs 2 -o"
    return subprocess.Popen([sys.executable, *command.split(), path], stderr=subprocess.DEVNULL)


def test_a_year_of_foxtrail(year, tmp_path):
    records = list(fastzip.read(year))
    assert len(records) == 1200
    shapes = {(r.slot, r.puzzle.rows, len(r.puzzle.walls)) for r in records}
    assert shapes == {("small", 5, 2), ("medium", 6, 4), ("large", 7, 6)}
    assert verify(year, regenerate=True).ok
    daily("foxtrail", tmp_path / "again", start=START, seed=1, days=400, jobs=1)
    assert (tmp_path / "again").read_bytes() == year.read_bytes()


def test_extending_changes_no_stored_day(year, tmp_path):
    path = tmp_path / "a"
    path.write_bytes(year.read_bytes())
    report = daily("foxtrail", path, start=START, seed=1, days=800)
    assert (report.days_added, report.puzzles_added, report.days_kept) == (400, 1200, 400)
    assert path.read_bytes().startswith(year.read_bytes())
    assert daily("foxtrail", path, start=START, seed=1, days=800).days_added == 0


def test_gaps_are_filled_in_date_order(year, tmp_path):
    path = tmp_path / "a"
    for start, days in (("2027-01-15", 5), ("2027-01-05", 3), (START, 20)):
        daily("foxtrail", path, start=start, seed=1, days=days)
    assert path.read_bytes().splitlines() == year.read_bytes().splitlines()[:60]


def test_a_killed_build_resumes_to_the_same_bytes(tmp_path):
    path = tmp_path / "killed" / "a"
    path.parent.mkdir()
    with start_build(path, 100_000) as build:
        while not path.exists():
            assert build.poll() is None
            time.sleep(0.01)
        build.kill()
    days = len({record.date for record in fastzip.read(path)}) + 20
    daily("foxtrail", path, start=START, seed=1, days=days)
    daily("foxtrail", tmp_path / "unbroken", start=START, seed=1, days=days)
    assert path.read_bytes() == (tmp_path / "unbroken").read_bytes()
    assert os.listdir(path.parent) == ["a"]


def test_ctrl_c_keeps_the_finished_days(year, tmp_path):
    def interrupt(done, total):
        if done == 30:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        daily("foxtrail", tmp_path / "a", start=START, seed=1, progress=interrupt)
    assert (tmp_path / "a").read_bytes().splitlines() == year.read_bytes().splitlines()[:30]


def test_a_full_disk_loses_nothing(year, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "a"
    path.write_bytes(year.read_bytes())
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(fastzip.InvalidInput, match="no space"):
        daily("foxtrail", path, start=START, seed=1, days=410)
    assert (path.read_bytes(), os.listdir(tmp_path)) == (year.read_bytes(), ["a"])


def test_two_runs_cannot_damage_an_archive(year, tmp_path, monkeypatch):
    path = tmp_path / "a"
    builds = [start_build(path, days) for days in (400, 300, 400)]
    assert {build.wait() for build in builds} <= {0, 2}
    daily("foxtrail", path, start=START, seed=1, days=400)
    assert path.read_bytes() == year.read_bytes()
    monkeypatch.setattr("fastzip.export.files._LOCK_SECONDS", 0.1)
    with locked_archive(path), pytest.raises(fastzip.InvalidInput, match="another run"):
        daily("foxtrail", path)


def test_a_changed_seed_or_schedule_applies_to_new_days_with_a_notice(cli):
    cli(f"daily foxtrail --from {START} --days 2 -o a")
    stored = Path("a").read_bytes()
    assert "differs" not in cli(f"daily foxtrail --from {START} --days 3 -o a").err
    run = cli(f"daily foxtrail --from {START} --days 4 --seed secret -o a")
    assert "differs" in run.err
    assert "differs" in cli("daily bimble --from 2027-01-05 --days 1 --seed secret -o a").err
    assert Path("a").read_bytes().startswith(stored)
    assert b"secret" not in Path("a").read_bytes()


@pytest.mark.parametrize("content", ["my notes\n", fastzip.generate("zip", seed=1).to_json()])
def test_a_file_that_is_no_archive_is_left_alone(cli, content):
    Path("a").write_text(content)
    run = cli("daily foxtrail -o a")
    assert (run.code, Path("a").read_text()) == (2, content)
    assert "line 1" in run.err


def test_drift_stops_the_build(tmp_path, monkeypatch):
    def reversed_answer(seeds, entry, budget):
        record = entry.request.record("1", budget)
        return replace(record, answer=record.answer[::-1])

    monkeypatch.setattr("fastzip.publish.dailies.filling._first_that_works", reversed_answer)
    with pytest.raises(fastzip.VerificationFailed, match="2027-01-01 'small'"):
        daily("foxtrail", tmp_path / "a", start=START, seed=1, jobs=1)
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_users_schedule(tmp_path, encoding):
    (tmp_path / "s.toml").write_text(SCHEDULE, encoding, newline="\r\n")
    daily(tmp_path / "s.toml", tmp_path / "a", start=START, days=7)
    found = [(str(r.date), r.slot, r.grade.level) for r in fastzip.read(tmp_path / "a")]
    assert found == [("2027-01-02", "lunch", "easy"), ("2027-01-04", "lunch", "easy")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SCHEDULE.replace("Mon", "Moon"), "puzzle 1, days: 'Moon'"),
        (SCHEDULE.replace("size", "sise"), "no option 'sise'"),
        (SCHEDULE.replace("[[puzzle]]", "[[puzzles]]"), "did you mean 'puzzle'"),
        (SCHEDULE.replace('"lunch"', "“lunch”"), "straight quotes"),
        (SCHEDULE.replace(" = ", " =\xa0"), "no-break spaces"),
        (SCHEDULE + SCHEDULE.split("\n", 1)[1], "already fills 'lunch' on Monday"),
        ("a = " + "[" * 100_000, "nested"),
        ("a." * 100_000 + "a = 1", "nested"),
        ("", "'puzzle' is missing"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_schedule_is_refused_by_name(tmp_path, text, cause):
    (tmp_path / "s.toml").write_text(text, "utf-8")
    with pytest.raises(fastzip.InvalidInput, match=cause):
        daily(tmp_path / "s.toml", tmp_path / "a")


SPECIAL = """
[[puzzle]]
game = "zip"
size = 5
[[puzzle]]
slot = "second"
game = "takuzu"
[[puzzle]]
dates = [2027-01-02, "2027-01-09"]
game = "stars"
"""


def test_an_entry_with_dates_takes_its_slot_on_those_days_alone(tmp_path):
    (tmp_path / "s.toml").write_text(SPECIAL)
    daily(tmp_path / "s.toml", tmp_path / "a", start=START, days=3, jobs=1)
    games = [record.puzzle.game for record in fastzip.read(tmp_path / "a")]
    assert games == ["zip", "takuzu", "stars", "takuzu", "zip", "takuzu"]


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ('days = "mon"', "days or dates"),
        ('[[puzzle]]\ngame = "zip"\ndates = 2027-01-09', "already fills 'daily' on 2027-01-09"),
        ('[[puzzle]]\ngame = "zip"\ndates = ["14/02/2027"]', "a date like 2027-01-31"),
    ],
)
def test_unclear_dates_are_refused(tmp_path, more, cause):
    (tmp_path / "s.toml").write_text(SPECIAL + more)
    with pytest.raises(fastzip.InvalidInput, match=cause):
        daily(tmp_path / "s.toml", tmp_path / "a", start=START, days=1)


@pytest.mark.parametrize("days", [14, pytest.param(365, marks=pytest.mark.soak)])
def test_morning_rises_through_the_week_and_does_not_repeat(tmp_path, days):
    daily("morning", tmp_path / "a", start="2027-01-04", days=days, seed=1, jobs=1)
    records = list(fastzip.read(tmp_path / "a"))
    assert [each.slot for each in records] == ["zip", "queens", "tango"] * days
    assert len(set(map(fastzip.fingerprint, records))) == len(records)
    for slot in range(3):
        own = records[slot::3]
        ranks = [(LEVELS.index(each.grade.level), *each.puzzle.size) for each in own[:7]]
        assert ranks == sorted(ranks) and ranks[0] < ranks[-1]
        if days > 14:
            efforts = [median(map(fastzip.effort, own[weekday::7])) for weekday in range(7)]
            assert all(a < b for a, b in pairwise(efforts))
        layouts = [likeness_of(each).layout for each in own]
        assert all(layout not in layouts[day + 1 : day + 32] for day, layout in enumerate(layouts))


def test_morning_asks_for_something_new_each_day():
    week = [read_schedule("morning").on(date(2027, 1, 4 + day)) for day in range(7)]
    assert len({entry.request.purpose for day in week for entry in day}) == 21


def test_morning_gives_its_pinned_bytes(tmp_path):
    daily("morning", tmp_path / "a", start="2027-01-04", days=14, seed=1, jobs=1)
    assert hashlib.sha256((tmp_path / "a").read_bytes()).hexdigest()[:16] == "356626de47a01e55"


def test_a_repeated_layout_is_replaced_alike_in_one_run_or_many(tmp_path, monkeypatch):
    (tmp_path / "s.toml").write_text('[[puzzle]]\ngame = "takuzu"\nstyle = "crafted"')
    game = load_game("takuzu")
    monkeypatch.setattr(
        game.counter, "canonical_layout", lambda puzzle: game.fingerprint(puzzle)[0] % 20 + 1
    )
    for name, runs in (("one", [12]), ("many", [3, 8, 12])):
        for days in runs:
            report = daily(
                tmp_path / "s.toml", tmp_path / name, start=START, days=days, seed=1, jobs=1
            )
            assert report.notices == ()
    assert (tmp_path / "one").read_bytes() == (tmp_path / "many").read_bytes()
    assert (
        len({game.counter.canonical_layout(r.puzzle) for r in fastzip.read(tmp_path / "one")}) == 12
    )


def test_nosy_tells_a_dozen_stories(tmp_path):
    daily("nosy", tmp_path / "a", start=START, days=70, seed=1, jobs=1)
    openings = {load_game("logic").rules.notes(r.puzzle)[0] for r in fastzip.read(tmp_path / "a")}
    assert len(openings) == 12


def test_a_schedules_language_names_its_logic_grids_and_changes_no_puzzle(tmp_path):
    (tmp_path / "s.toml").write_text(f'language = "de"\n{SPECIAL.replace("takuzu", "logic")}')
    for name, language in (("de", None), ("en", "en")):
        daily(tmp_path / "s.toml", tmp_path / name, start=START, days=1, seed=1, language=language)
    (zip_de, case_de), (zip_en, case_en) = (fastzip.read(tmp_path / name) for name in ("de", "en"))
    assert zip_de == zip_en and case_de.puzzle.clues == case_en.puzzle.clues
    assert case_de.puzzle.categories != case_en.puzzle.categories
