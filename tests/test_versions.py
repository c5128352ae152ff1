"""A later recipe and grader change nothing that names no version, and keep to each other."""

from dataclasses import replace

import pytest

import fastzip
from fastzip.games import NAMES, load_game
from fastzip.model.techniques import Rating
from fastzip.model.versions import Recipe
from fastzip.publish import daily, site, verify


@pytest.fixture(params=NAMES)
def game(request):
    return load_game(request.param)


def add_second_versions(game, monkeypatch):
    """The second grader calls every fair puzzle easy, and the second recipe aims at that."""

    def rate(puzzle, budget):
        rating = game.graders[1].rate(puzzle, budget)
        return rating and Rating("easy", rating.techniques)

    def walk(puzzle, level, known, limit, budget):
        return game.graders[1].walk(puzzle, "expert", known, limit, budget)

    def generate(options, level, random, budget):
        made = game.recipes[1].generate(options, "medium", random, budget)
        return made._replace(rating=rate(made.puzzle, budget))

    monkeypatch.setitem(game.graders, 2, game.graders[1]._replace(rate=rate, walk=walk))
    monkeypatch.setitem(game.recipes, 2, Recipe(generate, grader=2))


def default_calls(game, folder):
    record = fastzip.generate(game.name, seed=1, level="medium")
    folder.mkdir()
    (folder / "s.toml").write_text(f'[[puzzle]]\ngame = "{game.name}"\nlevel = "medium"')
    for days in (1, 2):
        daily(folder / "s.toml", folder / "a", start="2027-01-01", days=days, seed=1, jobs=1)
    records = [
        record,
        fastzip.generate(game.name, seed=1),
        fastzip.regenerate(record),
        fastzip.minimise(record, level="medium", seed=1),
        fastzip.minimise(record.puzzle, level="hard", seed=1),
        *fastzip.generate_many(game.name, 2, seed=1, level="easy", jobs=1),
    ]
    return (
        [each.to_json() for each in records],
        (fastzip.grade(record), fastzip.grade(record).steps, fastzip.hint(record)),
        ((folder / "a").read_bytes(), verify(folder / "a", regenerate=True).findings),
    )


def test_defaults_do_not_move(game, monkeypatch, tmp_path):
    before = default_calls(game, tmp_path / "before")
    add_second_versions(game, monkeypatch)
    assert default_calls(game, tmp_path / "after") == before


def test_a_record_keeps_to_its_recipes_grader(game, monkeypatch, tmp_path):
    add_second_versions(game, monkeypatch)
    record = fastzip.generate(game.name, seed=1, level="easy", recipe=2)
    assert (record.origin.recipe, record.grade.version) == (2, 2)
    assert fastzip.regenerate(record) == record
    assert (fastzip.grade(record).level, fastzip.grade(record, version=2)) == (
        "medium",
        record.grade,
    )
    for each in (record, replace(record, grade=None)):
        assert fastzip.minimise(each, level="easy", seed=1).grade.version == 2
        assert verify(each, regenerate=True).findings == ()
    fastzip.write(replace(record, date="2027-01-01"), tmp_path / "a")
    assert site(tmp_path / "a", tmp_path / "site", today="2027-01-02").answer_pages == 1


def test_an_unknown_version_is_refused(game):
    with pytest.raises(fastzip.InvalidInput, match="recipes up to 1"):
        fastzip.generate(game.name, recipe=2)
    with pytest.raises(fastzip.InvalidInput, match="versions up to 1"):
        fastzip.grade(fastzip.generate(game.name, seed=1), version=2)
