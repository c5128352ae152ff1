"""With the answer known, the solver surveys only damaged legs and remembers what it followed."""

import pytest

import fastzip
from fastzip.games.zip.canonical import orientation
from fastzip.games.zip.kernel.deduce import Walker
from fastzip.games.zip.techniques import CAPS
from fastzip.model.budget import UNLIMITED


def steps(puzzle, answer=None):
    walker = Walker(puzzle, orientation(puzzle), CAPS["expert"], CAPS["expert"].length, UNLIMITED)
    if answer:
        walker.expect(answer)
    return list(iter(walker.step, None))


@pytest.mark.parametrize("size", [7, 9, 12, (5, 30)])
@pytest.mark.parametrize("extras", [{}, {"walls": 8, "holes": 3, "straights": 4, "turns": 4}])
def test_knowing_the_answer_changes_no_step(size, extras):
    for seed in range(4):
        puzzle = fastzip.generate("zip", size=size, seed=seed, **extras).puzzle
        (answer,) = fastzip.solve(puzzle).answers
        assert steps(puzzle, answer) == steps(puzzle), seed
