"""Published boards, which are tested in place."""

import pytest

import fastzip
from fastzip.games.stars.puzzle import pieces, region_squares
from tests.helpers import follow_hints


@pytest.fixture(scope="module")
def records(corpus):
    return corpus("stars")


@pytest.fixture(scope="module")
def named(records):
    return {record.meta["name"]: record for record in records}


def with_answers(records, number):
    return [record for record in records if record.meta["solutions"] == number]


def piece_count(puzzle):
    return sum(len(pieces(squares)) for squares in region_squares(puzzle.regions).values())


def test_known_status_and_answer(records):
    for record in records:
        answers = fastzip.solve(record).answers
        assert len(answers) == record.meta["solutions"], record.meta
        assert len(answers) != 1 or answers == (record.answer,), record.meta


@pytest.mark.soak
def test_hints_finish_every_unique_board(records):
    for record in with_answers(records, 1):
        reveals = sum(step.kind == "reveal" for step in follow_hints(record.puzzle, record.answer))
        assert not reveals or fastzip.grade(record).level == "unfair", record.meta


def test_nearly_all_get_a_level(records):
    fair = [(each, fastzip.grade(each).level != "unfair") for each in with_answers(records, 1)]
    assert all(ok for record, ok in fair if record.meta["source"].startswith("linkedin"))
    two_star = [ok for record, ok in fair if record.puzzle.stars == 2]
    assert sum(two_star) >= 0.8 * len(two_star) > 0


def test_ambiguous_boards_are_repaired(records):
    for record in with_answers(records, 2):
        mended = fastzip.repair(record, seed=1).record
        assert fastzip.solve(mended).answers == (mended.answer,)
        assert piece_count(mended.puzzle) <= piece_count(record.puzzle)


def test_a_level_that_is_off_by_a_square_shows_where_its_answers_differ(named):
    verdict = fastzip.solve(named["queens-community-118"])
    one, other = map(set, verdict.answers)
    assert verdict.differences == tuple(f"r{r + 1}c{c + 1}" for r, c in sorted(one ^ other))


def test_a_level_that_lost_a_region_says_so(named):
    assert "9 regions for 10 rows" in fastzip.solve(named["linkedin-queens-177"]).reason


def test_a_region_in_pieces_is_labelled(named):
    assert "same label" in fastzip.render(named["queens-community-101"], format="svg")
