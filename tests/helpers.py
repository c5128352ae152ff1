"""What the tests of several games share."""

import hashlib
from importlib import import_module

import fastzip
from fastzip.games import load_game


def support(game):
    """A game's tests/games/NAME/support.py, which provides:

    random_puzzle(random)   a small board of any kind, solvable or not, from a random.Random
    large_puzzle(random)    one too large for the brute force, that counts to two in milliseconds
    hard_puzzle(random)     a large unique one, which often needs what-ifs or a guess
    brute_force(puzzle)     every answer, in the record's shape as tuples, by plain enumeration
    turned(puzzle)          its rotations, mirrors, reversal and relabellings
    SMALL                   options that generate quickly at every level
    LARGEST                 puzzles of the largest size, on which count() runs for a long time
    """
    return import_module(f"tests.games.{game}.support")


def pinned_hash(game, level=None, seeds=(0, 1, 2**32, 2**63, "a seed, ü"), **options):
    """One hash of the whole records that these seeds give. The changelog names a change."""
    level = level or "ungraded"
    records = [fastzip.generate(game, seed=s, level=level, **options) for s in seeds]
    return hashlib.sha256("".join(r.to_json() for r in records).encode()).hexdigest()[:16]


def follow_hints(puzzle, answer):
    """Take hints until none is left, checking each against the answer. Returns the steps."""
    truth = load_game(puzzle.game).answer_marks(puzzle, answer)
    marks, steps = {}, []
    while step := fastzip.hint(puzzle, marks):
        assert step.kind != "mistake"
        assert step.marks.keys() - marks.keys(), f"no progress: {step}"
        assert all(truth[mark] == value for mark, value in step.marks.items()), step
        marks.update(step.marks)
        steps.append(step)
    assert fastzip.check(puzzle, marks).solved
    return steps


NASTY = "</script><b>"


def nasty_case():
    """A dated logic case whose slot and one of whose items are markup."""
    data = fastzip.generate("logic", seed=1).to_dict(public=True)
    data["categories"][0]["items"][0] = NASTY
    return fastzip.Record.from_dict(data | {"date": "2026-03-08", "slot": f"../{NASTY}"})
