"""The work that is timed. It uses only public names, so that any release can do it.

As a script, it reads a function's name and arguments, and prints the result.
"""

import io
import itertools
import json
import random
import sys
import time
from pathlib import Path

import fastzip

UNGRADED = None if fastzip.__version__.startswith("1.") else "ungraded"


def cpu_seconds(job):
    """The time that a job takes, and its result."""
    start = time.process_time()
    result = job()
    return time.process_time() - start, result


def boards(name):
    return (Path(__file__).with_name("boards") / f"{name}.jsonl").read_text().splitlines()


def counts(lines, timeout=None):
    """Each record's answers, up to two; None where the time runs out."""
    return [_count(record, timeout) for record in fastzip.read(io.StringIO("\n".join(lines)))]


def timed_counts(lines):
    counts(lines[:1], 0.001)  # Loading a game's code is not part of the work.
    return cpu_seconds(lambda: counts(lines))


def timed_requests(game, n, **options):
    """For each seed, the seconds and whether there was a puzzle."""
    fastzip.generate(game, seed=0, level="easy")
    return [_timed(fastzip.generate, game, seed=seed, **options) for seed in range(1, n + 1)]


def timed_repairs(lines, level, timeout):
    drafts = list(map(fastzip.parse, lines))
    fastzip.grade(fastzip.generate(drafts[0].game, seed=0, level="easy"))
    return [_timed(fastzip.repair, each, level=level, seed=1, timeout=timeout) for each in drafts]


def timed_steps(lines, timeout):
    puzzles = list(map(fastzip.parse, lines[:1] + lines))
    return [_timed(lambda it: fastzip.grade(it, timeout=timeout).steps, it) for it in puzzles][1:]


def halved(game, n, size):
    """Drafts: medium puzzles with every other clue left out."""
    lines = []
    for record in generated(game, n, "medium", size=size):
        data = record.to_dict(public=True)
        del data["grade"]
        for field in data.keys() & {"same", "differ", "pieces", "clues"}:
            data[field] = data[field][1::2]
        if "numbers" in data:
            data["numbers"] = data["numbers"][:-1:2] + data["numbers"][-1:]
        if "givens" in data:
            data["givens"] = ["." * size if r % 2 else row for r, row in enumerate(data["givens"])]
        lines.append(json.dumps(data))
    return lines


def scattered(n, side, numbers):
    """Zip drafts as a level editor gets them. Most have no answer."""
    chance, squares = random.Random(1), list(itertools.product(range(side), repeat=2))
    board = {"game": "zip", "rows": side, "cols": side}
    return [json.dumps(board | {"numbers": chance.sample(squares, numbers)}) for _ in range(n)]


def generated(game, n, level=None, **options):
    """Ungraded unless a level is named, as the peers' puzzles are."""
    level = level or UNGRADED
    return [fastzip.generate(game, seed=seed, level=level, **options) for seed in range(1, n + 1)]


def generated_lines(game, n, **options):
    return [record.to_json() for record in generated(game, n, **options)]


def _timed(job, *arguments, **options):
    start = time.process_time()
    try:
        job(*arguments, **options)
    except fastzip.PuzzleError:
        return time.process_time() - start, False
    return time.process_time() - start, True


def _count(record, timeout):
    try:
        return fastzip.count(record, limit=2, timeout=timeout)
    except fastzip.GaveUp:
        return None


if __name__ == "__main__":
    name, arguments, options = json.load(sys.stdin)
    json.dump(globals()[name](*arguments, **options), sys.stdout)
