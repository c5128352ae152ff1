"""Making an ambiguous case unique, with few plain clues."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, permutations

from fastzip._native.rng import Random
from fastzip.games.logic.counting import board_for
from fastzip.games.logic.kernel import generate
from fastzip.games.logic.marks import board_marks, items_of, matches
from fastzip.games.logic.puzzle import Arrangement, Clue, Logic
from fastzip.games.logic.wording import narrating
from fastzip.language import say
from fastzip.model.budget import Budget
from fastzip.solving.repairs import Clues

ADDABLE: Sequence[str] = ("clues",)


def _true_of(puzzle: Logic, keep: Arrangement, kind: str | None) -> list[Clue]:
    """Matches alone make a case easy, so there are also choices and orders."""
    people = [list(enumerate(row)) for row in keep]
    clues = [Clue("same", pair) for pair in matches(keep)]
    for number, (one, other) in enumerate(permutations(range(puzzle.size[0]), 2)):
        for place, person in enumerate(people):
            stranger = people[(place + 1 + number % (len(people) - 1)) % len(people)]
            clues.append(Clue("either", (person[one], *sorted((person[other], stranger[other])))))
            if one < other:
                clues.append(Clue("different", (person[one], stranger[other])))
    for along in sorted({clue.along for clue in puzzle.clues if clue.along is not None}):
        places = sorted((row[along][1], item) for row in people for item in row if item[0] != along)
        for (first, early), (second, late) in combinations(places, 2):
            if second - first == 1:
                clues.append(Clue("offset", (early, late), along, 1))
            elif second - first == 2:
                clues.append(Clue("before", (early, late), along))
    return clues


def _thin(
    puzzle: Logic, keep: Arrangement, loose: list[Clue], hardest: int, budget: Budget
) -> tuple[list[Clue], int]:
    board = board_for(puzzle.size, [*puzzle.clues, *loose])
    needed, rank = generate.thin(board, len(puzzle.clues), hardest, budget)
    return [loose[place] for place in needed], rank


def _sentence(puzzle: Logic, clue: Clue, is_added: bool) -> str:
    with narrating(puzzle) as narrator:
        number, words = puzzle.clues.index(clue) + 1, narrator.clue(clue)
    if is_added:
        return say("Added clue {number}: {clue}", number=number, clue=words)
    return say("Removed clue {number}: {clue}", number=number, clue=words)


def _guesses(puzzle: Logic, random: Random) -> list[Clue]:
    marks = list(board_marks(*puzzle.size))
    random.shuffle(marks)
    return [Clue("same", items_of(mark)) for mark in marks[: puzzle.size[0] * puzzle.size[1]]]


repair = Clues[Logic, Arrangement, Clue](
    own=lambda puzzle: puzzle.clues,
    true_of=_true_of,
    with_only=lambda puzzle, keep, clues: puzzle.with_clues(clues),
    sentence=_sentence,
    thin=_thin,
    guesses=_guesses,
).repair
