"""Boards for the tests of every game, and a brute force that shares nothing with the product."""

from functools import cache
from itertools import product

import fastzip
from fastzip import Takuzu

SMALL = {"size": 6}
LARGEST = [
    Takuzu(rows=32, cols=32, givens=["." * 32] * 32, distinct_lines=distinct)
    for distinct in (False, True)
]
_SIZES = [(2, 2), (2, 4), (6, 2), (2, 8), (4, 4), (4, 4), (4, 6), (6, 4), (6, 6), (6, 6), (4, 8)]


@cache
def valid_lines(length):
    lines = map("".join, product("01", repeat=length))
    return [s for s in lines if 2 * s.count("1") == length and "000" not in s and "111" not in s]


def links(rows, cols):
    across = [((r, c), (r, c + 1)) for r in range(rows) for c in range(cols - 1)]
    return across + [((r, c), (r + 1, c)) for r in range(rows - 1) for c in range(cols)]


def _grids(choices, above=()):
    """Every way to take one line from each list whose columns begin valid lines."""
    if len(above) == len(choices):
        yield above
        return
    starts = _starts(len(choices))
    columns = ["".join(column) for column in zip(*above, strict=True)]
    for row in choices[len(above)]:
        if all(column + symbol in starts for column, symbol in zip(columns, row, strict=False)):
            yield from _grids(choices, (*above, row))


@cache
def _starts(length):
    return {line[:end] for line in valid_lines(length) for end in range(length + 1)}


def brute_force(puzzle):
    choices = [
        [
            line
            for line in valid_lines(puzzle.cols)
            if all(given in (".", symbol) for given, symbol in zip(row, line, strict=True))
        ]
        for row in puzzle.givens
    ]
    return [
        grid
        for grid in _grids(choices)
        if all(grid[a][b] == grid[c][d] for (a, b), (c, d) in puzzle.same)
        and all(grid[a][b] != grid[c][d] for (a, b), (c, d) in puzzle.differ)
        and (not puzzle.distinct_lines or _all_differ(grid))
    ]


def _all_differ(grid):
    return len(set(grid)) == len(grid) and len(set(zip(*grid, strict=True))) == len(grid[0])


def _shown(random, grid, givens, signs, slips, distinct):
    """Squares and signs of a grid, each kind with its chance; `slips` is that of a wrong one."""
    rows, cols = len(grid), len(grid[0])
    shown = [
        "".join(
            "." if random.random() >= givens else "01"[(s == "1") != (random.random() < slips)]
            for s in row
        )
        for row in grid
    ]
    same, differ = [], []
    for (a, b), (c, d) in links(rows, cols):
        if random.random() < signs:
            alike = (grid[a][b] == grid[c][d]) != (random.random() < slips)
            (same if alike else differ).append(((a, b), (c, d)))
    return Takuzu(
        rows=rows, cols=cols, givens=shown, same=same, differ=differ, distinct_lines=distinct
    )


def random_puzzle(random):
    rows, cols = random.choice(_SIZES)
    lines = valid_lines(cols)
    grid = next(_grids([random.sample(lines, len(lines)) for _ in range(rows)]))
    givens = random.uniform(0.15 if rows * cols > 16 else 0, 0.5)
    signs, slips = random.choice([0, 0.1, 0.3]), random.choice([0, 0, 0.1])
    return _shown(random, grid, givens, signs, slips, random.random() < 0.3)


def large_puzzle(random):
    size = random.choice([8, 10, 12, 14]), random.choice([8, 10, 12, 14])
    distinct = random.random() < 0.3
    seed = random.getrandbits(32)
    made = fastzip.generate("takuzu", seed=seed, level="easy", size=size, distinct_lines=distinct)
    signs, slips = random.choice([0, 0.1]), random.choice([0, 0, 0.02])
    return _shown(random, made.answer, random.uniform(0.35, 0.6), signs, slips, distinct)


def hard_puzzle(random):
    options = {"size": random.choice([10, 12, 14]), "signs": random.choice([0, 12])}
    return fastzip.generate(
        "takuzu", level="ungraded", seed=random.random().hex(), **options
    ).puzzle


def turned(puzzle):
    for flip_rows, flip_cols, transpose, swap in product((False, True), repeat=4):

        def moved(square, flip_rows=flip_rows, flip_cols=flip_cols, transpose=transpose):
            row = puzzle.rows - 1 - square[0] if flip_rows else square[0]
            col = puzzle.cols - 1 - square[1] if flip_cols else square[1]
            return (col, row) if transpose else (row, col)

        rows, cols = (puzzle.cols, puzzle.rows) if transpose else (puzzle.rows, puzzle.cols)
        symbols = {"0": "1", "1": "0"} if swap else {}
        at = {
            moved((r, c)): symbols.get(symbol, symbol)
            for r, row in enumerate(puzzle.givens)
            for c, symbol in enumerate(row)
        }
        yield Takuzu(
            rows=rows,
            cols=cols,
            givens=["".join(at[r, c] for c in range(cols)) for r in range(rows)],
            same=[list(map(moved, link)) for link in puzzle.same],
            differ=[list(map(moved, link)) for link in puzzle.differ],
            distinct_lines=puzzle.distinct_lines,
        )
