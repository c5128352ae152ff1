"""Quick slices of the long checks (`make soak`, `make fuzz`), and the native code's limits."""

import gc
import os
import random
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

import fastzip
from fastzip.games import NAMES
from tests.helpers import support
from tests.hostile import FIELDS, GAMES, ODD_VALUES, feed, samples

# A sanitizer's frames are larger, and it keeps freed memory.
unsanitized = pytest.mark.skipif("FASTZIP_SANITIZED" in os.environ, reason="not under sanitizers")

# A puzzle of the largest size goes through every verb to the end. Then searches that cannot end are
# stopped after so many checks of the budget, not seconds, so a slow machine goes just as deep.
SMALL_STACK = """
import itertools, sys, fastzip
from tests.games.stack import on_a_small_stack
from tests.helpers import support

class After:
    def __init__(self, checks):
        self.is_set = itertools.chain([False] * checks, itertools.repeat(True)).__next__

def stopped(verb, *arguments, **options):
    try:
        verb(*arguments, cancel=After(40), **options)
    except fastzip.GaveUp as error:
        assert str(error) == "cancelled"
        return True
    return False

def work(game):
    assert fastzip.parse('{"grid": [[1, 2]], "meta": %s}' % ("[" * 60 + "]" * 60)).cols == 2
    size = {"logic": "8x8", "stars": 25}.get(game, 32)
    record = fastzip.generate(game, size=size, level="easy", seed=1)
    assert fastzip.solve(record).answers == (record.answer,)
    assert fastzip.grade(record).level == "easy" and fastzip.hint(record).kind == "deduction"
    for level in (None, "expert"):
        stopped(fastzip.generate, game, size=size, level=level, seed=1)
    for puzzle in support(game).LARGEST:
        assert fastzip.fingerprint(puzzle) and stopped(fastzip.count, puzzle)
        stopped(fastzip.repair, puzzle)
    print("survived")

on_a_small_stack(lambda: work(sys.argv[1]))
"""


@pytest.mark.skipif(not shutil.which("node"), reason="the cross-checker needs Node.js")
@pytest.mark.parametrize("game", NAMES)
def test_a_slice_of_the_soak(game):
    from tools.soak import soak

    assert soak(game, 500).keys() == {"none", "unique", "multiple", "large"}


def test_mutated_files_raise_only_invalid_input(tmp_path):
    chance = random.Random(1)
    originals = list(samples())
    accepted = Counter()
    for _ in range(3000):
        data = bytearray(chance.choice(originals))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(1, len(data) + 1)
            data[at : at + chance.randint(0, 3)] = chance.choices(data, k=chance.randint(0, 3))
        accepted[feed(bytes(data), tmp_path)] += 1
    assert min(accepted[False], accepted[True]) > 300


@pytest.mark.parametrize("game", NAMES)
def test_odd_fields_raise_only_invalid_input(game, tmp_path):
    target = bytes([FIELDS * len(GAMES) + GAMES.index(game)])
    accepted = Counter(feed(target + str(seed).encode(), tmp_path) for seed in range(1500))
    assert accepted[False] > 1000 and accepted[True] > 20


@pytest.mark.parametrize("game", NAMES)
def test_odd_arguments_raise_only_our_errors(game):
    record = fastzip.generate(game, seed=1)
    names = [*record.origin.options, "seed", "level", "recipe", "timeout", "cancel"]
    refused = 0
    for value in ODD_VALUES:
        calls = [(fastzip.generate, [game], {"timeout": 0.05, name: value}) for name in names]
        calls += [(verb, [record, value], {}) for verb in (fastzip.check, fastzip.hint)]
        calls += [(verb, [value], {}) for verb in (fastzip.parse, fastzip.solve, fastzip.generate)]
        calls += [(fastzip.count, [record], {"limit": value})]
        calls += [(fastzip.repair, [record], {"keep": value})]
        for verb, arguments, options in calls:
            try:
                verb(*arguments, **options)
            except fastzip.PuzzleError:
                refused += 1
    assert refused > 8 * len(ODD_VALUES)


@unsanitized
@pytest.mark.parametrize("game", NAMES)
def test_the_largest_boards_fit_a_small_stack(game):
    command = [sys.executable, "-c", SMALL_STACK, game]
    done = subprocess.run(command, cwd=Path(__file__).parent.parent, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "survived\n", "")


def test_many_threads_agree_with_one():
    def work(job):
        game, seed = job
        record = fastzip.generate(game, seed=seed, level="medium")
        puzzle = support(game).large_puzzle(random.Random(seed))
        return record, fastzip.grade(record).steps, fastzip.count(puzzle, limit=2)

    jobs = [(game, seed) for seed in range(12) for game in NAMES]
    with ThreadPoolExecutor(16) as threads:
        assert list(threads.map(work, jobs)) == list(map(work, jobs))


@unsanitized
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("game", NAMES)
def test_memory_stays_flat(game):
    """FASTZIP_CALLS=1000000 makes this the long run."""

    def resident_after(calls):
        for call in range(calls):
            fastzip.count(record, limit=2)
            if call % 100 == 0:
                fastzip.hint(fastzip.generate(game, seed=call, level="easy"))
                fastzip.count(record)
            if call % 2000 == 0:
                with suppress(fastzip.GaveUp):
                    fastzip.count(support(game).LARGEST[0], timeout=0.005)
        gc.collect()
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    record = fastzip.generate(game, seed=1)
    before = resident_after(5000)
    assert resident_after(int(os.environ.get("FASTZIP_CALLS", "30000"))) - before < 8 * 2**20
