"""Steps follow from what they cite, and levels mean what the manual says."""

import random
from collections import Counter
from functools import cache
from itertools import groupby

import pytest

import fastzip
from fastzip import Takuzu
from fastzip.games import load_game
from fastzip.model.marks import square_mark, squares_of
from fastzip.results import LEVELS, UNFAIR
from tests.games.takuzu.support import turned, valid_lines

GAME = load_game("takuzu")
EASY = {technique.name for technique in GAME.solver.TECHNIQUES if technique.level == "easy"}
OPTIONS = [
    {"size": 6},
    {"size": (6, 8), "signs": 0},
    {"size": (8, 6), "signs": 3, "distinct_lines": True},
    {"size": 10, "signs": 24},
]


@cache
def records():
    return [
        fastzip.generate("takuzu", seed=seed, level=level, **options)
        for level in (None, *LEVELS)
        for options in OPTIONS
        for seed in range(6)
    ]


def lines(puzzle):
    rows = [[square_mark((r, c)) for c in range(puzzle.cols)] for r in range(puzzle.rows)]
    return rows, [list(column) for column in zip(*rows, strict=True)]


def signs(puzzle, cited=None):
    return [
        (*map(square_mark, link), field == "same")
        for field in ("same", "differ")
        for index, link in enumerate(getattr(puzzle, field))
        if cited is None or f"{field}[{index}]" in cited
    ]


def fillings(line, parallel, known, ties, distinct):
    """The ways to fill one line that fit some known marks and signs."""
    for symbols in valid_lines(len(line)):
        way = {mark: symbol == "1" for mark, symbol in zip(line, symbols, strict=True)}
        if any(known.get(mark, way[mark]) != way[mark] for mark in line):
            continue
        if any((way[a] == way[b]) != alike for a, b, alike in ties if a in way and b in way):
            continue
        copies = ([known.get(mark) for mark in other] for other in parallel if other != line)
        if not distinct or list(way.values()) not in copies:
            yield way


def follows(puzzle, step, known):
    """Whether one line, with only what the step cites, forces its marks or cannot be filled."""
    cited = {mark: known[mark] for mark in step.because}
    for parallel in lines(puzzle):
        for line in parallel:
            if step.marks.keys() <= set(line):
                distinct = "distinct_lines" in step.clues
                ways = list(fillings(line, parallel, cited, signs(puzzle, step.clues), distinct))
                if all(step.marks and step.marks.items() <= way.items() for way in ways):
                    return True
    return False


def assert_justified(puzzle, step, known):
    assert not step.marks.keys() & known.keys()
    assert all(mark in step.message for mark in step.marks)
    if step.technique != "what-if":
        assert follows(puzzle, step, known), step
        return
    supposition, *moves, broken = step.substeps
    assert supposition.marks == {mark: not value for mark, value in step.marks.items()}
    assert 0 < len(moves) <= 5 and {move.technique for move in moves} <= EASY
    assert not broken.marks
    supposed = {mark: known[mark] for mark in step.because} | dict(supposition.marks)
    for index, move in enumerate([*moves, broken]):
        assert set(move.clues) <= set(step.clues)
        assert follows(puzzle, move, supposed), step
        later = {mark for each in step.substeps[index + 2 :] for mark in each.because}
        assert move is broken or later & move.marks.keys(), f"a needless move in {step}"
        supposed.update(move.marks)


def test_each_step_follows_from_what_it_cites():
    used = Counter()
    for record in records():
        known = dict(GAME.rules.given_marks(record.puzzle))
        for step in fastzip.grade(record).steps:
            if step.kind == "deduction":
                assert_justified(record.puzzle, step, known)
            known.update(step.marks)
            used[step.technique] += 1
    assert used.keys() >= {technique.name for technique in GAME.solver.TECHNIQUES}


def test_hints_finish_a_fair_puzzle_from_any_right_position():
    chance = random.Random(1)
    for record in records():
        if not record.grade:
            continue
        truth = GAME.answer_marks(record.puzzle, record.answer)
        marks = dict(chance.sample(list(truth.items()), chance.choice([1, 2, 4, 12])))
        while step := fastzip.hint(record, marks):
            assert step.kind == "deduction" and step.marks.items() <= truth.items()
            assert not step.marks.keys() & marks.keys()
            marks.update(step.marks)
        assert fastzip.check(record, marks).solved


class PlainGrader:
    """The levels, written straight from their definition."""

    def __init__(self, puzzle):
        self.puzzle, self.lines, self.signs = puzzle, lines(puzzle), signs(puzzle)
        self.every_line = self.lines[0] + self.lines[1]

    def easy_moves(self, known):
        for a, b, alike in self.signs:
            yield from ({y: known[x] == alike} for x, y in ((a, b), (b, a)) if x in known)
        for line in self.every_line:
            values = [known.get(mark) for mark in line]
            for value in (False, True):
                if 2 * values.count(value) == len(line):
                    yield {mark: not value for mark in line if mark not in known}
            for i, value in enumerate(values):
                if value is not None and values[i + 1 : i + 2] == [value]:
                    yield dict.fromkeys(line[max(i - 1, 0) : i] + line[i + 2 : i + 3], not value)
                if value is not None and values[i + 2 : i + 3] == [value]:
                    yield {line[i + 1]: not value}

    def medium_moves(self, known):
        for parallel in self.lines:
            for line in parallel:
                few = self.puzzle.distinct_lines and sum(m not in known for m in line) <= 6
                ways = list(fillings(line, parallel, known, self.signs, few))
                yield {m: ways[0][m] for m in line if len({way[m] for way in ways}) == 1}

    def is_broken(self, known):
        for parallel in self.lines:
            spelt = [tuple(map(known.get, line)) for line in parallel]
            full = [values for values in spelt if None not in values]
            if self.puzzle.distinct_lines and len(set(full)) < len(full):
                return True
            for values in spelt:
                if 2 * max(values.count(False), values.count(True)) > len(values):
                    return True
                if any(v is not None and len(list(run)) > 2 for v, run in groupby(values)):
                    return True
        return any({a, b} <= known.keys() and (known[a] == known[b]) != s for a, b, s in self.signs)

    def breaks_in_five(self, known):
        positions = {frozenset(known.items())}
        for _ in range(5):
            positions = {
                frozenset({**move, **position}.items())
                for position in map(dict, positions)
                for move in self.easy_moves(position)
                if move.keys() - position.keys()
            }
            if any(self.is_broken(dict(position)) for position in positions):
                return True
        return False

    def settled(self, known, moves):
        while new := {m: v for move in moves(known) for m, v in move.items() if m not in known}:
            known = {**known, **new}
        return known

    def level(self, truth):
        positions = [GAME.rules.given_marks(self.puzzle)]
        if self.settled(positions[0], self.easy_moves) == truth:
            return "easy"
        for level in LEVELS[1:]:
            positions = [self.settled(known, self.medium_moves) for known in positions]
            if truth in positions:
                return level
            distinct = {frozenset(known.items()) for known in positions if level != "expert"}
            positions = [
                {**known, mark: value}
                for known in map(dict, distinct)
                for mark, value in truth.items()
                if mark not in known and self.breaks_in_five({**known, mark: not value})
            ]
        return UNFAIR


@pytest.mark.parametrize("options", [{}, {"signs": 0}, {"signs": 2, "distinct_lines": True}])
def test_levels_agree_with_a_plain_grader(options):
    ungraded = [fastzip.generate("takuzu", seed=seed, **options) for seed in range(300)]
    unfair = [record for record in ungraded if fastzip.grade(record).level == UNFAIR][:3]
    graded = [
        fastzip.generate("takuzu", seed=seed, level=level, size=6, **options)
        for level in LEVELS
        for seed in range(3)
    ]
    for record in graded + unfair:
        truth = GAME.answer_marks(record.puzzle, record.answer)
        assert PlainGrader(record.puzzle).level(truth) == fastzip.grade(record).level


def test_turning_or_relabelling_changes_no_grade():
    for record in records()[::5]:
        grade = fastzip.grade(record)
        for other in map(fastzip.grade, turned(record.puzzle)):
            # Reveals come in the caller's reading order, so an unfair puzzle's steps may vary.
            assert other == grade or other.level == grade.level == UNFAIR


def test_steps_reach_the_far_corner_of_the_largest_board():
    record = fastzip.generate("takuzu", seed=1, level="expert", size=32, distinct_lines=True)
    known = dict(GAME.rules.given_marks(record.puzzle))
    for step in fastzip.grade(record).steps:
        assert set(step.because) <= known.keys()
        known.update(step.marks)
    assert known == GAME.answer_marks(record.puzzle, record.answer)
    assert max(map(squares_of, known)) == ((31, 31),)


def test_a_full_board_is_easy_and_needs_no_hint():
    puzzle = Takuzu(rows=2, cols=2, givens=["01", "10"])
    assert (fastzip.grade(puzzle).level, fastzip.hint(puzzle)) == ("easy", None)
