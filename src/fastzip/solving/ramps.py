"""Choosing puzzles whose efforts rise by equal ratios, from a pool that is read once."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from fastzip.errors import InvalidInput
from fastzip.model import fields
from fastzip.model.game import AnyGame
from fastzip.model.phrases import counted, listing
from fastzip.record import Record
from fastzip.solving.effort import number

_MAX_LENGTH = 1_000_000
_MAX_CHAPTERS = 500
_MAX_SECONDS = 1e12
# Memory holds up to twice this many candidates, or 16 for each one wanted.
_LEAST_KEPT = 2000
# At an end without a bound, a jump above both of these is left out with what lies beyond it,
# if that is no more than this share of the pool.
_JUMP_RATIO, _JUMP_STEPS, _OUTLYING_SHARE = 1.1, 2, 0.05
# Puzzles between two of one layout or answer, and how far to look for one that keeps them so.
_APART, _NEARBY = 10, 30
# In sharing chapters among sizes, against 1 for a chapter's squared distance from its size's
# median: the cost of missing the efforts at which sizes meet, of an unused size, and of a repeat.
_SEAM, _UNUSED, _REPEAT = 20, 0.5, 1e6


class Candidate(NamedTuple):
    height: float  # the logarithm of its effort
    size: str  # with its game: "zip 6x6"
    fingerprint: bytes
    answer: bytes
    layout: bytes
    record: Record


class _Run(NamedTuple):
    """One size's chapters: where they are cut, and the heights that they should span."""

    held: list[Candidate]
    cuts: list[int]
    low: float
    high: float


_height = attrgetter("height")


def candidate(game: AnyGame, record: Record, answer: object, effort: float) -> Candidate:
    puzzle = record.puzzle
    own, size = game.fingerprint(puzzle), "{} {}x{}".format(game.name, *puzzle.size)
    layout = game.counter.canonical_layout(puzzle) or own
    return Candidate(
        math.log(effort), size, own, game.answer_fingerprint(puzzle, answer), layout, record
    )


def ramped(
    pool: Iterable[Candidate], n: int, low: float | None, high: float | None, chapters: int | None
) -> list[Record]:
    """`n` of the pool's records. In chapters, each has its chapter's number as its slot."""
    n = fields.whole("n", n, 1, _MAX_LENGTH)
    if chapters is not None:
        chapters = fields.whole("chapters", chapters, 1, min(n, _MAX_CHAPTERS))
    least = 0 if low is None else number("low", low, 0, _MAX_SECONDS)
    most = math.inf if high in (None, math.inf) else number("high", high, least, _MAX_SECONDS)
    floor, ceiling = (math.log(bound) if bound else -math.inf for bound in (least, most))
    room = max(_LEAST_KEPT, 8 * n)
    kept: dict[str, dict[bytes, Candidate]] = {}
    seen = 0
    for each in pool:
        if floor <= each.height <= ceiling:
            held = kept.setdefault(key := each.size if chapters else "", {})
            seen += held.setdefault(each.fingerprint, each) is each
            if len(held) == 2 * room:
                kept[key] = {each.fingerprint: each for each in _thinned(held.values(), room)}
    sizes = [list(held.values()) for held in kept.values()]
    everything = [each for held in sizes for each in held]
    choice = _choice(everything, n)
    if len(choice) >= n:
        logs = list(map(_height, choice))
        spare = min(int(_OUTLYING_SHARE * seen * len(logs) / len(everything)), (len(logs) - n) // 2)
        start, stop = _without_outliers(logs, n, spare * (low is None), spare * (high is None))
        if not chapters:
            return [each.record for each in _picked(choice, start, stop, n, _APART)]
        if filled := _chapters(sizes, logs[start:stop], n, chapters):
            return [
                replace(each.record, date=None, slot=str(chapter))
                for chapter, picks in enumerate(filled, 1)
                for each in picks
            ]
    within = "" if low is None and high is None else " within the bounds"
    if not (chapters and sizes):
        message = f"{n} are wanted, but the pool has {counted(len(everything), 'distinct puzzle')}"
        raise InvalidInput(message + within, field="n")
    length = math.ceil(n / chapters)
    has = listing(f"{len(held)} of {held[0].size}" for held in sizes)
    raise InvalidInput(
        f"a chapter needs {counted(length, 'distinct puzzle')} of one size, and the pool has "
        f"{has}{within}; generate {_lacking(sizes, length, chapters)}",
        field="chapters",
    )


def _one_of_each_answer(pool: Iterable[Candidate]) -> list[Candidate]:
    firsts: dict[bytes, Candidate] = {}
    for each in pool:
        firsts.setdefault(each.answer, each)
    return sorted(firsts.values(), key=_height)


def _thinned(pool: Iterable[Candidate], room: int) -> list[Candidate]:
    """So many, spread evenly. No answer is lost to make room for a repeat."""
    firsts = _one_of_each_answer(pool := list(pool))
    whole = firsts if len(firsts) < room else []
    taken = {each.fingerprint for each in whole}
    rest = sorted((e for e in pool if e.fingerprint not in taken), key=_height) if whole else firsts
    return whole + [rest[place] for place in _evenly(list(map(_height, rest)), room - len(whole))]


def _choice(pool: list[Candidate], n: int) -> list[Candidate]:
    """What to pick `n` from, in order: no answer twice, if that leaves enough."""
    firsts = _one_of_each_answer(pool)
    return firsts if len(firsts) >= n else sorted(pool, key=_height)


def _picked(choice: list[Candidate], start: int, stop: int, n: int, apart: int) -> list[Candidate]:
    """Evenly from a part of the choice, but using every answer before any comes again."""
    logs = list(map(_height, choice))
    places: dict[bytes, list[int]] = {}
    for place, each in enumerate(choice):
        places.setdefault(each.answer, []).append(place)
    picks: list[int] = []
    free: list[int] = []  # the places whose answers have not had their turn

    def likeness(place: int) -> int:
        """How much too near its layout or answer would come to another of the same."""
        at, own = bisect_left(picks, place), choice[place]
        for side in (picks[max(0, at - apart) : at][::-1], picks[at : at + apart]):
            for distance, other in enumerate(choice[each] for each in side):
                if other.layout == own.layout or other.answer == own.answer:
                    return apart - distance
        return 0

    for target in (start + place for place in _evenly(logs[start:stop], n)):
        free = free or sorted(place for left in places.values() for place in left)
        best, at = target, bisect_left(free, target)
        if free[at : at + 1] != [target] or likeness(target):
            near = free[max(0, at - _NEARBY) : at + _NEARBY]
            best = min((likeness(each), abs(logs[each] - logs[target]), each) for each in near)[2]
        insort(picks, best)
        for place in places[choice[best].answer]:
            del free[bisect_left(free, place)]
        places[choice[best].answer].remove(best)
    return [choice[place] for place in picks]


def _chapters(
    sizes: list[list[Candidate]], logs: list[float], n: int, chapters: int
) -> list[list[Candidate]]:
    """Each size's chapters are one ramp, dealt out so that they overlap. Empty if it cannot be."""
    cuts = [n * chapter // chapters for chapter in range(chapters + 1)]
    lap = min(cuts[1] // 2, max(1, cuts[1] // 6))
    # A chapter can use only some of the pool, so the guide lingers where the pool is dense.
    guide = [logs[place] for place in _evenly(logs, min(len(logs), 2 * n))]
    result: list[list[Candidate]] = []
    for held, own, low, high in _runs(sizes, guide, cuts, lap):
        if result:
            low = result[-1][max(0, len(result[-1]) - 1 - 2 * lap)].height
        choice = _choice(held, own[-1])
        start, stop = _window(list(map(_height, choice)), low, high, own[-1])
        picks = _picked(choice, start, stop, own[-1], 2 * (_APART + lap))
        for cut in own[1:-1]:
            both = picks[cut - lap : cut + lap]
            picks[cut - lap : cut + lap] = both[1::2] + both[::2]
        result += (picks[first:last] for first, last in pairwise(own))
    return result


def _runs(
    sizes: list[list[Candidate]], guide: list[float], cuts: list[int], lap: int
) -> list[_Run]:
    """The way of sharing the chapters among the sizes, easiest first, that keeps to the guide."""

    def at(place: float) -> float:
        return guide[round(min(1, max(0, place / cuts[-1])) * (len(guide) - 1))]

    # By the number of chapters so far: the least cost, and the runs that have it.
    best: dict[int, tuple[float, list[_Run]]] = {0: (0, [])}
    for usual, held in sorted((median(map(_height, held)), held) for held in sizes):
        firsts, every = list(map(_height, _one_of_each_answer(held))), sorted(map(_height, held))
        before, best = best, {done: (cost + _UNUSED, runs) for done, (cost, runs) in best.items()}
        for done, (cost, runs) in before.items():
            for end in range(done + 1, bisect_right(cuts, cuts[done] + len(held))):
                cost += (at((cuts[end - 1] + cuts[end]) / 2) - usual) ** 2
                need, low, high = cuts[end] - cuts[done], at(cuts[done] - lap), at(cuts[end] + lap)
                logs = firsts if len(firsts) >= need else every
                start, stop = _window(logs, low, high, need)
                total = cost + _REPEAT * max(0, need - len(firsts))
                total += _SEAM * ((logs[start] - low) ** 2 + (logs[stop - 1] - high) ** 2)
                if end not in best or total < best[end][0]:
                    own = [cut - cuts[done] for cut in cuts[done : end + 1]]
                    best[end] = total, [*runs, _Run(held, own, low, high)]
    return best.get(len(cuts) - 1, (0, []))[1]


def _lacking(sizes: list[list[Candidate]], length: int, chapters: int) -> str:
    """The fewest puzzles that would fill the chapters."""
    left = {held[0].size: len(held) for held in sizes}
    more: Counter[str] = Counter()
    for _ in range(chapters):
        size = max(left, key=lambda size: (left[size], -more[size]))
        more[size] += max(0, length - left[size])
        left[size] = max(0, left[size] - length)
    return listing(f"{count} more of {size}" for size, count in (+more).items())


def _window(logs: Sequence[float], low: float, high: float, n: int) -> tuple[int, int]:
    """The places from low to high, or if those are too few, the n that are centred on them."""
    start, stop = bisect_left(logs, low), bisect_right(logs, high)
    if stop - start >= n:
        return start, stop
    start = bisect_left(range(len(logs) - n), low + high, key=lambda i: logs[i] + logs[i + n - 1])
    return start, start + n


def _without_outliers(logs: Sequence[float], n: int, below: int, above: int) -> tuple[int, int]:
    """The part to keep, if so many may go at each end."""
    jump = max(math.log(_JUMP_RATIO), _JUMP_STEPS * (logs[-1] - logs[0]) / max(1, n - 1))
    jumps = [place for place in range(1, len(logs)) if logs[place] - logs[place - 1] > jump]
    return (
        max((place for place in jumps if place <= below), default=0),
        min((place for place in jumps if place >= len(logs) - above), default=len(logs)),
    )


def _evenly(values: Sequence[float], n: int) -> list[int]:
    """The places of n sorted values, from the least to the greatest and as evenly as they allow."""
    if n == 1:
        return [_nearest(values, (values[0] + values[-1]) / 2, 0, len(values))]
    runs = [list(run) for _, run in groupby(range(len(values)), values.__getitem__)]
    if len(runs) <= n:
        in_turns = sorted((turn, place) for run in runs for turn, place in enumerate(run))
        return sorted(place for _, place in in_turns[:n])
    distinct = [values[run[0]] for run in runs]
    # Making the least step as large as it can be leaves no flat stretch where the pool is dense.
    small, large = 0.0, distinct[-1] - distinct[0]
    for _ in range(40):
        step = (small + large) / 2
        small, large = (step, large) if len(_spaced(distinct, step, n)) == n else (small, step)
    places = [*_spaced(distinct, small, n)[:-1], len(distinct) - 1]
    for _ in range(3):
        for i in range(n - 2, 0, -1):
            middle = (distinct[places[i - 1]] + distinct[places[i + 1]]) / 2
            places[i] = _nearest(distinct, middle, places[i - 1] + 1, places[i + 1])
    return [runs[place][0] for place in places]


def _spaced(values: Sequence[float], step: float, most: int) -> list[int]:
    places: list[int] = []
    place = 0
    while place < len(values) and len(places) < most:
        places.append(place)
        place = bisect_left(values, values[place] + step, place + 1)
    return places


def _nearest(values: Sequence[float], target: float, start: int, stop: int) -> int:
    above = min(bisect_left(values, target, start, stop), stop - 1)
    return min(max(start, above - 1), above, key=lambda place: abs(values[place] - target))
