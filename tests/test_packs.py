import json
import shutil
from dataclasses import replace

import pytest

import fastzip
from fastzip.games import NAMES
from fastzip.publish import pack


def index_of(folder):
    return json.loads((folder / "pack.json").read_text())


def zips(count, size):
    return [fastzip.generate("zip", size=size, seed=seed) for seed in range(count)]


def test_a_pack_and_a_site_are_as_their_schema_says(archives, tmp_path):
    Validator = pytest.importorskip("jsonschema").Draft202012Validator
    records = [fastzip.generate(name, level="expert", seed=1) for name in NAMES]
    pack(records, tmp_path / "pack")
    fastzip.publish.site(archives, tmp_path / "site", today="2026-03-02")
    schema = json.loads((tmp_path / "pack/data.schema.json").read_text())
    Validator.check_schema(schema)
    for name in ("Step", "Constraint", "Limit"):
        schema["$defs"][name]["additionalProperties"] = False
    files = [tmp_path / "pack/pack.json", *tmp_path.glob("pack/levels/*")]
    for file in (*files, *tmp_path.glob("site/days/*/*")):
        Validator(schema).validate(json.loads(file.read_text()))
    boards = json.loads(files[1].read_text())["boards"]
    own = [fastzip.Record.from_dict(board["record"]) for board in boards if not board["symbols"]]
    assert [each.puzzle for each in own] == [each.puzzle for each in records]


def test_chapters_follow_slots_or_else_sizes(tmp_path):
    def chapters(records):
        pack(records, tmp_path / "pack")
        listed = index_of(tmp_path / "pack")["chapters"]
        return [(each["title"], each["detail"], len(each["levels"])) for each in listed]

    small, large = zips(6, 4), zips(5, 5)
    slotted = [replace(each, slot=slot) for each, slot in zip(small, "1122ZZ", strict=True)]
    assert [title for title, _, _ in chapters(slotted)] == ["Chapter 1", "Chapter 2", "Z"]
    assert chapters(small + large) == [("Chapter 1", "Zip 4×4", 6), ("Chapter 2", "Zip 5×5", 5)]
    assert chapters([small[0], large[0], small[1]]) == [("Chapter 1", "Zip", 3)]


def test_more_levels_change_no_key_and_no_full_file(tmp_path):
    levels = zips(13, 5)
    pack(levels[:11], tmp_path / "pack")
    before = index_of(tmp_path / "pack")["chapters"][0]["levels"]
    assert pack([*levels, levels[0]], tmp_path / "pack", jobs=2).repeats == 1
    after = index_of(tmp_path / "pack")["chapters"][0]["levels"]
    assert after[:10] == before[:10] and after[10]["key"] == before[10]["key"]
    assert len(list(tmp_path.glob("pack/levels/*"))) == 2


def test_a_level_takes_under_three_kilobytes_compressed(tmp_path):
    options = {"style": "crafted", "size": 8, "level": "hard"}
    pack([fastzip.generate("zip", seed=n, **options) for n in range(10)], tmp_path / "pack")
    archive = shutil.make_archive(str(tmp_path / "levels"), "zip", tmp_path / "pack/levels")
    assert (tmp_path / archive).stat().st_size < 28_000


def test_the_command_packs_all_or_nothing(cli, tmp_path):
    cli("generate zip --size 4 -n 2 --seed 1 -o good")
    assert "2 levels in 1 chapter" in cli("pack good -o pack --language de").err
    assert '<html lang="de"' in (tmp_path / "pack/index.html").read_text("utf-8")
    assert "seed" not in next(tmp_path.glob("pack/levels/*")).read_text()
    (tmp_path / "loose").write_text("1 . .\n. . .\n. . 2\n")
    run = cli("pack good loose -o other")
    assert run.code == 1 and "record 3 has more than one answer" in run.err
    (tmp_path / "torn").write_text((tmp_path / "good").read_text()[:-20])
    assert cli("pack torn -o other").code == 2 and not (tmp_path / "other").exists()
    for wrong in ([], "good", None):
        with pytest.raises(fastzip.InvalidInput):
            pack(wrong, tmp_path / "other")
