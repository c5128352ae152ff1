"""The player's verdicts, from rules as data, against `check`."""

from random import Random

import pytest

import fastzip
from fastzip.games import NAMES, load_game
from tests.helpers import support
from tests.scripts import run_script

JUDGE = """
import { Rules } from "./rules.js";
result = data.map(({ attempts, ...board }) => {
  const rules = new Rules(board);
  return attempts.map((marks) => ({ ...rules.judge(marks), ruledOut: rules.ruledOut(marks) }));
});
"""
# What is missing is no fault, and a dead end is for the player to notice.
UNREPORTED = {"unfinished", "dead-end"}


def attempts_at(game, puzzle, answers, random):
    """Whole and part answers with a few slips, and marks at random."""
    free = [mark for mark in game.marks(puzzle) if mark not in game.given_marks(puzzle)]
    for answer in answers:
        truth, goal = game.answer_marks(puzzle, answer), game.goal(puzzle, answer)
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
        {"constraints": list(game.constraints(p)), "given": game.given_marks(p), "attempts": tried}
        for p, _, tried in cases
    ]
    seen = set()
    for (puzzle, answers, tried), verdicts in zip(
        cases, run_script(tmp_path, JUDGE, data), strict=True
    ):
        truth = game.answer_marks(puzzle, answers[0])
        for marks, verdict in zip(tried, verdicts, strict=True):
            checked = fastzip.check(puzzle, marks)
            broken = {each.rule for each in checked.violations} - UNREPORTED
            named = {fault["rule"] for fault in verdict["faults"]}
            assert verdict["solved"] == checked.solved, (puzzle, marks)
            # `check` is silent on a broken clue whose own items have no marks yet.
            is_early = named == {"clue"} and not marks.items() <= truth.items()
            assert bool(named) == bool(broken) or is_early, (puzzle, marks)
            assert broken <= named or "branch" in named & broken or "end" in named, (puzzle, marks)
            assert not any("{" in fault["message"] for fault in verdict["faults"])
            if marks.items() <= truth.items():
                assert not any(truth.get(mark) for mark in verdict["ruledOut"])
            seen |= {*named, verdict["solved"]}
    assert len(seen) >= 5 and {True, False} <= seen


def test_a_story_asks_a_question_whose_ending_the_answer_picks():
    game = load_game("logic")
    for seed in range(12):
        record = fastzip.generate("logic", seed=seed)
        question, endings = game.story(record.puzzle)
        (mark,) = endings.keys() & game.goal(record.puzzle, record.answer).keys()
        people = record.puzzle.categories[0].items
        assert endings[mark].startswith(f"The culprit is {people[int(mark[1]) - 1]}, ")
        assert question.endswith("?") and not any(name in question for name in people)


def test_a_publishers_own_story_has_no_culprit():
    categories = [
        {"name": "baker", "items": ["Al", "Bo"], "wording": {"story": "It is the fair."}},
        {"name": "cake", "items": ["bun", "tart"]},
    ]
    clues = [{"kind": "same", "items": ["Al", "bun"]}]
    story = load_game("logic").story(fastzip.Logic(categories=categories, clues=clues))
    assert story.question == "Which baker goes with tart?"
    assert story.endings["a2-b2"] == "Bo goes with tart."
