"""The work that is timed. It uses only public names, so that any release can do it.

As a script, it reads a function's name and arguments, and prints the seconds and the result.
"""

import io
import json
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


def timed_counts(lines, timeout):
    return [cpu_seconds(lambda line=line: counts([line], timeout)[0]) for line in lines]


def generated(game, n, level=None, **options):
    """Ungraded unless a level is named, as the peers' puzzles are."""
    level = level or UNGRADED
    return [fastzip.generate(game, seed=seed, level=level, **options) for seed in range(1, n + 1)]


def generated_lines(game, n, **options):
    """The records as they are stored; None if the time for one runs out."""
    try:
        return [record.to_json() for record in generated(game, n, **options)]
    except fastzip.GaveUp:
        return None


def _count(record, timeout):
    try:
        return fastzip.count(record, limit=2, timeout=timeout)
    except fastzip.GaveUp:
        return None


if __name__ == "__main__":
    name, arguments, options = json.load(sys.stdin)
    # Loading a game's code is not part of the work.
    game = arguments[0] if name == "generated_lines" else json.loads(arguments[0][0])["game"]
    fastzip.count(fastzip.generate(game, seed=0), limit=2)
    json.dump(cpu_seconds(lambda: globals()[name](*arguments, **options)), sys.stdout)
