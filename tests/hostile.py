"""Turns any bytes into a call of a parser or constructor, for the fuzzer and for a quick test."""

import io
import json
import random
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

import fastzip
from fastzip.games import NAMES, load_game
from fastzip.publish.books.plans import read_plan
from fastzip.publish.dailies.schedules import built_in, read_schedule
from fastzip.request import request_for
from fastzip.tasks.prompts import reply_for
from tests.helpers import support

GAMES = [None, *NAMES]
FILE, FIELDS, SCHEDULE, THEME, LAYOUT, LOOK, PLAN, REPLY, ARRAYS, CATALOGUE = TARGETS = range(10)
CRAFTED = ("zip", "stars", "takuzu")
A_LOOK = b"""base = "print"
line_weight = 1.2
font_family = "Georgia, serif"
[colours]
accent = "#b00020"
[symbols]
takuzu = "suns"
[names]
stars = "Queens"
"""
A_PLAN = b"""title = "Puzzles"
trim = "6x9"
[[section]]
game = "zip"
puzzles = [{ count = 2, level = "easy" }, { count = 1, size = 5 }]
"""
ODD_VALUES = [
    *(None, True, False, 0, 1, 2, -1, 3, 7, 31, 32, 33, 2**31, 2**64, -(10**5000), 1.0, 0.5),
    *(float("nan"), float("inf"), "", "0", "N", "NS", "é", "\ud800", "\x00", "x" * 999, b"01"),
    *([], [[]], [0], [0, 0], [[0, 0]], [None, None], {}, {"at": 0}, {1: 2}, {0, 1}, object()),
]


def feed(data, folder):
    """Whether the input was accepted. Any error but InvalidInput is raised."""
    if not data:
        return False
    target, game = divmod(data[0] % (len(TARGETS) * len(GAMES)), len(GAMES))
    game, data = GAMES[game], data[1:]
    with suppress(fastzip.InvalidInput):
        if target == FILE:
            for record in fastzip.read(io.BytesIO(data), game=game):
                use(record)
        elif target == FIELDS:
            use(fastzip.Record.from_dict(damaged_record(game or "zip", data)))
        elif target == ARRAYS:
            arrays = damaged_arrays(game or "zip", data)
            with suppress(fastzip.GaveUp):
                fastzip.count_many(arrays, game=game, limit=2, timeout=0.01)
            for record in fastzip.from_numpy(arrays, game):
                use(record)
        elif target == CATALOGUE:
            (path := folder / "input.po").write_bytes(data)
            record = a_record(game)
            fastzip.rules(record, language=path)
            fastzip.hint(record, language=path)
            fastzip.check(record, {}, language=path)
            ElementTree.fromstring(fastzip.render(record, format="svg", language=path))
        elif target == REPLY:
            return 0 < fastzip.score(a_record(game), data.decode(errors="replace")) <= 1
        else:
            (path := folder / "input.toml").write_bytes(data)
            if target == SCHEDULE:
                read_schedule(path)
            elif target == LAYOUT:
                with suppress(fastzip.GaveUp, fastzip.GenerationFailed):
                    made = fastzip.generate(game or "zip", layout=path, seed=1, timeout=0.02)
                    assert fastzip.solve(made).answers == (made.answer,)
                    assert fastzip.regenerate(fastzip.Record.from_dict(made.to_dict())) == made
            elif target == LOOK:
                ElementTree.fromstring(fastzip.render(a_record(game), format="svg", look=path))
            elif target == PLAN:
                read_plan(path, None)
            else:
                request_for(load_game("logic"), None, None, {"theme": str(path)})
        return True
    return False


@cache
def a_record(game):
    return fastzip.generate(game or "zip", seed=1)


def use(record):
    """What was accepted must survive being stored, drawn and briefly searched."""
    assert fastzip.parse(record.to_json()) == record.puzzle
    fastzip.render(record, record.answer)
    fastzip.check(record, record.answer)
    fastzip.fingerprint(record)
    with suppress(fastzip.GaveUp):
        fastzip.solve(record, timeout=0.01)


def damaged_record(game, data):
    """A sound record in which a few places hold odd values."""
    chance = random.Random(data)
    puzzle = support(game).random_puzzle(chance)
    answer = next(fastzip.solutions(puzzle), None)
    grade, origin = fastzip.Grade("easy", 1, {"a": 1}), fastzip.Origin(1, "s", None, {"size": 5})
    record = fastzip.Record(puzzle, answer, grade, origin, "2027-01-01", "slot").to_dict()
    for _ in range(chance.randint(1, 2)):
        holder = record
        while True:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            inner = holder[key]
            is_odd = any(inner is odd for odd in ODD_VALUES)
            if is_odd or not inner or not isinstance(inner, dict | list) or chance.random() < 0.25:
                break
            holder = inner
        holder[key] = chance.choice(ODD_VALUES)
    return record


def damaged_arrays(game, data):
    """Sound puzzles' arrays with a few numbers changed, and now and then a whole array."""
    chance = random.Random(data)
    sound = fastzip.to_numpy([support(game).random_puzzle(chance) for _ in range(2)])
    keys = [key for key in sound if "answer" not in key and key != "level"]
    arrays = {key: sound[key].astype(int) for key in keys}
    for key in chance.choices(keys, k=chance.randint(1, 3)):
        if size := arrays[key].size:
            value = chance.choice([0, 0, 0, 1, 1, 1, 1, 2, 3, 5, 6, 12, -1, -2, 33, 2**16 + 1])
            arrays[key].flat[chance.randrange(size)] = value
    if chance.random() < 0.15:
        array = arrays.pop(key)
        whole = [array[:1], array[0], array.T, array[..., :0], array[..., None], array[::-1]]
        whole += [array.astype(kind) for kind in (float, bool, np.uint64, ">i2", object, str)]
        arrays[chance.choice([key, key, key, "other"])] = chance.choice(
            chance.choice([whole, ODD_VALUES])
        )
    return arrays


def catalogues(game):
    """A publisher's files: the German header, with a few of a game's messages."""
    header, *entries = (files("fastzip.language") / "de.po").read_bytes().split(b"\n\n")
    chance = random.Random(game)
    for kind in (b"{", b"msgid_plural", b" | "):
        yield b"\n\n".join([header, *chance.sample([each for each in entries if kind in each], 3)])


def samples():
    """Sound inputs for every target, for mutation to start from."""

    def tagged(target, game, content):
        return bytes([target * len(GAMES) + GAMES.index(game)]) + content

    for game in NAMES:
        yield tagged(FIELDS, game, b"seed")
        yield tagged(ARRAYS, game, b"seed")
        record = fastzip.generate(game, seed=1)
        texts = [record.to_json(), json.dumps(record.to_dict(), indent=1)]
        for notation in ("text", *load_game(game).notation.WRITERS):
            with suppress(fastzip.InvalidInput):
                texts.append(fastzip.render(record, format=notation))
        for text in texts:
            yield from (tagged(FILE, each, text.encode()) for each in (None, game))
        answer = record.answer
        replies = [json.dumps(answer), fastzip.render(record, answer)]
        for reply in [*replies, reply_for(load_game(game), record.puzzle, answer)]:
            yield tagged(REPLY, game, f"So:\n```\n{reply}\n```".encode())
        yield tagged(LOOK, game, A_LOOK)
        yield from (tagged(CATALOGUE, game, each) for each in catalogues(game))
    yield tagged(PLAN, None, A_PLAN)
    for game in CRAFTED:
        puzzle = fastzip.generate(game, style="crafted", seed=1).puzzle
        layout = fastzip.generate(game, layout=puzzle, seed=1).origin.options["layout"]
        yield from (
            tagged(LAYOUT, game, text.encode()) for text in (layout, fastzip.render(puzzle))
        )
    for path in sorted(Path(__file__).parent.glob("games/*/inputs/*")):
        yield tagged(FILE, None, path.read_bytes()[:3000])
    for path in built_in().values():
        yield tagged(SCHEDULE, None, path.read_bytes())
    for theme in sorted((files("fastzip.games.logic") / "themes").rglob("*.toml")):
        yield tagged(THEME, None, theme.read_bytes())
