"""The quick ways to read, write and judge a record agree with the general ones."""

import copy
import io
import json
import random

import pytest

import fastzip
from fastzip._native import plain_fields
from fastzip.games import NAMES, load_game
from fastzip.model.budget import UNLIMITED
from fastzip.model.puzzle import read_answer, removable, without
from fastzip.solving.attempts import read_attempt, violations_of
from fastzip.solving.removal import spare_clues
from tests.helpers import support
from tests.hostile import ODD_VALUES

LEAVES = [
    *(None, True, False, 0, 7, 10, -3, 10**17, 10**18, 2**63, -(2**70), 0.4, -0.0, 1e22, 1e-7),
    *("", "a b", 'a"b', "a\\b", "é", "\x7f", "\n", "\ud800", "😀"),
]
encode = json.JSONEncoder(separators=(",", ":")).encode


def random_data(chance, depth=3):
    kind = chance.randrange(4) if depth else 0
    if kind == 0:
        return chance.choice(LEAVES)
    parts = [random_data(chance, depth - 1) for _ in range(chance.randrange(4))]
    if kind == 1:
        return {chance.choice(["a", "b", "é", "", 1, None]): part for part in parts}
    return parts if kind == 2 else tuple(parts)


def outcome(work, *arguments):
    try:
        return repr(work(*arguments))
    except fastzip.InvalidInput as error:
        return f"error: {error}"


def test_meta_comes_back_as_it_was_and_a_line_is_what_json_writes():
    chance, record = random.Random(1), fastzip.generate("zip", seed="ü\u202e😀")
    for data in [*(random_data(chance) for _ in range(500)), [0] * 5000]:
        line = fastzip.Record(
            record, record.answer, None, record.origin, meta={"a": data}
        ).to_json()
        assert line == encode(json.loads(line)) and line.endswith(f"{encode({'a': data})}}}")
        if '"1":' not in line and '"null":' not in line:
            assert next(fastzip.read(io.StringIO(line))).to_json() == line


@pytest.mark.parametrize(
    ("meta", "cause"),
    [
        ('{"a":1,"a":1}', "'a' is given twice"),
        ('{"a":"\\ud800","a":1}', "'a' is given twice"),
        ('{"a":NaN}', "not a finite number"),
        ('{"a":1e999}', "not a finite number"),
        ('{"a":01}', "not valid JSON"),
        (f'{{"a":{"9" * 5000}}}', "not valid JSON"),
        *((f'{{"a":{"[" * n}{"]" * n}}}', "nested more than 64") for n in (65, 10_000)),
    ],
    ids=range(8),
)
def test_json_that_could_be_misread_is_refused(meta, cause):
    line = fastzip.generate("zip", seed=1).to_json()
    with pytest.raises(fastzip.InvalidInput, match=cause):
        list(fastzip.read(io.StringIO(f'{line}\n{line[:-1]},"meta":{meta}}}')))


def test_a_users_own_pairs_stay_lists():
    data = fastzip.generate("zip", seed=1).to_dict() | {"meta": {"at": [1, 2], "all": [[3, 4]]}}
    data["origin"]["options"]["later"] = {"at": [1, 2]}
    (record,) = fastzip.read(io.StringIO(encode(data)))
    assert record == fastzip.Record.from_dict(data)
    with pytest.raises(fastzip.InvalidInput, match=r"rows: expected a whole number, not \[1, 2\]"):
        list(fastzip.read(io.StringIO(encode(data | {"rows": [1, 2]}))))


def damaged(data, chance):
    """A copy with one part replaced, repeated, dropped or moved."""
    data = inner = copy.deepcopy(data)
    while True:
        key = chance.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
        if not (isinstance(inner[key], dict | list) and inner[key] and chance.random() < 0.85):
            break
        inner = inner[key]
    change = chance.randrange(6)
    if change == 0:
        del inner[key]
    elif change == 1 and isinstance(inner, list):
        inner.insert(0, inner[key] if chance.random() < 0.5 else inner.pop(key))
    else:
        inner[key] = chance.choice([*ODD_VALUES, " a", "SN"]) if change < 4 else chance.randrange(6)
    return data


@pytest.mark.parametrize("game", NAMES)
def test_fields_are_read_or_refused_as_the_checks_in_python_do_it(game, monkeypatch):
    chance = random.Random(3)
    whole = [fastzip.generate(game, seed=1, **support(game).SMALL).to_dict()]
    whole += [fastzip.Record(support(game).random_puzzle(chance)).to_dict() for _ in range(9)]
    given = whole + [damaged(chance.choice([whole[0], each]), chance) for each in whole * 60]
    quick = [outcome(fastzip.Record.from_dict, each) for each in given]
    for name in [
        "squares",
        "square_set",
        "link_set",
        "placed",
        "numbers",
        "numbered_rows",
        "labels",
        "texts",
        "origin",
    ]:
        monkeypatch.setattr(plain_fields, name, lambda *_: None)
    monkeypatch.setattr("fastzip.games.logic.puzzle.plain_clues", lambda *_: None)
    assert quick == [outcome(fastzip.Record.from_dict, each) for each in given]
    assert 20 < sum(each.startswith("error") for each in quick) < len(quick) - 20


@pytest.mark.parametrize("name", NAMES)
def test_an_answer_is_just_an_attempt_without_a_violation(name):
    game, chance, verdicts = load_game(name), random.Random(4), []
    puzzles = [support(name).random_puzzle(chance) for _ in range(120)]
    puzzles += [fastzip.generate(name, seed=s, **support(name).SMALL).puzzle for s in range(9)]
    answers = {}
    for puzzle in puzzles:
        # Near misses: answers without the clues, answers of other boards, and slips.
        for each in (puzzle, without(puzzle, removable(puzzle))):
            answers.setdefault(puzzle.size, []).extend(fastzip.solutions(each, limit=3))
        attempts = answers[puzzle.size][-12:]
        attempts += [damaged(json.loads(json.dumps(each)), chance) for each in attempts if each]
        for attempt in attempts:
            try:
                played = read_answer(puzzle, attempt, "attempt")
            except fastzip.InvalidInput:
                continue
            verdicts.append(not violations_of(puzzle, read_attempt(game, puzzle, played)))
            assert game.rules.is_answer(puzzle, played) == verdicts[-1], (puzzle, played)
    assert min(verdicts.count(True), verdicts.count(False)) > 20


def test_zips_kernel_finds_the_spare_clues_that_counting_does():
    game, found = load_game("zip"), 0
    for seed in range(40):
        record = fastzip.generate("zip", seed=seed, size=5, level="easy", straights=3, turns=3)
        data = record.to_dict()
        data["numbers"] = [s for s in record.answer if s in record.puzzle.numbers or s[0] == 1]
        puzzle = fastzip.parse(data)
        spare = [c for c in removable(puzzle) if fastzip.count(without(puzzle, [c])) == 1]
        assert spare_clues(game, puzzle, UNLIMITED) == spare
        found += 0 < len(spare) < len(removable(puzzle))
    assert found > 20
