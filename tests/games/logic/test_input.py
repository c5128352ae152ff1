"""Cases as users write them, rightly and wrongly."""

import copy
import random
from contextlib import suppress

import pytest

import fastzip
from fastzip import InvalidInput, Logic
from fastzip.games.logic.kernel.board import Board
from tests.games.logic.support import case, clue

TWO = [{"name": "a", "items": ["x", "y"]}, {"name": "b", "items": ["y", "z"]}]


def test_a_puzzle_is_built_from_dicts_names_or_its_own_parts():
    puzzle = case(3, 3, clue("offset", [1, 0], [2, 1], along=0, steps=1))
    assert case(3, 3, clue("Offset", "C2", "B1", along="kind a", steps=-1)) == puzzle
    again = Logic(categories=puzzle.categories, clues=puzzle.clues)
    assert (again, hash(again)) == (puzzle, hash(puzzle))
    numbered = Logic(categories=[{"name": "year", "items": [1984, 1988]}, TWO[0]])
    assert numbered.categories[0].items == ("1984", "1988")


@pytest.mark.parametrize(
    ("categories", "field", "cause"),
    [
        (TWO[:1], "categories", "2 to 8 categories"),
        ([{"name": str(n), "items": [1, 2]} for n in range(9)], "categories", "2 to 8"),
        ([TWO[0], TWO[0]], "categories", "twice"),
        ([TWO[0], {"name": "b", "items": [1, 2, 3]}], "categories[1].items", "the first has 2"),
        ([TWO[0], {"name": "b", "items": ["p", " p"]}], "categories[1].items", "twice"),
        ([TWO[0], {"name": "b", "items": ["\xeb", "e\u0308"]}], "categories[1].items", "twice"),
        ([TWO[0], {"name": "b", "items": ["p", ""]}], "categories[1].items[1]", "characters"),
        ([TWO[0], {"name": "b", "items": ["p", "\x1b[2J"]}], "categories[1].items[1]", "control"),
        ([TWO[0], {"name": "b", "item": []}], "categories[1]", "did you mean 'items'"),
        ([TWO[0], {**TWO[1], "wording": {"subject": "it"}}], "categories[1].wording.subject", "{}"),
        ([TWO[0], {**TWO[1], "wording": {"verb": "had"}}], "categories[1].wording", "negative"),
    ],
)
def test_bad_categories(categories, field, cause):
    with pytest.raises(InvalidInput) as caught:
        Logic(categories=categories)
    assert caught.value.field == field
    assert cause in caught.value.message


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (clue("nextto", "x", "z"), "did you mean 'next_to'"),
        (clue("same", "x"), "expected 2 entries"),
        (clue("all_different", "x"), "2 to 8 items"),
        (clue("same", "x", "x"), "twice"),
        (clue("same", "x", "y"), "more than one item"),
        (clue("same", "x", "w"), "no item"),
        (clue("same", "x", [1, 2]), "from 0 to 1"),
        (clue("same", "x", [True, 0]), "whole number"),
        (clue("same", "x", "z", along=0), "has no field 'along'"),
        (clue("before", "x", "z"), "needs the field 'along'"),
        (clue("before", "x", "z", along=2), "from 0 to 1"),
        (clue("before", "x", "z", along=0, steps=1), "has no field 'steps'"),
        (clue("offset", "x", "z", along=0), "needs the field 'steps'"),
        (clue("offset", "x", "z", along=0, steps=0), "cannot be 0"),
    ],
)
def test_bad_clues(bad, cause):
    with pytest.raises(InvalidInput, match=cause) as caught:
        Logic(categories=TWO, clues=[bad])
    assert caught.value.field.startswith("clues[0]")


@pytest.mark.parametrize("answer", [[[0, 0]], [[0, 0], [1]], [[0, 0], [1, 2]], [[0, 0], [None, 1]]])
def test_bad_answers(answer):
    with pytest.raises(InvalidInput, match="answer"):
        fastzip.Record(case(2, 2), answer)


def test_any_damaged_record_is_read_or_refused():
    junk = [None, True, -1, 3, 10**5000, 1.5, "", "{}", "{n}", "\ud800", [], {}, [[]], [0, 0], b"x"]
    whole = fastzip.generate("logic", seed=1, size=(3, 3)).to_dict(public=True)
    rng, read = random.Random(0), 0
    for _ in range(1500):
        data = copy.deepcopy(whole)
        holder, key = data, rng.choice(["categories", "clues"])
        while isinstance(holder[key], list | dict) and rng.random() < 0.85:
            holder = holder[key]
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = rng.choice(junk)
        with suppress(InvalidInput):
            record = fastzip.Record.from_dict(data)
            assert fastzip.render(record) and fastzip.solve(record).status
            read += 1
    assert 0 < read < 750


def test_a_drawing_is_refused_with_the_reason():
    with pytest.raises(InvalidInput, match="only as a record"):
        fastzip.parse(fastzip.render(fastzip.generate("logic", seed=1)))


@pytest.mark.parametrize(
    "arguments",
    [
        (9, 2, []),
        (2, 1, []),
        (2, 2, [(9, [(0, 0), (1, 0)], None, None)]),
        (2, 2, [(0, [(0, 0), (2, 0)], None, None)]),
        (2, 2, [(5, [(0, 0), (1, 0)], None, None)]),
        (2, 2, [(7, [(0, 0), (1, 0)], 0, 40)]),
    ],
)
def test_the_kernel_checks_what_it_is_handed(arguments):
    with pytest.raises(ValueError):
        Board(*arguments)
