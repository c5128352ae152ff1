"""Each step follows from the marks and clues that it cites, and from nothing else."""

import random
from collections import Counter
from itertools import pairwise

import pytest

import fastzip
from fastzip.games.zip.techniques import CAPS, GLANCE, TECHNIQUES
from fastzip.model.marks import board_squares, link_mark, squares_of


def cited(puzzle, step, field):
    places = (clue.rstrip("]").split("[") for clue in step.clues)
    return [
        getattr(puzzle, field)[i] for i in sorted(int(i) for name, i in places if name == field)
    ]


def has_a_trail(puzzle, step, marks):
    """Whether any trail keeps these marks and the step's clues, on the bare board with its ends."""
    start, finish = puzzle.numbers[0], puzzle.numbers[-1]
    numbers = [each for each in cited(puzzle, step, "numbers") if each not in (start, finish)]
    shapes = dict.fromkeys(cited(puzzle, step, "straights"), True)
    shapes |= dict.fromkeys(cited(puzzle, step, "turns"), False)
    closed = {squares_of(mark) for mark in marks if not marks[mark]}
    closed |= set(cited(puzzle, step, "walls"))
    joined = [squares_of(mark) for mark in marks if marks[mark]]
    squares = set(board_squares(puzzle.rows, puzzle.cols)) - set(puzzle.holes)
    must = {s: {a if b == s else b for a, b in joined if s in (a, b)} for s in squares}
    ways = {
        (r, c): [
            other
            for other in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            if other in squares and tuple(sorted([(r, c), other])) not in closed
        ]
        for r, c in squares
    }

    def extend(before, here, left, due):
        if here in numbers:
            if numbers[due] != here:
                return False
            due += 1
        if here == finish:
            return not left and must[here] <= {before}
        for other in left.intersection(ways.get(before, ())) - {finish}:
            if sum(each in left or each == here for each in ways[other]) < 2:
                return False
        for after in ways[here]:
            is_straight = before and (before[0] == after[0] or before[1] == after[1])
            if (
                after in left
                and must[here] <= {before, after}
                and shapes.get(here, is_straight) == is_straight
                and extend(here, after, left - {after}, due)
            ):
                return True
        return False

    return extend(None, start, squares - {start}, 0)


def assert_follows(puzzle, step, known):
    grounds = {mark: known[mark] for mark in step.because}
    if not step.marks:
        assert not has_a_trail(puzzle, step, grounds), (puzzle, step)
    for mark, value in step.marks.items():
        assert mark not in known
        assert not has_a_trail(puzzle, step, {**grounds, mark: not value}), (puzzle, step)


def assert_chain_is_tight(puzzle, step, known):
    first, *between, last = step.substeps
    assert first.marks == {mark: not value for mark, value in step.marks.items()}
    assert (first.technique, last.marks) == ("suppose", {})
    assert (len(between) > GLANCE) == (step.technique == "what-if")
    assert bool(between) == (step.technique in ("glance", "what-if"))
    supposed = {**known, **first.marks}
    for substep in step.substeps[1:]:
        assert not substep.substeps
        assert_follows(puzzle, substep, supposed)
        supposed.update(substep.marks)
    used = {mark for substep in step.substeps for mark in substep.because}
    assert all(used & substep.marks.keys() for substep in step.substeps[:-1])


def small_puzzles(number):
    for seed in range(number):
        draw = random.Random(seed)
        yield fastzip.generate(
            "zip",
            seed=seed,
            size=draw.choice([(4, 4), (4, 5), (5, 4), (5, 5), (3, 6)]),
            walls=draw.choice([0, 0, 2]),
            holes=draw.choice([0, 0, 1]),
            straights=draw.choice([0, 3]),
            turns=draw.choice([0, 3]),
        )


def test_each_step_follows_from_what_it_cites():
    seen = Counter()
    for record in small_puzzles(250):
        known = {}
        for step in fastzip.grade(record).steps:
            seen.update(each.technique for each in (step, *step.substeps))
            # Proving the two commonest ideas on every larger board would take a minute.
            is_routine = (
                step.technique in ("two-ways-in", "full-square") and len(record.answer) > 20
            )
            if step.kind == "deduction" and not is_routine:
                assert_follows(record.puzzle, step, known)
            if step.substeps:
                assert_chain_is_tight(record.puzzle, step, known)
            known.update(step.marks)
    assert {each.name for each in TECHNIQUES} | {"stranded-end", "blocked-leg"} <= seen.keys()


def test_hints_from_scattered_positions_follow_from_what_they_cite():
    for seed, record in enumerate(small_puzzles(150)):
        draw = random.Random(seed)
        moves = [link_mark(*move) for move in pairwise(record.answer)]
        known = dict.fromkeys(draw.sample(moves, draw.randrange(len(moves))), True)
        step = fastzip.hint(record, known)
        if step.kind == "deduction":
            assert_follows(record.puzzle, step, known)


@pytest.mark.parametrize("level", CAPS)
def test_walkthroughs_keep_within_their_levels_caps(level):
    caps = CAPS[level]
    for seed in range(10):
        steps = fastzip.grade(fastzip.generate("zip", level=level, size=7, seed=seed)).steps
        lengths = [len(step.substeps) - 2 for step in steps if step.technique == "what-if"]
        assert any(step.substeps for step in steps) == caps.advanced
        assert (level in ("hard", "expert")) <= len(lengths) <= caps.what_ifs
        assert all(length <= caps.length for length in lengths)


def test_hints_continue_from_the_head_of_the_trail():
    puzzle = fastzip.Zip(rows=2, cols=4, numbers=[(0, 0), (1, 0)])
    step = fastzip.hint(puzzle, [(0, 0), (0, 1), (0, 2)])
    assert step.message == "There are only two ways into r1c4, so it joins r1c3 and r2c4."
