"""What-ifs: suppose a star, follow the ideas up to medium, and see a unit run out of room."""

from fastzip._native.limits cimport MEDIUM
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport (
    CLEAR_AROUND, NONE, NO_ROOM, SUPPOSE, WHAT_IF, Deduction, Position, Solver, cite_room,
    place_star, record,
)
from fastzip.games.stars.kernel.closure cimport STUCK, advance, exhaust
from fastzip.games.stars.kernel.room cimport unit_without_room


cdef enum:
    NO_CHAIN = 1 << 20  # longer than any cap


cdef inline int is_refuted(Solver[Set]* s, int square) except -1 nogil:
    """Whether a star on the square breaks a rule by the ideas up to medium, at any length."""
    cdef Position[Set] before = s.now
    cdef Deduction[Set]* log = s.log
    s.log = NULL
    place_star(s, square)
    exhaust(s, MEDIUM)
    cdef bint refuted = s.broken != NONE
    s.now, s.log, s.broken = before, log, NONE
    return refuted


cdef inline int _log_chain(Solver[Set]* s, int square) except -1 nogil:
    """Log what follows from a refuted star, as far as it is needed. Returns the deductions.

    A step at a time, it may reach no broken rule: then NO_CHAIN. A squeeze needs its two units to
    want as many stars as each other, so with three stars or more, a star that is placed first can
    hide the contradiction that the sweep of `is_refuted` met. Only a false position can do that.
    """
    cdef Position[Set] before = s.now
    cdef int start = s.logged
    cdef int unit
    record(s, SUPPOSE, NONE).star = square
    place_star(s, square)
    while True:
        unit = unit_without_room(s)
        if unit != NONE:
            break
        if advance(s, MEDIUM) == STUCK:
            s.now, s.broken = before, NONE
            return NO_CHAIN
    cite_room(s, record(s, NO_ROOM, unit), unit)
    s.now = before
    return _trim_chain(s, start)


cdef inline int _trim_chain(Solver[Set]* s, int start) noexcept nogil:
    cdef Set needed = s.log[s.logged - 1].because
    cdef Deduction[Set]* entry
    cdef int index
    cdef int kept = start + 1, deductions = 0
    for index in range(s.logged - 2, start, -1):
        entry = &s.log[index]
        entry.emptied &= needed
        if entry.star != NONE and not needed.has(entry.star):
            entry.star = NONE
        if entry.star != NONE or entry.emptied.any():
            needed |= entry.because
            deductions += entry.idea != CLEAR_AROUND
    for index in range(start + 1, s.logged):
        entry = &s.log[index]
        if entry.star != NONE or entry.emptied.any() or entry.idea == NO_ROOM:
            s.log[kept] = entry[0]
            kept += 1
    s.logged = kept
    return deductions


cdef inline int _free_after_emptying(Solver[Set]* s, int square) except -1 nogil:
    cdef Position[Set] before = s.now
    cdef Deduction[Set]* log = s.log
    s.log = NULL
    s.now.free.remove(square)
    exhaust(s, MEDIUM)
    cdef int free = s.now.free.count()
    s.now, s.log, s.broken = before, log, NONE
    return free


cdef inline int _best_what_if(Solver[Set]* s, int longest) except -2 nogil:
    """The square whose what-if leads furthest; then the shortest; then the first."""
    cdef Set squares = s.now.free
    cdef int start = s.logged
    cdef int best = NONE, best_free = 0, best_length = 0
    cdef int square, length, free
    while squares.any():
        square = squares.pop()
        if not is_refuted(s, square):
            continue
        length = _log_chain(s, square)
        s.logged = start
        if length > longest:
            continue
        free = _free_after_emptying(s, square)
        if best == NONE or free < best_free or (free == best_free and length < best_length):
            best, best_free, best_length = square, free, length
    return best


cdef inline int what_if(Solver[Set]* s, int longest) except -1 nogil:
    cdef int start = s.logged
    cdef int square = _best_what_if(s, longest)
    cdef int index
    if square == NONE:
        return False
    _log_chain(s, square)
    cdef Deduction[Set]* entry = record(s, WHAT_IF, NONE)
    entry.chain = s.logged - 1 - start
    entry.emptied.add(square)
    for index in range(start, s.logged - 1):
        entry.because |= s.log[index].because - s.now.free
        entry.cited |= s.log[index].cited
    s.now.free.remove(square)
    return True
