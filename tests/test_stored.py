"""What release 1.0 stored must open, whole, for ever. The files in stored/ never change."""

import json
import pickle
from pathlib import Path

import pytest

import fastzip
from fastzip.publish import daily, verify
from fastzip.publish.collection import read_collection
from fastzip.publish.play import day_data
from tests.conftest import SCHEDULES

STORED = Path(__file__).parent / "stored"


@pytest.fixture(params=SCHEDULES)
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


def test_its_schedule_and_seed_still_make_it(archive, tmp_path):
    daily(archive.stem, tmp_path / "a", start="2027-01-04", days=7, seed="stored", jobs=1)
    assert (tmp_path / "a").read_bytes() == archive.read_bytes()


def test_fingerprints_and_progress_keys_hold(archive):
    assert identities(archive) == json.loads((STORED / "identities.json").read_text())[archive.stem]


def test_pickles_open():
    firsts = [next(fastzip.read(STORED / f"{name}.jsonl")) for name in SCHEDULES]
    assert pickle.loads((STORED / "records.pickle").read_bytes()) == firsts
