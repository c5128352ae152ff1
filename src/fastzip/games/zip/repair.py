"""Making an ambiguous puzzle unique with few added numbers and walls.

Only counts and complete sets of rivals are consulted, so the order of a search chooses nothing.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from fastzip._native.rng import Random
from fastzip.games.zip.counting import answers, count
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.language import later, say
from fastzip.model.budget import Budget
from fastzip.model.marks import Link, Square, board_links, square_mark
from fastzip.model.puzzle import removable
from fastzip.solving.removal import removed_in_turn
from fastzip.solving.repairs import Clues

# The square of a number, or the two squares of a wall.
Addition = tuple[Square, ...]
# The record's field, and the square or link.
Clue = tuple[str, Any]

ADDABLE: Sequence[str] = ("numbers", "walls")
_MOST_ANSWERS = 300
_MOST_GUESSES = 100
_TRIES = 6
_LARGEST_RETRIED = 100  # squares
_CHANGES = {
    "walls": (
        later("Removed a wall between {one} and {other}."),
        later("Added a wall between {one} and {other}."),
    ),
    "numbers": (
        later("Removed the number {number} at {square}."),
        later("Added the number {number} at {square}."),
    ),
    "straights": (
        later("Removed the straight mark at {square}."),
        later("Added the straight mark at {square}."),
    ),
    "turns": (
        later("Removed the turn mark at {square}."),
        later("Added the turn mark at {square}."),
    ),
}


class _Rival(NamedTuple):
    places: dict[Square, int]
    other_links: set[Link]  # those that the wanted answer does not use


def _with_few(puzzle: Zip, keep: Trail, random: Random, budget: Budget) -> Zip:
    best = _needed_additions(puzzle, keep, random, budget)
    for _ in range(_TRIES - 1 if len(keep) <= _LARGEST_RETRIED else 0):
        if len(best) > 1:
            best = min(best, _needed_additions(puzzle, keep, random, budget), key=len)
    return _with(puzzle, keep, best)


def _needed_additions(puzzle: Zip, keep: Trail, random: Random, budget: Budget) -> list[Addition]:
    added = _narrowed(puzzle, keep, random, budget)
    narrow, wanted = _with(puzzle, keep, added), _links(keep)
    rivals = [
        _Rival({square: place for place, square in enumerate(trail)}, _links(trail) - wanted)
        for trail in answers(narrow, _MOST_ANSWERS, budget)
        if trail != keep
    ]
    while rivals:
        budget.check()
        ruled_out = _ruled_out(_with(puzzle, keep, added), keep, rivals)
        choices = sorted(ruled_out)
        random.shuffle(choices)
        added.append(max(choices, key=lambda each: len(ruled_out[each])))
        rivals = [rival for i, rival in enumerate(rivals) if i not in ruled_out[added[-1]]]

    def can_do_without(spare: list[Addition]) -> bool:
        budget.check()
        return count(_with(puzzle, keep, set(added).difference(spare)), 2, budget) == 1

    spare = set(removed_in_turn(added, can_do_without))
    return [each for each in added if each not in spare]


def _narrowed(puzzle: Zip, keep: Trail, random: Random, budget: Budget) -> list[Addition]:
    """Numbers that split the longest legs, until the answers are few enough to list."""
    added: list[Addition] = []
    while count(_with(puzzle, keep, added), _MOST_ANSWERS, budget) == _MOST_ANSWERS:
        for _ in range(1 + len(added) // 8):
            legs = _legs(_with(puzzle, keep, added), keep)
            start, end = max(legs, key=lambda leg: leg[1] - leg[0])
            margin = max(1, (end - start) // 3)
            added.append((keep[start + margin + random.below(end - start - 2 * margin + 1)],))
    return added


def _ruled_out(puzzle: Zip, keep: Trail, rivals: list[_Rival]) -> dict[Addition, set[int]]:
    """For each addition, the rivals that would break it."""
    found: dict[Addition, set[int]] = {}
    legs = _legs(puzzle, keep)
    for i, (places, other_links) in enumerate(rivals):
        for link in other_links:
            found.setdefault(link, set()).add(i)
        for start, end in legs:
            after, before = places[keep[start]], places[keep[end]]
            for square in keep[start + 1 : end]:
                if not after < places[square] < before:
                    found.setdefault((square,), set()).add(i)
    return found


def _legs(puzzle: Zip, keep: Trail) -> list[tuple[int, int]]:
    """The places on the trail of each two numbers in a row."""
    numbered = set(puzzle.numbers)
    return list(pairwise(place for place, square in enumerate(keep) if square in numbered))


def _links(trail: Trail) -> set[Link]:
    return {(one, other) if one < other else (other, one) for one, other in pairwise(trail)}


def _with(puzzle: Zip, keep: Trail, added: Collection[Addition]) -> Zip:
    numbered = {*puzzle.numbers, *(each[0] for each in added if len(each) == 1)}
    walls = sorted([*puzzle.walls, *(each for each in added if len(each) == 2)])
    numbers = tuple(square for square in keep if square in numbered)
    return Zip._trusted(**{**puzzle.__getstate__(), "numbers": numbers, "walls": tuple(walls)})


def _own(puzzle: Zip) -> list[Clue]:
    return [*removable(puzzle), *(("walls", wall) for wall in puzzle.walls)]


def _true_of(puzzle: Zip, keep: Trail, kind: str | None) -> list[Clue]:
    used = _links(keep)
    numbers: list[Clue] = [("numbers", square) for square in keep[1:-1]]
    walls: list[Clue] = [("walls", link) for link in _open_links(puzzle) if link not in used]
    return numbers * (kind != "walls") + walls * (kind != "numbers")


def _with_only(puzzle: Zip, keep: Trail, clues: Sequence[Clue]) -> Zip:
    held = {
        field: tuple(sorted({place for kind, place in clues if kind == field}))
        for field in ("numbers", "walls", "straights", "turns")
    }
    numbered = {keep[0], keep[-1], *held["numbers"]}
    held["numbers"] = tuple(square for square in keep if square in numbered)
    return Zip._trusted(**{**puzzle.__getstate__(), **held})


def _sentence(puzzle: Zip, clue: Clue, is_added: bool) -> str:
    kind, place = clue
    message = _CHANGES[kind][is_added]
    if kind == "walls":
        return say(message, one=square_mark(place[0]), other=square_mark(place[1]))
    number = puzzle.numbers.index(place) + 1 if kind == "numbers" else 0
    return say(message, number=number, square=square_mark(place))


def _guesses(puzzle: Zip, random: Random) -> list[Clue]:
    links = _open_links(puzzle)
    random.shuffle(links)
    return [("walls", link) for link in links[: min(len(links) // 3, _MOST_GUESSES)]]


def _open_links(puzzle: Zip) -> list[Link]:
    holes = set(puzzle.holes)
    return [link for link in board_links(puzzle.rows, puzzle.cols) if holes.isdisjoint(link)]


repair = Clues(_own, _true_of, _with_only, _sentence, _guesses, few=_with_few).repair
