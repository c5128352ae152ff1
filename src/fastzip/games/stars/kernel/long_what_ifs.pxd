"""What-ifs of any length that use every idea. They serve hints, and no grade."""

from fastzip._native.limits cimport HARD, MEDIUM
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport (
    COLUMN, NONE, NO_ROOM, REGION, ROW, SUPPOSE, WHAT_IF, Deduction, Position, Solver, cite,
    cite_room, free_in, place_star, record, squares_of,
)
from fastzip.games.stars.kernel.closure cimport STUCK, advance
from fastzip.games.stars.kernel.groups cimport Matching, _match
from fastzip.games.stars.kernel.room cimport fits, unit_without_room
from fastzip.games.stars.kernel.what_ifs cimport NO_CHAIN, _trim_chain


cdef enum:
    # Past this much work, a second or so, the best so far will do.
    ALLOWANCE = 3000000


cdef inline bint _unit_lacks_room(Solver[Set]* s) noexcept nogil:
    cdef int unit = unit_without_room(s)
    if unit != NONE:
        cite_room(s, record(s, NO_ROOM, unit), unit)
    return unit != NONE


cdef inline bint _pair_lacks_room(Solver[Set]* s) noexcept nogil:
    cdef Deduction[Set]* entry
    cdef int line, other
    for line in range(REGION * s.side - 1):
        if line == s.side - 1:
            continue
        if not fits(
            s, free_in(s, line) | free_in(s, line + 1), s.now.need[line] + s.now.need[line + 1]
        ):
            entry = record(s, NO_ROOM, NONE)
            for other in range(line, line + 2):
                entry.targets.add(other)
                cite_room(s, entry, other)
            return True
    return False


cdef inline bint _regions_lack_lines(Solver[Set]* s, int kind) noexcept nogil:
    """The lines that a failed matching visited are full, and all that their regions have."""
    cdef Matching matching
    cdef int line, slot
    if _match(s, kind, &matching):
        return False
    cdef Deduction[Set]* entry = record(s, NO_ROOM, NONE)
    entry.sources.add(s.broken)
    for line in range(s.side):
        if matching.visited >> line & 1:
            entry.targets.add(kind * s.side + line)
            for slot in range(matching.filled[line]):
                entry.sources.add(REGION * s.side + matching.supplier[line][slot])
    entry.because = squares_of(s, entry.sources) - squares_of(s, entry.targets)
    cdef Set units = entry.sources | entry.targets
    while units.any():
        cite(s, entry, units.pop())
    return True


cdef inline int _reach_fault(Solver[Set]* s, int* allowance) except -1 nogil:
    while not _unit_lacks_room(s):
        allowance[0] -= s.effort
        if advance(s, MEDIUM) != STUCK:
            continue
        if _regions_lack_lines(s, ROW) or _regions_lack_lines(s, COLUMN) or _pair_lacks_room(s):
            break
        allowance[0] -= 4 * s.effort * s.stars
        if advance(s, HARD) == STUCK:
            return False
    return True


cdef inline int _log_long_chain(
    Solver[Set]* s, int square, bint is_star, int* allowance
) except -1 nogil:
    """Start the log afresh with the trimmed chain. Returns its deductions, or NO_CHAIN."""
    cdef Position[Set] before = s.now
    s.logged = 0
    cdef Deduction[Set]* entry = record(s, SUPPOSE, NONE)
    if is_star:
        entry.star = square
        place_star(s, square)
    else:
        entry.emptied.add(square)
        s.now.free.remove(square)
    cdef bint is_refuted = _reach_fault(s, allowance)
    s.now, s.broken = before, NONE
    return _trim_chain(s, 0) if is_refuted else NO_CHAIN


cdef inline int long_what_if(Solver[Set]* s, Set answer) except -1 nogil:
    """Log the shortest after its chain, if there is one. Of equals, one that places a star."""
    cdef Set squares = s.now.free
    cdef int square, cost, index, best = NONE, least = 2 * NO_CHAIN, allowance = ALLOWANCE
    while squares.any() and allowance > 0:
        square = squares.pop()
        cost = 2 * _log_long_chain(s, square, not answer.has(square), &allowance)
        cost += not answer.has(square)
        if cost < least:
            best, least = square, cost
    s.logged = 0
    if best == NONE:
        return 0
    _log_long_chain(s, best, not answer.has(best), &allowance)
    cdef Deduction[Set]* entry = record(s, WHAT_IF, NONE)
    entry.chain = s.logged - 1
    if answer.has(best):
        entry.star = best
    else:
        entry.emptied.add(best)
    for index in range(entry.chain):
        entry.because |= s.log[index].because - s.now.free
        entry.cited |= s.log[index].cited
    return 0
