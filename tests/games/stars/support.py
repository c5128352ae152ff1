"""Boards and a brute force for the tests that every game shares."""

from functools import cache
from itertools import combinations

import fastzip
from fastzip import Stars
from fastzip.games.stars.techniques import rate
from fastzip.model.budget import UNLIMITED
from fastzip.model.symmetry import symmetries

SMALL = {"size": 7}


def board(text, stars=1):
    """A puzzle from rows of letters, such as "AAB ABB CCC"."""
    rows = [list(map(ord, row)) for row in text.split()]
    return Stars(rows=len(rows), cols=len(rows[0]), stars=stars, regions=rows)


def stripes(side, stars=1):
    """Each row is a region, so only the rows, the columns and touching matter."""
    return Stars(rows=side, cols=side, stars=stars, regions=[[row] * side for row in range(side)])


LARGEST = [stripes(32), stripes(32, 2), stripes(32, 6)]


@cache
def placements(rows, cols, stars):
    """Every way to give each row and column its stars, with no two touching."""
    choices = [
        row
        for row in combinations(range(cols), stars)
        if all(right - left > 1 for left, right in combinations(row, 2))
    ]
    below = {
        above: [row for row in choices if all(abs(a - b) > 1 for a in above for b in row)]
        for above in [(), *choices]
    }

    @cache
    def finishes(row, above, needs):
        if row == rows:
            return [] if any(needs) else [()]
        return [
            tuple((row, col) for col in choice) + rest
            for choice in below[above]
            if all(needs[col] for col in choice)
            for rest in finishes(
                row + 1, choice, tuple(need - (col in choice) for col, need in enumerate(needs))
            )
        ]

    return finishes(0, (), (stars,) * cols)


def brute_force(puzzle):
    regions = puzzle.regions
    wanted = sorted([*{label for row in regions for label in row}] * puzzle.stars)
    return [
        answer
        for answer in placements(puzzle.rows, puzzle.cols, puzzle.stars)
        if sorted([regions[row][col] for row, col in answer]) == wanted
    ]


def grown(random, rows, cols, seeds):
    """Regions that spread at random from some squares, given as {square: label}."""

    labels = dict(seeds)
    frontier = list(seeds.items())
    while frontier:
        index = random.randrange(len(frontier))
        (row, col), label = frontier[index]
        beside = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
        bare = [
            (r, c) for r, c in beside if 0 <= r < rows and 0 <= c < cols and (r, c) not in labels
        ]
        if bare:
            square = random.choice(bare)
            labels[square] = label
            frontier.append((square, label))
        else:
            del frontier[index]
    return [[labels[row, col] for col in range(cols)] for row in range(rows)]


def random_puzzle(random):
    side, stars = random.choices(
        [(1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (7, 1), (6, 2), (8, 2), (9, 2)],
        [1, 1, 1, 10, 30, 30, 10, 1, 6, 6],
    )[0]
    rows, cols = side, side + (random.random() < 0.03)
    answers = placements(rows, cols, stars)
    squares = [(row, col) for row in range(rows) for col in range(cols)]
    if answers and random.random() < 0.7:
        # Pairs of stars are taken down the board, so their regions are often in pieces.
        answer = sorted(random.choice(answers), key=lambda at: (at[0] // 3, at[1]))
        seeds = {square: i // stars for i, square in enumerate(answer)}
    else:
        regions = min(len(squares), max(1, side + random.choice([0] * 10 + [-1, 1])))
        seeds = {square: i for i, square in enumerate(random.sample(squares, regions))}
    labels = grown(random, rows, cols, seeds)
    for _ in range(random.choice([0, 0, 0, 1, 5])):
        row, col = random.choice(squares)
        labels[row][col] = random.choice(list(seeds.values()))
    return Stars(rows=rows, cols=cols, stars=stars, regions=labels)


def large_puzzle(random):
    """A generated board with a few squares changed, which may leave any number of answers."""
    side, stars = random.choice([(9, 1), (11, 1), (12, 1), (14, 1), (10, 2), (13, 3)])
    made = fastzip.generate(
        "stars", size=side, stars=stars, seed=random.random().hex(), level="medium"
    )
    labels = [list(row) for row in made.puzzle.regions]
    for _ in range(random.randrange(6)):
        labels[random.randrange(side)][random.randrange(side)] = random.randrange(side)
    return Stars(rows=side, cols=side, stars=stars, regions=labels)


def hard_puzzle(random):
    """Generated boards seldom need a what-if, so squares change region while it stays fair."""
    side, stars = random.choice([(11, 1), (10, 2), (13, 3), (14, 3), (14, 3)])
    puzzle = fastzip.generate("stars", size=side, stars=stars, seed=random.random().hex()).puzzle
    for _ in range(side * side * stars):
        labels = [list(row) for row in puzzle.regions]
        row, col = random.randrange(1, side - 1), random.randrange(1, side - 1)
        down, right = random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        labels[row][col] = labels[row + down][col + right]
        trial = Stars(rows=side, cols=side, stars=stars, regions=labels)
        if trial != puzzle and rate(trial, UNLIMITED):
            puzzle = trial
    return puzzle


def turned(puzzle):
    return [
        Stars(
            rows=turn.shape[0],
            cols=turn.shape[1],
            stars=puzzle.stars,
            regions=[[7 - 3 * label for label in row] for row in turn.grid(puzzle.regions)],
        )
        for turn in symmetries(puzzle.rows, puzzle.cols)
    ]
