"""The player and `check` evaluate the rules as data alike."""

from random import Random

import pytest

import fastzip
from fastzip.games import NAMES, load_game
from fastzip.language import speaking
from tests.helpers import support
from tests.scripts import run_script

JUDGE = """
import { Rules } from "./rules.js";
result = data.map(({ attempts, ...board }) => {
  const rules = new Rules(board);
  return attempts.map((marks) => ({ ...rules.judge(marks), ruledOut: rules.ruledOut(marks) }));
});
"""


@pytest.fixture(autouse=True)
def pointing():
    with speaking(pointing=True):
        yield


def attempts_at(game, puzzle, answers, random):
    """Whole and part answers with a few slips, and marks at random."""
    free = [
        mark for mark in game.rules.all_marks(puzzle) if mark not in game.rules.given_marks(puzzle)
    ]
    for answer in answers:
        truth, goal = game.answer_marks(puzzle, answer), game.rules.goal(puzzle, answer)
        for share in (1, 1, 1, 0.95, 0.6, 0.3):
            pool = random.choice((truth, goal))
            marks = {m: pool[m] for m in free if m in pool and random.random() < share}
            for mark in random.sample(free, min(len(free), random.choice((0, 1, 1, 2)))):
                marks[mark] = not truth[mark]
            yield marks
    for share in (0.1, 0.2, 0.4, 0.7, 1):
        bias = random.random()
        yield {mark: random.random() < bias for mark in free if random.random() < share}


@pytest.mark.parametrize("boards", [60, pytest.param(1500, marks=pytest.mark.soak)])
@pytest.mark.parametrize("name", NAMES)
def test_the_player_judges_as_check_does(name, boards, tmp_path):
    game, random = load_game(name), Random(name)
    puzzles = [support(name).random_puzzle(random) for _ in range(boards)]
    puzzles += [fastzip.generate(name, seed=seed).puzzle for seed in range(boards // 10)]
    cases = []
    for puzzle in puzzles:
        # The site offers no puzzle without an answer.
        if answers := fastzip.solve(puzzle).answers:
            cases.append((puzzle, answers, list(attempts_at(game, puzzle, answers, random))))
    data = [
        {
            "constraints": list(game.rules.constraints(p)),
            "given": game.rules.given_marks(p),
            "attempts": tried,
        }
        for p, _, tried in cases
    ]
    seen = set()
    for (puzzle, answers, tried), verdicts in zip(
        cases, run_script(tmp_path, JUDGE, data), strict=True
    ):
        truth = game.answer_marks(puzzle, answers[0])
        for marks, verdict in zip(tried, verdicts, strict=True):
            checked = fastzip.check(puzzle, marks)
            broken = [[v.rule, v.message] for v in checked.violations if v.rule != "unfinished"]
            assert [[fault["rule"], fault["message"]] for fault in verdict["faults"]] == broken
            assert verdict["solved"] == checked.solved, (puzzle, marks)
            named = {rule for rule, _ in broken}
            assert not any("{" in fault["message"] for fault in verdict["faults"])
            if marks.items() <= truth.items():
                assert not any(truth.get(mark) for mark in verdict["ruledOut"])
            seen |= {*named, verdict["solved"]}
    assert len(seen) >= 5 and {True, False} <= seen


def test_a_story_asks_a_question_whose_ending_the_answer_picks():
    game = load_game("logic")
    for seed in range(12):
        record = fastzip.generate("logic", seed=seed)
        question, endings = game.rules.story(record.puzzle)
        (mark,) = endings.keys() & game.rules.goal(record.puzzle, record.answer).keys()
        people = record.puzzle.categories[0].items
        assert endings[mark].startswith(f"The culprit is {people[int(mark[1]) - 1]}, ")
        assert question.endswith("?") and not any(name in question for name in people)


def test_a_publishers_own_story_has_no_culprit():
    categories = [
        {"name": "baker", "items": ["Al", "Bo"], "wording": {"story": "It is the fair."}},
        {"name": "cake", "items": ["bun", "tart"]},
    ]
    clues = [{"kind": "same", "items": ["Al", "bun"]}]
    story = load_game("logic").rules.story(fastzip.Logic(categories=categories, clues=clues))
    assert story.question == "Which baker goes with tart?"
    assert story.endings["a2-b2"] == "Bo goes with tart."
