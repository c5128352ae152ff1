"""With no flag, puzzles are fair, days are secret and nothing is replaced."""

import datetime as dt
import io
import json
import os
import re
import threading
import tomllib
from pathlib import Path

import pytest

import fastzip
from fastzip import publish
from fastzip.games import NAMES, load_game
from fastzip.model.budget import UNLIMITED
from fastzip.solving.removal import spare_clues

ROOT = Path(__file__).parent.parent
CONDENSED = Path("/usr/share/fonts/truetype/dejavu/DejaVuSansCondensed.ttf")


def levels(records):
    return {fastzip.grade(record).level for record in records}


@pytest.mark.parametrize("game", NAMES)
def test_no_level_is_fair(game, cli):
    assert "unfair" not in levels(fastzip.generate(game, seed=seed) for seed in range(40))
    assert "unfair" not in levels(fastzip.generate_many(game, 40, seed=1, jobs=1))
    assert cli(f"generate {game} --seed 1").out == fastzip.generate(game, seed=1).to_json() + "\n"


@pytest.mark.parametrize("game", ["zip", "tracks", "takuzu"])
def test_an_ungraded_puzzle_is_asked_for_and_repair_makes_it_fair(game):
    records = [fastzip.generate(game, seed=seed, level="ungraded") for seed in range(40)]
    assert {record.origin.level for record in records} == {None}
    unfair = next(record for record in records if levels([record]) == {"unfair"})
    assert fastzip.regenerate(unfair) == unfair
    assert fastzip.repair(unfair, level="ungraded").changes == ()
    assert fastzip.repair(unfair, seed=1).record.grade.level != "unfair"


@pytest.mark.parametrize(
    ("game", "options"), [("stars", {}), ("logic", {}), ("zip", {"style": "crafted"})]
)
def test_what_was_always_fair_keeps_its_puzzles(game, options):
    ungraded = fastzip.generate(game, seed=1, level="ungraded", **options)
    assert fastzip.generate(game, seed=1, **options) == ungraded


def test_a_year_of_foxtrail_is_fair_minimal_and_without_repeats(tmp_path):
    assert publish.daily("foxtrail", tmp_path / "a", seed=1, jobs=1).notices == ()
    records = list(fastzip.read(tmp_path / "a"))
    assert "unfair" not in levels(records)
    assert not any(spare_clues(load_game("zip"), each.puzzle, UNLIMITED) for each in records)
    assert publish.verify(records).findings == ()


def test_days_without_a_seed_cannot_be_worked_out(tmp_path):
    for name in "ab":
        publish.daily("bimble", tmp_path / name, start="2027-01-04", days=1, seed="s")
        assert publish.daily("bimble", tmp_path / name, start="2027-01-04", days=3).notices == ()
    one, other = (list(fastzip.read(tmp_path / name)) for name in "ab")
    assert [a == b for a, b in zip(one, other, strict=True)] == [True, False, False]


def test_a_site_holds_what_a_daily_rebuild_needs(cli):
    today = dt.datetime.now(dt.UTC).date()
    cli(f"daily twill --from {today - dt.timedelta(1)} --days 9 -o a.jsonl")
    run = cli("site a.jsonl -o site")
    last = dt.date.fromisoformat(re.search(r"lasts until (\S+)", run.err)[1])
    assert last == (dt.datetime.now(dt.UTC) + dt.timedelta(hours=38)).date()
    assert max(os.listdir("site/days")) == str(last)
    assert cli(f"site a.jsonl -o site --until {today + dt.timedelta(5)}").code == 0
    assert max(os.listdir("site/days")) == str(today + dt.timedelta(5))
    assert publish.site("a.jsonl", "site", today=today).until == today + dt.timedelta(2)
    assert max(os.listdir("site/days")) == str(today + dt.timedelta(2))


def test_a_public_record_has_no_scanned_marks():
    puzzle = fastzip.generate("stars", seed=1).puzzle
    record = fastzip.Record(puzzle, meta={"scanned_marks": {"r1c1": True}, "by": "me"})
    assert record.to_dict(public=True)["meta"] == {"by": "me"}
    assert record.to_dict()["meta"] == record.meta


def client_at(archives, day):
    client = pytest.importorskip("fastapi.testclient").TestClient
    create_app = pytest.importorskip("fastzip.publish.server").create_app
    return client(create_app(archives, now=lambda: dt.datetime(2027, 1, day, 9, tzinfo=dt.UTC)))


def test_the_api_page_hints_no_puzzle_in_play(tmp_path):
    publish.daily("twill", tmp_path / "a", start="2027-01-04", days=1)
    for day, is_hinted in ((4, False), (5, False), (6, True)):
        assert (
            "takuzu-daily/hint?" in client_at(tmp_path / "a", day).get("/docs").text
        ) == is_hinted


@pytest.mark.parametrize("game", ["takuzu", "stars"])
def test_a_test_set_shares_no_answer(game):
    def answers(records):
        return {load_game(game).answer_fingerprint(each.puzzle, each.answer) for each in records}

    train = list(fastzip.generate_many(game, 200, seed=1, jobs=1))
    rest = {"seed": 2, "jobs": 1}
    assert not answers(train) & answers(fastzip.generate_many(game, 50, exclude=train, **rest))
    loose = list(fastzip.generate_many(game, 50, exclude=train, exclude_by="puzzle", **rest))
    assert answers(train) & answers(loose)
    prints = map(fastzip.fingerprint, train)
    assert list(fastzip.generate_many(game, 50, exclude=prints, **rest)) == loose


def test_running_out_of_answers_names_the_other_choice():
    train = list(fastzip.generate_many("stars", 20, size=5, seed=1, jobs=1))
    with pytest.raises(fastzip.GenerationFailed, match="--exclude-by puzzle"):
        list(fastzip.generate_many("stars", 5, size=5, seed=2, exclude=train, jobs=1))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="it needs a named pipe")
@pytest.mark.parametrize("command", ["export", "repair", "minimise", "grade", "ramp -n 1"])
def test_a_slow_run_replaces_nothing_that_came_meanwhile(cli, command):
    os.mkfifo("pipe")

    def meanwhile():
        with open("pipe", "w") as pipe:
            publish.daily("bimble", "out.jsonl", days=2, jobs=1)
            pipe.write(fastzip.generate("zip", seed=1).to_json() + "\n")

    other = threading.Thread(target=meanwhile)
    other.start()
    run = cli(f"{command} pipe -o out.jsonl")
    other.join()
    assert run.code == 2 and "meanwhile" in run.err
    assert [record.slot for record in fastzip.read("out.jsonl")] == ["daily"] * 2


def test_a_second_volume_has_other_puzzles(tmp_path):
    from fastzip.publish.books.plans import read_plan

    def seed_of(subtitle):
        section = '[[section]]\ngame = "zip"\ncount = 1'
        (tmp_path / "p.toml").write_text(f'title = "Zips"\n{subtitle}\n{section}')
        return read_plan(tmp_path / "p.toml", None).sections[0].sources[0].seed

    seeds = [seed_of(each) for each in ("", 'subtitle = "Volume 1"', 'subtitle = "Volume 2"')]
    assert seeds[0] == "Zips" and len(set(seeds)) == 3


def test_another_schedules_archive_is_refused_by_name(cli):
    cli("daily bimble --from 2027-01-04 --days 3 -o a.jsonl")
    run = cli("daily sown --from 2027-01-04 --days 3 -o a.jsonl")
    assert run.code == 2 and "sown" in run.err and "zip 'daily'" in run.err
    assert cli("daily sown --from 2027-01-07 --days 1 -o a.jsonl").code == 0
    assert cli("daily sown --from 2027-01-04 --days 5 -o a.jsonl").code == 0


DAMAGES = [lambda line: bytes(16) + line[16:], lambda line: line[line.index(b"[") :]]


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("line", range(3))
def test_a_damaged_line_costs_only_itself(cli, damage, line):
    for name in "ab":
        publish.daily("bimble", name, start="2027-01-04", days=3, seed=name)

    def listed():
        client = client_at(["a", "b"], 9)
        return [client.get(f"/days/2027-01-0{n}/index.json").json()["puzzles"] for n in (4, 5, 6)]

    def ids(days):
        return [[(each["id"], each["key"]) for each in day] for day in days]

    sound, lines = ids(listed()), Path("a").read_bytes().splitlines(keepends=True)
    lines[line] = damage(lines[line])
    Path("a").write_bytes(b"".join(lines))
    del sound[line][0]
    assert ids(listed()) == sound
    report = publish.verify("a")
    assert (report.checked, [each.line for each in report.findings]) == (3, [line + 1])
    run = cli("daily bimble --from 2027-01-04 -o a")
    assert run.code == 2 and f"line {line + 1}" in run.err and "restore this line" in run.err


@pytest.mark.parametrize(("rows", "size"), [(1, 100 << 20), (1000, 4 << 20)])
def test_a_small_parquet_file_is_refused_in_little_memory(tmp_path, rows, size):
    pa, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    column = pa.DictionaryArray.from_arrays([0] * rows, ["x" * size])
    path = tmp_path / "a.parquet"
    parquet.write_table(pa.table({"record": column}), path, compression="zstd", store_schema=False)
    del column
    pool, before = pa.proxy_memory_pool(pa.default_memory_pool()), pa.default_memory_pool()
    pa.set_memory_pool(pool)
    try:
        with pytest.raises(fastzip.InvalidInput, match="1 MiB"):
            next(fastzip.read(path))
    finally:
        pa.set_memory_pool(before)
        POOLS.append(pool)
    assert pool.max_memory() < 80 << 20


POOLS = []  # a pool must outlive all that was allocated from it


@pytest.mark.skipif(not CONDENSED.exists(), reason="it needs Debian's fonts-dejavu-extra")
def test_a_png_has_its_text_in_a_condensed_font(cli):
    image = pytest.importorskip("PIL.Image")
    cli("generate zip --seed 1 -o a.jsonl")
    pictures = set()
    for caption in ("WWW", "iii"):
        assert (
            cli(f"export a.jsonl -o a.png --force --caption {caption} --font", CONDENSED).code == 0
        )
        pictures.add(image.open(io.BytesIO(Path("a.png").read_bytes())).tobytes())
    assert len(pictures) == 2


def test_a_curriculum_moves_and_a_numpy_index_is_an_index():
    import numpy as np

    gym = pytest.importorskip("reasoning_gym")
    from reasoning_gym.composite import CompositeConfig, CompositeDataset, DatasetSpec

    pytest.importorskip("fastzip.gym").register()
    tasks = gym.create_dataset("fastzip_zip", size=5, seed=1)
    assert json.dumps(tasks[np.int64(3)]) == json.dumps(tasks[3])
    spec = DatasetSpec(name="fastzip_zip", weight=1.0, config={})
    mixed = CompositeDataset(CompositeConfig(size=5, seed=1, datasets=[spec]))
    mixed.update_dataset_config("fastzip_zip", {"level": "hard", "board_size": 6})
    assert mixed[0]["metadata"]["difficulty"] == {"board_size": 6, "level": "hard"}


def test_the_bounds_admit_only_versions_that_work():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    needed = {*project["dependencies"], *extras["serve"], *extras["parquet"]}
    assert {"filelock>=3.25.2", "pydantic>=2.6.4", "pyarrow>=16"} <= needed


def test_publishing_waits_for_no_pyodide_job():
    workflow = (ROOT / ".github/workflows/wheels.yml").read_text()
    assert "needs: [wheels, sdist]" in workflow and "platform: pyodide" not in workflow
