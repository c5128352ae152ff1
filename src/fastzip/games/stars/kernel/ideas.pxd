"""The easy and medium ideas, which look at one unit. Each says whether it made progress."""

from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport (
    KINDS, LAST_FREE_SQUARE, NONE, ONLY_FIT, REGION, SQUEEZED_LINE, SQUEEZED_REGION,
    STARVING_SQUARE, Deduction, Idea, Solver, cite, cite_room, free_in, place_star, record,
)
from fastzip.games.stars.kernel.room cimport cite_spoilers, essential, fits, spoilers


cdef inline void star_for(Solver[Set]* s, Idea idea, int unit, int square) noexcept nogil:
    """Place a star that one unit cannot do without."""
    cdef Deduction[Set]* entry
    if s.log:
        entry = record(s, idea, unit)
        entry.star = square
        cite_room(s, entry, unit)
    place_star(s, square)


cdef inline bint last_free_square(Solver[Set]* s) noexcept nogil:
    """It also notices a unit without room, and then sets `broken` and reports no progress."""
    cdef Set units = s.now.hungry
    cdef Set part
    cdef int unit, need
    cdef bint progress = False
    while units.any():
        unit = units.pop()
        part, need = free_in(s, unit), s.now.need[unit]
        if need == 1 and part.several():
            continue
        if not fits(s, part, need):
            s.broken = unit
            return False
        if need == 1 or part.count() == need:
            star_for(s, LAST_FREE_SQUARE, unit, part.first())
            if s.log:
                return True
            units &= s.now.hungry
            progress = True
    return progress


cdef inline bint only_fit(Solver[Set]* s) noexcept nogil:
    cdef Set units = s.now.hungry
    cdef Set part, needed
    cdef int unit, need
    while s.stars > 1 and units.any():
        unit = units.pop()
        part, need = free_in(s, unit), s.now.need[unit]
        # Each spare square must touch two of the stars, which leaves few.
        if need > 1 and part.count() <= 4 * need - 4:
            needed = essential(s, part, need)
            if needed.count() == need:
                star_for(s, ONLY_FIT, unit, needed.first())
                return True
    return False


cdef inline bint squeeze(Solver[Set]* s) noexcept nogil:
    cdef Set units = s.now.hungry
    cdef bint progress = False
    while units.any() and not (progress and s.log):
        progress |= squeeze_with(s, units.pop())
    return progress


cdef inline bint squeeze_with(Solver[Set]* s, int unit) noexcept nogil:
    """A unit whose free squares lie within another supplies all that the other needs."""
    cdef Set part = free_in(s, unit)
    cdef int square, kind, outer
    cdef bint progress = False
    if not part.any():
        return False
    square = part.first()
    for kind in range(KINDS):
        outer = s.units_at[square][kind]
        if outer == unit or s.now.need[outer] != s.now.need[unit]:
            continue
        if part.within(s.units[outer]) and not free_in(s, outer).within(part):
            if s.log:
                _record_squeeze(s, unit, outer)
            s.now.free -= s.units[outer] - part
            if s.log:
                return True
            progress = True
    return progress


cdef inline void _record_squeeze(Solver[Set]* s, int unit, int outer) noexcept nogil:
    cdef Idea idea = SQUEEZED_REGION if unit >= REGION * s.side else SQUEEZED_LINE
    cdef Deduction[Set]* entry = record(s, idea, unit)
    entry.targets.add(outer)
    entry.emptied = free_in(s, outer) - s.units[unit]
    entry.because = s.units[unit] - s.units[outer]
    cite(s, entry, unit)
    cite(s, entry, outer)


cdef inline bint starving_square(Solver[Set]* s) noexcept nogil:
    """When stepping it takes the unit with the fewest free squares, which is the plainest."""
    cdef Set units = s.now.hungry
    cdef Set part, emptied
    cdef int unit
    cdef int plainest = NONE
    cdef bint progress = False
    cdef Set changed = s.now.swept - s.now.free if s.now.has_swept else s.squares
    if not s.log:
        s.now.swept, s.now.has_swept = s.now.free, True
    while units.any():
        unit = units.pop()
        if not changed.meets(s.units[unit]):
            continue
        part = free_in(s, unit)
        emptied = spoilers(s, part, s.now.need[unit])
        if not emptied.any():
            continue
        progress = True
        if not s.log:
            s.now.free -= emptied
        elif plainest == NONE or part.count() < free_in(s, plainest).count():
            plainest = unit
    if plainest != NONE:
        _record_starving(s, plainest)
    return progress


cdef inline void _record_starving(Solver[Set]* s, int unit) noexcept nogil:
    cdef Deduction[Set]* entry = record(s, STARVING_SQUARE, unit)
    entry.emptied = spoilers(s, free_in(s, unit), s.now.need[unit])
    cite_room(s, entry, unit)
    cite_spoilers(s, entry, free_in(s, unit))
    s.now.free -= entry.emptied


cdef inline bint easy_idea(Solver[Set]* s) noexcept nogil:
    return last_free_square(s) or (s.broken == NONE and (squeeze(s) or only_fit(s)))
