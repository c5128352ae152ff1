"""A static site's hints: web/steps.js, run on part-played boards."""

import pytest

import fastzip
from fastzip.games import NAMES, load_game
from fastzip.model.budget import UNLIMITED
from fastzip.model.looks import COLOUR
from fastzip.publish.rechecking import proved
from fastzip.publish.website import play
from tests.scripts import run_script

# Takes hints until none is left, each from what the board shows at a glance.
FOLLOW = """
import { areasIn } from "./explanation.js";
import { Layout } from "./layout.js";
import { Rules } from "./rules.js";
import { neededStep, unpack } from "./steps.js";
result = data.map(({ board, steps, goal, marks }) => {
  const [rules, layout, taken] = [new Rules(board), new Layout(board), []];
  for (;;) {
    const known = { ...rules.known(marks), ...rules.ruledOut(marks) };
    const step = neededStep(unpack(steps), known, goal, (mark) => layout.placeOf(mark));
    if (!step) return { taken, solved: rules.judge(marks).solved };
    taken.push({ ...step, known, areas: areasIn(step.message, layout, rules) });
    Object.assign(marks, step.marks);
  }
});
"""


def follow(tmp_path, records, part):
    cases = []
    for record in records:
        proof = proved(record, "it", UNLIMITED)
        steps = play.steps_data(proof, play.recorded_steps(proof, UNLIMITED), COLOUR)
        goal = play.show_data(proof)["goal"]
        marks = dict(part(list(goal.items())))
        cases.append(
            {"board": play.board_data(proof), "steps": steps, "goal": goal, "marks": marks}
        )
    return run_script(tmp_path, FOLLOW, cases)


@pytest.mark.parametrize("name", NAMES)
def test_each_hint_fits_the_board_that_it_is_given_on(name, tmp_path):
    levels = ["hard", "expert"] * 2
    records = [fastzip.generate(name, level=level, seed=n) for n, level in enumerate(levels)]
    runs = follow(tmp_path, records, lambda goal: goal[: len(goal) // 2])
    for record, run in zip(records, runs, strict=True):
        truth = load_game(name).answer_marks(record.puzzle, record.answer)
        assert run["solved"] and run["taken"]
        for step in run["taken"]:
            known, chain = step["known"], step["substeps"]
            assert step["marks"].items() <= truth.items() and step["marks"].keys() - known.keys()
            assert all(mark in known for mark in step["because"]), step["message"]
            clashes = [any(known.get(m) == (not v) for m, v in s["marks"].items()) for s in chain]
            if any(clashes):
                assert clashes.index(True) == len(chain) - 2
                assert chain[-1]["message"].startswith("But your board shows otherwise")


def test_a_what_if_ends_where_it_meets_the_trail(tmp_path):
    records = [fastzip.generate("zip", size=7, level="expert", seed=n) for n in range(8)]
    runs = follow(tmp_path, records, lambda goal: goal[: len(goal) // 3])
    assert any("clash with your board" in step["message"] for run in runs for step in run["taken"])


def test_the_last_stars_take_few_hints_which_light_their_place(tmp_path):
    records = [fastzip.generate("stars", size=9, level="hard", seed=n) for n in range(6)]
    for run in follow(tmp_path, records, lambda goal: goal[:7]):
        assert len(run["taken"]) <= 4
        (star,) = run["taken"][-1]["marks"]
        assert any(star in area for area in run["taken"][-1]["areas"])
