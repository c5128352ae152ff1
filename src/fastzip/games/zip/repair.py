"""Mending a draft: first give it an answer, then add clues until it has no other."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, islice, pairwise, product
from typing import Any

from fastzip._native.rng import Random
from fastzip.errors import GaveUp, GenerationFailed
from fastzip.games.zip.counting import answers, count
from fastzip.games.zip.layout import layout_of, less, obstacles, way_through, why_unfillable
from fastzip.games.zip.levelling import ROUGH_CAPS, Leveller
from fastzip.games.zip.obstacles import ways_of
from fastzip.games.zip.puzzle import Trail, Zip
from fastzip.games.zip.techniques import CAPS, rate
from fastzip.language import later, say
from fastzip.model.budget import Budget
from fastzip.model.making import Mended, Wish
from fastzip.model.marks import Square, square_mark
from fastzip.model.puzzle import Clue, removable
from fastzip.model.techniques import is_at_most, meets
from fastzip.results import FAIR
from fastzip.solving.removal import removed_in_turn

ADDABLE: Sequence[str] = ("numbers", "walls")
_ANSWERS_LISTED, _DETOURS = 64, 8
# Work is counted in squares solved. Up to the first amount, repairs are compared.
_COMPARING, _TRYING, _MOST_COMPARED = 5_000, 900_000, 6
_SWAPS, _SWAPPED = 10, 4
_DRAFTS_TRIED, _NEAREST_ENDS = 2_000, 4
_REMOVED = {
    "walls": later("Removed a wall between {one} and {other}."),
    "numbers": later("Removed the number {number} at {square}."),
    "straights": later("Removed the straight sign at {square}."),
    "turns": later("Removed the turn sign at {square}."),
    "holes": later("Filled the hole at {square}."),
}
_ADDED = {
    "walls": later("Added a wall between {one} and {other}."),
    "numbers": later("Added the number {number} at {square}."),
}


def repair(puzzle: Zip, wish: Wish[Trail], random: Random, budget: Budget) -> Mended[Zip, Trail]:
    draft, reordered = puzzle, set[Square]()
    trails = [wish.keep] if wish.keep else answers(puzzle, _ANSWERS_LISTED, budget)
    if not trails:
        draft, trail, reordered = _answerable(puzzle, random, budget)
        trails = _some_answers(draft, _ANSWERS_LISTED, budget) or [trail]
    mended, answer = _levelled(draft, trails, wish, random, budget)
    return Mended(mended, answer, list(_changes(puzzle, mended, reordered)))


def _levelled(
    draft: Zip, trails: list[Trail], wish: Wish[Trail], random: Random, budget: Budget
) -> tuple[Zip, Trail]:
    """Own clues go only where none added can give the level, and no kind was named."""
    own = set(_clues(draft))
    stages = [False] if wish.add else [False, True]
    if wish.level and (rating := rate(draft, budget, trails[0])):
        if meets(rating.level, wish.level):
            return draft, trails[0]
        stages = stages[is_at_most(rating.level, wish.level) :]
    for may_remove in stages:
        found: list[tuple[int, Zip, Trail]] = []
        most, work = _TRYING if may_remove or wish.add else _TRYING // 6, 0
        for attempt in range(most):
            trail = _pick(draft, trails, random, budget)
            leveller = Leveller(draft, trail, random, budget)
            puzzle = _attempt(leveller, draft, wish, may_remove)
            if puzzle and count(puzzle, 2, budget) == 1:
                found.append((len(own.symmetric_difference(_clues(puzzle))), puzzle, trail))
            work += len(trail) * (1 + leveller.solves)
            if found and (work > _COMPARING or len(found) == _MOST_COMPARED or found[-1][0] < 2):
                return min(found, key=lambda each: each[0])[1:]
            if work > most and attempt > 1:
                break
    way = f"added {wish.add}" if wish.add else "change of clues"
    raise GenerationFailed(f"no {way} could be found to make this puzzle {wish.level or 'unique'}")


def _attempt(leveller: Leveller, draft: Zip, wish: Wish[Trail], may_remove: bool) -> Zip | None:
    """Add clues until it is no harder than wished; then swap some until it is no easier."""
    random, budget, trail = leveller.random, leveller.budget, leveller.trail
    top = "expert" if wish.level in (None, FAIR) else wish.level
    own = set(_clues(draft))

    def added(puzzle: Zip) -> list[Clue]:
        return _shuffled(set(_clues(puzzle)).difference(own), random)

    puzzle = leveller.lowered(draft, ROUGH_CAPS[top], wish.add, compared=8)
    puzzle = leveller.thinned(puzzle, added(puzzle), ROUGH_CAPS[top])
    if wish.level is None:
        full = puzzle
        spare = removed_in_turn(added(full), lambda gone: count(less(full, gone), 2, budget) < 2)
        return less(full, spare)
    rating = rate(puzzle, budget, trail)
    if not (rating and is_at_most(rating.level, top)):
        puzzle = leveller.lowered(puzzle, CAPS[top], wish.add, compared=2)
        rating = rate(puzzle, budget, trail)
    if rating and meets(rating.level, wish.level):
        return puzzle
    if rating is None or not is_at_most(rating.level, top):
        return None
    bare = draft._with(numbers=(trail[0], trail[-1]))
    others = leveller.helpful(bare, CAPS["easy"], wish.add)
    for swap in range(_SWAPS):
        order = _shuffled(set(_clues(puzzle)).difference(() if may_remove else own), random)
        extra = _shuffled(set(others).difference(_clues(puzzle)), random)[: min(swap, _SWAPPED)]
        puzzle, _, rating = leveller.raised(leveller.more(puzzle, extra), order + extra, top)
        if rating:
            return puzzle
    return None


def _pick(draft: Zip, trails: list[Trail], random: Random, budget: Budget) -> Trail:
    """An answer at random. If there are more than these, walls across it lead to an unusual one."""
    trail = trails[random.below(len(trails))]
    for _ in range(_DETOURS if len(trails) == _ANSWERS_LISTED else 0):
        one, other = sorted(list(pairwise(trail))[random.below(len(trail) - 1)])
        walled = draft._with(walls=(*draft.walls, (one, other)))
        if found := _some_answers(walled, 1, budget):
            draft, (trail,) = walled, found
    return trail


def _answerable(puzzle: Zip, random: Random, budget: Budget) -> tuple[Zip, Trail, set[Square]]:
    """The puzzle changed to have an answer, that answer, and the squares that left their order."""
    bare = layout_of(puzzle._with(numbers=()))
    if why_unfillable(bare):
        for obstacle in obstacles(puzzle):
            if trails := _some_answers(board := less(puzzle, [obstacle]), 1, budget):
                return board, trails[0], set()
    elif found := _fewest_changed(puzzle, budget):
        return _renumbered(puzzle, *found)
    gone, trail = way_through(bare, random, budget) or ([], ())
    if not trail:
        raise GenerationFailed("found no trail through the board")
    board = less(puzzle, gone)
    if gone and (found := _fewest_changed(board, budget)):
        return _renumbered(board, *found)
    # Too many must change to try every set. Start from the ends, and keep each number that fits.
    first, *inner, last = puzzle.numbers
    trail, _ = _fewest_changed(board._with(numbers=(first, last)), budget) or (trail, ())
    kept = {end for end, there in ((first, trail[0]), (last, trail[-1])) if end == there}
    for square in _shuffled(set(inner) - {trail[0], trail[-1]}, random):
        between = [each for each in inner if each in kept or each == square]
        trial = board._with(numbers=(trail[0], *between, trail[-1]))
        if trails := _some_answers(trial, 1, budget):
            trail = trails[0]
            kept.add(square)
    return _renumbered(board, trail, set(puzzle.numbers) - kept)


def _fewest_changed(puzzle: Zip, budget: Budget) -> tuple[Trail, Collection[Square]] | None:
    """A trail that passes all but a few of the numbers in order, and those few."""
    left = _DRAFTS_TRIED
    for numbers, freed in _loosened(puzzle):
        found = _some_answers(puzzle._with(numbers=numbers), 1, budget)
        if found:
            return found[0], freed
        left -= _DRAFTS_TRIED // 20 if found is None else 1
        if left <= 0:
            break
    return None


def _loosened(puzzle: Zip) -> Iterator[tuple[Trail, Collection[Square]]]:
    """Numbers to try, with ever more of the draft's set free, and ends of the right colours."""
    numbers, ways, signs = puzzle.numbers, ways_of(puzzle), {*puzzle.straights, *puzzle.turns}
    excess = sum(map(_colour, ways))

    def near(end: Square) -> list[Square]:
        """Where it might move to. A square with one way in can only be an end."""
        free = [at for at in ways if at not in numbers and _colour(at) != -excess]
        free.sort(key=lambda at: (len(ways[at]) > 1, abs(at[0] - end[0]) + abs(at[1] - end[1])))
        return free[: _NEAREST_ENDS * (1 if excess else 2)]

    new_firsts, new_lasts = near(numbers[0]), near(numbers[-1])
    sets = (each for size in range(len(numbers) + 1) for each in combinations(numbers, size))
    for freed in islice(sets, 10 * _DRAFTS_TRIED):
        kept = [square for square in numbers if square not in freed]
        firsts = [*kept[:1], *freed, *(new_firsts if numbers[0] in freed else ())]
        lasts = [*kept[-1:], *freed, *(new_lasts if numbers[-1] in freed else ())]
        for first, last in product(firsts, lasts):
            fits = first != last and _colour(first) + _colour(last) == 2 * excess
            # An end that moves leaves its square.
            if (first in new_firsts and last == numbers[0]) or (
                last in new_lasts and first == numbers[-1]
            ):
                continue
            if fits and signs.isdisjoint((first, last)):
                yield (first, *(at for at in kept if at not in (first, last)), last), freed


def _colour(square: Square) -> int:
    return 1 if sum(square) % 2 else -1


def _renumbered(
    puzzle: Zip, trail: Trail, freed: Collection[Square]
) -> tuple[Zip, Trail, set[Square]]:
    """Freed numbers stay on their squares, but for an end's that goes to the trail's end."""
    numbered = {*puzzle.numbers, trail[0], trail[-1]}
    for end in (0, -1):
        if trail[end] not in puzzle.numbers and puzzle.numbers[end] not in (trail[0], trail[-1]):
            numbered.remove(puzzle.numbers[end])
    return puzzle._with(numbers=tuple(filter(numbered.__contains__, trail))), trail, set(freed)


class _Soon:
    """Stops a search after a fixed amount of work, so that no clock chooses an answer."""

    def __init__(self, checks: int) -> None:
        self.checks = checks

    def is_set(self) -> bool:
        self.checks -= 1
        return self.checks < 0


def _some_answers(puzzle: Zip, limit: int, budget: Budget) -> list[Trail] | None:
    """None if they are slow to find."""
    budget.check()
    try:
        return answers(puzzle, limit, Budget(None, _Soon(2 + puzzle.rows * puzzle.cols // 50)))
    except GaveUp:
        return None


def _clues(puzzle: Zip) -> list[Clue]:
    return [*removable(puzzle), *(("walls", wall) for wall in puzzle.walls)]


def _shuffled(items: Collection[Any], random: Random) -> list[Any]:
    order = sorted(items)
    random.shuffle(order)
    return order


def _changes(before: Zip, after: Zip, reordered: set[Square]) -> Iterator[str]:
    """A sentence for each. Numbers that only count on from a change are none."""
    had, has = ({*obstacles(p), *(("numbers", at) for at in p.numbers)} for p in (before, after))
    added, removed = has - had, had - has
    for end in (0, -1):
        old, new = before.numbers[end], after.numbers[end]
        if ("numbers", old) in removed and ("numbers", new) in added:
            added.remove(("numbers", new))
            removed.remove(("numbers", old))
            places = {"one": square_mark(old), "other": square_mark(new)}
            if end:
                yield say("Moved the last number from {one} to {other}.", **places)
            else:
                yield say("Moved the first number from {one} to {other}.", **places)
    for old_number, square in enumerate(before.numbers, 1):
        if square in reordered and square in after.numbers:
            yield say(
                "Renumbered {square}, which was {old}, as {number}.",
                square=square_mark(square),
                old=old_number,
                number=after.numbers.index(square) + 1,
            )
    for puzzle, clues, messages in ((after, added, _ADDED), (before, removed, _REMOVED)):
        for number, square in enumerate(puzzle.numbers, 1):
            if ("numbers", square) in clues:
                yield say(messages["numbers"], number=number, square=square_mark(square))
        for field, place in filter(clues.__contains__, obstacles(puzzle)):
            if field == "walls":
                yield say(messages[field], one=square_mark(place[0]), other=square_mark(place[1]))
            else:
                yield say(messages[field], square=square_mark(place))
