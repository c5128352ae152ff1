"""Places of an archive that have lost their puzzle, as against slots that began later."""

from __future__ import annotations

import datetime as dt
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise

from fastzip.publish.dailies.schedules import Schedule

# By a day's ordinal, which cannot overflow as a date can: the slots that it holds.
Slots = Mapping[int, Collection[str]]
_WEEKS = (7, 14, 21)


def scheduled_holes(held: Slots, plan: Schedule) -> Iterator[tuple[dt.date, str]]:
    """What the schedule has and the archive lacks, once that slot had begun on that weekday."""
    first = min(held, default=0)
    begun: set[str] = set(held.get(first + 1, ()) if len(held) > 2 else ())
    weekly: set[tuple[int, str]] = set()
    for day in range(first, max(held, default=-1) + 1):
        date, own = dt.date.fromordinal(day), held.get(day, ())
        for slot in (entry.slot for entry in plan.on(date) if entry.slot not in own):
            # In a slot's first week, only the weeks round it can show that it had this weekday.
            is_usual = all(slot in held.get(other, [slot]) for other in (day - 7, day + 7))
            if (day % 7, slot) in weekly or (slot in begun and is_usual):
                yield date, slot
        begun.update(own)
        weekly.update((day % 7, slot) for slot in own)


def evident_holes(held: Slots) -> Iterator[tuple[int, str]]:
    """With no schedule to go by: breaks in the archive's own pattern, each with a day beside it."""
    days = sorted(held)
    first, last = (days or [0])[0], (days or [0])[-1]
    spans: dict[str, list[int]] = {}
    for day in days:
        for slot in held[day]:
            spans.setdefault(slot, []).append(day)

    def is_hole(day: int, slot: str, gap: range) -> bool:
        own = spans[slot]
        # One day at either end is more likely to have lost a slot than to have seen it change.
        if not own[0] - (day == first) <= day <= own[-1] + (day == last):
            return False
        before, after = (
            [slot in held.get(n, ()) for n in weeks if first <= n <= last and n not in gap]
            for weeks in ([day - n for n in _WEEKS], [day + n for n in _WEEKS])
        )
        if not (both := before + after):
            return len(own) == last - first and (first < day < last or len(own) >= 6)
        return all(any(side) for side in (before, after) if side) and 4 * sum(both) >= 3 * len(both)

    for day, following in pairwise([*days, last + 1]):
        near = {slot for n in range(day - 21, day + 22) for slot in held.get(n, ())}
        for slot in sorted(near.difference(held[day])):
            if is_hole(day, slot, range(0)):
                yield day, f"{dt.date.fromordinal(day)}/{slot} is empty"
        gap = range(day + 1, following)
        if any(is_hole(missing, slot, gap) for missing in gap[:7] for slot in near):
            start, stop = (dt.date.fromordinal(gap[end]) for end in (0, -1))
            yield day, f"{start} to {stop} are empty" if gap[1:] else f"{start} is empty"
