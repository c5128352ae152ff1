"""A board that does not state its rule is never read under the wrong one, as text or picture."""

import io
import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import click
import pytest

import fastzip
from fastzip import InvalidInput
from fastzip.cli import COMMANDS
from fastzip.cli import fastzip as commands
from fastzip.drawing.looks import BUILT_IN
from fastzip.games import load_game
from fastzip.language import Catalogue, speaking

INPUTS = Path(__file__).parent / "games" / "inputs"
DRAFT = (INPUTS / "queens-draft-unique-with-two.txt").read_text()
BINAIRO = (INPUTS / "takuzu-distinct-unstated-a.txt").read_text()
STARS, LINES = "--stars 1 or --stars 2", "--no-distinct-lines or --distinct-lines"
REGIONS = [[ord(letter) for letter in row] for row in DRAFT.split()]
OTHER_WORDS = Catalogue(
    "fr",
    messages={
        "{n} star in each row, column and region": ["Une étoile par ligne", "Étoiles par ligne"],
        "No two rows are alike, and no two columns are alike.": ["Toutes les lignes diffèrent."],
    },
)


@cache
def made(game, **options):
    return fastzip.generate(game, seed=1, level="easy", **options).puzzle


def picture(puzzle, language=None, pixels=56, **changes):
    pytest.importorskip("resvg_py")
    look = replace(BUILT_IN["colour"], **changes)
    with speaking(language):
        return fastzip.render(puzzle, format="png", look=look, width=pixels * puzzle.cols)


@pytest.mark.parametrize(
    ("given", "flags", "name", "usual", "other"),
    [
        *(
            (each, STARS, "stars", 1, 2)
            for each in (DRAFT, REGIONS, {"colorGrid": REGIONS}, {"regions": REGIONS})
        ),
        ({"game": "stars", "rows": 10, "cols": 10, "regions": REGIONS}, STARS, "stars", 1, 2),
        *(
            (each, LINES, "distinct_lines", False, True)
            for each in (BINAIRO, "".join(BINAIRO.split()), {"grid": BINAIRO.split()})
        ),
    ],
)
def test_a_board_that_is_unique_only_under_another_rule(given, flags, name, usual, other):
    with pytest.raises(InvalidInput, match=flags):
        fastzip.parse(given)
    draft, puzzle = (fastzip.parse(given, **{name: value}) for value in (usual, other))
    assert (fastzip.count(draft, limit=2), fastzip.count(puzzle)) == (2, 1)
    text = given if isinstance(given, str) else json.dumps(given)
    assert next(fastzip.read(io.StringIO(text), **{name: other})).puzzle == puzzle
    # What fastzip writes of the draft states the rule.
    typed = load_game(draft.game).notation.WRITERS["typed"](draft)
    for written in (fastzip.Record(draft).to_json(), fastzip.render(draft), typed):
        assert fastzip.parse(written) == draft
        with pytest.raises(InvalidInput, match="contradicts"):
            next(fastzip.read(io.StringIO(written), **{name: other}))


def test_a_board_that_no_rule_makes_unique_has_the_usual_one():
    assert fastzip.parse("\n".join(letter * 8 for letter in "ABCDEFGH")).stars == 1
    assert not fastzip.parse("0.....\n" + "......\n" * 5).distinct_lines


def test_another_games_rule_is_passed_over_and_a_bad_one_is_refused():
    assert fastzip.parse("1 .\n2 .", stars=2, distinct_lines=True).game == "zip"
    for told in ({"stars": 0}, {"stars": "2"}, {"distinct_lines": "no"}):
        with pytest.raises(InvalidInput, match=next(iter(told))):
            fastzip.parse(DRAFT, **told)


def test_running_out_of_time_is_no_verdict(cli):
    run = cli("count - --timeout 1e-9", stdin=DRAFT)
    assert (run.code, run.out) == (2, "")
    assert "gave up" in run.err
    assert STARS in run.err


def test_the_commands_take_the_rule(cli):
    assert STARS in cli("solve -", stdin=DRAFT).err
    assert cli("count - --json --stars 1", stdin=DRAFT).objects == [{"count": 1114}]
    assert cli("count - --json --distinct-lines --jobs 2", stdin=BINAIRO).objects == [{"count": 1}]
    assert cli("verify - --stars 2", stdin=DRAFT).code == 0
    assert cli("solve - --no-distinct-lines", stdin=BINAIRO).code == 1
    for name in COMMANDS:
        params = commands.get_command(click.Context(commands), name).params
        flags = {flag for each in params for flag in each.opts}
        assert "--game" not in flags or {"--stars", "--distinct-lines"} <= flags


def test_no_other_rule_is_tried_on_a_layout():
    with pytest.raises(InvalidInput, match="the layout has 1 star a row"):
        fastzip.generate("stars", layout={"regions": REGIONS}, stars=2)


@pytest.mark.parametrize(
    ("text", "flags", "name", "usual", "other"),
    [(DRAFT, STARS, "stars", 1, 2), (BINAIRO, LINES, "distinct_lines", False, True)],
)
def test_a_picture_is_treated_alike(text, flags, name, usual, other):
    draft, puzzle = (fastzip.parse(text, **{name: value}) for value in (usual, other))
    silent = picture(draft)
    with pytest.raises(InvalidInput, match=flags):
        fastzip.scan(silent)
    with pytest.raises(InvalidInput, match="more than one answer"):
        fastzip.scan(silent, **{name: usual})
    assert fastzip.scan(silent, **{name: other}).puzzle == puzzle
    with pytest.raises(InvalidInput, match="contradicts"):
        fastzip.parse(picture(puzzle), **{name: usual})


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_our_own_pictures_state_their_rule(language):
    two, lines = fastzip.parse(DRAFT, stars=2), made("takuzu", distinct_lines=True)
    for puzzle, changes in (
        (two, {"symbols": {"stars": "crowns"}, "pixels": 40}),
        (two, {"large_type": True}),
        (lines, {}),
    ):
        assert fastzip.scan(picture(puzzle, language, **changes)).puzzle == puzzle


def test_the_number_in_a_note_is_read_and_not_guessed():
    regions = made("stars", size=14, stars=3).regions
    two, three = (fastzip.Stars(rows=14, cols=14, stars=n, regions=regions) for n in (2, 3))
    assert fastzip.scan(picture(three)).puzzle == three
    with pytest.raises(InvalidInput, match="as read it has"):
        fastzip.scan(picture(two))


@pytest.mark.parametrize("side", [11, 12])
def test_a_note_is_read_whatever_the_size_of_its_type(side):
    puzzle = fastzip.Stars(rows=side, cols=side, stars=2, regions=[[n] * side for n in range(side)])
    with pytest.raises(InvalidInput, match="says --stars 2"):
        fastzip.scan(picture(puzzle, "es"), game="stars", stars=1)


def test_a_note_in_a_publishers_own_words_is_not_passed_over():
    with pytest.raises(InvalidInput, match=LINES):
        fastzip.scan(picture(made("takuzu", distinct_lines=True), OTHER_WORDS))


@pytest.mark.parametrize("language", ["de", "es", OTHER_WORDS])
def test_a_drawing_reads_back_in_any_language(language):
    for puzzle in (
        *(fastzip.parse(DRAFT, stars=n) for n in (1, 2)),
        *(fastzip.parse(BINAIRO, distinct_lines=each) for each in (False, True)),
        *(made("takuzu", distinct_lines=True), made("zip"), made("tracks")),
    ):
        with speaking(language):
            assert fastzip.parse(fastzip.render(puzzle)) == puzzle
