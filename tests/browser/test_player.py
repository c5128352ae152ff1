import datetime as dt
from contextlib import contextmanager

import pytest

import fastzip
from fastzip.games import NAMES, load_game
from fastzip.publish.collection import read_collection
from tests.helpers import NASTY, nasty_case
from tests.serving import running_app, running_folder


@pytest.fixture(params=NAMES)
def daily(request, archives):
    day = read_collection(archives)[dt.date(2026, 3, 6)]
    return next(each for each in day if each.record.puzzle.game == request.param)


@pytest.fixture(params=["static", "server"])
def hosting(request, tmp_path):
    @contextmanager
    def host(record, **options):
        from fastzip.publish.server import create_app

        fastzip.write(record, tmp_path / "archive")
        if request.param == "server":
            running = running_app(create_app(tmp_path / "archive", **options))
        else:
            fastzip.publish.site(tmp_path / "archive", tmp_path / "site", **options)
            running = running_folder(tmp_path / "site")
        with running as address:
            yield address

    return host


def test_solve_by_pointer(phone, address, daily):
    player = phone(address, f"#/{daily.id}")
    player.labels()
    if "/puzzles/" in address:
        assert sum(len(response.body()) for response in player.responses) < 150_000
    player.solve_by_pointer(daily.record)
    assert player.sees("#status", "Solved!")
    player.page.reload()
    assert player.sees("#status", "Solved!") and player.sees("#tabs [aria-current]", "✓")


def test_solve_by_keyboard(phone, address, daily):
    player = phone(address, f"#/{daily.id}")
    player.solve_by_keyboard(daily.record)
    assert player.sees("#status", "Solved!")


def test_hints_finish_a_puzzle_across_a_reload(phone, address, daily):
    player = phone(address, f"#/{daily.id}")
    take_hint = """async () => {
        const status = document.getElementById("status");
        if (status.className !== "solved") status.replaceChildren();
        document.getElementById("hint").click();
        while (!status.textContent) await new Promise(requestAnimationFrame);
        return status.textContent;
    }"""
    player.labels()
    assert all(player.page.evaluate(take_hint).startswith("Hint.") for _ in range(4))
    drawn = player.page.inner_html("#board svg > g:nth-of-type(2)")
    player.page.reload()
    player.labels()
    assert player.page.inner_html("#board svg > g:nth-of-type(2)") == drawn
    assert any("Solved!" in player.page.evaluate(take_hint) for _ in range(400))


def test_a_hint_points_out_a_mistake_first_and_undo_takes_it_back(phone, address, daily):
    record, player = daily.record, phone(address, f"#/{daily.id}")
    game, empty = load_game(record.puzzle.game), player.labels()
    controls, given = game.controls(record.puzzle), game.given_marks(record.puzzle)
    truth = game.answer_marks(record.puzzle, record.answer)
    if controls.mode == "trail":
        links = (mark.split("-") for mark in truth if not truth[mark] and mark not in given)
        wrong = next(link for link in links if controls.start in link)
        player.drag(sorted(wrong, key=lambda mark: mark != controls.start))
    else:
        free = (spot.mark for spot in controls.spots if spot.mark not in given)
        player.cell(next(mark for mark in free if truth[mark] != controls.first)).tap()
    player.page.click("#hint")
    assert player.sees("#status", "A mistake")
    player.page.click("#undo")
    assert player.labels() == empty


def test_show_me_asks_first_and_another_one_moves_on(phone, address):
    player = phone(address)
    empty = player.labels()
    player.page.click("#show")
    assert player.sees("#status", "Give up?") and player.labels() == empty
    player.page.click("#show")
    assert player.sees("#status", "Here it is")
    assert all("joined" in label for label in player.labels().values())
    player.page.click("#another")
    player.page.wait_for_url("**/#*/*")
    assert player.page.url.split("#")[1] < "2026-03-07"


def test_the_timer_survives_a_reload(phone, address):
    player = phone(address)
    assert player.sees("#timer", "0:02")
    player.page.reload()
    player.labels()
    assert player.page.inner_text("#timer") >= "0:02"


def test_today_is_the_players_own_date(phone, address):
    zones = ("Pacific/Kiritimati", "Africa/Johannesburg", "Pacific/Pago_Pago")
    cases = [(zone, 6) for zone in zones] + [("America/New_York", day) for day in (7, 8, 9)]
    for zone, day in cases:
        for time in ("00:30", "23:30"):
            player = phone(address, time=f"2026-03-0{day} {time}", zone=zone)
            player.labels()
            assert player.sees("#date", f" {day} March 2026")
            assert f"days/2026-03-0{day}/" in player.responses[-1].url
            player.page.close()


def test_midnight_brings_new_puzzles_but_takes_none_away(phone, address, archives):
    idle, busy = (phone(address, time="2026-03-06 23:59", zone="Asia/Tokyo") for _ in range(2))
    idle.labels()
    busy.labels()
    busy.page.click("#hint")
    assert busy.sees("#status", "Hint.")
    for player in (idle, busy):
        player.set_time("2026-03-07 00:00", "Asia/Tokyo")
    assert idle.sees("#date", " 7 March")
    assert busy.sees("#notice", "A new day") and busy.sees("#date", " 6 March")


def test_past_the_end_it_offers_a_past_puzzle(phone, address):
    player = phone(address, time="2030-01-01 12:00")
    assert player.sees("#notice", "The collection ended")
    player.page.click("text=Play a past puzzle")
    assert player.labels() and player.sees("#date", "March 2026")


def test_a_quick_drag_fills_the_gap_and_stops_at_a_wall(phone, hosting):
    numbers = fastzip.parse("1 2 3 4\n16 15 6 5\n13 14 7 8\n12 11 10 9").numbers
    puzzle = fastzip.Zip(rows=4, cols=4, numbers=numbers, walls=[[[1, 1], [1, 2]]])
    record = fastzip.Record(puzzle, date="2026-03-06")

    def trail():
        return [mark for mark, label in player.labels().items() if "joined" in label]

    with hosting(record) as address:
        player = phone(address)
        player.drag(["r1c1", "r1c4"])
        assert trail() == ["r1c1", "r1c2", "r1c3", "r1c4"]
        player.drag(["r1c4", "r2c4", "r2c1"])
        assert trail() == ["r1c1", "r1c2", "r1c3", "r1c4", "r2c3", "r2c4"]
        player.cell("r1c2").tap()
        assert trail() == ["r1c1", "r1c2"]


def test_names_stay_text(phone, hosting):
    with hosting(nasty_case(), title=NASTY) as address:
        player = phone(address, time="2026-03-08 12:00")
        assert any(NASTY in label for label in player.labels().values())
        assert player.page.title() == player.page.inner_text(".brand") == NASTY
        assert player.page.locator("b").count() == 0
