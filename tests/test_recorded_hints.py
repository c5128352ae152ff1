"""Hints without a solver: web/steps.js, run on right, half-played boards."""

import re
from collections import Counter
from random import Random

import pytest

import fastzip
from fastzip.games import NAMES, load_game
from fastzip.language import speaking
from fastzip.model.budget import UNLIMITED
from fastzip.model.looks import Look
from fastzip.model.marks import square_mark, squares_of
from fastzip.publish.rechecking import proved
from fastzip.publish.website import play
from tests.scripts import run_script

# Takes hints until none is left, each from what the board shows at a glance.
FOLLOW = """
import { Layout } from "./layout.js";
import { Rules } from "./rules.js";
import { wayOn } from "./steps.js";
result = data.flatMap(({ board, starts }) => starts.map((marks) => {
  const [rules, layout, ways] = [new Rules(board), new Layout(board), []];
  const seen = (marks) => ({ ...rules.ruledOut(marks), ...rules.known(marks) });
  // Each sentence, with the board that it is said over.
  const said = (steps, before) => steps.map((step) => {
    const [known, substeps] = [seen(before), said(step.substeps, before)];
    before = { ...before, ...step.marks };
    return { ...step, known, substeps };
  });
  for (let way; (way = wayOn({ board, rules, layout }, seen(marks))).length; ) {
    ways.push(said(way, marks));
    marks = { ...marks, ...way.at(-1).marks };
  }
  return { ways, solved: rules.judge(marks).solved };
}));
"""
SIZES = {
    "zip": [{"size": 6}, {"size": 7}],
    "tracks": [{"size": 6}, {"size": 7}],
    "stars": [{"size": 8}, {"size": 9, "stars": 2}],
    "takuzu": [{"size": 6}, {"size": 8, "signs": 0, "distinct_lines": True}],
    "logic": [{"size": "3x4"}, {"size": "4x4"}],
}
VALUES = {"sun": False, "moon": True, "star": True, "track": True, "empty": False}
PLAINER = ("With anything else", "Now what is lit")


def half_played(game, record, random):
    """Right marks: the start of a trail, or else some of the goal and some crosses."""
    goal = game.rules.goal(record.puzzle, record.answer)
    if game.name == "zip":
        return dict(list(goal.items())[: random.randrange(len(goal) - 1)])
    truth, share = game.answer_marks(record.puzzle, record.answer), random.random() / 2
    settable = [mark for mark in truth if mark in goal or game.name != "tracks" or "-" not in mark]
    return {mark: truth[mark] for mark in settable if random.random() < share}


def follow(tmp_path, name, seeds):
    game, random, cases, records = load_game(name), Random(name), [], []
    for seed in seeds:
        level, options = ("medium", "hard", "expert")[seed % 3], SIZES[name][seed % 2]
        record = fastzip.generate(name, level=level, seed=seed, **options)
        with speaking(look=Look(symbols={"takuzu": "suns"})):
            board = play.recorded_boards(proved(record, "it", UNLIMITED), None, UNLIMITED)[0]
        cases.append({"board": board, "starts": [half_played(game, record, random) for _ in "abc"]})
        records += [record] * 3
    return zip(records, run_script(tmp_path, FOLLOW, cases), strict=True)


def claims(puzzle, step):
    """Each count, pattern and "only" in a sentence, with whether the board bears it out."""
    text, known, areas = step["message"], step["known"], step["areas"]
    area = areas[0] if areas else []

    def held(value, marks=area):
        return sum(known.get(mark) is value for mark in marks)

    def quota(marks):
        if puzzle.game == "tracks":
            squares = {squares_of(mark)[0] for mark in marks}
            return next(line.total for line in puzzle.lines if set(line.squares) == squares)
        return puzzle.stars if puzzle.game == "stars" else len(marks) // 2

    kinds = "|".join(VALUES)
    if found := re.search(rf"needs (?:only )?(one|\d+) (?:more )?({kinds})", text):
        wanted = int(found[1].replace("one", "1"))
        lines = areas if puzzle.game == "stars" else [area]
        yield "needs", any(quota(line) - held(VALUES[found[2]], line) == wanted for line in lines)
    if found := re.search(rf"has (?:all|its) (?:\d+ |one )?(?:of )?(?:its )?({kinds})", text):
        yield "has all", held(VALUES[found[1]]) == quota(area)
    if "only one more empty square" in text:
        yield "one blank", len(area) - quota(area) - held(False) == 1
    if "needs every square" in text or "no other free square" in text:
        yield "every square", len(area) - held(False) == quota(area)
    if found := re.search(r"only free square|just (\d+) free squares", text):
        yield "free", held(None) == int(found[1] or 1)
    if "Every other option" in text:
        yield "option", (held(None), held(True)) == (1, 0)
    for pattern in re.findall("[☀☾]{4,}", text):
        pairs = zip(area, pattern, strict=True)
        yield "pattern", all(known.get(mark, s == "☾") == (s == "☾") for mark, s in pairs)
    found = re.search(r"only (one|two) (?:way|open side)", text)
    if found and puzzle.game in ("zip", "tracks"):
        marks = load_game(puzzle.game).rules.all_marks(puzzle)
        own = [mark for mark in marks if "-" in mark and area[0] in mark.split("-")]
        ways = held(None, own) if "lit square" in text else len(own) - held(False, own)
        ways += sum(square_mark(end.at) == area[0] for end in getattr(puzzle, "ends", ()))
        yield "ways", ways == {"one": 1, "two": 2}[found[1]]


def sentences(steps):
    for step in steps:
        yield from sentences(step["substeps"]) if step["substeps"] else [step]


@pytest.mark.parametrize("seeds", [6, pytest.param(90, marks=pytest.mark.soak)])
@pytest.mark.parametrize("name", NAMES)
def test_each_hint_is_true_of_the_board_that_it_is_given_on(name, seeds, tmp_path):
    checked, plainer = Counter(), Counter()
    for record, run in follow(tmp_path, name, range(seeds)):
        truth = load_game(name).answer_marks(record.puzzle, record.answer)
        assert run["solved"]
        for step in (step for way in run["ways"] for step in way):
            assert step["marks"].items() <= truth.items()
            assert step["marks"].keys() - step["known"].keys(), "it tells something new"
            plainer[step["message"].startswith(PLAINER)] += 1
            for each in sentences([step]):
                assert not re.search(r"r\dc\d|[Tt]ick that", each["message"])
                assert all(mark in each["known"] for mark in each["because"]), each
                assert all(each["known"].get(m, v) == v for m, v in each["marks"].items()), each
                for kind, is_true in claims(record.puzzle, each):
                    assert is_true, (kind, each)
                    checked[kind] += 1
    assert checked.total() > 20 and plainer[True] < plainer[False] / 10


def test_a_zip_hint_is_always_the_next_move_of_the_trail(tmp_path):
    for record, run in follow(tmp_path, "zip", range(3)):
        goal = load_game("zip").rules.goal(record.puzzle, record.answer)
        for way in run["ways"]:
            assert next(link for link in goal if link not in way[0]["known"]) in way[-1]["marks"]
