"""Boards for the Zip tests, and a brute force that shares nothing with the engines."""

from itertools import pairwise

import fastzip
from fastzip.games.zip.puzzle import Zip
from fastzip.model.symmetry import symmetries

SMALL = {"size": 6, "walls": 2}
LARGEST = [
    Zip(rows=32, cols=32, numbers=[(0, 0), (31, 0)]),
    Zip(rows=32, cols=32, numbers=[(3, 4), (20, 9), (11, 25), (28, 16)], turns=[(16, 16)]),
]


def neighbours(square):
    row, col = square
    return (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)


def goes_straight(before, after):
    return before[0] == after[0] or before[1] == after[1]


def brute_force(puzzle):
    """Every answer, found by trying every step from the first number."""
    free = {(r, c) for r in range(puzzle.rows) for c in range(puzzle.cols)} - set(puzzle.holes)
    walls = {frozenset(wall) for wall in puzzle.walls}
    ways = {
        s: [t for t in neighbours(s) if t in free and frozenset((s, t)) not in walls] for s in free
    }
    rank = {square: i for i, square in enumerate(puzzle.numbers)}
    must_go_straight = dict.fromkeys(puzzle.straights, True) | dict.fromkeys(puzzle.turns, False)
    trail, found = [], []

    def visit(here, passed):
        trail.append(here)
        free.remove(here)
        if passed < len(rank):
            for step in ways[here]:
                if step not in free or rank.get(step, passed) != passed:
                    continue
                wanted = must_go_straight.get(here)
                if wanted is None or wanted == goes_straight(trail[-2], step):
                    visit(step, passed + (step in rank))
        elif not free:
            found.append(tuple(trail))
        free.add(trail.pop())

    visit(puzzle.numbers[0], 1)
    return found


def random_trail(random, rows, cols):
    """A zigzag, reshaped."""
    trail = [(r, cols - 1 - c if r % 2 else c) for r in range(rows) for c in range(cols)]
    for _ in range(8 * len(trail)):
        if random.random() < 0.5:
            trail.reverse()
        row, col = target = random.choice(neighbours(trail[-1]))
        if 0 <= row < rows and 0 <= col < cols:
            after = trail.index(target) + 1
            trail[after:] = reversed(trail[after:])
    return trail


def planted(random, rows, cols, *, numbers, walls=0, holes=0, marks=0, faults=0):
    """A board built round a trail, with up to so many inner numbers and other clues.

    Each of the `faults` moves a number, changes a mark or adds a wall with no regard to the trail.
    """
    trail = random_trail(random, rows, cols)
    length = max(2, len(trail) - holes)
    trail, left_out = trail[:length], trail[length:]

    def some(items, most):
        return random.sample(items, min(most, len(items)))

    inner = range(1, length - 1)
    shown = [trail[i] for i in (0, *sorted(some(inner, numbers)), -1)]
    straight = {trail[i]: goes_straight(trail[i - 1], trail[i + 1]) for i in some(inner, marks)}
    used = {frozenset(link) for link in pairwise(trail)}
    links = [((r, c), (r, c + 1)) for r in range(rows) for c in range(cols - 1)]
    links += [((r, c), (r + 1, c)) for r in range(rows - 1) for c in range(cols)]
    built = some([link for link in links if frozenset(link) not in used], walls)
    for _ in range(faults):
        square, kind = random.choice(trail), random.randrange(4)
        if kind == 0:
            built.append(random.choice(links))
        elif kind == 1:
            straight[square] = random.random() < 0.5
        elif square not in shown:
            shown[random.randrange(len(shown))] = square
    marked = sorted(straight.keys() - {shown[0], shown[-1]})
    return Zip(
        rows=rows,
        cols=cols,
        numbers=shown,
        walls=built,
        holes=left_out,
        straights=[square for square in marked if straight[square]],
        turns=[square for square in marked if not straight[square]],
    )


def random_puzzle(random):
    rows, cols = random.choice(
        [(1, 2), (1, 7), (2, 2), (2, 3), (2, 8), (3, 3), (3, 4), (3, 5), (3, 6), (3, 7)]
        + [(4, 4), (4, 5)] * 4
        + [(5, 5)]
    )
    if random.random() < 0.5:
        rows, cols = cols, rows
    return planted(
        random,
        rows,
        cols,
        numbers=random.choice([0, 0, 1, 2, 3, 5, 9]),
        walls=random.choice([0, 0, 1, 3]) + 2 * (rows * cols > 21),
        holes=random.choice([0, 0, 0, 1, 3]),
        marks=random.choice([0, 0, 1, 4]),
        faults=random.choice([0, 0, 1, 2]),
    )


def large_puzzle(random, rows=None, cols=None):
    rows, cols = rows or random.randint(6, 14), cols or random.randint(6, 14)
    size = rows * cols
    return planted(
        random,
        rows,
        cols,
        numbers=random.randint(size // 5, size // 2),
        walls=random.randint(0, size // 6),
        holes=random.choice([0, 0, 3]),
        marks=random.choice([0, size // 10]),
        faults=random.choice([0, 0, 1]),
    )


def hard_puzzle(random):
    options = {"size": random.randint(8, 11), "walls": random.randint(0, 12)}
    return fastzip.generate("zip", level="ungraded", seed=random.random().hex(), **options).puzzle


def turned(puzzle):
    """The puzzle under each symmetry, with its numbers either way round."""
    return [
        Zip(
            rows=symmetry.shape[0],
            cols=symmetry.shape[1],
            numbers=[symmetry.square(square) for square in puzzle.numbers[::direction]],
            walls=[symmetry.link(wall) for wall in puzzle.walls],
            straights=[symmetry.square(square) for square in puzzle.straights],
            turns=[symmetry.square(square) for square in puzzle.turns],
            holes=[symmetry.square(square) for square in puzzle.holes],
        )
        for symmetry in symmetries(puzzle.rows, puzzle.cols)
        for direction in (1, -1)
    ]
