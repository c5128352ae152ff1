"""Cases for the tests, and a brute force that shares nothing with the product."""

import random
from itertools import permutations, product

import fastzip
from fastzip import Logic

SMALL = {"size": (4, 4)}
LENGTHS = {"neither": 3, "either": 3, "pairs": 4}
ORDERS = ["before", "offset", "next_to"]
KINDS = ["same", "different", "all_different", *LENGTHS, *ORDERS]


def case(categories, items, *clues):
    names = [
        {"name": f"kind {letter}", "items": [f"{letter.upper()}{i + 1}" for i in range(items)]}
        for letter in "abcdefgh"[:categories]
    ]
    return Logic(categories=names, clues=clues)


def clue(kind, *items, **more):
    return {"kind": kind, "items": items, **more}


def holds(kind, people, places, steps):
    """`people` has the row of the answer that each item is in, and `places` its position."""
    if kind == "same":
        return people[0] == people[1]
    if kind == "either":
        return (people[0] == people[1]) != (people[0] == people[2])
    if kind == "pairs":
        return people[0] != people[1] and sorted(people[:2]) == sorted(people[2:])
    if kind == "before":
        return places[0] < places[1]
    if kind == "offset":
        return places[0] + steps == places[1]
    if kind == "next_to":
        return abs(places[0] - places[1]) == 1
    return len(set(people)) == len(people)


def is_true(columns, kind, items, along=None, steps=None):
    """`columns[c][p]` is the item of category c that person p has."""
    people = [columns[category].index(index) for category, index in items]
    places = None if along is None else [columns[along][person] for person in people]
    return holds(kind, people, places, steps)


def arrangements(categories, items):
    orders = list(permutations(range(items)))
    return product(orders[:1], *[orders] * (categories - 1))


def brute_force(puzzle):
    return [
        tuple(zip(*columns, strict=True))
        for columns in arrangements(len(puzzle.categories), len(puzzle.categories[0].items))
        if all(is_true(columns, *each) for each in puzzle.clues)
    ]


def random_clue(rng, categories, items):
    """Any clue that can be written, however odd."""
    kind = rng.choice(KINDS)
    length = rng.randint(2, max(3, items)) if kind == "all_different" else LENGTHS.get(kind, 2)
    named = rng.sample(list(product(range(categories), range(items))), length)
    along = rng.randrange(categories) if kind in ORDERS else None
    steps = rng.choice([1, rng.randint(1, min(items, 7))]) if kind == "offset" else None
    return clue(kind, *named, along=along, steps=steps)


def planted_case(rng, categories, items, true_clues, any_clues=0):
    columns = [rng.sample(range(items), items) for _ in range(categories)]
    clues = [random_clue(rng, categories, items) for _ in range(any_clues)]
    while len(clues) < any_clues + true_clues:
        if is_true(columns, **(drawn := random_clue(rng, categories, items))):
            clues.append(drawn)
    rng.shuffle(clues)
    return case(categories, items, *clues)


def random_puzzle(rng):
    sizes = [(2, 2), (2, 3), (2, 4), (2, 5), (3, 2), (3, 3), (3, 3), (3, 4), (4, 2), (4, 3), (8, 2)]
    categories, items = rng.choice(sizes)
    true_clues = rng.randint(0, 3 * (categories - 1) * (items - 1))
    return planted_case(rng, categories, items, true_clues, rng.choice([0, 0, 1, 2]))


def large_puzzle(rng):
    categories, items = rng.choice([(4, 6), (5, 5), (6, 5), (3, 8), (8, 4), (6, 6)])
    facts = (categories - 1) * (items - 1)
    return planted_case(
        rng, categories, items, rng.randint(2 * facts, 4 * facts), rng.randint(0, 1)
    )


def relabelled(puzzle, rng):
    """The same case under other names, in another order, with some lines reversed."""
    categories, items = len(puzzle.categories), len(puzzle.categories[0].items)
    moved = rng.sample(range(categories), categories)
    forwards = list(range(items))
    labels = [rng.sample(forwards, items) for _ in moved]
    for along in sorted({each.along for each in puzzle.clues} - {None}):
        labels[along] = rng.choice([forwards, forwards[::-1]])
    clues = []
    for kind, named, along, steps in puzzle.clues:
        new = [(moved[category], labels[category][index]) for category, index in named]
        if kind in ("before", "offset"):
            new = new if labels[along] == forwards else new[::-1]
        elif kind == "either":
            new[1:] = rng.sample(new[1:], 2)
        elif kind == "pairs":
            halves = [rng.sample(new[:2], 2), rng.sample(new[2:], 2)]
            new = [item for half in rng.sample(halves, 2) for item in half]
        else:
            rng.shuffle(new)
        clues.append(clue(kind, *new, along=None if along is None else moved[along], steps=steps))
    rng.shuffle(clues)
    return case(categories, items, *clues)


def hard_puzzle(random):
    options = {"size": (random.randint(4, 5), 5)}
    return fastzip.generate("logic", seed=random.random().hex(), **options).puzzle


def turned(puzzle):
    return [relabelled(puzzle, random.Random(seed)) for seed in range(6)]


LARGEST = [
    case(8, 8, *(clue("different", (c, 0), (c + 1, 1)) for c in range(7))),
    planted_case(random.Random(0), 8, 8, 20),
]
