"""Sentences, and the grid in text and SVG."""

import random
from xml.etree import ElementTree

import pytest

import fastzip
from fastzip import Logic
from fastzip.games import load_game
from tests.games.logic.support import case, clue, random_puzzle

GAME = load_game("logic")
VILLAGE = [
    category._replace(items=items)
    for category, items in zip(
        fastzip.generate("logic", seed=1, theme="village").puzzle.categories,
        [("Ada", "Dev", "Kit"), ("gate", "mill", "pond"), ("rake", "sack", "spade")],
        strict=True,
    )
]


def last_sentence(categories, each):
    return GAME.rules.notes(Logic(categories=categories, clues=[each]))[-1].removeprefix("1. ")


@pytest.mark.parametrize(
    ("each", "themed", "plain"),
    [
        (clue("same", "Ada", "rake"), "Ada carried the rake.", "Ada goes with rake."),
        (
            clue("different", "mill", "rake"),
            "The suspect at the mill did not carry the rake.",
            "Mill does not go with rake.",
        ),
        (
            clue("all_different", "Ada", "mill", "rake"),
            "Ada, the suspect at the mill and the suspect with the rake are three different "
            "suspects.",
            "No two of Ada, mill and rake go together.",
        ),
        (
            clue("either", "Ada", "mill", "rake"),
            "Ada either was at the mill or carried the rake, but not both.",
            "Ada goes with either mill or rake, but not both.",
        ),
        (
            clue("either", "Ada", "sack", "rake"),
            "Ada carried either the sack or the rake.",
            "Ada goes with either sack or rake.",
        ),
        (
            clue("neither", "rake", "mill", "Ada"),
            "Ada and the suspect at the mill are two different suspects, and neither of them "
            "carried the rake.",
            "Mill and Ada do not go together, and neither of them goes with rake.",
        ),
        (
            clue("pairs", "Ada", "Kit", "mill", "rake"),
            "Of Ada and Kit, one was at the mill and the other carried the rake.",
            "Of Ada and Kit, one goes with mill and the other goes with rake.",
        ),
        (
            clue("before", "Ada", "Kit", along=1),
            "Ada was somewhere west of Kit.",
            "In order of place, Ada comes somewhere before Kit.",
        ),
        (
            clue("offset", "Ada", "Kit", along=1, steps=1),
            "Ada was at the stop directly west of Kit.",
            "In order of place, Ada comes directly before Kit.",
        ),
        (
            clue("offset", "Ada", "Kit", along=1, steps=2),
            "Ada was exactly two stops west of Kit.",
            "In order of place, Ada comes exactly two places before Kit.",
        ),
        (
            clue("next_to", "Ada", "Kit", along=1),
            "Ada was one stop away from Kit, on either side.",
            "In order of place, Ada is directly next to Kit, on either side.",
        ),
    ],
)
def test_each_kind_has_its_own_sentence(each, themed, plain):
    assert last_sentence(VILLAGE, each) == themed
    assert last_sentence([c._replace(wording=None) for c in VILLAGE], each) == plain


@pytest.mark.parametrize(
    ("left", "right", "expected"),
    [
        (["red", "blue"], ["red", "green"], "Red (door) goes with red (car)."),
        (["1", "2"], ["salt and pepper", "oil"], "1 (door) goes with “salt and pepper”."),
        (["iPod", "x"], ["Acme Inc.", "y"], "iPod goes with Acme Inc."),
        (["a", "A"], ["{n} {}", "y"], "“a” goes with {n} {}."),
    ],
)
def test_names_cannot_be_misread(left, right, expected):
    categories = [{"name": "door", "items": left}, {"name": "car", "items": right}]
    assert last_sentence(categories, clue("same", (0, 0), (1, 0))) == expected


def test_the_order_is_stated_when_a_clue_needs_it():
    notes = GAME.rules.notes(
        Logic(categories=VILLAGE, clues=[clue("before", "Ada", "Kit", along=1)])
    )
    assert notes[1] == "From west to east, the stops are the gate, the mill and the pond."
    assert len(GAME.rules.notes(Logic(categories=VILLAGE))) == 1


def test_a_sentence_never_stands_for_two_meanings():
    meanings = {}
    for seed in range(1500):
        puzzle = random_puzzle(random.Random(seed))
        for each in puzzle.clues if puzzle.size == (3, 3) else ():
            answers = frozenset(fastzip.solutions(puzzle.with_clues([each])))
            for categories in (puzzle.categories, VILLAGE):
                assert meanings.setdefault(last_sentence(categories, each), answers) == answers
    assert len(meanings) > 1000


def test_odd_names_stay_text():
    names = ["Zoë <b>", 'O\'Neil "&" co', "</svg>"]
    categories = [{"name": "<i>", "items": names}, {"name": "b", "items": ["x" * 100, "東京", "z"]}]
    puzzle = Logic(categories=categories, clues=[clue("same", (0, 0), (1, 2))])
    drawn = ElementTree.fromstring(fastzip.render(puzzle, format="svg"))
    assert {"Zoë <b>", "</svg>", "<i>", "1. Zoë <b> goes with z."} <= set(drawn.itertext())
    assert all(name in fastzip.render(puzzle) for name in names)
    assert fastzip.parse(fastzip.Record(puzzle).to_json()) == puzzle


def test_the_text_is_a_staircase():
    puzzle = case(3, 2, clue("same", "A1", "B2"))
    assert fastzip.render(puzzle, {"a1-b2": True, "b1-c2": False}).split("\n") == [
        "kind a: a1 A1, a2 A2",
        "kind b: b1 B1, b2 B2",
        "kind c: c1 C1, c2 C2",
        "",
        "        b1 b2   c1 c2",
        "      ┌───────┬───────┐",
        "a1 A1 │  ·  ● │  ·  · │",
        "a2 A2 │  ·  · │  ·  · │",
        "      ├───────┼───────┘",
        "c1 C1 │  ·  · │",
        "c2 C2 │  x  · │",
        "      └───────┘",
        "",
        "1. A1 goes with B2.",
    ]


def test_every_mark_has_one_labelled_spot_inside_the_picture():
    puzzle = case(5, 3)
    spots, picture = GAME.drawing.controls(puzzle).spots, GAME.drawing.picture(puzzle, {})
    assert sorted(spot.mark for spot in spots) == sorted(GAME.rules.all_marks(puzzle))
    assert len({(spot.x, spot.y) for spot in spots}) == len(spots)
    assert all(s.x + 0.99 < picture.width and s.y + 0.99 < picture.height for s in spots)
    assert {spot.mark: spot.label for spot in spots}["b1-e3"] == "E3 and B1"
