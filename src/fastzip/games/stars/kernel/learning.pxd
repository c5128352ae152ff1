"""Counting by the learning search, for hard boards with several stars."""

from libc.stdint cimport int64_t, uint16_t
from libcpp.vector cimport vector

from fastzip._native.clauses cimport Clauses, imply, offer, visit_watches
from fastzip._native.learning cimport (
    ANSWER, EXHAUSTED, Learner, Pace, next_answer, pass_answer, start_learner,
)
from fastzip._native.meter cimport Meter, spend
from fastzip.games.stars.kernel.board cimport Board
from fastzip.games.stars.kernel.formula cimport Formula, star_on, state_rules


cdef enum:
    MOST_LEARNED = 1000  # answers: each costs a clause


cdef cppclass Learning:
    Learner learner
    Formula formula
    Meter* meter
    int squares
    int taken_in  # how much of the trail the clauses have seen
    int64_t found
    vector[uint16_t] answers  # the squares of their stars


cdef inline int start_learning(Learning* search, const Board* board, Meter* meter) except -1 nogil:
    cdef Pace pace = Pace(
        restart=50, memory=1000, memory_growth=50, bump_growth=1.03, answers_blocked=MOST_LEARNED
    )
    search.squares, search.taken_in, search.found = board.side * board.side, 1, 0
    search.meter = meter
    start_learner(&search.learner, &search.formula.sat, search, _propagate, _back_to, pace)
    return state_rules(&search.formula, board)


cdef inline int tell(Learning* search, int square, bint is_star) except -1 nogil:
    """Hand over what the ideas have proved, before the search begins."""
    return imply(&search.formula.sat, star_on(square) ^ (not is_star), NULL, 0)


cdef inline int learn(Learning* search, int64_t limit, int64_t until) except -1 nogil:
    """Find more answers, up to `limit` in all. False if the conflicts reach `until` first."""
    cdef int outcome, square
    while True:
        outcome = next_answer(&search.learner, until)
        if outcome != ANSWER:
            return outcome == EXHAUSTED
        search.found += 1
        for square in range(search.squares):
            if search.formula.sat.values[star_on(square)] > 0:
                search.answers.push_back(square)
        # The stars decide every other variable, so other decisions lead to other answers.
        if search.found == limit or not pass_answer(&search.learner, search.found):
            return True


cdef inline int _propagate(void* rules) except -1 nogil:
    cdef Learning* search = <Learning*>rules
    cdef Clauses* sat = &search.formula.sat
    while search.taken_in < sat.assigned and not sat.failed:
        visit_watches(sat, sat.trail[search.taken_in] ^ 1)
        search.taken_in += 1
    return spend(search.meter, 50)


cdef inline int _back_to(void* rules, int level) except -1 nogil:
    cdef Learning* search = <Learning*>rules
    cdef Clauses* sat = &search.formula.sat
    cdef int literal
    if level >= <int>sat.levels.size():
        return 0
    while sat.assigned > sat.levels[level].trail_start:
        sat.assigned -= 1
        literal = sat.trail[sat.assigned]
        sat.values[literal] = sat.values[literal ^ 1] = 0
        sat.variables[literal >> 1].phase = literal & 1
        offer(sat, literal >> 1)
    search.taken_in = min(search.taken_in, sat.assigned)
    sat.levels.resize(level)
    return 0
