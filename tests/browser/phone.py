"""A phone's browser, and a player's hands."""

import datetime as dt
import json
from itertools import pairwise
from zoneinfo import ZoneInfo

from fastzip.games import NAMES, load_game
from fastzip.model.marks import square_mark

ARROWS = {(0, 1): "ArrowRight", (0, -1): "ArrowLeft", (1, 0): "ArrowDown", (-1, 0): "ArrowUp"}
SIZE = {"width": 390, "height": 720}
INTRODUCED = {f"seen:{game}": True for game in NAMES}
# Only the date is set: timers and animation frames run as they do for a player.
_CLOCK = """{
    const RealDate = Date;
    const now = () => Number(sessionStorage.now ?? RealDate.now());
    globalThis.Date = class extends RealDate {
        constructor(...given) { given.length ? super(...given) : super(now()); }
    };
}"""
_UNTIL = """async ([selector, text]) => {
    const texts = () => [...document.querySelectorAll(selector)]
        .filter((node) => node.checkVisibility()).map((node) => node.textContent);
    for (let tries = 0; tries < 600; tries++) {
        if (texts().some((each) => each.includes(text))) return true;
        await new Promise((resolve) => setTimeout(resolve, 30));
    }
    throw new Error(`${selector} shows ${JSON.stringify(texts())}, not ${text}`);
}"""
_KEPT = """async (part) => {
    for (let tries = 0; tries < 600; tries++) {
        for (const name of navigator.serviceWorker.controller ? await caches.keys() : []) {
            const files = await (await caches.open(name)).keys();
            if (files.some(({ url }) => url.includes(part))) return true;
        }
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
}"""
_CENTRES = """(selector) => [...document.querySelectorAll(selector)].map((node) => {
    const [box] = node.getClientRects();
    return [node.dataset.mark, [box.x + box.width / 2, box.y + box.height / 2]];
})"""
_HINTS = """async (most) => {
    const [status, said] = [document.getElementById("status"), []];
    while (said.length < most && status.className !== "solved") {
        status.replaceChildren();
        document.getElementById("hint").click();
        while (!/^[^W]/.test(status.textContent)) await new Promise((go) => setTimeout(go));
        said.push(status.textContent);
    }
    return said;
}"""


class Phone:
    def __init__(self, browser, **options):
        usual = {"viewport": SIZE, "service_workers": "block", "reduced_motion": "reduce"}
        context = browser.new_context(
            has_touch=True, is_mobile=True, locale="en-GB", **usual | options
        )
        context.add_init_script(_CLOCK)
        self.page, self.zone, self.address = context.new_page(), "UTC", None
        self.session = context.new_cdp_session(self.page)
        self.session.send("Emulation.setTimezoneOverride", {"timezoneId": self.zone})
        self.problems = []
        self.page.on("pageerror", lambda error: self.problems.append(error))
        # The pages' content policy makes any request to another host an error here.
        self.page.on("console", self._note_error)
        self.expects_failures = False

    def open(self, address, place="", time="2026-03-06 12:00", stored=None):
        """Visit a site with just this in storage: by default, that every game is known."""
        self.address = address
        if not self.page.url.startswith(address):
            self.page.goto(f"{address}manifest.json")
        stored = {"settings": INTRODUCED} if stored is None else stored
        self.set_time(time)
        # In one step, lest a player that is still open save its own state in between.
        with self.page.expect_navigation():
            self.page.evaluate(
                """async ([stored, url]) => {
                    for (const name of await caches.keys()) await caches.delete(name);
                    localStorage.clear();
                    for (const key in stored) localStorage[`fastzip:1:${key}`] = stored[key];
                    Storage.prototype.setItem = () => {};
                    setTimeout(() => (location.href = url));  // once this call has answered
                }""",
                [{key: json.dumps(value) for key, value in stored.items()}, self._fresh(place)],
            )
        return self

    def _fresh(self, place):
        """An address that loads a page even if only the hash differs from this one's."""
        path, _, fragment = place.partition("#")
        query = "" if "?" in self.page.url else "?"
        return f"{self.address}{path}{query}#{fragment}"

    def go(self, daily):
        self.sees("#tabs a")
        if not self.count(f"#tab-{daily.id}[aria-current]"):
            self.page.evaluate("id => document.getElementById(`tab-${id}`).click()", daily.id)
        assert self.sees(f"#tab-{daily.id}[aria-current]")

    def reset(self):
        """Make ready for another test. Gives the problems of the last."""
        self.page.unroute_all(behavior="ignoreErrors")
        if self.page.viewport_size != SIZE:
            self.page.set_viewport_size(SIZE)
        outside = [url for url in self.fetched() if not url.startswith("http://127.0.0.1:")]
        problems, self.problems = self.problems + outside, []
        self.expects_failures = False
        return problems

    def set_time(self, time):
        moment = dt.datetime.fromisoformat(time).replace(tzinfo=ZoneInfo(self.zone))
        self.page.evaluate("now => sessionStorage.now = now", moment.timestamp() * 1000)

    def pass_midnight(self, day):
        self.set_time(f"{day} 00:00")
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def keeps(self, part):
        """Wait until the service worker runs, and a file with this in its address is kept."""
        assert self.page.evaluate(_KEPT, part)

    def fetched(self):
        """The address of everything that the page has loaded since it was opened."""
        return self.page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")

    def sees(self, selector, text=""):
        return self.page.evaluate(_UNTIL, [selector, text])

    def text(self, selector):
        return self.page.evaluate("s => document.querySelector(s).textContent", selector)

    def count(self, selector):
        return self.page.evaluate("s => document.querySelectorAll(s).length", selector)

    def stored(self, key):
        return json.loads(self.page.evaluate("k => localStorage[`fastzip:1:${k}`] ?? 'null'", key))

    def focus(self):
        return self.page.evaluate(
            "document.activeElement.dataset.mark ?? document.activeElement.id"
        )

    def labels(self):
        self.sees("[role=gridcell]")
        script = (
            "[...document.querySelectorAll('[data-mark]')].map(c => [c.dataset.mark, c.ariaLabel])"
        )
        return dict(self.page.evaluate(script))

    def marked(self, word):
        """The squares whose label says this of their state, such as "joined" or "cross"."""
        return [mark for mark, label in self.labels().items() if f", {word}" in label]

    def centres(self):
        self.sees("[role=gridcell]")
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], "the page slides sideways under a finger"
        return dict(self.page.evaluate(_CENTRES, "[role=gridcell]"))

    def press(self, selector):
        """A finger's tap on a button, wherever it is."""
        self.sees(selector)
        self.page.evaluate(
            "s => document.querySelector(s).scrollIntoView({block: 'nearest'})", selector
        )
        self.page.touchscreen.tap(*self.page.evaluate(_CENTRES, selector)[0][1])

    def tap(self, *marks):
        centres = self.centres()
        for mark in marks:
            self.page.touchscreen.tap(*centres[mark])

    def drag(self, places):
        """A finger's drag, with events only at these squares or points."""
        centres = self.centres()
        for number, place in enumerate(places):
            point = dict(zip("xy", centres.get(place, place), strict=True))
            kind = "touchMove" if number else "touchStart"
            self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        self.session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def hints(self, most=1):
        """Take hints until the puzzle is solved. Gives what they said."""
        self.sees("[role=gridcell]")
        return self.page.evaluate(_HINTS, most)

    def solve_by_touch(self, record, share=1):
        if _controls(record).mode == "squares":
            presses = list(_presses(record))
            self.tap(*(mark for each in presses[: int(share * len(presses))] for mark in each))
        else:
            self.drag(corners(record.answer[: int(share * len(record.answer))]))

    def solve_by_keyboard(self, record):
        controls = _controls(record)
        places = {spot.mark: (round(spot.y), round(spot.x)) for spot in controls.spots}
        self.sees("[role=gridcell]")
        self.page.evaluate("""document.querySelector('[role=gridcell][tabindex="0"]').focus()""")
        here = places[self.focus()]
        if controls.mode == "squares":
            for each in _presses(record):
                self.keys(*_walk(here, here := places[each[0]]), *["Space"] * len(each))
            return
        self.keys(*_walk(here, places[square_mark(record.answer[0])]))
        shift = "Shift+" * (controls.mode == "links")
        self.keys(*(shift + ARROWS[c - a, d - b] for (a, b), (c, d) in pairwise(record.answer)))

    def _note_error(self, message):
        is_expected = self.expects_failures and "Failed to load" in message.text
        if message.type == "error" and not is_expected and "favicon" not in message.location["url"]:
            self.problems.append(message.text)


def corners(squares):
    """A line's ends and turns, as marks."""
    triples = zip(squares, squares[1:], squares[2:], strict=False)
    turns = [at for before, at, after in triples if before[0] != after[0] and before[1] != after[1]]
    return list(map(square_mark, [squares[0], *turns, squares[-1]]))


def _walk(start, end):
    # Left and up first, so as to stay on a staircase.
    down, right = (b - a for a, b in zip(start, end, strict=True))
    steps = {"Left": -right, "Up": -down, "Down": down, "Right": right}
    return [f"Arrow{way}" for way, count in steps.items() for _ in range(count)]


def _controls(record):
    return load_game(record.puzzle.game).drawing.controls(record.puzzle)


def _presses(record):
    """For each square of the goal, its mark once for each tap that it takes."""
    game = load_game(record.puzzle.game)
    given, first = game.rules.given_marks(record.puzzle), _controls(record).first
    for mark, value in game.rules.goal(record.puzzle, record.answer).items():
        if mark not in given:
            yield [mark] * (1 if value == first else 2)
