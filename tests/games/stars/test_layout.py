"""A setter's layout is kept, or refused with the reason."""

import json
from random import Random

import pytest

import fastzip
from fastzip import GenerationFailed, InvalidInput
from fastzip.games.stars.puzzle import region_squares, regions_in_pieces
from fastzip.results import LEVELS
from tests.games.stars.support import board, brute_force

HEART = """\
?????????
??AA?AA??
?AAAAAAA?
?AABBBAA?
??AABAA??
???AAA???
????A????
?????????
?????????
"""
STARS = [[0, 1], [1, 3], [2, 0], [3, 2]]


def lines(text):
    return text.replace(" ", "\n")


def filled(layout, seed=1, **options):
    return fastzip.generate("stars", layout=layout, seed=seed, **options)


def assert_kept(layout, record):
    pairs = {
        (letter, region)
        for letters, regions in zip(layout.split(), record.puzzle.regions, strict=True)
        for letter, region in zip(letters, regions, strict=True)
        if letter != "?"
    }
    assert len(pairs) == len(dict(pairs)) == len({region for _, region in pairs})
    assert fastzip.solve(record.puzzle).answers == (record.answer,)
    assert record.grade.level == fastzip.grade(record.puzzle).level != "unfair"


@pytest.mark.parametrize("level", [None, *LEVELS])
def test_a_picture_keeps_its_outline_at_every_level(level):
    record = filled(HEART, level=level)
    assert_kept(HEART, record)
    assert level in (None, record.grade.level)
    assert not regions_in_pieces(record.puzzle)
    heart = region_squares(record.puzzle.regions)[record.puzzle.regions[1][2]]
    assert len(heart) == HEART.count("A")


def test_seeds_fill_it_differently():
    assert len({filled(HEART, seed).puzzle for seed in range(10)}) == 10


@pytest.mark.parametrize(("side", "stars", "boards"), [(5, 1, 20), (7, 1, 20), (10, 2, 3)])
def test_a_board_with_squares_rubbed_out_is_filled_again(side, stars, boards):
    random = Random(side)
    for seed in range(boards):
        made = fastzip.generate("stars", size=side, stars=stars, seed=seed)
        layout = "\n".join(
            "".join("?" if random.random() < 0.4 else chr(65 + label) for label in row)
            for row in made.puzzle.regions
        )
        record = filled(layout, stars=stars)
        assert_kept(layout, record)
        assert stars > 1 or brute_force(record.puzzle) == [record.answer]
        record = filled(layout, stars=stars, answer=made.answer)
        assert_kept(layout, record)
        assert record.answer == made.answer


@pytest.mark.parametrize(("side", "stars"), [(4, 1), (12, 1), (10, 2)])
def test_an_open_board_is_built_round_an_answer(side, stars):
    answer = fastzip.generate("stars", size=side, stars=stars, seed=1).answer
    assert filled([["?"] * side] * side, stars=stars, answer=answer).answer == answer


def test_pieces_of_a_letter_are_joined_where_they_can_be():
    layout = lines("A????A ?????? ??BB?? ?????? ?????? ??????")
    assert not any(regions_in_pieces(filled(layout, seed).puzzle) for seed in range(10))


def test_region_sizes_are_limits():
    record = filled(HEART, min_region=4, max_region=24)
    assert all(4 <= len(each) <= 24 for each in region_squares(record.puzzle.regions).values())


def test_a_layout_means_the_same_however_it_is_given(tmp_path):
    rows = HEART.split()
    path = tmp_path / "heart.txt"
    path.write_bytes(("Valentine's day\r\n" + "\r\n".join(rows)).encode("utf-16"))
    ways = [path, str(path), rows, list(map(list, rows)), HEART.lower(), HEART.replace("A", "7")]
    ways += ["\n".join(separator.join(row) for row in rows) for separator in " ,\t"]
    assert {filled(way).to_json() for way in ways} == {filled(HEART).to_json()}


def test_origin_holds_the_layout_and_the_answer_themselves(tmp_path):
    layout, answer = tmp_path / "layout.txt", tmp_path / "answer.json"
    layout.write_text(lines("AA?? ???? ???? ????"))
    answer.write_text(json.dumps(STARS))
    record = fastzip.Record.from_dict(json.loads(filled(layout, answer=answer).to_json()))
    layout.unlink()
    answer.unlink()
    assert fastzip.regenerate(record) == record


def test_a_title_gives_the_stars():
    assert filled("2 stars\n" + ("?" * 9 + "\n") * 9).puzzle.stars == 2


def test_a_whole_puzzle_comes_back_if_it_will_do():
    made = fastzip.generate("stars", size=9, stars=2, level="medium", seed=1)
    assert filled(made).puzzle == filled(fastzip.render(made, format="puzzlink") + "\n").puzzle
    assert filled(made.puzzle, level="medium").puzzle == made.puzzle
    with pytest.raises(GenerationFailed, match="is medium, not hard"):
        filled(made, level="hard")
    with pytest.raises(GenerationFailed, match="more than one answer"):
        filled(board("AABB AABB CCDD CCDD"))


@pytest.mark.parametrize(
    ("layout", "options", "message"),
    [
        ("ABCD E??? ???? ????", {}, "5 regions for 4 rows"),
        ("AAAA AAAA BBBB BBB?", {}, "too few squares marked"),
        ("ABCC CCCC ???? ????", {}, "2 regions lie within row 1"),
        ("AA??? ????? ????? ?????", {}, "square, not 4x5"),
        ("A?? ??? ???", {}, "from 4 to 16"),
        ("A??? ?!?? ???? ????", {}, "'!' is not"),
        ("A??? ???? ???? ????", {"size": 5}, "the layout is 4x4"),
        ("A??? ???? ???? ????", {"stars": 2}, "at least 8"),
        ("A??? ???? ???? ????", {"symmetry": "mirror"}, "without one"),
        ("AAAA AA?? ???? ????", {"max_region": 5}, "more than max_region"),
        ("AB?? BB?? ???? ????", {"min_region": 2}, "fewer than min_region"),
        ("AAAA ???A ???? ????", {"answer": STARS}, "holds 2 of the answer's stars"),
        ("AB?? BB?? ???? ????", {"answer": STARS}, "cannot reach 1 star"),
        ("A??? ???? ???? ????", {"answer": STARS[1:]}, "make 4, not 3"),
        ("A??? ???? ???? ????", {"answer": [[n, n] for n in range(4)]}, "touch"),
    ],
)
def test_a_layout_that_cannot_work_says_why(layout, options, message):
    with pytest.raises(InvalidInput, match=message):
        filled(lines(layout), **options)


def test_too_few_open_squares_fail_with_advice():
    with pytest.raises(GenerationFailed, match="mark more squares"):
        filled(lines("AAAAA BBBBB CCCCC DDDDD EEEE?"))
