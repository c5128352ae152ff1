"""Strokes, keys, verdicts and hints."""

from contextlib import contextmanager

import pytest

import fastzip
from fastzip.games import NAMES, load_game
from fastzip.model.marks import square_mark
from fastzip.publish.website.play import key_of
from tests.browser.phone import INTRODUCED, corners
from tests.helpers import NASTY, nasty_case
from tests.serving import running_app, running_folder

DAY = "2026-03-06"
NUMBERS = fastzip.parse("1 2 3 4\n16 15 6 5\n13 14 7 8\n12 11 10 9").numbers
SMALL = {
    "zip": fastzip.Zip(rows=4, cols=4, numbers=NUMBERS, walls=[[[1, 1], [1, 2]]]),
    # Along the top row, and down the last column.
    "tracks": fastzip.Tracks(
        rows=4,
        cols=4,
        row_totals=[4, 1, 1, 1],
        col_totals=[1, 1, 1, 4],
        ends=[([0, 0], "W"), ([3, 3], "S")],
    ),
    "stars": fastzip.generate("stars", size=5, seed=1).puzzle,
    "takuzu": fastzip.generate("takuzu", size=4, seed=1).puzzle,
    "logic": fastzip.generate("logic", size="3x3", seed=1).puzzle,
}
RECORDS = {
    name: fastzip.Record(puzzle, fastzip.solve(puzzle).answers[0], date=DAY)
    for name, puzzle in SMALL.items()
}
FITS = """() => ["#board", "#status", "#hint", "#reading"].every((selector) => {
    const { top, bottom, left, right } = document.querySelector(selector).getBoundingClientRect();
    return top >= -1 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth;
}) && document.querySelector("#board").offsetWidth > 250"""


@contextmanager
def hosting(records, folder, served=False, **options):
    from fastzip.publish.server import create_app

    fastzip.write(records, folder / "archive")
    if served:
        running = running_app(create_app(folder / "archive", **options))
    else:
        fastzip.publish.site(folder / "archive", folder / "site", today=DAY, **options)
        running = running_folder(folder / "site")
    with running as address:
        yield address


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    with hosting(RECORDS.values(), tmp_path_factory.mktemp("small")) as address:
        yield address


@pytest.fixture(scope="module")
def small_server(tmp_path_factory):
    with hosting(RECORDS.values(), tmp_path_factory.mktemp("small"), served=True) as address:
        yield address


@pytest.fixture
def small(phone, small_site):
    """small("zip") opens a small board of that game."""
    return lambda game, **options: phone.open(small_site, f"#/{game}-daily", **options)


def visit(phone, game):
    phone.page.evaluate(f"location.hash = '#/{game}-daily'")
    assert phone.sees(f"#tab-{game}-daily[aria-current]")


@pytest.mark.parametrize("site", ["small_site", "small_server"])
@pytest.mark.parametrize("hands", ["solve_by_touch", "solve_by_keyboard"])
def test_every_game_is_solved(phone, request, site, hands):
    phone.open(request.getfixturevalue(site))
    for game, record in RECORDS.items():
        visit(phone, game)
        getattr(phone, hands)(record)
        assert phone.sees("#status", "Solved!")
    assert "The culprit is" in phone.text("#status") and "Who is that?" in phone.text("#notes")
    phone.page.reload()
    assert phone.sees("#status", "Solved!") and phone.text("#tabs").count("✓") == len(NAMES)


def test_hints_mend_a_mistake_and_finish_part_played_boards(phone, address, dailies):
    phone.open(address)
    for name, daily in dailies.items():
        game, record = load_game(name), daily.record
        controls, given = (
            game.drawing.controls(record.puzzle),
            game.rules.given_marks(record.puzzle),
        )
        truth = game.answer_marks(record.puzzle, record.answer)
        phone.go(daily)
        empty = phone.labels()
        if controls.mode == "trail":
            links = (mark.split("-") for mark in truth if not truth[mark] and mark not in given)
            wrong = next(link for link in links if controls.start in link)
            phone.drag(sorted(wrong, key=lambda mark: mark != controls.start))
        else:
            free = (m for m, label in empty.items() if m not in given and "joined" not in label)
            phone.tap(next(mark for mark in free if truth[mark] != controls.first))
        assert all(said.startswith("A mistake") for said in phone.hints(2))
        assert phone.stored(key_of(record))["hints"] == 1
        phone.press("#undo")
        assert phone.labels() == empty

        phone.solve_by_touch(record, 0.3)
        assert all(said.startswith("Hint.") for said in phone.hints(2))
        if name == "tracks":
            drawn = phone.page.inner_html(".drawn")
            phone.page.reload()
            assert phone.labels() and phone.page.inner_html(".drawn") == drawn
        *said, last = phone.hints(400)
        assert all(each.startswith("Hint.") for each in said) and last.startswith("Solved!")


def test_board_and_message_fit_together(phone, static, dailies):
    phone.open(static)
    for daily in dailies.values():
        phone.go(daily)
        phone.hints()
        for width, height in ((375, 553), (1280, 800), (390, 720)):
            phone.page.set_viewport_size({"width": width, "height": height})
            phone.page.evaluate("document.querySelector('.with-clues')?.scrollIntoView(false)")
            assert phone.page.evaluate(FITS), (daily.id, width)


def test_zip_a_quick_drag_fills_the_gap_stops_at_a_wall_and_loses_no_tap(small):
    phone = small("zip")
    phone.drag(["r1c1", "r1c4"])
    assert phone.marked("joined") == ["r1c1", "r1c2", "r1c3", "r1c4"]
    phone.drag(["r1c4", "r2c4", "r2c1"])
    assert phone.marked("joined") == ["r1c1", "r1c2", "r1c3", "r1c4", "r2c3", "r2c4"]
    phone.tap("r1c2")
    assert phone.marked("joined") == ["r1c1", "r1c2"]
    phone.drag(["r1c2", "r4c2"])
    assert "The trail joins 2 to 15" in phone.text("#status")
    assert phone.count(".wrong") > 1
    phone.press("#undo")
    assert phone.sees("#status:not(.wrong), #hint") and phone.marked("joined") == ["r1c1", "r1c2"]


def test_zip_the_dots_of_hints_are_not_a_trail(small):
    record = RECORDS["zip"]
    dots = dict(list(load_game("zip").rules.goal(record.puzzle, record.answer).items())[3:])
    position = {"marks": dots, "trail": ["r1c1"]}
    phone = small("zip", stored={key_of(record): {"position": position}, "settings": INTRODUCED})
    phone.drag(["r1c1", "r1c4"])
    assert phone.text("#status") == "" and len(phone.marked("joined")) == 4
    assert phone.hints()[0].startswith("Solved!") and len(phone.marked("joined")) == 16


def test_tracks_strokes(small):
    phone = small("tracks")
    (x, y), (next_x, _) = (phone.centres()[mark] for mark in ("r1c1", "r1c2"))
    phone.drag([(2 * x - next_x, y), "r1c3"])
    assert phone.marked("joined") == ["r1c1", "r1c2", "r1c3"], "from station A"
    phone.drag(["r1c2", "r1c4", "r3c4", "r2c4"])
    assert phone.marked("joined") == ["r1c1", "r1c2", "r1c3", "r1c4", "r2c4"], "from behind"
    phone.drag(["r2c4", "r1c4", "r1c3"])
    assert phone.marked("joined") == ["r1c1", "r1c2", "r1c3"], "backing up"
    phone.tap("r3c1")
    phone.drag(["r3c1", "r3c3"])
    assert phone.marked("empty") == ["r3c1", "r3c2", "r3c3"]
    phone.drag(["r1c3", "r2c3"])
    assert "has more track than its 1." in phone.text("#status")
    phone.press("#undo")
    phone.tap("r1c2")
    phone.page.focus("[data-mark=r1c3]")
    phone.keys("Space")
    assert phone.hints()[0].startswith("Hint."), "a square with rails takes no hidden mark"
    phone.drag(corners(RECORDS["tracks"].answer))
    assert phone.sees("#status", "Solved!")


def test_stars_crosses_and_touching(small):
    phone = small("stars")
    phone.tap("r5c1")
    phone.drag(["r5c1", "r5c3"])
    assert phone.marked("cross") == ["r5c1", "r5c2", "r5c3"]
    phone.tap("r1c1", "r1c1", "r2c2", "r2c2")
    assert "stars touch." in phone.text("#status")
    assert "row 1 column 1 and row 2 column 2" in phone.text("#status .unseen")
    assert phone.count("rect.wrong") >= 2
    phone.tap("r2c2")
    phone.press("#about")
    phone.press("#crosses")
    assert phone.sees(".faint")
    phone.press("#play")
    assert {"r1c5", "r2c2", "r4c1"} <= set(phone.marked("cross"))
    phone.tap("r1c1")
    assert phone.marked("cross") == ["r5c1", "r5c2", "r5c3"]


@pytest.mark.parametrize("site", ["small_site", "small_server"])
def test_takuzu_keys_a_wrong_full_board_and_suns(phone, request, site):
    game, record = load_game("takuzu"), RECORDS["takuzu"]
    phone.open(request.getfixturevalue(site), "#/takuzu-daily").labels()
    goal = game.rules.goal(record.puzzle, record.answer)
    slip = next(m for m in goal if goal[m] and m not in game.rules.given_marks(record.puzzle))
    phone.page.focus("[data-mark=r1c1]")
    for row in range(4):
        for col in range(4)[:: -1 if row % 2 else 1]:
            mark = square_mark((row, col))
            way = "Down" if col == (0 if row % 2 else 3) else "Left" if row % 2 else "Right"
            phone.keys(f"{goal[mark] and mark != slip:d}", f"Arrow{way}")
    assert "has too many 0s" in phone.text("#status")
    phone.press("#about")
    phone.press("#symbols")
    assert phone.sees("#status", "has too many suns")
    phone.press("#play")
    phone.tap(slip)
    assert phone.sees("#status", "Solved!") and slip in phone.marked("moon")


def test_logic_ticks_clues_and_swipes(small):
    phone = small("logic")
    phone.drag(["a1-b1", "a2-b1", "a3-b1"])
    assert phone.marked("cross") == ["a1-b1", "a2-b1", "a3-b1"]
    phone.drag(["a3-b1", "a2-b1", "a1-b1"])
    assert phone.marked("cross") == [], "a drag from cross to cross erases"
    phone.drag(["a1-b1", "a1-b2"])
    phone.tap("a1-b1", "a1-b2")
    assert "more than one tick" in phone.text("#status")
    phone.press("#notes input")
    phone.page.reload()
    assert phone.sees("#notes input:checked") and phone.sees("#status", "more than one tick")


def test_a_what_if_is_drawn_and_stepped_through(phone, tmp_path):
    puzzle = fastzip.generate("stars", size=6, level="expert", seed=1).puzzle
    with hosting(fastzip.Record(puzzle, date=DAY), tmp_path, served=True) as address:
        phone.open(address)
        lit = 0
        while not phone.count("#step-on"):
            assert phone.hints()[0].startswith("Hint.")
            lit += phone.count(".area")
        assert lit and "c6" not in phone.text("#board svg")
        phone.press("#step-on")
        assert phone.sees("#status", "Suppose") and phone.count(".supposed") == 1
        phone.press("#step-on")
        assert phone.sees("#step-on", "2/") and phone.count(".supposed") > 1


def test_a_zip_hint_moves_the_trail_and_gives_its_reasons(phone, address, dailies):
    phone.open(address, "#/zip-daily")
    length, asked_why = 1, False
    while phone.hints()[0].startswith("Hint."):
        assert length < (length := len(phone.marked("joined")))
        if phone.count("#step-on") and not asked_why:
            assert phone.text("#step-on") == "Why?"
            phone.press("#step-on")
            asked_why = phone.sees("#step-on", "1/") and phone.count(".found")
            assert phone.count(".implied") < 20, "a reason does not draw the rest of the answer"
    assert asked_why


def test_a_zip_invites_and_grades_its_trail(small):
    phone = small("zip")
    assert phone.sees("#status", "Start at 1") and phone.count(".start")
    phone.drag(["r1c1", "r1c4"])
    colours = "[...document.querySelectorAll('.trail')].map((n) => getComputedStyle(n).stroke)"
    assert len(set(phone.page.evaluate(colours))) == phone.count(".passed") == 4


def test_a_leftover_tracks_note_fails_nothing(small):
    phone = small("tracks")
    phone.tap("r4c1", "r4c1")
    phone.drag(corners(RECORDS["tracks"].answer))
    assert phone.sees("#status", "Solved!")


def test_keep_playing_cancels_a_pending_show_me(phone, small_server):
    held = []
    phone.open(small_server, "#/zip-daily").labels()
    phone.page.route("**/show*", lambda route: held.append(route))
    phone.press("#show")
    phone.press("#confirm")
    assert phone.sees("#status", "Waiting")
    phone.press("#decline")
    with phone.page.expect_request_finished():
        held.pop().continue_()
    phone.page.wait_for_timeout(200)
    assert phone.marked("joined") == [] and not phone.count(".finished")


def test_faults_can_wait_for_a_full_board_and_lines_are_counted(small):
    phone, record = small("takuzu"), RECORDS["takuzu"]
    given = load_game("takuzu").rules.given_marks(record.puzzle)
    *most, last = [mark for mark in phone.labels() if mark not in given]
    phone.press("#about")
    phone.press("#faults")
    phone.press("#play")
    phone.tap(*most)
    assert phone.text("#status") == "" and not phone.count(".faulty")
    ones = sum(given.get(f"r1c{col}", False) for col in range(1, 5))
    assert phone.page.locator(".tally > text").all_text_contents()[1] == str(ones)
    phone.tap(last)
    assert phone.sees("#status", "Not allowed") and phone.count(".faulty")
    assert phone.count("#board > svg > .picked + .top:last-child"), "signs are drawn last"


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_win_moves_only_for_those_who_want_it(small, motion):
    phone = small("zip")
    phone.page.emulate_media(reduced_motion=motion)
    phone.page.evaluate("addEventListener('animationstart', () => (window.moved = true))")
    try:
        phone.solve_by_touch(RECORDS["zip"])
        assert phone.sees("#status", "Solved!")
        assert phone.page.evaluate("document.getAnimations().length > 0 || !!window.moved") == (
            motion != "reduce"
        )
    finally:
        phone.page.emulate_media(reduced_motion="reduce")


def test_a_sunday_logic_grid_keeps_its_clues_and_has_large_squares(phone, static):
    def size(selector):
        return phone.page.locator(selector).first.bounding_box()

    phone.open(static, "#/logic-case", "2026-03-08 12:00")
    for _ in range(12):
        phone.hints()
        assert size("#reading")["height"] > 100 and size("[role=gridcell]")["width"] > 27
    phone.page.evaluate("document.querySelector('#stage').scrollTo(999, 999)")
    assert size(".labels.left")["x"] == size("#stage")["x"]
    assert size(".labels.top")["y"] == size("#stage")["y"]
    phone.press("#zoom")
    assert size("#board")["width"] <= 390 and not phone.count(".labels")


def test_the_keyboards_place_survives(small):
    phone = small("stars")
    phone.labels()
    phone.page.focus("[data-mark=r1c1]")
    phone.keys("ArrowDown", "ArrowRight", "Space", "Control+z")
    assert phone.focus() == "r2c2" and phone.marked("cross") == []
    phone.page.reload()
    assert phone.labels() and phone.focus() == "r2c2"
    visit(phone, "zip")
    phone.keys("ArrowRight", "ArrowRight", "Control+z")
    assert phone.focus() == "r1c2"
    phone.page.focus("#undo")
    phone.keys("Enter")
    assert phone.focus() == "undo" and phone.marked("joined") == []
    phone.page.focus("#tab-stars-daily")
    phone.keys("Enter")
    assert phone.sees("#heading", "Stars") and phone.focus() == "tab-stars-daily"
    assert phone.count('[data-mark=r2c2][tabindex="0"]')


@pytest.mark.parametrize("site", ["small_site", "small_server"])
def test_only_a_first_honest_solve_sets_a_time(phone, request, site):
    phone.open(request.getfixturevalue(site), "#/zip-daily")
    empty, key = phone.labels(), key_of(RECORDS["zip"])
    phone.press("#show")
    phone.press("#show")
    assert phone.sees("#status", "Give up?") and phone.labels() == empty
    phone.press("#confirm")
    assert phone.sees("#status", "Here it is") and len(phone.marked("joined")) == 16
    for way_back in ("#undo", "#clear"):
        phone.press(way_back)
        phone.solve_by_touch(RECORDS["zip"])
        assert phone.sees("#status", "no time is recorded") and phone.stored(key)["best"] is None


def test_what_version_1_stored_loads(small):
    """States as the release wrote them: solved, half done, and finished during an outage."""

    def state(marks, trail=(), **rest):
        position = {"marks": marks, "trail": list(trail)}
        undos = ['{"marks":{},"trail":[]}']
        usual = {"seconds": 75.5, "hints": 2, "ending": None, "best": None}
        return {"position": position, "undos": undos, **usual, **rest}

    goals = {name: load_game(name).rules.goal(r.puzzle, r.answer) for name, r in RECORDS.items()}
    trail = map(square_mark, RECORDS["zip"].answer)
    states = {
        "zip": state({}, trail, ending="solved", best=75.5),
        "stars": state({"r1c1": False}),
        "tracks": state({**goals["tracks"], "r1c2": False}),
    }
    phone = small("tracks", stored={key_of(RECORDS[name]): each for name, each in states.items()})
    assert phone.sees("#status", "Solved! You took 1:15, with 2 hints.")
    visit(phone, "stars")
    assert phone.marked("cross") == ["r1c1"] and phone.text("#timer") >= "1:15"
    phone.press("#undo")
    assert phone.marked("cross") == []
    visit(phone, "zip")
    phone.press("#clear")
    phone.solve_by_touch(RECORDS["zip"])
    assert phone.sees("#status", "Your time stays 1:15") and phone.sees("#tab-zip-daily", "1:15")
    phone.press("#open-statistics")
    assert phone.sees(".figures", "1 Current streak") and phone.sees(".figures", "2 Solved")


@pytest.mark.parametrize("served", [False, True])
def test_names_stay_text(phone, tmp_path, served):
    with hosting(nasty_case(), tmp_path, served, title=NASTY) as address:
        phone.open(address, time="2026-03-08 12:00")
        assert any(NASTY in label for label in phone.labels().values())
        assert phone.page.title() == phone.text(".brand") == NASTY
        assert phone.count("b") == phone.count("#notes > :first-child > b") == 1


def test_a_site_has_one_language_whose_words_fit_a_small_phone(phone, tmp_path):
    clipped = """[...document.querySelectorAll("#tools button, #status .buttons > *, #date")]
        .filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.textContent)"""
    phone.page.set_viewport_size({"width": 375, "height": 553})
    with hosting(RECORDS.values(), tmp_path, language="de") as address:
        phone.open(address).labels()
        assert "6. März 2026" in phone.text("#date") and phone.count("html[lang=de]")
        assert phone.page.evaluate(clipped) == []
        phone.solve_by_touch(RECORDS["zip"])
        assert phone.sees("#status", "Gelöst") and phone.page.evaluate(clipped) == []
