"""The generator's conditions, its options and themes."""

import json
import tomllib
from importlib.resources import files
from itertools import product

import pytest

import fastzip
from fastzip import GenerationFailed, InvalidInput
from fastzip.results import LEVELS
from tests.games.logic.support import ORDERS, brute_force, is_true

# size: the fewest and most clues
SIZES = {(3, 4): (4, 8), (3, 5): (5, 10), (4, 4): (6, 11), (4, 5): (7, 14), (5, 5): (9, 18)}
THEME = """
story = "Who's who at the café?"
people = "guests"

[[category]]
name = "guest"
items = ["Zoë", "O'Neil", "<Max>", "Renée & Co", "{0}"]
subject = "{}"
verb = "was"
negative = "was not"

[[category]]
name = "table"
items = [1, 2, 3, 4]
ordered = true
subject = "the guest at table {}"
verb = "sat at"
negative = "did not sit at"
object = "table {}"

[[category]]
name = "cake"
items = ["éclair", "scone", "tart", "bun"]
"""


@pytest.fixture(scope="module")
def cases():
    wanted = product(SIZES, [None, *LEVELS], range(20))
    return [fastzip.generate("logic", seed=s, level=level, size=size) for size, level, s in wanted]


def test_every_clue_is_true_and_the_answer_is_the_only_one(cases):
    assert len(cases) == 500
    for record in cases:
        columns = list(zip(*record.answer, strict=True))
        assert all(is_true(columns, *clue) for clue in record.puzzle.clues)
        assert fastzip.solve(record).answers == (record.answer,)
        if record.puzzle.size == (3, 4):
            assert brute_force(record.puzzle) == [record.answer]


def test_there_is_an_either_clue_and_a_trail_or_time_clue(cases):
    for record in cases:
        kinds = {clue.kind for clue in record.puzzle.clues}
        assert "either" in kinds and kinds.intersection(ORDERS)
        assert {clue.along for clue in record.puzzle.clues} <= {None, 1, 3}
    assert len({clue.kind for record in cases for clue in record.puzzle.clues}) == 9


def test_the_clue_count_suits_the_size(cases):
    for record in cases:
        fewest, most = SIZES[record.puzzle.size]
        assert fewest <= len(record.puzzle.clues) <= most


def test_the_deduction_pass_finishes_at_the_level_asked(cases):
    for record in cases:
        grade = fastzip.grade(record)
        assert grade == record.grade
        assert grade.level in ([record.origin.level] if record.origin.level else LEVELS)
        assert all(step.kind == "deduction" and not step.substeps for step in grade.steps)


def test_removing_any_clue_makes_the_case_ambiguous(cases):
    for record in cases:
        clues = record.puzzle.clues
        for index in range(len(clues)):
            fewer = record.puzzle.with_clues(clues[:index] + clues[index + 1 :])
            one, other = fastzip.solve(fewer).answers
            rival = list(zip(*(other if one == record.answer else one), strict=True))
            assert [i for i, clue in enumerate(clues) if not is_true(rival, *clue)] == [index]


@pytest.mark.parametrize("theme", ["village", "river", "mountain"])
@pytest.mark.parametrize("level", LEVELS)
def test_every_theme_serves_the_largest_size(theme, level):
    record = fastzip.generate("logic", seed=1, size=(8, 8), level=level, theme=theme)
    assert fastzip.solve(record).answers == (record.answer,)
    assert fastzip.grade(record).level == level
    assert record.puzzle.categories[3].name == "time"
    assert "goes with" not in fastzip.render(record)


@pytest.mark.parametrize(
    ("size", "expected"), [(5, (3, 5)), ("5", (3, 5)), ("5x5", (5, 5)), ([2, 6], (2, 6))]
)
def test_one_number_is_the_items(size, expected):
    assert fastzip.generate("logic", seed=1, size=size).puzzle.size == expected


@pytest.mark.parametrize(
    "options",
    [{"size": 2}, {"size": 9}, {"size": (1, 4)}, {"size": 4.0}, {"theme": "moon"}, {"theme": 3}],
)
def test_bad_options(options):
    with pytest.raises(InvalidInput, match=next(iter(options))):
        fastzip.generate("logic", **options)


def test_an_impossible_request_fails():
    with pytest.raises(GenerationFailed):
        fastzip.generate("logic", seed=1, size=(2, 3), level="hard")


def test_a_users_theme_is_kept_in_the_origin_without_its_path(tmp_path):
    path = tmp_path / "café.toml"
    path.write_text(THEME, encoding="utf-16")
    record = fastzip.generate("logic", seed=1, theme=path)
    assert record == fastzip.generate("logic", seed=1, theme=str(path))
    path.unlink()
    assert "toml" not in record.to_json()
    stored = fastzip.Record.from_dict(json.loads(record.to_json()))
    assert fastzip.regenerate(stored) == stored == record
    assert "Who's who at the café?\nIn order of table: 1, 2, 3, 4." in fastzip.render(record)


@pytest.mark.parametrize(
    ("old", "new", "size", "cause"),
    [
        ("", "", (4, 4), "3 categories"),
        ("", "", 5, "'table' has 4 items"),
        ("ordered = true", "", 4, "ordered = true"),
        ("ordered", "orderd", 4, "did you mean 'ordered'"),
        ('"tart"', '"bun"', 4, "twice"),
        ('"guests"', "guests", 4, "not valid TOML"),
    ],
)
def test_bad_themes(tmp_path, old, new, size, cause):
    path = tmp_path / "mine.toml"
    path.write_text(THEME.replace(old, new), encoding="utf-8")
    with pytest.raises(InvalidInput, match=cause) as caught:
        fastzip.generate("logic", size=size, theme=path)
    assert caught.value.file == str(path)


def test_the_schedule_generates_and_has_times_on_sundays():
    text = (files("fastzip.games.logic") / "schedules" / "nosy.toml").read_text(encoding="utf-8")
    entries = tomllib.loads(text)["puzzle"]
    assert len({day for entry in entries for day in entry["days"]}) == 7
    for entry, seed in product(entries, range(300)):
        record = fastzip.generate("nosy", seed=seed, level=entry["level"], size=entry["size"])
        has_times = "time" in [category.name for category in record.puzzle.categories]
        assert has_times == (entry["days"] == ["sun"])
