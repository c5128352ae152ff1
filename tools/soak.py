"""The long hunt for wrong answers: seeded random boards, solvable or not, against other solvers.

Every small board goes to the JavaScript checker and through count_many's arrays, and one in 50 to
the brute force too. One larger board in 500 is compared with its own rotations and mirror images,
and with the checker. As many crafted ones are verified, and their layouts filled again. One hard
board in 5,000 is graded, and hinted from part-played positions.
"""

import argparse
import random
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from functools import partial

import fastzip
from fastzip.games import NAMES, load_game
from fastzip.model.budget import UNLIMITED
from fastzip.publish.dailies.crosscheck import CrossChecker
from fastzip.publish.dailies.verification import faults_of
from fastzip.results import LEVELS
from tests.helpers import support

BRUTE_FORCE_EVERY, LARGE_EVERY, HARD_EVERY = 50, 500, 5000


def agreed_status(puzzle: fastzip.Puzzle, checker: CrossChecker) -> str:
    verdict = fastzip.solve(puzzle)
    count, answer = checker.answers(fastzip.Record(puzzle))
    assert count == len(verdict.answers) == fastzip.count(puzzle, limit=2), puzzle
    assert count != 1 or answer == verdict.answers[0], puzzle
    return verdict.status


def check_many(game: str, puzzles: list[fastzip.Puzzle]) -> None:
    has_arrays = load_game(game).counter.count_rows is not None
    counts = fastzip.count_many(fastzip.to_numpy(puzzles) if has_arrays else puzzles, limit=3)
    for puzzle, found in zip(puzzles, counts, strict=True):
        assert found == fastzip.count(puzzle, limit=3), puzzle


def check_large(game: str, seed: int, checker: CrossChecker) -> None:
    puzzle = support(game).large_puzzle(random.Random(seed))
    expected = fastzip.count(puzzle, limit=2)
    for other in support(game).turned(puzzle):
        assert fastzip.count(other, limit=2) == expected, other
    with suppress(fastzip.GaveUp):
        agreed_status(puzzle, checker)


def check_steps(game: str, seed: int) -> None:
    chance = random.Random(seed)
    puzzle = support(game).hard_puzzle(chance)
    (answer,) = fastzip.solve(puzzle).answers
    truth = load_game(game).answer_marks(puzzle, answer)
    steps = list(fastzip.grade(puzzle).steps)
    for share in (0, 0.05, 0.1, 0.3):
        known = dict(chance.sample(sorted(truth.items()), int(share * len(truth))))
        steps += filter(None, [fastzip.hint(puzzle, known)])
    for step in steps:
        assert step.marks and step.marks.items() <= truth.items(), (puzzle, step)
        # A what-if's chain ends in the rule that it breaks, which settles nothing.
        assert not step.substeps or not step.substeps[-1].marks, (puzzle, step)


def check_crafted(game: str, seed: int, checker: CrossChecker) -> None:
    chance = random.Random(seed)
    options = {"size": chance.choice([6, 8, 10]), "level": chance.choice([None, *LEVELS[:3]])}
    with suppress(fastzip.GenerationFailed, fastzip.GaveUp):
        crafted = fastzip.generate(game, style="crafted", seed=seed, **options)
        for record in (crafted, fastzip.generate(game, layout=crafted, seed=seed)):
            assert faults_of(record, UNLIMITED) == [], record
            assert agreed_status(record.puzzle, checker) == "unique", record


def soak(game: str, boards: int, first_seed: int = 10**6) -> Counter[str]:
    """How many boards had each status. A disagreement is an AssertionError that shows the board."""
    tally: Counter[str] = Counter()
    waiting: list[fastzip.Puzzle] = []
    with closing(CrossChecker(60)) as checker, closing(CrossChecker(0.2)) as hurried:
        for seed in range(first_seed, first_seed + boards):
            puzzle = support(game).random_puzzle(random.Random(seed))
            tally[agreed_status(puzzle, checker)] += 1
            waiting.append(puzzle)
            if len(waiting) == LARGE_EVERY or seed == first_seed + boards - 1:
                check_many(game, waiting)
                waiting.clear()
            if seed % BRUTE_FORCE_EVERY == 0:
                assert fastzip.count(puzzle) == len(set(support(game).brute_force(puzzle))), puzzle
            if seed % LARGE_EVERY == 0:
                check_large(game, seed, hurried)
                if hasattr(load_game(game).generator.Options, "style"):
                    check_crafted(game, seed, hurried)
                tally["large"] += 1
            if seed % HARD_EVERY == 0:
                check_steps(game, seed)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(NAMES))
    parser.add_argument("--boards", type=int, default=1_000_000)
    arguments = parser.parse_args()
    start = time.monotonic()
    with ProcessPoolExecutor() as pool:
        tallies = pool.map(partial(soak, boards=arguments.boards), arguments.games)
        for game, tally in zip(arguments.games, tallies, strict=True):
            print(
                f"{game}: no disagreement in {dict(tally)} ({time.monotonic() - start:.0f} s)",
                flush=True,
            )


if __name__ == "__main__":
    main()
