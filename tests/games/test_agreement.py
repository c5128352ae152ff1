"""What a user may expect to be alike in every game."""

import json

import pytest

import fastzip
from tests.helpers import support

GAMES = ("zip", "tracks", "stars", "takuzu", "logic")


@pytest.mark.parametrize("game", GAMES)
def test_arrays_hold_the_size_and_pad_a_missing_answer(game):
    record = fastzip.generate(game, seed=1, **support(game).SMALL)
    arrays = fastzip.to_numpy([record, record.puzzle])
    assert arrays["size"].tolist() == [list(record.puzzle.size)] * 2
    assert arrays["answer"][0].max() > 0
    assert (arrays["answer"][1] == -1).all()


@pytest.mark.parametrize("game", ["zip", "tracks"])
def test_a_route_is_numbered_from_zero(game):
    record = fastzip.generate(game, seed=1, size=6)
    (places,) = fastzip.to_numpy([record])["answer"]
    assert [places[square] for square in record.answer] == list(range(len(record.answer)))
    assert (places == -1).sum() == 36 - len(record.answer)


@pytest.mark.parametrize(
    ("game", "payload", "change"),
    [
        ("zip", {"gridSize": 2, "orderedSequence": [0, 1]}, {"orderedSequence": [0, 2]}),
        (
            "stars",
            {"colorGrid": [{"colors": [0, 0]}, {"colors": [1, 1]}]},
            {"colorGrid": [{"colors": [0, 1]}, {"colors": [0, 1]}]},
        ),
        (
            "takuzu",
            {"gridSize": 2, "solution": ["ONE"] * 4, "presetCellIdxes": [0], "edges": []},
            {"presetCellIdxes": [1]},
        ),
    ],
)
def test_a_response_may_repeat_its_puzzle_but_not_hold_two(game, payload, change):
    def response(*payloads):
        return fastzip.parse(json.dumps({"included": payloads}), game=game)

    assert response(payload, payload | {"$type": "Copy"}) == response(payload)
    with pytest.raises(fastzip.InvalidInput, match="there are 2 different puzzles here"):
        response(payload, payload | change)
    with pytest.raises(fastzip.InvalidInput, match="there are 500 puzzles here"):
        response(*[payload] * 500)


def test_takuzu_gives_up_on_too_many_answers_like_the_others(monkeypatch):
    monkeypatch.setattr("fastzip.games.takuzu.counting._MOST_ROWS_LISTED", 4 * 89)
    blank = fastzip.Takuzu(rows=4, cols=4, givens=["...."] * 4)
    assert len(list(fastzip.solutions(blank, limit=89))) == 89
    with pytest.raises(fastzip.GaveUp, match="too many answers"):
        list(fastzip.solutions(blank))
