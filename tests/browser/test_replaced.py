"""A year's chores, as a returning player sees them."""

import datetime as dt

import fastzip
from fastzip.publish import daily, site, verify
from fastzip.publish.website.collection import read_collection
from fastzip.publish.website.play import key_of
from tests.serving import running_app, running_folder

SCHEDULE = """puzzle = [
    { slot = "zip", game = "zip", level = "easy", size = 5 },
    { slot = "queens", game = "stars", level = "easy", size = 6 },
]"""
TODAY = dt.date(2026, 3, 6)


def test_a_returning_player_gets_the_new_puzzle_and_keeps_the_rest(new_phone, phone, tmp_path):
    from fastzip.publish.server import create_app

    schedule, archive, folder = (tmp_path / name for name in ("s.toml", "a.jsonl", "site"))
    schedule.write_text(SCHEDULE)
    for days in (7, 365):
        daily(schedule, archive, start="2026-03-04", days=days, seed=1, jobs=1)

    last = read_collection(archive)[dt.date(2027, 3, 3)][0]
    with running_app(create_app(archive, today=last.day)) as address:
        phone.open(address).solve_by_touch(last.record)
        assert phone.sees("#status", "Solved!")

    def build():
        site(archive, folder, today=TODAY, until=TODAY)
        return read_collection(archive)[TODAY]

    trail, old = build()
    player = new_phone(service_workers="allow")
    with running_folder(folder) as address:
        player.open(address).solve_by_touch(trail.record)
        assert player.sees("#status", "Solved!")
        player.page.evaluate("navigator.serviceWorker.ready.then(Boolean)")
        player.page.reload()
        player.go(old)
        player.solve_by_touch(old.record, share=0.5)
        kept = player.stored(key_of(trail.record))
        assert kept and player.marked("crown")

        daily(schedule, archive, replace=f"{TODAY}/queens", seed=1, jobs=1)
        same, new = build()
        assert same == trail and new.id == old.id and verify(archive).findings == ()
        assert fastzip.fingerprint(new.record) != fastzip.fingerprint(old.record)
        player.page.reload()
        player.go(new)
        assert not player.marked("crown")
        player.solve_by_touch(new.record)
        assert player.sees("#status", "Solved!")
        assert player.stored(key_of(trail.record)) == kept
