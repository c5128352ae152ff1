"""Effort, ramps, and fitting effort to players' times."""

import json
import math
import random
import threading
import weakref
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from statistics import median
from xml.etree import ElementTree

import pytest

import fastzip
from fastzip.api import features_of, grade_and_effort
from fastzip.games import NAMES, load_game
from fastzip.model.budget import UNLIMITED
from fastzip.model.techniques import Model
from fastzip.results import LEVELS
from fastzip.solving.effort import model_for
from fastzip.solving.fitting import Timed, agreement, fitted, held_out, timing
from fastzip.solving.ramps import Candidate, ramped
from tests.helpers import support


def small(name, seed, level=None):
    return fastzip.generate(name, seed=seed, level=level, **support(name).SMALL)


@cache
def zips():
    return [
        fastzip.generate("zip", level="ungraded", seed=seed, size=5 + seed % 4)
        for seed in range(1000)
    ]


@cache
def unique_boards(name):
    boards = (support(name).random_puzzle(random.Random(seed)) for seed in range(70))
    return [puzzle for puzzle in boards if fastzip.count(puzzle, limit=2) == 1]


@pytest.mark.parametrize("name", NAMES)
def test_turning_a_board_changes_no_effort(name):
    made = [small(name, seed, level).puzzle for seed, level in enumerate((None, *LEVELS))]
    for puzzle in made + unique_boards(name):
        effort = fastzip.effort(puzzle)
        assert type(effort) is float and 1 <= effort < 3600
        assert {fastzip.effort(other) for other in support(name).turned(puzzle)} == {effort}, puzzle


@pytest.mark.parametrize("name", NAMES)
def test_median_effort_rises_with_the_level(name):
    medians = [median(fastzip.effort(small(name, s, level)) for s in range(15)) for level in LEVELS]
    assert medians == sorted(set(medians))


def test_an_unfair_puzzle_takes_more_than_a_fair_one():
    efforts = {"unfair": [], "hard": []}
    for record in zips()[3:400:4]:
        efforts.get(fastzip.grade(record).level, []).append(fastzip.effort(record))
    assert median(efforts["unfair"]) > median(efforts["hard"])


@pytest.mark.parametrize("name", ["zip", "tracks", "stars", "takuzu"])
def test_features_agree_with_the_worded_steps(name):
    level_of = {each.name: each.level for each in load_game(name).solver.TECHNIQUES}
    for level in LEVELS:
        record = small(name, 1, level)
        steps, features = fastzip.grade(record).steps, features_of(record, UNLIMITED)
        levels = ["expert" if s.technique == "what-if" else level_of[s.technique] for s in steps]
        assert [features[each] for each in LEVELS[1:]] == list(map(levels.count, LEVELS[1:]))
        assert features["guesses"] == 0
        assert 1 <= features["depth"] <= len(steps) + 1 >= features["bottleneck"]


def test_depth_and_bottleneck_by_their_definition():
    for seed in range(10):
        record = small("takuzu", seed, "easy")
        set_by, ready, depths = {}, [], []
        for place, step in enumerate(fastzip.grade(record).steps):
            earlier = [set_by[mark] for mark in step.because if mark in set_by]
            ready.append(max(earlier, default=-1))
            depths.append(1 + max((depths[each] for each in earlier), default=0))
            set_by.update(dict.fromkeys(step.marks, place))
        available = [sum(each < now for each in ready[now:]) for now in range(len(ready))]
        features = features_of(record, UNLIMITED)
        assert features["depth"] == max(depths)
        assert features["bottleneck"] == pytest.approx(sum(1 / each for each in available))


def test_a_person_drawing_a_zip():
    # From either end there is one move that leaves no dead end, until the last number.
    puzzle = fastzip.Zip(rows=2, cols=3, numbers=[(0, 0), (1, 0)])
    features = features_of(puzzle, UNLIMITED)
    assert (features["turns"], features["surprise"]) == (2, 0)
    assert features["detours"] == pytest.approx(math.log(1 + 4))


def test_one_solve_gives_the_same_grade_and_effort():
    levels = set()
    for record in zips()[:200]:
        grade, effort = grade_and_effort({}, record, UNLIMITED)
        assert (grade, effort) == (fastzip.grade(record), fastzip.effort(record))
        levels.add(grade.level)
    assert levels == {*LEVELS, "unfair"}


def test_effort_needs_one_answer_and_can_be_stopped():
    with pytest.raises(fastzip.NotUnique):
        fastzip.effort(fastzip.Zip(rows=3, cols=3, numbers=[(0, 0), (2, 2)]))
    (cancel := threading.Event()).set()
    for call in (fastzip.effort, lambda record, cancel: fastzip.ramp([record], 1, cancel=cancel)):
        with pytest.raises(fastzip.GaveUp):
            call(zips()[0], cancel=cancel)


def test_a_ramp_rises_evenly():
    pack = fastzip.ramp(iter(zips()), 100)
    ratios = [b / a for a, b in pairwise(map(fastzip.effort, pack))]
    assert len(set(map(fastzip.fingerprint, pack))) == 100
    assert min(ratios) >= 1 and max(ratios) < 1.25 and math.prod(ratios) > 10


def test_a_ramp_keeps_within_its_bounds():
    efforts = list(map(fastzip.effort, fastzip.ramp(zips()[:400], 4, low=10, high=80)))
    assert efforts[0] >= 10 and efforts[-1] <= 80
    assert efforts == pytest.approx([10, 20, 40, 80], rel=0.05)


def test_a_turned_puzzle_is_no_new_one():
    pool = [other for record in zips()[:3] for other in support("zip").turned(record.puzzle)]
    assert len(set(map(fastzip.fingerprint, fastzip.ramp(pool, 3)))) == 3
    with pytest.raises(fastzip.InvalidInput, match="3 distinct puzzles"):
        fastzip.ramp(pool, 4)


def unlike(effort, key, item):
    return Candidate(math.log(effort), "", key, key, key, item)


def picked(efforts, n, low=None, high=None):
    return ramped((unlike(each, i, each) for i, each in enumerate(efforts)), n, low, high, None)


def test_a_ramp_of_any_pool_has_its_length_and_never_falls():
    for seed in range(300):
        draw = random.Random(seed)
        efforts = [draw.randint(1, draw.choice([1, 3, 999])) for _ in range(draw.randint(1, 60))]
        n = draw.randint(1, len(efforts))
        pool = (unlike(each, i, i) for i, each in enumerate(efforts))
        places = ramped(pool, n, None, None, None)
        assert len(set(places)) == n
        assert all(efforts[a] <= efforts[b] for a, b in pairwise(places))


def test_a_ramp_leaves_outliers_out_unless_a_bound_asks_for_them():
    efforts = [10 * 1.01**i for i in range(200)] + [1, 900]
    assert picked(efforts, 50)[::49] == [efforts[0], efforts[199]]
    assert picked(efforts, 50, 1, 900)[::49] == [1, 900]


def test_a_ramp_holds_only_part_of_a_large_pool():
    class Item:
        def __init__(self, effort):
            self.effort = effort

    draw, held = random.Random(1), weakref.WeakSet()

    def pool():
        for i in range(20_000):
            held.add(item := Item(math.exp(draw.triangular(1, 5))))
            assert len(held) <= 6001
            yield unlike(item.effort, i, item)

    ratios = [b.effort / a.effort for a, b in pairwise(ramped(pool(), 50, None, None, None))]
    assert max(ratios) / min(ratios) < 1.02


@pytest.mark.parametrize(
    "arguments",
    [
        {"n": 0},
        {"n": 1.5},
        {"chapters": 0},
        {"chapters": 2},
        {"low": -1},
        {"low": math.nan},
        {"low": "5"},
        {"low": 9, "high": 8},
        {"records": "pool.jsonl"},
        {"records": [3]},
        {"model": 3},
    ],
)
def test_a_ramp_refuses_bad_arguments(arguments):
    with pytest.raises(fastzip.InvalidInput):
        fastzip.ramp(**{"records": zips()[:3], "n": 1, **arguments})


def test_a_fit_finds_the_model_behind_the_times_whatever_each_panels_pace():
    truth, draw, timed = Model(1.3, {"a": 2.0, "b": 0.25, "c": 0.0}), random.Random(1), []
    for i in range(600):
        features = {"a": draw.uniform(1, 9), "b": draw.uniform(1, 90), "c": 0}
        pace = 2 if i % 2 else 0.5
        timed.append(Timed(features, truth.seconds(features) * pace, str(pace), i // 200))
    guess = Model(1.0, {"a": 1.0, "b": 1.0, "c": 1.0})
    model = fitted(guess, timed)
    assert [model.seconds(each.features) for each in timed] == pytest.approx(
        [truth.seconds(each.features) for each in timed], rel=0.15
    )
    assert 0 < model.weights["c"] < 10
    assert agreement(held_out(guess, timed), timed) > 0.99


def test_a_week_does_not_see_its_own_times():
    timed = [Timed({"a": 5.0 + i}, 10.0 + i, "", i // 5) for i in range(20)]
    changed = [each._replace(seconds=999.0) if each.week == 0 else each for each in timed]
    before, after = (held_out(Model(1.0, {"a": 1.0}), each) for each in (timed, changed))
    assert before[:5] == after[:5] and before[5:] != after[5:]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no model"),
        ("[zipp]", "did you mean 'zip'"),
        ("[zip]\npower = 1", "weights"),
        ("[zip]\npower = 1\nweights = {turn = 1}", "did you mean 'turns'"),
        ("[zip]\npower = 1\nweights = {turns = -1}", "zip.weights.turns"),
        ("[zip]\npower = nan\nweights = {}", "zip.power"),
    ],
)
def test_a_bad_model_is_refused(tmp_path, text, complaint):
    (tmp_path / "m.toml").write_text(text)
    with pytest.raises(fastzip.InvalidInput, match=complaint):
        fastzip.effort(zips()[0], model=tmp_path / "m.toml")


def timed_zips():
    """Players who take three times the estimate."""
    return [
        replace(
            record,
            date=date(2027, 1, 4) + timedelta(day),
            meta={"typical_s": 3 * fastzip.effort(record), "panel": "<b>"},
        )
        for day, record in enumerate(zips()[:28])
    ]


def test_the_study_draws_times_and_fits_a_model_that_the_commands_use(cli, tmp_path):
    (tmp_path / "times").mkdir()
    fastzip.write([*timed_zips(), zips()[99]], tmp_path / "times" / "zip.jsonl")
    run = cli("study effort times --json -o chart.svg --fit own.toml")
    ((game, puzzles, agrees, unseen, factor),) = json.loads(run.out)["rows"]
    assert (run.code, game, puzzles) == (0, "zip", 28)
    assert (agrees, factor) == pytest.approx((1, 3)) and unseen > 0.9
    assert len(ElementTree.parse(tmp_path / "chart.svg").findall(".//{*}circle")) == 28

    fastzip.write(record := zips()[50], tmp_path / "one.jsonl")
    own = json.loads(cli("grade one.jsonl --json --model own.toml").out)["effort"]
    assert own == fastzip.effort(record, model=tmp_path / "own.toml")
    assert own == pytest.approx(3 * fastzip.effort(record), rel=0.25)
    other = small("takuzu", 1)
    assert fastzip.effort(other, model=tmp_path / "own.toml") == fastzip.effort(other)
    assert cli("study effort times --fit own.toml").code == 2
    assert "typical_s" in cli("study effort one.jsonl").err


def test_grade_shows_effort_and_does_not_store_it(cli, tmp_path):
    fastzip.write(record := zips()[0], tmp_path / "one.jsonl")
    assert json.loads(cli("grade one.jsonl --json").out)["effort"] == fastzip.effort(record)
    assert f"effort {fastzip.effort(record):.0f} s" in cli("grade one.jsonl -o out.jsonl").out
    assert "effort" not in (tmp_path / "out.jsonl").read_text()


def test_the_ramp_command_agrees_with_the_function(cli, tmp_path):
    fastzip.write(zips()[:30], tmp_path / "a.jsonl")
    fastzip.write(zips()[20:50], tmp_path / "b.jsonl")
    assert cli("ramp a.jsonl b.jsonl -n 8 --low 9 -o pack.jsonl --jobs 1").code == 0
    assert list(fastzip.read(tmp_path / "pack.jsonl")) == fastzip.ramp(zips()[:50], 8, low=9)
    run = cli("ramp a.jsonl -n 31 -o more.jsonl --jobs 1")
    assert run.code == 2 and "30 distinct" in run.err and not (tmp_path / "more.jsonl").exists()


@pytest.mark.parametrize(("name", "least"), [("stars", 0.83), ("takuzu", 0.62), ("zip", 0.58)])
def test_effort_predicts_published_times(corpus, name, least):
    records = [record for record in corpus(f"linkedin/{name}") if timing(record)]
    timed = [Timed(features_of(record, UNLIMITED), *timing(record)) for record in records]
    game = load_game(name)
    assert agreement(held_out(game.solver.FIRST_GUESS, timed), timed) >= least
    stored, fresh = model_for(game, {}), fitted(game.solver.FIRST_GUESS, timed)
    assert stored.weights == pytest.approx(fresh.weights, rel=0.01), "refit solving/effort.toml"


def test_effort_predicts_one_players_ratings(corpus):
    records = corpus("extra/zip-rated")
    rated = [Timed({}, record.meta["rating"], "", None) for record in records]
    assert agreement(list(map(fastzip.effort, records)), rated) >= 0.5
