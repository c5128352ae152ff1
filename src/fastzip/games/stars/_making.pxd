"""Rating a board, and the whole recipe: sow, grow, steer, rate and confirm."""

from libc.stdint cimport uint16_t

from fastzip._native.meter cimport spend
from fastzip._native.rng cimport Rng
from fastzip.games.stars._board cimport (
    CLEAR_AROUND, WHAT_IF, Deduction, Layout, Solver, is_finished, set_up,
)
from fastzip.games.stars._ladder cimport Caps, log_size, solve_in_steps
from fastzip.games.stars._moves cimport balance
from fastzip.games.stars._search cimport PATIENCE, search
from fastzip.games.stars._sets cimport Set
from fastzip.games.stars._sowing cimport MAX_SEEDS, Garden, Patches, grow, sow, survey
from fastzip.games.stars._steering cimport Aim, steer
from fastzip.games.stars._turning cimport oriented


cdef enum:
    SOWINGS = 100
    GROWINGS = 100


cdef struct Rating:
    int level
    int uses[WHAT_IF + 1]


cdef struct Order:
    Aim aim
    Caps caps
    bint graded
    int attempts
    Garden garden
    Patches patches
    Rating rating
    uint16_t answer[MAX_SEEDS]


cdef inline int rate_layout(Solver[Set]* s, Deduction[Set]* log, Order* order) except -1 nogil:
    """Solve the garden in its canonical orientation. True, with its rating, if that finishes."""
    cdef Layout turned
    cdef int idea
    oriented(&order.garden.layout, &turned)
    set_up(s, &turned)
    s.log = log
    order.rating.level = solve_in_steps(s, &order.caps, log_size(s.side, &order.caps))
    for idea in range(WHAT_IF + 1):
        order.rating.uses[idea] = 0
    cdef int index = s.logged - 1
    # What the last star clears is no step: the puzzle is already solved.
    if index >= 0 and log[index].idea == CLEAR_AROUND:
        index -= 1
    while index >= 0:
        order.rating.uses[<int>log[index].idea] += 1
        index -= 1 + log[index].chain
    return is_finished(s)


cdef inline int _plant(Solver[Set]* s, Order* order, Rng* rng) except -1 nogil:
    """A garden whose regions each hold their stars and are of a fit size."""
    cdef Garden* garden = &order.garden
    cdef int work = garden.layout.side * garden.layout.side * garden.layout.stars
    cdef int _attempt
    for _attempt in range(SOWINGS):
        spend(&s.meter, work)
        if sow(garden, rng):
            break
    else:
        return False
    for _attempt in range(GROWINGS):
        spend(&s.meter, work)
        if grow(garden, &order.patches, rng):
            return balance(garden, rng)
    return False


cdef inline int _confirm(Solver[Set]* s, Order* order) except -1 nogil:
    cdef int square, stars = 0
    set_up(s, &order.garden.layout)
    if search(s, 2, PATIENCE, NULL) != 1:
        with gil:
            raise AssertionError("the technique solver finished a board that is not unique")
    for square in range(s.side * s.side):
        if order.garden.is_star[square]:
            order.answer[stars] = square
            stars += 1
    return True


cdef inline int fill_order(
    Solver[Set]* s, Deduction[Set]* log, Order* order, Rng* rng
) except -1 nogil:
    cdef int _attempt
    survey(&order.garden)
    for _attempt in range(order.attempts):
        if not (_plant(s, order, rng) and steer(s, &order.garden, &order.aim, rng)):
            continue
        if not order.graded:
            return _confirm(s, order)
        if rate_layout(s, log, order) and order.rating.level == order.caps.level:
            return _confirm(s, order)
    return False
