"""Hints start from the player, and keep explaining where the levels' ideas run out."""

import random
import re
from collections import Counter
from itertools import permutations

import pytest

import fastzip
from fastzip.games import NAMES, load_game
from fastzip.games.logic.puzzle import Clue
from fastzip.games.zip import techniques as zip_hints
from fastzip.model.budget import UNLIMITED
from fastzip.model.names import area_name
from fastzip.model.techniques import Walk
from fastzip.results import Step
from fastzip.solving.hints import _ways_to, walkthrough
from tests.games.logic.test_steps import stated
from tests.games.stars.test_techniques import allowed_by
from tests.games.takuzu.test_techniques import follows
from tests.games.tracks.test_techniques import assert_follows as assert_track_follows
from tests.games.zip.test_steps import assert_follows as assert_trail_follows
from tests.helpers import follow_hints

BOOKKEEPING = {"full-square", "clear-around", "one-match"}


def assert_one_step_follows(puzzle, step, known):
    """By each game's own plain check, from nothing but what the step cites."""
    cited = {mark: known[mark] for mark in step.because}
    if puzzle.game == "zip":
        assert_trail_follows(puzzle, step, cited)
    elif puzzle.game == "tracks":
        assert_track_follows(puzzle, step, cited)
    elif puzzle.game == "takuzu":
        assert follows(puzzle, step, cited), step
    elif puzzle.game == "stars":
        for opposite in [{mark: not value} for mark, value in step.marks.items()] or [{}]:
            denied = Step("deduction", "", {}, "", (*cited, *opposite), step.clues)
            assert not allowed_by(puzzle, denied, cited | opposite)[1].any(), step
    else:
        premises = [puzzle.clues[int(place[6:-1])] for place in step.clues]
        premises += [stated(*each) for each in cited.items()]
        for opposite in [[stated(mark, not value)] for mark, value in step.marks.items()] or [[]]:
            assert fastzip.count(puzzle.with_clues(premises + opposite), limit=1) == 0, step


def assert_follows(puzzle, step, known):
    assert not step.marks.keys() & known.keys(), step
    if not step.substeps:
        assert_one_step_follows(puzzle, step, known)
        return
    first, *chain = step.substeps
    assert first.marks == {mark: not value for mark, value in step.marks.items()}
    assert not chain[-1].marks
    supposed = {mark: known[mark] for mark in step.because} | dict(first.marks)
    for place, substep in enumerate(chain, 1):
        assert set(substep.clues) <= set(step.clues)
        assert_follows(puzzle, substep, supposed)
        supposed.update(substep.marks)
        later = {mark for each in chain[place:] for mark in each.because}
        assert not substep.marks or later & substep.marks.keys(), f"a needless step in {step}"


def made(name, seed, either=False, **options):
    """A generated record. Logic grids are seldom unfair, so theirs have only one sort of clue."""
    if name != "logic":
        return fastzip.generate(name, seed=seed, **{"level": "ungraded", **options})
    record = fastzip.generate(name, seed=seed, **options)
    placed = [(item, row[0]) for row in record.answer for item in enumerate(row) if item[0]]
    clues = [
        Clue("next_to" if at + 1 == later and one < other else "before", (one, other), 0)
        for (one, at), (other, later) in permutations(placed, 2)
        if at < later
    ]
    if either:
        clues = list(either_clues(record.answer, random.Random(seed)))
    return fastzip.minimise(record.puzzle.with_clues(clues), seed=seed)


def either_clues(answer, chance):
    for own, other in permutations(answer, 2):
        for one, two in permutations(range(len(own)), 2):
            three = chance.choice([each for each in range(len(own)) if each != one])
            yield Clue("either", ((one, own[one]), (two, own[two]), (three, other[three])))


def reshaped_stars():
    """Generated boards are fair, so squares change region for as long as there is one answer."""
    puzzle, chance = fastzip.generate("stars", seed=1, size=10, stars=2).puzzle, random.Random(1)
    for _ in range(5000):
        labels = [list(row) for row in puzzle.regions]
        row, col = chance.randrange(1, 9), chance.randrange(1, 9)
        down, right = chance.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        labels[row][col] = labels[row + down][col + right]
        trial = fastzip.Stars(rows=10, cols=10, stars=2, regions=labels)
        if trial != puzzle and fastzip.count(trial, limit=2) == 1:
            yield (puzzle := trial)


def long_what_ifs(name, seeds, **options):
    """Each, with what was known, from a solve that takes no what-if of the grader's."""
    game = load_game(name)
    for seed in seeds:
        record = made(name, seed, **options)
        puzzle, known = record.puzzle, dict(game.rules.given_marks(record.puzzle))
        level = {"zip": "easy", "takuzu": "medium", "logic": "expert"}.get(name, "hard")
        while True:
            walk = game.solver.walk(puzzle, level, known, None, UNLIMITED)
            for step in walk.steps:
                known.update(step.marks)
            if walk.finished:
                break
            if not walk.steps:
                step = game.solver.long_what_if(puzzle, record.answer, known, UNLIMITED)
                yield puzzle, step, dict(known)
                known.update(step.marks)


@pytest.mark.parametrize(
    ("name", "seeds", "options", "wanted"),
    [
        ("zip", range(15), {"size": 5}, {"pocket"}),
        ("tracks", range(30), {"size": (4, 5), "level": "expert"}, {"odd-area"}),
        ("stars", range(6), {"size": 9, "stars": 2, "level": "expert"}, {"no-room"}),
        ("stars", range(8), {"size": 8, "level": "expert"}, {"no-room"}),
        ("takuzu", range(12), {"size": 8, "signs": 0, "distinct_lines": True}, {"no-way"}),
        ("takuzu", range(30), {"size": 6}, {"counting-signs"}),
        ("logic", range(4), {"size": (4, 5)}, {"out-of-order"}),
        ("logic", [1, 19, 33], {"size": (4, 4), "either": True}, {"no-choice", "clash"}),
    ],
)
def test_a_long_what_if_follows_from_what_it_cites(name, seeds, options, wanted):
    seen = Counter()
    for puzzle, step, known in long_what_ifs(name, seeds, **options):
        assert_follows(puzzle, step, known)
        seen.update(each.technique for each in step.substeps)
    assert wanted <= seen.keys(), seen


def test_a_zip_what_if_may_hold_others(monkeypatch):
    monkeypatch.setattr(zip_hints, "_POCKETS", zip_hints._WHAT_IFS)
    monkeypatch.setattr(zip_hints, "size_of", lambda step: -len(repr(step)))
    seen = set()
    for puzzle, step, known in long_what_ifs("zip", [11, 15], size=(4, 7), level="expert"):
        assert_follows(puzzle, step, known)
        seen.update(each.technique for each in step.substeps)
    assert "glance" in seen


@pytest.mark.parametrize("name", NAMES)
def test_a_hint_rests_on_the_players_marks_and_tells_what_they_do_not_show(name):
    game = load_game(name)
    size = {"zip": 4, "tracks": (4, 5), "stars": 7, "takuzu": 6, "logic": (3, 4)}[name]
    for seed in range(12):
        record = fastzip.generate(name, level="ungraded", seed=seed, size=size)
        puzzle, goal = record.puzzle, game.rules.goal(record.puzzle, record.answer)
        marks = dict(random.Random(seed).sample(sorted(goal.items()), len(goal) // 3))
        while step := fastzip.hint(puzzle, marks):
            assert step.technique not in BOOKKEEPING
            assert not step.marks.keys() & game.solver.shown(puzzle, marks).keys()
            assert_follows(puzzle, step, {**game.rules.given_marks(puzzle), **marks})
            marks.update(step.marks)
        assert fastzip.check(puzzle, marks).solved


@pytest.mark.parametrize("name", ["zip", "stars", "takuzu"])
def test_one_hint_gives_the_last_thing_to_set(name):
    game = load_game(name)
    for seed in range(10):
        record = fastzip.generate(name, seed=seed, level="medium")
        given = game.rules.given_marks(record.puzzle)
        *marks, last = (
            e for e in game.rules.goal(record.puzzle, record.answer).items() if e[0] not in given
        )
        assert fastzip.hint(record, dict(marks)).marks == dict([last])


def test_the_way_to_a_needed_mark_leaves_other_steps_out():
    def step(mark, *because):
        return Step("deduction", "", {mark: True}, "", because)

    steps = [step("idle"), step("a"), step("b", "a"), step("x", "b"), step("y", "x"), step("z")]
    ways = _ways_to(dict.fromkeys("xyz", True), steps)
    assert ways == [steps[1:4], steps[5:]]


@pytest.mark.parametrize("name", NAMES)
def test_an_unfair_puzzle_is_explained_and_stays_unfair(name):
    game = load_game(name)
    size = {"zip": 7, "tracks": 8, "stars": 9, "takuzu": 10, "logic": (4, 5)}[name]
    records = (made(name, seed, size=size) for seed in range(999))
    if name == "stars":
        records = map(fastzip.Record, reshaped_stars())
    record = next(each for each in records if "reveal" in fastzip.grade(each).techniques)
    record = fastzip.Record(record, fastzip.solve(record).answers[0])
    assert fastzip.grade(record).level == "unfair"
    assert {step.kind for step in follow_hints(record.puzzle, record.answer)} == {"deduction"}
    known = dict(game.rules.given_marks(record.puzzle))
    for step in walkthrough(game, record.puzzle, record.answer, UNLIMITED):
        assert step.kind == "deduction" and set(step.because) <= known.keys()
        known.update(step.marks)
    assert fastzip.check(record, known).solved


def test_a_mark_is_revealed_when_nothing_explains_one(monkeypatch):
    game, record = load_game("takuzu"), fastzip.generate("takuzu", seed=1)
    monkeypatch.setattr(game.solver, "walk", lambda *_: Walk([], False))
    monkeypatch.setattr(game.solver, "long_what_if", lambda *_: None)
    steps = follow_hints(record.puzzle, record.answer)
    assert all(step.kind == "reveal" and "comes from the answer" in step.message for step in steps)


@pytest.mark.parametrize("name", ["zip", "tracks", "stars"])
def test_no_step_cuts_a_list_short(name):
    for seed in range(3):
        for step in fastzip.grade(made(name, seed, size=10, level="hard")).steps:
            for each in (step, *step.substeps):
                assert not re.search(r"and \d+ more", each.message), each


def test_an_area_names_every_square():
    squares = [(0, 1), (0, 2), (0, 3), (0, 4), (0, 6), (1, 7), (1, 8)]
    assert area_name(squares) == "r1c2 to r1c5, r1c7, r2c8 and r2c9"


@pytest.mark.soak
@pytest.mark.parametrize("file", ["tracks", "takuzu", "logic", "stars-hard", "zip"])
def test_hints_explain_published_puzzles_to_the_end(corpus, file):
    records = [r for r in corpus(f"extra/{file}") if file != "stars-hard" or r.puzzle.rows == 10]
    for record in records:
        if len(answers := fastzip.solve(record).answers) == 1:
            steps = follow_hints(record.puzzle, answers[0])
            assert all(step.kind == "deduction" for step in steps), record.meta
