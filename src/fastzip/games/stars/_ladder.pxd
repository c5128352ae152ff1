"""The ladder of ideas, easiest first, with the what-if on its top rung."""

from fastzip._native.meter cimport spend
from fastzip.games.stars._board cimport (
    CLEAR_AROUND, EASY, EXPERT, HARD, MEDIUM, NO_ROOM, NONE, SUPPOSE, WHAT_IF, Deduction,
    Position, Solver, cite_room, is_finished, place_star, record,
)
from fastzip.games.stars._groups cimport smallest_group
from fastzip.games.stars._room cimport unit_without_room
from fastzip.games.stars._sets cimport Set
from fastzip.games.stars._shares cimport boxes, line_pair, shares
from fastzip.games.stars._simple cimport easy_idea, starving_square


cdef enum:
    STUCK = EXPERT + 1
    NO_CHAIN = 1 << 20  # longer than any cap


cdef struct Caps:
    int level
    int what_ifs
    int chain  # deductions in one what-if, not counting what each star clears


cdef inline int advance(Solver[Set]* s, int level) except -1 nogil:
    """Use the easiest idea that helps, short of a what-if. Returns its level, or STUCK."""
    spend(&s.meter, s.effort)
    if easy_idea(s):
        return EASY
    if level < MEDIUM or s.broken != NONE:
        return STUCK
    if starving_square(s):
        return MEDIUM
    if level < HARD:
        return STUCK
    spend(&s.meter, s.effort * s.stars * s.stars * 4)
    if smallest_group(s):
        return HARD
    if s.stars > 1 and s.broken == NONE and (boxes(s) or line_pair(s) or shares(s)):
        return HARD
    return STUCK


cdef inline int exhaust(Solver[Set]* s, int level) except -1 nogil:
    """Advance as far as a level's ideas go, short of what-ifs. Returns the hardest one needed."""
    cdef int hardest = EASY
    cdef int used
    while not is_finished(s):
        used = advance(s, level)
        if used == STUCK:
            break
        hardest = max(hardest, used)
    return hardest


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
        square = squares.take_first()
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


cdef inline int _what_if(Solver[Set]* s, int longest) except -1 nogil:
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


cdef inline int log_size(int side, const Caps* caps) noexcept nogil:
    """Each entry settles a square, in the solve or in a chain, or else ends a chain."""
    return side * side + 2 + caps.what_ifs * (2 * caps.chain + 4)


cdef inline int solve_in_steps(Solver[Set]* s, const Caps* caps, int limit) except -1 nogil:
    """Log at least `limit` steps, if there are so many. Returns the hardest level used."""
    cdef int hardest = EASY, what_ifs = 0
    cdef int used
    while not is_finished(s) and s.logged < limit:
        used = advance(s, caps.level)
        if used == STUCK:
            if caps.level < EXPERT or what_ifs == caps.what_ifs or s.broken != NONE:
                break
            if not _what_if(s, caps.chain):
                break
            what_ifs += 1
            limit += s.log[s.logged - 1].chain
            used = EXPERT
        hardest = max(hardest, used)
    return hardest
