"""The solver surveys regions on bitboards, or only where they are damaged, and remembers."""

import dataclasses

import pytest

import fastzip
from fastzip._native.rng import Random
from fastzip.games.zip.kernel.deduce import Walker
from fastzip.games.zip.kernel.generate_graded import GradedRemoval
from fastzip.games.zip.techniques import CAPS, walker_for
from fastzip.model.budget import UNLIMITED

EXTRAS = [{}, {"walls": 8, "holes": 3, "straights": 4, "turns": 4}]


def steps(puzzle, answer=None):
    walker = walker_for(puzzle, "expert", UNLIMITED)
    if answer:
        walker.expect(answer)
    return list(iter(walker.step, None))


@pytest.mark.parametrize("size", [7, 9, 12, (5, 30), (9, 29)])
@pytest.mark.parametrize("extras", EXTRAS)
def test_knowing_the_answer_changes_no_step(size, extras):
    for seed in range(4):
        puzzle = fastzip.generate("zip", size=size, seed=seed, **extras).puzzle
        (answer,) = fastzip.solve(puzzle).answers
        assert steps(puzzle, answer) == steps(puzzle), seed


def moves(puzzle):
    walker = Walker(puzzle, 0, CAPS["expert"], CAPS["expert"].length, UNLIMITED)
    return [(name, [each[:3] for each in chain]) for name, chain in iter(walker.step, None)]


@pytest.mark.parametrize("size", [8, (5, 13), (8, 16), (10, 13), (12, 16), 14, 16])
@pytest.mark.parametrize("extras", EXTRAS)
def test_bitboards_of_each_width_agree_with_the_plain_survey(size, extras):
    for seed in range(2):
        puzzle = fastzip.generate("zip", size=size, level="ungraded", seed=seed, **extras).puzzle
        # Holes round it make the board too large for bitboards.
        beyond = [
            (r, c) for r in range(17) for c in range(17) if r >= puzzle.rows or c >= puzzle.cols
        ]
        padded = dataclasses.replace(puzzle, rows=17, cols=17, holes=[*puzzle.holes, *beyond])
        assert moves(puzzle) == moves(padded), seed


@pytest.mark.parametrize("size", [5, 7])
@pytest.mark.parametrize("extras", EXTRAS)
def test_a_patch_is_never_stuck_where_the_whole_board_is_not(size, extras):
    for seed in range(20):
        record = fastzip.generate("zip", size=2 * size, level="easy", seed=seed, **extras)
        small = fastzip.generate("zip", size=size, level="ungraded", seed=seed, **extras)
        for square in record.answer[::7]:
            assert left_in(record, CAPS["medium"], square) == 0
        # This patch is the whole board.
        caps, centre = CAPS["easy"]._replace(advanced=True), (size // 2, size // 2)
        assert left_in(small, caps, centre) == left_in(small, caps, None)


def left_in(record, caps, square):
    draft = dataclasses.replace(record.puzzle, numbers=record.answer)
    removal = GradedRemoval(draft, Random(bytes(32)), UNLIMITED, adopts=True)
    removal.show_only(record.puzzle)
    return removal.links_left(caps, square)
