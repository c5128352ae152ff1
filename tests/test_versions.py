"""A recipe is a pin: a release makes each request in one way, and keeps no older one."""

import pytest

import fastzip
from fastzip.games import NAMES, load_game
from fastzip.publish import daily, site, verify
from fastzip.request import _kept_request


@pytest.mark.parametrize("game", NAMES)
def test_a_newer_recipe_or_version_is_refused(game):
    record = fastzip.generate(game, seed=1)
    assert fastzip.generate(game, seed=1, recipe=record.origin.recipe) == record
    with pytest.raises(fastzip.InvalidInput, match="9 is newer"):
        fastzip.generate(game, recipe=9)
    with pytest.raises(fastzip.InvalidInput, match="versions up to 1"):
        fastzip.grade(record, version=2)


@pytest.fixture
def forgotten_requests():
    yield _kept_request.cache_clear
    _kept_request.cache_clear()


def test_an_older_recipe_names_its_release_and_its_records_still_serve(
    monkeypatch, tmp_path, forgotten_requests
):
    daily("bimble", tmp_path / "a", start="2027-01-04", days=1, seed=1, jobs=1)
    (old,) = fastzip.read(tmp_path / "a")
    monkeypatch.setattr(load_game("zip").generator, "recipe", lambda options, level: 2)
    forgotten_requests()
    for refused in (
        lambda: fastzip.generate("zip", size="5", recipe=1),
        lambda: fastzip.regenerate(old),
    ):
        with pytest.raises(fastzip.InvalidInput, match=r"fastzip 1\.1 had recipe 1"):
            refused()
    report = verify(old, regenerate=True)
    assert report.ok and "fastzip 1.1" in report.findings[0].message
    assert site(tmp_path / "a", tmp_path / "site", today="2027-01-05").answer_pages == 1
    assert daily("bimble", tmp_path / "a", start="2027-01-04", days=2, seed=1, jobs=1).notices == ()
    assert [each.origin.recipe for each in fastzip.read(tmp_path / "a")] == [1, 2]
