"""Boards for the shared tests, and a brute force that shares nothing with the product."""

from functools import cache

import fastzip
from fastzip import Tracks
from fastzip.model.symmetry import symmetries

STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
SIDE_OF = {step: side for side, step in STEPS.items()}

SMALL = {"size": 7}


def beyond(square, side):
    return square[0] + STEPS[side][0], square[1] + STEPS[side][1]


def side_towards(square, other):
    return SIDE_OF[other[0] - square[0], other[1] - square[1]]


@cache
def neighbours(rows, cols):
    squares = {(row, col) for row in range(rows) for col in range(cols)}
    return {s: [beyond(s, d) for d in STEPS if beyond(s, d) in squares] for s in sorted(squares)}


def shapes(ends, track):
    """The set of sides that the track joins in each of its squares."""
    route = [beyond(*ends[0]), *track, beyond(*ends[1])]
    return {
        square: {side_towards(square, before), side_towards(square, after)}
        for before, square, after in zip(route, route[1:], route[2:], strict=False)
    }


def brute_force(puzzle):
    """Every walk between the ends that never overfills a line, filtered by the other rules."""
    around = neighbours(puzzle.rows, puzzle.cols)
    totals = puzzle.row_totals + puzzle.col_totals
    used, track, found = [0] * len(totals), [], []

    def is_answer():
        if any(total not in (None, n) for total, n in zip(totals, used, strict=True)):
            return False
        laid = shapes(puzzle.ends, track)
        return all(laid.get(at) == set(sides) for at, sides in puzzle.pieces)

    def visit(square):
        row, col = square[0], puzzle.rows + square[1]
        if square in track or used[row] == totals[row] or used[col] == totals[col]:
            return
        track.append(square)
        used[row] += 1
        used[col] += 1
        if square != puzzle.ends[1].at:
            for other in around[square]:
                visit(other)
        elif is_answer():
            found.append(tuple(track))
        used[row] -= 1
        used[col] -= 1
        track.pop()

    visit(puzzle.ends[0].at)
    return found


def random_track(random, rows, cols, ends):
    around = neighbours(rows, cols)
    track, seen = [ends[0][0]], {ends[0][0]}
    while track[-1] != ends[1][0]:
        if free := [square for square in around[track[-1]] if square not in seen]:
            # Putting off the last square makes the track longer.
            track.append(random.choice([s for s in free if s != ends[1][0]] * 3 + free))
            seen.add(track[-1])
        else:
            track.pop()
    return track


def board(random, rows, cols, hidden, given, slips=0):
    """A random track's clues, with shares of its totals hidden and its pieces given."""
    around = neighbours(rows, cols)
    ends = random.sample([(s, d) for s in around for d in STEPS if beyond(s, d) not in around], 2)
    track = random_track(random, rows, cols, ends)
    totals = [
        [sum(square[axis] == i for square in track) for i in range(length)]
        for axis, length in enumerate((rows, cols))
    ]
    pieces = {at: sides for at, sides in shapes(ends, track).items() if random.random() < given}
    for _ in range(slips):
        _slip(random, totals, pieces, around, ends)
    totals = [[None if random.random() < hidden else n for n in line] for line in totals]
    return Tracks(
        rows=rows,
        cols=cols,
        row_totals=totals[0],
        col_totals=totals[1],
        ends=ends,
        pieces=[(at, "".join(sides)) for at, sides in pieces.items()],
    )


def _slip(random, totals, pieces, around, ends):
    """Change a total, move a square between two totals, or add a piece that may not fit."""
    kind, line = random.randrange(3), random.choice(totals)
    if kind < 2:
        line[random.randrange(len(line))] += 1
    if kind == 1:
        index = random.randrange(len(line))
        line[index] = max(0, line[index] - 1)
    at = random.choice(list(around))
    if kind == 2 and len(around[at]) >= 2 and at not in dict(ends):
        pieces[at] = {side_towards(at, other) for other in random.sample(around[at], 2)}


def random_puzzle(random):
    rows = random.choice([1, 2, 3, 3, 4, 4, 5, 5, 6])
    cols = min(random.choice([1, 2, 3, 4, 4, 5, 5, 6, 7]), 25 // rows)
    hidden = random.choice([0, 0, 0.3, 0.6, 1] if rows * cols <= 20 else [0, 0, 0.2])
    given, slips = random.choice([0, 0, 0.1, 0.3]), random.choice([0, 0, 0, 1, 2])
    return board(random, rows, cols, hidden, given, slips)


def large_puzzle(random):
    rows, cols = random.randint(7, 11), random.randint(7, 11)
    hidden, given = random.choice([0, 0, 0.1, 0.3]), random.choice([0.05, 0.15, 0.3])
    return board(random, rows, cols, hidden, given, random.choice([0, 0, 0, 1]))


def hard_puzzle(random):
    options = {"size": random.randint(9, 13)}
    return fastzip.generate(
        "tracks", level="ungraded", seed=random.random().hex(), **options
    ).puzzle


def turned(puzzle):
    others = []
    for turn in symmetries(puzzle.rows, puzzle.cols):

        def moved(at, sides, turn=turn):
            square = turn.square(at)
            return square, "".join(side_towards(square, turn.square(beyond(at, s))) for s in sides)

        by_rows = puzzle.row_totals[:: -1 if turn.flip_rows else 1]
        by_cols = puzzle.col_totals[:: -1 if turn.flip_cols else 1]
        ends = [moved(*end) for end in puzzle.ends]
        others += [
            Tracks(
                rows=turn.shape[0],
                cols=turn.shape[1],
                row_totals=by_cols if turn.transpose else by_rows,
                col_totals=by_rows if turn.transpose else by_cols,
                ends=order,
                pieces=[moved(*piece) for piece in puzzle.pieces],
            )
            for order in (ends, ends[::-1])
        ]
    return others


def open_board(rows, cols, ends=None):
    """A board with every total hidden, by default between opposite corners."""
    ends = ends or [((0, 0), "W"), ((rows - 1, cols - 1), "E")]
    return Tracks(
        rows=rows, cols=cols, row_totals=[None] * rows, col_totals=[None] * cols, ends=ends
    )


LARGEST = [
    open_board(32, 32),
    Tracks(
        rows=32,
        cols=32,
        row_totals=[16] * 32,
        col_totals=[16] * 32,
        ends=[((0, 0), "N"), ((31, 30), "S")],
    ),
]
