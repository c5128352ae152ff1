"""The counter: a complete search that puts a star on a square, or else leaves it empty."""

from libc.stdint cimport INT64_MAX, int64_t, uint16_t
from libcpp.vector cimport vector

from fastzip._native.limits cimport HARD
from fastzip._native.meter cimport spend
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport (
    MAX_UNITS, NONE, Position, Solver, free_in, is_finished, place_star,
)
from fastzip.games.stars.kernel.closure cimport exhaust
from fastzip.games.stars.kernel.ideas cimport last_free_square


cdef enum:
    # Most boards fall to a cheap search. After so many dead ends in a row, every idea is used.
    PATIENCE = 100
    HEAVIEST = 1 << 20
    GAVE_WAY = -2


cdef inline int _branching_square(Solver[Set]* s, const int* weights) noexcept nogil:
    """A square of the unit with the least choice and the most past trouble."""
    cdef Set units = s.now.hungry
    cdef int64_t choice, best_choice = 0
    cdef int unit, best = NONE
    while units.any():
        unit = units.pop()
        choice = free_in(s, unit).count() - s.now.need[unit]
        if best == NONE or choice * weights[best] < best_choice * weights[unit]:
            best, best_choice = unit, choice
    return free_in(s, best).first()


cdef inline void _blame(int* weights, int unit) noexcept nogil:
    cdef int other
    weights[unit] += 1
    if weights[unit] == HEAVIEST:
        for other in range(MAX_UNITS):
            weights[other] = weights[other] // 2 + 1


cdef inline int64_t search(
    Solver[Set]* s, int64_t limit, int patience, vector[uint16_t]* answers
) except -1 nogil:
    """Count the answers from `s.now`, up to `limit`. Their squares go into `answers`, if given."""
    return search_until(s, limit, patience, INT64_MAX, answers)


cdef inline int64_t search_until(
    Solver[Set]* s, int64_t limit, int patience, int64_t most, vector[uint16_t]* answers
) except -1 nogil:
    """The same, or GAVE_WAY after `most` dead ends in a row."""
    cdef vector[Position[Set]] untried
    cdef int[MAX_UNITS] weights
    cdef int64_t found = 0, dead_ends = 0
    cdef int unit, square
    untried.reserve(s.side * s.stars + 1)
    for unit in range(MAX_UNITS):
        weights[unit] = 4
    while True:
        spend(&s.meter, s.effort)
        s.broken = NONE
        if dead_ends >= patience:
            exhaust(s, HARD)
        while s.broken == NONE and last_free_square(s):
            pass
        if s.broken != NONE:
            _blame(weights, s.broken)
            dead_ends = dead_ends + 1
        elif is_finished(s):
            found += 1
            dead_ends = 0
            while answers and s.now.starred.any():
                answers.push_back(s.now.starred.pop())
        else:
            square = _branching_square(s, weights)
            untried.push_back(s.now)
            untried.back().free.remove(square)
            place_star(s, square)
            continue
        if found == limit or untried.empty():
            return found
        if dead_ends > most:
            return GAVE_WAY
        s.now = untried.back()
        untried.pop_back()
