"""The solve that a person would make: its ideas and levels, its hints, and what takes long."""

from __future__ import annotations

from collections.abc import Sequence

from fastzip.games.takuzu.kernel import deduce
from fastzip.games.takuzu.puzzle import Rows, Takuzu
from fastzip.games.takuzu.rules import grid_with, lines_of
from fastzip.games.takuzu.wording import Move, Narrator
from fastzip.language import later
from fastzip.model.budget import Budget
from fastzip.model.marks import Marks
from fastzip.model.techniques import Features, Grounds, Model, Outline, Rating, Technique, Walk
from fastzip.results import LEVELS, Step

TECHNIQUES: Sequence[Technique] = (
    Technique(
        "pair",
        later("Pair"),
        "easy",
        later("Two alike side by side cannot have a third, so both ends hold the other symbol."),
    ),
    Technique(
        "gap",
        later("Gap"),
        "easy",
        later(
            "A square between two alike holds the other symbol, or there would be three in a row."
        ),
    ),
    Technique(
        "tie", later("Tie"), "easy", later("A tie (=) copies a known square to its neighbour.")
    ),
    Technique(
        "cross",
        later("Cross"),
        "easy",
        later("A cross (×) gives a known square's neighbour the other symbol."),
    ),
    Technique(
        "counting",
        later("Counting"),
        "easy",
        later("When half of a line holds one symbol, the rest of it holds the other."),
    ),
    Technique(
        "tied-pair",
        later("Tied pair"),
        "medium",
        later(
            "Two tied squares are a pair even while empty, so they differ from a square at either "
            "end."
        ),
    ),
    Technique(
        "counting-signs",
        later("Counting with signs"),
        "medium",
        later(
            "An empty cross holds one of each symbol, and an empty tie two of the same. Count them "
            "in, and a line may have no room for a symbol anywhere else."
        ),
    ),
    Technique(
        "breaking-runs",
        later("Breaking runs"),
        "medium",
        later(
            "Any three squares in a row hold both symbols. When such threes take all that a line "
            "has left of one symbol, its other squares hold the other."
        ),
    ),
    Technique(
        "whole-line",
        later("Whole line"),
        "medium",
        later(
            "List the ways to finish one line by itself. A square that is the same in all is "
            "settled."
        ),
    ),
    Technique(
        "distinct-lines",
        later("Distinct lines"),
        "medium",
        later(
            "Where lines must all differ, one with at most six empty squares cannot be finished as "
            "a copy of another. A square that is the same in the ways that remain is settled."
        ),
    ),
    Technique(
        "what-if",
        later("What if"),
        "hard",
        later(
            "Suppose a square's symbol. If at most five moves of pairs, gaps, ties, crosses and "
            "counting then break a rule, it holds the other."
        ),
    ),
)

FIRST_GUESS = Model(
    1.0,
    {
        "blanks": 0.5,
        "medium": 1.5,
        "expert_by_blanks": 0.9,
        "supposed": 3.0,
        "guesses": 200.0,
        "search": 0.2,
        "depth": 1.0,
        "bottleneck": 1.0,
    },
)


def rate(puzzle: Takuzu, budget: Budget, answer: object = None) -> Rating | None:
    rated = deduce.rate(puzzle, budget)
    return None if rated is None else Rating(LEVELS[rated[0]], rated[1])


def walk(puzzle: Takuzu, level: str, known: Marks, limit: int | None, budget: Budget) -> Walk:
    grid = grid_with(puzzle, known)
    most = puzzle.rows * puzzle.cols if limit is None else limit
    moves, finished = deduce.walk(puzzle, grid, LEVELS.index(level), most, budget)
    narrator = Narrator(puzzle, grid)
    steps = []
    for move, chain in moves:
        budget.check()
        steps.append(narrator.step(Move(*move), [Move(*link) for link in chain]))
    return Walk(steps, finished)


def outline(puzzle: Takuzu, answer: object, known: Marks, budget: Budget) -> Outline:
    rank, most = len(LEVELS) - 1, puzzle.rows * puzzle.cols
    moves, _ = deduce.walk(puzzle, grid_with(puzzle, known), rank, most, budget)
    lines = lines_of(puzzle.rows, puzzle.cols)
    return [
        (technique, {lines[line].marks[place]: place in ones for place in zeros + ones})
        for (technique, line, zeros, ones, *_), _ in moves
    ]


def long_what_if(puzzle: Takuzu, answer: Rows, known: Marks, budget: Budget) -> Step | None:
    grid = grid_with(puzzle, known)
    chain = [Move(*move) for move in deduce.long_what_if(puzzle, grid, budget)]
    if not chain:
        return None
    if chain[-1].technique in ("whole-line", "distinct-lines"):
        chain[-1] = chain[-1]._replace(technique="no-way")
    first = chain[0]
    opposite = first._replace(technique="what-if", zeros=first.ones, ones=first.zeros)
    return Narrator(puzzle, grid).step(opposite, chain)


def shown(puzzle: Takuzu, marks: Marks) -> dict[str, Grounds]:
    return {}


def features(puzzle: Takuzu, answer: Rows, budget: Budget) -> Features:
    return deduce.features(puzzle, answer, budget)


rated_features = None
