"""The generator's options and promises, repair, and the study of givens."""

import random
import tomllib
from importlib.resources import files
from itertools import combinations, pairwise

import pytest

import fastzip
from fastzip.games.tracks import GAME
from fastzip.games.tracks.generate import least_length
from fastzip.games.tracks.studies import STUDIES
from fastzip.model.budget import UNLIMITED
from fastzip.model.making import StudyRequest
from fastzip.model.puzzle import without
from fastzip.publish import verify
from fastzip.results import LEVELS
from fastzip.solving.removal import is_within
from tests.games.tracks.support import board, open_board

SCHEDULE = files("fastzip.games.tracks") / "schedules" / "tracks.toml"


@pytest.mark.parametrize("size", [(2, 2), (2, 9), (3, 32), (32, 4), (8, 8), (32, 32)])
@pytest.mark.parametrize("coverage", [0, 0.4, 0.8])
def test_tracks_reach_the_coverage_and_are_not_dull(size, coverage):
    for seed in range(4):
        record = fastzip.generate("tracks", seed=seed, level="easy", size=size, coverage=coverage)
        assert fastzip.check(record, record.answer).solved
        assert len(record.answer) >= coverage * size[0] * size[1]
        for totals in (record.puzzle.row_totals, record.puzzle.col_totals):
            assert 0 not in totals
            assert (1, 1) not in pairwise(totals)


def test_coverage_is_read_as_written():
    assert [least_length(100, share) for share in (0.07, 0.55, 0.551, 1.0)] == [7, 55, 56, 100]
    whole, real = (fastzip.generate("tracks", seed=1, coverage=zero) for zero in (0, -0.0))
    assert whole.to_json() == real.to_json()


def test_ends_lie_on_any_sides():
    puzzles = [fastzip.generate("tracks", seed=seed, size=6).puzzle for seed in range(300)]
    assert len({(puzzle.ends[0].side, puzzle.ends[1].side) for puzzle in puzzles}) == 16


@pytest.mark.parametrize("level", [None, *LEVELS])
def test_tatham_ends_give_puzzles_that_have_an_id(level, tmp_path):
    options = {"size": (6, 8), "level": level, "tatham_ends": True}
    records = list(fastzip.generate_many("tracks", 30, seed=1, jobs=1, **options))
    for record in records:
        assert fastzip.parse(fastzip.render(record, format="tatham")) == record.puzzle
    fastzip.write(records, tmp_path / "records")
    assert verify(tmp_path / "records", regenerate=True).findings == ()


@pytest.mark.parametrize("level", LEVELS[:3])
def test_the_level_needs_every_piece(level):
    for seed in range(20):
        puzzle = fastzip.generate("tracks", seed=seed, level=level).puzzle
        for piece in puzzle.pieces:
            assert not is_within(GAME, without(puzzle, [("pieces", piece)]), level, UNLIMITED)


@pytest.mark.parametrize(
    "options",
    [
        *({"coverage": value} for value in (-0.1, 40, float("nan"), "half", True, None)),
        *({"size": value} for value in ((1, 5), 33, "big")),
    ],
)
def test_bad_options_are_named(options):
    with pytest.raises(fastzip.InvalidInput) as caught:
        fastzip.generate("tracks", **options)
    assert caught.value.field in options


def test_an_impossible_request_fails():
    with pytest.raises(fastzip.GenerationFailed, match="2x2 expert"):
        fastzip.generate("tracks", size=2, level="expert", seed=1)


def test_a_large_ungraded_board_gives_up_when_told():
    with pytest.raises(fastzip.GaveUp):
        fastzip.generate("tracks", level="ungraded", size=32, seed=1, timeout=0.05)


def test_every_schedule_entry_generates():
    for entry in tomllib.loads(SCHEDULE.read_text(encoding="utf-8"))["puzzle"]:
        for seed in range(20):
            record = fastzip.generate("tracks", seed=seed, level=entry["level"], size=entry["size"])
            assert record.grade.level == entry["level"]


@pytest.mark.parametrize(("side", "hidden"), [(6, 1), (9, 0.3), (20, 0.1)])
def test_repair_only_adds_pieces(side, hidden):
    record = fastzip.generate("tracks", seed=2, size=side, level="easy")
    chance = random.Random(side)
    fields = record.puzzle.__getstate__() | {"pieces": record.puzzle.pieces[:1]}
    for field in ("row_totals", "col_totals"):
        fields[field] = [None if chance.random() < hidden else n for n in fields[field]]
    puzzle = fastzip.Tracks(**fields)
    mended = fastzip.repair(puzzle, keep=record.answer, seed=1)
    added = set(mended.record.puzzle.pieces) - set(puzzle.pieces)
    assert fastzip.solve(mended.record).answers == (record.answer,)
    assert without(mended.record.puzzle, [("pieces", each) for each in added]) == puzzle
    assert 0 < len(added) == len(mended.changes) < len(record.answer) / 2


def test_repair_adds_one_piece_if_one_is_enough():
    (change,) = fastzip.repair(open_board(2, 2), keep=[(0, 0), (0, 1), (1, 1)], seed=1).changes
    assert change.startswith("Added a piece on r")


def study(n=None, puzzles=()):
    (table,) = STUDIES[0].run(StudyRequest(n, "1", puzzles, lambda: UNLIMITED))
    return [dict(zip(table.columns, row, strict=True)) for row in table.rows]


def test_the_study_finds_redundant_givens_and_a_smallest_set():
    boards = (board(random.Random(seed), 6, 6, hidden=0.6, given=0.4) for seed in range(80))
    puzzles = [puzzle for puzzle in boards if fastzip.count(puzzle, limit=2) == 1]
    rows = study(puzzles=puzzles)
    assert max(row["fewest"] for row in rows) >= 3
    for puzzle, row in zip(puzzles, rows, strict=True):
        named = {f"r{piece.at[0] + 1}c{piece.at[1] + 1}": piece for piece in puzzle.pieces}

        def suffice(names, puzzle=puzzle, named=named):
            return fastzip.count(puzzle.with_pieces(map(named.get, names)), limit=2) == 1

        redundant = [name for name in named if suffice(named.keys() - {name})]
        assert row["redundant"] == (" ".join(redundant) or "none")
        assert suffice(set(row["a smallest set"].split()) - {"none"})
        if row["fewest"]:
            assert not any(map(suffice, combinations(named, row["fewest"] - 1)))


def test_the_study_refuses_an_ambiguous_puzzle():
    with pytest.raises(fastzip.NotUnique, match="puzzle 1"):
        study(puzzles=[open_board(2, 2)])


def test_the_study_by_size():
    rows = study(n=5)
    assert [row["size"] for row in rows] == [f"{side}x{side}" for side in range(4, 11)]
    assert all(
        row["mean givens, best choice"] <= row["mean givens, random removal"] for row in rows
    )
