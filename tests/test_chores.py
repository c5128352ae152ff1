"""What a publisher does to an archive after its first day."""

import re
import shlex
from pathlib import Path

import pytest

import fastzip
from fastzip.publish import daily, verify

START = "2027-01-04"  # a Monday
SLOTS = ("zip", "queens", "tango")


def entry(slot, more=""):
    game = {"queens": "stars", "tango": "takuzu"}.get(slot, "zip")
    return f'[[puzzle]]\nslot = "{slot}"\ngame = "{game}"\nlevel = "easy"\nsize = 6\n{more}\n'


def run(days=None, entries=None, **options):
    Path("s.toml").write_text("".join(entries or map(entry, SLOTS)))
    return daily("s.toml", "a", start=days and START, days=days, jobs=1, **{"seed": 1, **options})


def lines():
    return Path("a").read_bytes().splitlines(keepends=True)


def delete(*numbers):
    Path("a").write_bytes(b"".join(line for n, line in enumerate(lines()) if n not in numbers))


def places():
    return [f"{each.date}/{each.slot}" for each in fastzip.read("a")]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("name", "changed"), [("2027-01-06/queens", [7]), ("2027-01-06", [6, 7, 8])]
)
def test_replacing_changes_just_what_is_named_and_never_goes_back(name, changed):
    run(7)
    Path("a").write_bytes(Path("a").read_bytes().replace(b",", b", ").replace(b"\n", b"\r\n"))
    order, seen = places(), {fastzip.fingerprint(each) for each in fastzip.read("a")}
    for _ in range(3):
        before, report = lines(), run(replace=[name])
        assert [n for n, line in enumerate(lines()) if line != before[n]] == changed
        assert places() == order and report.replaced == tuple(order[n] for n in changed)
        new = {fastzip.fingerprint(each) for each in fastzip.read("a")} - seen
        assert len(new) == len(changed)
        seen |= new
    assert verify("a", regenerate=True).findings == ()
    assert run(8).notices == ()


@pytest.mark.parametrize("days", [7, 30])
def test_any_lost_line_is_a_hole_that_replacing_fills(days):
    run(days)
    whole, order = lines(), places()
    for number in {*range(7), 10, *range(len(whole) - 4, len(whole))}:
        Path("a").write_bytes(b"".join(whole))
        delete(number)
        report = run(days)
        assert report.holes == (order[number],) and "differs" not in "".join(report.notices)
        assert [hole.message for hole in verify("a").holes] == [f"a hole: {order[number]} is empty"]
        assert run(replace=order[number]).holes == ()
        assert places() == order and lines()[number] != whole[number]


def test_lost_days_are_holes():
    run(35)
    delete(*range(30, 33), *range(60, 69))
    assert [hole.message for hole in verify("a").findings] == [
        "a hole: 2027-01-14 is empty",
        "a hole: 2027-01-24 to 2027-01-26 are empty",
    ]
    assert len(run(2).holes) == 12
    assert run(35).holes == () and verify("a").findings == ()


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ([], [entry("new")]),
        ([entry("old")], []),
        ([], [entry("end", 'days = ["sat", "sun"]')]),
        ([entry("odd", 'days = ["mon", "wed", "fri"]')],) * 2,
        ([entry("feast", "dates = [2027-01-10, 2027-01-24]")],) * 2,
    ],
)
@pytest.mark.parametrize("days", [4, 7, 16])
def test_a_slot_that_comes_or_goes_leaves_no_hole(earlier, later, days):
    run(days, [entry("zip"), *earlier])
    assert verify("a").findings == ()
    for total in (days + 2, days + 30, days + 31):
        assert run(total, [entry("zip"), *later]).holes == ()
        assert verify("a").findings == ()


def test_nor_does_a_slot_that_gains_a_weekday():
    run(14, [entry("zip", 'days = ["mon", "sat"]')])
    for total in (21, 60, 61):
        assert run(total, [entry("zip", 'days = ["mon", "sat", "sun"]')]).holes == ()
        assert verify("a").findings == ()


def test_the_commands_lead_from_a_damaged_line_to_a_sound_archive(cli):
    run(7)
    command = f"daily s.toml -o a --from {START} --days 7 --jobs 1"
    assert "use --from 2027-01-11 --days N" in cli(command).err
    Path("a").write_bytes(b"".join([*lines()[:4], b"{oops\n", *lines()[5:]]))
    assert re.search("line 5.*delete it and fill its hole with --replace", cli(command).err)
    delete(4)
    found = cli("verify a")
    assert "2027-01-05/queens" in found.out and "1 hole" in found.err and "passed" not in found.err
    advice = re.search(r"--replace \S+", cli(command).err)[0]
    assert cli(f"daily s.toml -o a --jobs 1 {advice}").code == 0
    assert len(lines()) == 21 and "all passed" in cli("verify a").err


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("2027-01-05/quens", "has 'zip', 'queens' and 'tango', not 'quens'"),
        ("2072-01-05", "from 2027-01-04 to 2027-01-06"),
        ("5/1/2027", "a date like"),
        (5, "a date like"),
    ],
)
def test_one_bad_name_replaces_nothing(name, cause):
    run(3)
    before = lines()
    with pytest.raises(fastzip.InvalidInput, match=cause):
        run(replace=["2027-01-04", name])
    assert lines() == before


def test_a_day_is_not_half_replaced_nor_by_another_schedule():
    run(3)
    for entries, cause in (([entry("zip")], "name each slot"), ([entry("x")], "of its own")):
        with pytest.raises(fastzip.InvalidInput, match=cause):
            run(entries=entries, replace="2027-01-05")


def test_a_slot_whose_game_has_changed_is_replaced_in_place():
    run(3)
    special = entry("tango", "dates = 2027-01-05").replace('slot = "tango"', 'slot = "zip"')
    run(entries=[*map(entry, SLOTS), special], replace="2027-01-05/zip")
    assert [r.puzzle.game for r in fastzip.read("a")][3:7] == ["takuzu", "stars", "takuzu", "zip"]


def test_the_example_workflows_commands_run(cli):
    text = (Path(__file__).parent.parent / "examples/pages.yml").read_text()
    commands = re.findall(r"fastzip (.*)", text.replace("--days 60", "--days 3 --jobs 1"))
    assert [cli("", *shlex.split(each)).code for each in commands] == [0, 0, 0]
