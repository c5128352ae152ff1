"""A phone's browser, and a player's hands."""

import datetime as dt
from itertools import pairwise
from zoneinfo import ZoneInfo

from fastzip.games import load_game
from fastzip.model.marks import square_mark

ARROWS = {(0, 1): "ArrowRight", (0, -1): "ArrowLeft", (1, 0): "ArrowDown", (-1, 0): "ArrowUp"}


class Phone:
    def __init__(self, browser, address, place="", time="2026-03-06 12:00", zone="UTC", **options):
        context = browser.new_context(
            viewport={"width": 390, "height": 844},
            has_touch=True,
            is_mobile=True,
            locale="en-GB",
            timezone_id=zone,
            **options,
        )
        self.page = context.new_page()
        self.problems = []
        self.responses = []
        self.page.on("pageerror", lambda error: self.problems.append(error))
        self.page.on("console", lambda m: m.type == "error" and self.problems.append(m.text))
        self.page.on("request", lambda r: r.url.startswith(address) or self.problems.append(r.url))
        self.page.on("response", lambda response: self.responses.append(response))
        self.set_time(time, zone)
        self.page.goto(address + place)

    def set_time(self, time, zone):
        moment = dt.datetime.fromisoformat(time).replace(tzinfo=ZoneInfo(zone))
        self.page.clock.set_fixed_time(moment)

    def sees(self, selector, text):
        self.page.locator(selector, has_text=text).first.wait_for()
        return True

    def cell(self, mark):
        return self.page.locator(f'[data-mark="{mark}"]')

    def labels(self):
        self.page.locator("[role=gridcell]").first.wait_for()
        script = "cells => cells.map(cell => [cell.dataset.mark, cell.ariaLabel])"
        return dict(self.page.eval_on_selector_all("[role=gridcell]", script))

    def centres(self):
        self.labels()
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], "the page slides sideways under a finger"
        script = """cells => cells.map(cell => {
            const box = cell.getBoundingClientRect();
            return [cell.dataset.mark, [box.x + box.width / 2, box.y + box.height / 2]];
        })"""
        return dict(self.page.eval_on_selector_all("[role=gridcell]", script))

    def drag(self, marks):
        """A finger's drag, with events only at these squares."""
        centres = self.centres()
        session = self.page.context.new_cdp_session(self.page)
        for number, mark in enumerate(marks):
            point = dict(zip("xy", centres[mark], strict=True))
            kind = "touchMove" if number else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def solve_by_pointer(self, record):
        if _controls(record).mode != "squares":
            return self.drag([square_mark(square) for square in record.answer])
        centres = self.centres()
        for mark in _presses(record):
            self.page.mouse.click(*centres[mark])
        return None

    def solve_by_keyboard(self, record):
        controls, keyboard = _controls(record), self.page.keyboard
        places = {spot.mark: (round(spot.y), round(spot.x)) for spot in controls.spots}
        self.page.locator('[role=gridcell][tabindex="0"]').focus()
        if controls.mode == "squares":
            for mark in _presses(record):
                self._walk_to(mark, places)
                keyboard.press("Space")
            return
        self._walk_to(square_mark(record.answer[0]), places)
        for (row, col), (next_row, next_col) in pairwise(record.answer):
            shift = "Shift+" * (controls.mode == "links")
            keyboard.press(shift + ARROWS[next_row - row, next_col - col])

    def _walk_to(self, mark, places):
        # Left and up first, so as to stay on a staircase.
        for _ in places:
            here = self.page.evaluate("document.activeElement.dataset.mark")
            down, right = (b - a for a, b in zip(places[here], places[mark], strict=True))
            if here == mark:
                return
            way = "Left" if right < 0 else "Up" if down < 0 else "Down" if down else "Right"
            self.page.keyboard.press(f"Arrow{way}")


def _controls(record):
    return load_game(record.puzzle.game).controls(record.puzzle)


def _presses(record):
    game = load_game(record.puzzle.game)
    given, first = game.given_marks(record.puzzle), _controls(record).first
    for mark, value in game.goal(record.puzzle, record.answer).items():
        if mark not in given:
            yield from [mark] * (1 if value == first else 2)
