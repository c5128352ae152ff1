"""With the answer known, the solver surveys only damaged legs and remembers what it followed."""

import pytest

import fastzip
from fastzip.games.zip.techniques import walker_for
from fastzip.model.budget import UNLIMITED


def steps(puzzle, answer=None):
    walker = walker_for(puzzle, "expert", UNLIMITED)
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
