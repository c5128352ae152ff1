"""Mixed games as one table, and back."""

from dataclasses import replace
from pathlib import Path

import pytest

import fastzip
from fastzip.games import NAMES

pyarrow = pytest.importorskip("pyarrow")
parquet = pytest.importorskip("pyarrow.parquet")
COLUMNS = ["id", "game", "level", "effort", "rows", "cols", "prompt", "answer", "record"]


@pytest.fixture(scope="module")
def mixed():
    made = [fastzip.generate(g, seed=1, level=level) for g in NAMES for level in (None, "medium")]
    return [*made, replace(made[0], date="2027-01-01", slot="small", meta={"by": "me"})]


def test_a_table_has_what_a_task_needs_and_reads_back(cli, mixed):
    fastzip.write(mixed, "mixed.jsonl")
    assert cli("export mixed.jsonl -o x.parquet --trace --image").code == 0
    table = parquet.read_table("x.parquet")
    assert table.column_names == [*COLUMNS, "trace", "image"]
    for record, row in zip(mixed, table.to_pylist(), strict=True):
        assert (row["id"], row["prompt"]) == (fastzip.fingerprint(record), fastzip.prompt(record))
        assert (row["level"], row["effort"]) == (
            fastzip.grade(record).level,
            fastzip.effort(record),
        )
        assert fastzip.score(fastzip.Record.from_dict(row), row["answer"]) == 1
        assert fastzip.grade(record).steps[0].message in row["trace"]
        assert row["image"]["bytes"].startswith(b"\x89PNG")
    assert list(fastzip.read("x.parquet")) == mixed


def test_a_public_table_gives_no_answer(cli, mixed):
    fastzip.to_parquet(mixed, "x.parquet", public=True)
    assert parquet.read_table("x.parquet").column_names == [c for c in COLUMNS if c != "answer"]
    assert {(each.answer, each.origin) for each in fastzip.read("x.parquet")} == {(None, None)}
    assert "gives the answer" in cli("export x.parquet -o y.parquet --public --trace").err


def test_a_draft_has_no_level(tmp_path):
    fastzip.to_parquet(fastzip.parse("1 . .\n. . .\n. . 2"), tmp_path / "x.parquet")
    (row,) = parquet.read_table(tmp_path / "x.parquet").to_pylist()
    assert (row["level"], row["effort"], row["answer"].count("r1c1")) == (None, None, 1)


def test_other_files_of_that_name_are_refused(cli, mixed):
    fastzip.to_parquet(mixed, "x.parquet")
    Path("cut.parquet").write_bytes(Path("x.parquet").read_bytes()[:-20])
    parquet.write_table(parquet.read_table("x.parquet").drop(["record"]), "other.parquet")
    assert "not a whole Parquet file" in cli("solve cut.parquet").err
    assert "no column 'record'" in cli("solve other.parquet").err


def test_hugging_face_loads_a_mixed_table_and_padded_rows_are_records(mixed, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    datasets = pytest.importorskip("datasets")
    fastzip.to_parquet(mixed, tmp_path / "x.parquet", image=True)
    loaded = datasets.Dataset.from_parquet(
        str(tmp_path / "x.parquet"), cache_dir=tmp_path / "cache"
    )
    assert list(map(fastzip.Record.from_dict, loaded)) == mixed
    assert loaded[0]["image"].width == 512
    # Arrow cannot mix the games whose answers differ in shape.
    some = [record for record in mixed[:-1] if record.puzzle.game in ("zip", "tracks", "stars")]
    padded = datasets.Dataset(
        pyarrow.Table.from_struct_array(pyarrow.array([r.to_dict() for r in some]))
    )
    assert padded[0]["regions"] is None
    assert list(map(fastzip.Record.from_dict, padded)) == some
    with pytest.raises(fastzip.InvalidInput, match="unknown field 'wals'"):
        fastzip.Record.from_dict(padded[0] | {"wals": None})
