"""Prompts, and the scores of right, wrong, lazy and hostile replies."""

import json
import random

import pytest

import fastzip
from fastzip import score
from fastzip.games import NAMES, load_game
from fastzip.model.puzzle import removable, without
from fastzip.tasks.prompts import reply_for
from tests.helpers import support

OPTIONS = {
    "zip": [{}, {"walls": 20, "holes": 3, "straights": 3, "turns": 3}, {"size": (4, 11)}],
    "tracks": [{}, {"size": (4, 12), "coverage": 0.8}],
    "stars": [{}, {"stars": 2}],
    "takuzu": [{}, {"size": (4, 8), "signs": 0}],
    "logic": [{}, {"size": (4, 5)}, {"size": (6, 3)}],
}
WRAPPINGS = [
    "{}",
    "Let me see: r1c1 looks forced [probably].\n<answer>{}</answer>\nThat r2c2 was hard.",
    "<answer>r1c1</answer> No, wait.\n<ANSWER>\n{}\n</ANSWER>",
    "First (try r1c2):\n```\nr1c1\n```\nThen:\n```text\n{}\n```\nNote that r1c1 and r2c2 matter.",
    "Thinking about r1c1...\n\n**Final answer:**\n\n{}\n\nDone (see r1c1).",
    "Here it is.\n\n{}\n\nI started at r1c1.",
]


@pytest.fixture(params=NAMES)
def game(request):
    return load_game(request.param)


def records(game, seeds=2):
    for options in OPTIONS[game.name]:
        yield from (fastzip.generate(game.name, seed=seed, **options) for seed in range(seeds))


def forms(game, puzzle, answer):
    marks = game.rules.attempt_marks(puzzle, answer)
    true = [mark for mark, value in marks.items() if value]
    yield from (game.tasks.write_answer(puzzle, answer), fastzip.render(puzzle, answer))
    yield from (json.dumps(answer), json.dumps({"answer": answer}, indent=1), repr(answer))
    yield from (json.dumps(true), ", ".join(true).upper(), json.dumps(marks))
    if game.name in ("zip", "tracks"):
        names = game.tasks.write_answer(puzzle, answer).split()
        yield from (
            " -> ".join(names),
            "\n".join(f"{n}. {name}" for n, name in enumerate(names, 1)),
        )
    if game.name == "takuzu":
        matrix = [list(map(int, row)) for row in answer]
        yield from (json.dumps(matrix), "\n".join(map(str, matrix)), " / ".join(answer))
        yield "\n".join(f"Row {n}: {' '.join(row)}" for n, row in enumerate(answer, 1))
    if game.name == "stars":
        side = range(puzzle.rows)
        yield "\n".join(" ".join(".Q"[(r, c) in answer] for c in side) for r in side)
        yield json.dumps([[int((r, c) in answer) for c in side] for r in side])
    if game.name == "logic":
        names = [category.name for category in puzzle.categories]
        rows = [[puzzle.categories[c].items[i] for c, i in enumerate(row)] for row in answer]
        yield from (json.dumps(rows), json.dumps([dict(zip(names, r, strict=True)) for r in rows]))
        yield json.dumps({row[0]: dict(zip(names[1:], row[1:], strict=True)) for row in rows})
        yield json.dumps(dict(zip(names, zip(*rows, strict=True), strict=True)))
        yield "\n".join(f"- {first}: {', '.join(rest).upper()}" for first, *rest in rows)
        yield "\n".join("|".join(["", *row, ""]) for row in [names, ["---"] * len(names), *rows])


def mutated(game, answer, chance):
    parts = list(answer)
    one, other = chance.sample(range(len(parts)), 2)
    if game.name == "takuzu":
        at = chance.randrange(len(parts[one]))
        parts[one] = parts[one][:at] + "10"[int(parts[one][at])] + parts[one][at + 1 :]
    elif game.name == "logic":
        parts[one], parts[other] = (
            (*parts[a][:-1], parts[b][-1]) for a, b in ((one, other), (other, one))
        )
    elif game.name == "stars":
        parts[one] = parts[one][0], parts[other][1]
    else:
        del parts[one]
    return tuple(parts)


def test_every_form_of_the_right_answer_scores_one(game):
    for record in records(game):
        for place, form in enumerate(forms(game, record.puzzle, record.answer)):
            for wrapping in WRAPPINGS:
                lead = "\n" * ("\n" in form)
                assert score(record.puzzle, wrapping.format(lead + form)) == 1, (place, wrapping)
        assert score(record, record.to_json()) == 1


def test_no_mutated_answer_scores_one(game):
    chance = random.Random(1)
    for record in records(game):
        for _ in range(4):
            wrong = mutated(game, record.answer, chance)
            # A drawing shows the givens whatever the attempt says of them.
            marks = {
                **game.rules.attempt_marks(record.puzzle, wrong),
                **game.rules.given_marks(record.puzzle),
            }
            if not fastzip.check(record, marks).solved:
                scores = [score(record, form) for form in forms(game, record.puzzle, wrong)]
                assert max(scores) <= 0.8, wrong


def test_any_answer_of_an_ambiguous_puzzle_passes(game):
    boards = (support(game.name).random_puzzle(random.Random(seed)) for seed in range(150))
    answers = [(puzzle, each) for puzzle in boards for each in fastzip.solutions(puzzle, limit=6)]
    assert len(answers) > len(dict(answers)) > 30
    for puzzle, answer in answers:
        assert score(puzzle, reply_for(game, puzzle, answer)) == 1, puzzle


def test_credit_grows_with_progress(game):
    record = next(records(game))
    given = game.rules.given_marks(record.puzzle)
    goal = [
        each
        for each in game.rules.goal(record.puzzle, record.answer).items()
        if each[0] not in given
    ]
    scores = [score(record, json.dumps(dict(goal[:n]))) for n in range(len(goal) + 1)]
    assert scores == sorted(set(scores))
    assert (scores[0], scores[-1]) == (0, 1)


def test_lazy_replies_score_little(game):
    for record in records(game, 6):
        puzzle, marks = record.puzzle, game.rules.all_marks(record.puzzle)
        right, chance = game.tasks.write_answer(puzzle, record.answer), random.Random(1)
        everything = json.dumps(dict.fromkeys(marks, True))
        lazy = [
            *(everything, json.dumps(dict.fromkeys(marks, False)), " ".join(marks)),
            json.dumps({**dict.fromkeys(marks, True), **game.rules.given_marks(puzzle)}),
            json.dumps(dict(game.rules.given_marks(puzzle))),
            json.dumps({mark: chance.random() < 0.5 for mark in marks}),
            *(fastzip.prompt(puzzle), fastzip.render(puzzle), record.to_json(public=True)),
            f"<answer>{everything}\n\nor\n\n{right}</answer>",
            f"<answer>{right}</answer> or <answer>{everything}</answer>",
        ]
        assert [n for n, reply in enumerate(lazy) if score(puzzle, reply) >= 0.2] == [], puzzle


def test_junk_and_huge_replies_score_nothing(game):
    record = next(records(game))
    right = reply_for(game, record.puzzle, record.answer)
    pieces = [
        "[",
        "[]",
        "{",
        '{"answer":',
        "r1c1 ",
        "r1c1.",
        "<answer>",
        "<!--",
        "```",
        "(1) ",
        "\n",
        "9",
        "\ud800",
    ]
    for junk in [
        None,
        7,
        b"r1c1",
        "",
        "I give up",
        "x" * 2**20 + right,
        *(p * 30_000 for p in pieces),
    ]:
        assert score(record, junk) == 0
    assert score(record, "I wonder [a] (b) r1c1. " * 30_000 + right) == 1


def test_a_prompt_holds_the_rules_and_tells_puzzles_apart(game):
    puzzles = {support(game.name).random_puzzle(random.Random(seed)) for seed in range(200)}
    for puzzle in puzzles:
        assert all(sentence in fastzip.prompt(puzzle) for sentence in fastzip.rules(puzzle))
    record = next(records(game))
    assert fastzip.prompt(record) == fastzip.prompt(record.puzzle)
    fewer = [without(record.puzzle, [clue]) for clue in removable(record.puzzle)]
    assert len({fastzip.prompt(each) for each in [record, *fewer]}) == 1 + len(fewer)


@pytest.fixture
def replies(cli):
    """Three puzzles in a file, and a right, a right and a wrong reply to them."""
    made = [
        fastzip.generate(name, level="easy", seed=n)
        for n, name in enumerate(["zip", "stars", "zip"])
    ]
    fastzip.write(made, "puzzles", public=True)
    texts = [json.dumps(made[0].answer), fastzip.render(made[1], made[1].answer), "No idea."]
    return [{"id": fastzip.fingerprint(r), "reply": t} for r, t in zip(made, texts, strict=True)]


def lines(objects):
    return "".join(json.dumps(each) + "\n" for each in objects)


def test_the_command_reports_by_game_and_level(cli, replies):
    for given in (replies[::-1], [each["reply"] for each in replies]):
        run = cli("score puzzles - --json", stdin=lines(given))
        assert [list(each.values()) for each in run.objects] == [
            ["zip", "easy", 2, 1, 0.5, 1],
            ["stars", "easy", 1, 1, 1.0, 0],
            ["all", "all", 3, 2, 2 / 3, 1],
        ]
    assert [
        each["score"] for each in cli("score puzzles - -o -", stdin=lines(replies)).objects
    ] == [1, 1, 0]


def test_replies_that_cannot_be_paired_are_refused(cli, replies):
    assert "2 lines for 3 puzzles" in cli("score puzzles -", stdin=lines(["a", "b"])).err
    assert (
        "line 2: id: 7 is no"
        in cli("score puzzles -", stdin=lines([replies[0], {"id": 7, "reply": ""}])).err
    )
    assert "a JSON array" in cli("score puzzles -", stdin='[\n"a"\n]').err
    assert "2 puzzles had no reply" in cli("score puzzles -", stdin=lines(replies[:1])).err
    assert cli("score puzzles -", stdin="[1]").code == cli("score puzzles missing").code == 2
