"""The hard ideas for two or more stars, which count the room in parts of units."""

from libc.stdint cimport int8_t

from fastzip._native.limits cimport MAX_SIDE
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport (
    BOXES, COLUMN, LEAST_SHARE, LINE_PAIR, MOST_SHARE, NONE, REGION, ROW, Deduction, Idea, Solver,
    cite, cite_room, free_in, place_star, record,
)
from fastzip.games.stars.kernel.ideas cimport star_for
from fastzip.games.stars.kernel.room cimport cite_spoilers, essential, fits, room, spoilers


cdef enum:
    WIDEST_BAND = 4


# Neighbouring lines or one region, shared out among the units of another kind.
cdef struct Split:
    int first
    int width
    int need
    int kind  # of the sources
    bint least
    int8_t shares[MAX_SIDE]


cdef inline bint boxes(Solver[Set]* s) noexcept nogil:
    cdef Set units = s.now.hungry
    cdef Set part, needed
    cdef int unit, need
    cdef bint progress = False
    while units.any() and not (progress and s.log):
        unit = units.pop()
        part, need = free_in(s, unit), s.now.need[unit]
        # Any more squares would hold the stars with one to spare.
        if need > 1 and part.count() <= 4 * need - 3:
            needed = essential(s, part, need)
            if needed.any():
                star_for(s, BOXES, unit, needed.first())
                progress = True
    return progress


cdef inline bint _press(
    Solver[Set]* s, Set part, int stars, int* star, Set& emptied
) noexcept nogil:
    """For a part that must hold so many stars: a square that it needs, or else its spoilers."""
    cdef Set needed
    star[0] = NONE
    emptied.clear()
    if stars == 0 or fits(s, part, stars + 1):
        return False
    needed = essential(s, part, stars)
    if needed.any():
        star[0] = needed.first()
        return True
    emptied |= spoilers(s, part, stars)
    return emptied.any()


cdef inline void _settle(Solver[Set]* s, int star, Set emptied) noexcept nogil:
    s.now.free -= emptied
    if star != NONE:
        place_star(s, star)


cdef inline bint line_pair(Solver[Set]* s) noexcept nogil:
    cdef int line
    cdef bint progress = False
    for line in range(REGION * s.side - 1):
        if line != s.side - 1 and not (progress and s.log):
            progress |= press_pair(s, line)
    return progress


cdef inline bint press_pair(Solver[Set]* s, int line) noexcept nogil:
    """A line and the next one."""
    cdef Set part, emptied
    cdef Deduction[Set]* entry
    cdef int other, star
    if not (s.now.need[line] and s.now.need[line + 1]):
        return False
    part = free_in(s, line) | free_in(s, line + 1)
    if not _press(s, part, s.now.need[line] + s.now.need[line + 1], &star, emptied):
        return False
    if s.log:
        entry = record(s, LINE_PAIR, NONE)
        entry.star, entry.emptied = star, emptied
        for other in range(line, line + 2):
            entry.targets.add(other)
            cite_room(s, entry, other)
        cite_spoilers(s, entry, part)
    _settle(s, star, emptied)
    return True


cdef inline bint _adds_up(Solver[Set]* s, Split* split, Set target) noexcept nogil:
    """Whether the sources' least (or most) shares of the target are just what it needs."""
    cdef int index, unit, need
    cdef int total = 0
    for index in range(s.side):
        unit = split.kind * s.side + index
        need = s.now.need[unit]
        if not target.meets(s.units[unit]):
            split.shares[index] = 0
        elif split.least:
            split.shares[index] = need - room(s, free_in(s, unit) - target, need)
        else:
            split.shares[index] = room(s, s.units[unit] & target, need)
        total += split.shares[index]
        if total > split.need:
            return False
    return total == split.need


cdef inline Set _shut_out(Solver[Set]* s, const Split* split, Set target) noexcept nogil:
    """With exact shares: the parts of the sources that are left without a star."""
    cdef Set emptied
    cdef int index, unit
    emptied.clear()
    for index in range(s.side):
        unit = split.kind * s.side + index
        if split.shares[index] == 0:
            emptied |= s.units[unit] & target
        elif split.shares[index] == s.now.need[unit]:
            emptied |= free_in(s, unit) - target
    return emptied


cdef inline bint _use_shares(Solver[Set]* s, const Split* split, Set target) noexcept nogil:
    cdef Set emptied = _shut_out(s, split, target)
    cdef Set part
    cdef int star = NONE, focus = NONE
    cdef int index, unit, stars
    part.clear()
    if not emptied.any():
        for index in range(s.side):
            unit = split.kind * s.side + index
            if not target.meets(s.units[unit]):
                continue
            if split.least:
                part, stars = free_in(s, unit) - target, s.now.need[unit] - split.shares[index]
            else:
                part, stars = s.units[unit] & target, split.shares[index]
            if _press(s, part, stars, &star, emptied):
                focus = unit
                break
        else:
            return False
    if s.log:
        _record_shares(s, split, focus, star, emptied, part)
    _settle(s, star, emptied)
    return True


cdef inline void _record_shares(
    Solver[Set]* s, const Split* split, int focus, int star, Set emptied, Set part
) noexcept nogil:
    cdef Idea idea = LEAST_SHARE if split.least else MOST_SHARE
    cdef Deduction[Set]* entry = record(s, idea, focus)
    cdef Set target
    cdef int index, unit
    entry.star, entry.emptied = star, emptied
    target.clear()
    for unit in range(split.first, split.first + split.width):
        target |= s.units[unit]
        entry.targets.add(unit)
        cite(s, entry, unit)
    if not split.least:
        entry.because |= target - s.now.free
    for index in range(s.side):
        unit = split.kind * s.side + index
        entry.shares[index] = split.shares[index]
        if split.shares[index]:
            entry.sources.add(unit)
        if split.shares[index] or unit == focus:
            cite(s, entry, unit)
            if split.least:
                entry.because |= s.units[unit] - target - s.now.free
    cite_spoilers(s, entry, part)


cdef inline bint share_out(Solver[Set]* s, int first, int width, int kind) noexcept nogil:
    cdef Split split
    cdef Set target
    cdef int unit
    # A band that ends in a full line says no more than a narrower one.
    if not (s.now.need[first] and s.now.need[first + width - 1]):
        return False
    split.first, split.width, split.kind, split.need = first, width, kind, 0
    target.clear()
    for unit in range(first, first + width):
        target |= free_in(s, unit)
        split.need += s.now.need[unit]
    split.least = True
    if _adds_up(s, &split, target) and _use_shares(s, &split, target):
        return True
    split.least = False
    return _adds_up(s, &split, target) and _use_shares(s, &split, target)


cdef inline bint shares(Solver[Set]* s) noexcept nogil:
    """Single lines and regions first, then ever wider bands of lines."""
    cdef int width, kind, index
    cdef bint progress = False
    for width in range(1, WIDEST_BAND + 1):
        for kind in range(ROW, COLUMN + 1):
            for index in range(s.side - width + 1):
                progress |= share_out(s, kind * s.side + index, width, REGION)
                if width == 1 and not (progress and s.log):
                    progress |= share_out(s, REGION * s.side + index, 1, kind)
                if progress and s.log:
                    return True
    return progress
