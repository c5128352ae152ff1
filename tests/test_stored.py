"""What a release stored must open, whole, for ever. The files in stored/ never change."""

import json
import pickle
import re
from pathlib import Path

import pytest

import fastzip
from fastzip.publish import daily, verify
from fastzip.publish.website.collection import read_collection
from fastzip.publish.website.play import day_data
from tests.conftest import SCHEDULES

STORED = Path(__file__).parent / "stored"


@pytest.fixture(params=[*SCHEDULES, "1.1/morning"])
def archive(request):
    return STORED / f"{request.param}.jsonl"


def identities(archive):
    """Each puzzle's fingerprint, and the key of a player's progress on it."""
    return [
        [fastzip.fingerprint(each.record), day_data([each])["puzzles"][0]["key"]]
        for day in read_collection(archive).values()
        for each in day
    ]


def test_an_archive_opens_whole_and_verifies(archive, tmp_path):
    fastzip.write(fastzip.read(archive), tmp_path / "copy")
    assert (tmp_path / "copy").read_bytes() == archive.read_bytes()
    assert verify(archive, regenerate=True).findings == ()


def schedule_that_made(archive):
    """As TOML. The built-in schedule of its name may have changed since."""
    tables = []
    for each in fastzip.read(archive):
        keys = {"game": each.puzzle.game, "slot": each.slot, "dates": str(each.date)}
        keys |= {"level": each.origin.level or "ungraded", **each.origin.options}
        pairs = (f"{key} = {json.dumps(value)}" for key, value in keys.items() if value is not None)
        tables.append("\n".join(["[[puzzle]]", *pairs]))
    return "\n".join(tables)


def test_its_schedule_and_seed_still_make_it(archive, tmp_path):
    (schedule := tmp_path / "s.toml").write_text(schedule_that_made(archive))
    daily(schedule, tmp_path / "a", start="2027-01-04", days=7, seed="stored", jobs=1)
    # An origin no longer lists the options that are null.
    stored = re.sub(rb',"(theme|walls|signs|m.._region)":null', b"", archive.read_bytes())
    assert (tmp_path / "a").read_bytes() == stored


def test_fingerprints_and_progress_keys_hold(archive):
    assert (
        identities(archive)
        == json.loads(archive.with_name("identities.json").read_text())[archive.stem]
    )


def test_pickles_open():
    firsts = [next(fastzip.read(STORED / f"{name}.jsonl")) for name in SCHEDULES]
    assert pickle.loads((STORED / "records.pickle").read_bytes()) == firsts


def test_an_archive_is_extended_and_keeps_its_lines(archive, tmp_path):
    (tmp_path / "a").write_bytes(archive.read_bytes())
    report = daily(archive.stem, tmp_path / "a", start="2027-01-04", days=9, jobs=1)
    assert (report.days_kept, report.days_added) == (7, 2)
    assert (tmp_path / "a").read_bytes().startswith(archive.read_bytes())
    assert verify(tmp_path / "a").findings == ()


def test_a_parquet_file_opens_whole():
    pytest.importorskip("pyarrow")
    table = STORED / "1.1" / "table.parquet"
    assert list(fastzip.read(table)) == list(fastzip.read(table.with_suffix(".jsonl")))
