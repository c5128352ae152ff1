"""The fingerprint is equal just for relabellings, and copes with the most regular cases."""

import random
from itertools import combinations, permutations, product

import pytest

import fastzip
from tests.games.logic.support import case, clue, random_clue, relabelled


def plain_form(clue, moved, labels):
    kind, items, along, steps = clue
    new = [(moved[category], labels[category][index]) for category, index in items]
    if kind in ("before", "offset"):
        new = new[::-1] if labels[along][0] else new
    elif kind == "either":
        new[1:] = sorted(new[1:])
    elif kind == "pairs":
        new = [item for half in sorted([sorted(new[:2]), sorted(new[2:])]) for item in half]
    else:
        new.sort()
    kind = "different" if kind in ("neither", "all_different") else kind
    return kind, tuple(new), -1 if along is None else moved[along], steps or 0


def least_form(puzzle):
    """By trying every relabelling."""
    categories, items = puzzle.size
    forwards = tuple(range(items))
    ordered = {each.along for each in puzzle.clues}
    choices = [
        [forwards, forwards[::-1]] if c in ordered else list(permutations(forwards))
        for c in range(categories)
    ]
    return min(
        tuple(sorted({plain_form(each, moved, labels) for each in puzzle.clues}))
        for moved, labels in product(permutations(range(categories)), product(*choices))
    )


@pytest.mark.parametrize(
    ("size", "number"), [((2, 2), 600), ((2, 3), 600), ((3, 2), 600), ((2, 4), 200)]
)
def test_fingerprints_are_equal_just_for_relabellings(size, number):
    rng = random.Random(0)
    pairs = set()
    for _ in range(number):
        puzzle = case(*size, *(random_clue(rng, *size) for _ in range(rng.randint(0, 3))))
        pairs.add((least_form(puzzle), fastzip.fingerprint(puzzle)))
    assert len(pairs) == len({form for form, _ in pairs}) == len({each for _, each in pairs})
    assert 50 < len(pairs) < 0.9 * number


def rings(*lengths):
    """Items kept apart in rings, in every category. Every item looks like every other."""
    starts = [sum(lengths[:i]) for i in range(len(lengths))]
    return [
        clue("different", (c, start + i), (c, start + (i + 1) % length))
        for c in range(8)
        for start, length in zip(starts, lengths, strict=True)
        for i in range(length)
    ]


def table(operation):
    squares = product(range(8), range(8))
    return [clue("neither", (0, i), (1, j), (2, operation(i, j))) for i, j in squares]


def shuffled_matches(rng):
    return [
        clue("different", (c, i), (d, j))
        for c, d in combinations(range(8), 2)
        for i, j in enumerate(rng.sample(range(8), 8))
    ]


def test_regular_cases_are_told_apart():
    rng = random.Random(0)
    regular = [
        [],
        rings(8),
        rings(4, 4),
        rings(3, 5),
        table(lambda i, j: i ^ j),
        table(lambda i, j: (i + j) % 8),
        table(lambda i, j: (i + j) % 4 + ((i ^ j) & 4)),
        shuffled_matches(rng),
        shuffled_matches(rng),
        [clue("different", *two) for two in combinations(product(range(8), range(8)), 2)],
    ]
    fingerprints = set()
    for clues in regular:
        puzzle = case(8, 8, *clues)
        (only,) = {
            fastzip.fingerprint(p) for p in (puzzle, *(relabelled(puzzle, rng) for _ in "ab"))
        }
        fingerprints.add(only)
    assert len(fingerprints) == len(regular)


def test_names_and_wording_make_no_difference():
    puzzle = fastzip.generate("logic", seed=1, size=(4, 4)).puzzle
    assert fastzip.fingerprint(case(4, 4, *puzzle.clues)) == fastzip.fingerprint(puzzle)
