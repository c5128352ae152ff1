"""The studies of clue removal."""

from fastzip.games.zip.studies import STUDIES
from fastzip.model.budget import Budget
from fastzip.model.making import StudyRequest


def run(name, n=None, seed="1"):
    study = next(study for study in STUDIES if study.name == name)
    (table,) = study.run(StudyRequest(n, seed, (), Budget))
    assert set(table.charted) <= set(table.columns)
    return [dict(zip(table.columns, row, strict=True)) for row in table.rows]


def test_walls_save_more_numbers_on_larger_boards():
    rows = run("walls")
    assert [(row["size"], row["walls"]) for row in rows] == [("5x5", 2), ("6x6", 4), ("7x7", 6)]
    small, medium, large = (row["numbers saved"] for row in rows)
    assert 0 < small < medium < large


def test_the_order_matters_for_about_four_puzzles_in_five():
    for row in run("orders"):
        assert sum(value for key, value in row.items() if key.startswith("spread")) == 120
        assert 65 < row["% that vary"] < 95


def test_a_study_depends_only_on_its_seed():
    assert run("walls", 20) == run("walls", 20) != run("walls", 20, seed="2")
