"""A solve that goes on past the caps, counted for its effort."""

from fastzip._native.features cimport Steps, count_step, rests_on, sets, start_steps
from fastzip._native.limits cimport EASY, EXPERT, HARD, UNFAIR
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport (
    CLEAR_AROUND, NONE, SUPPOSE, Deduction, Solver, is_finished, place_star, record,
)
from fastzip.games.stars.kernel.closure cimport STUCK, advance
from fastzip.games.stars.kernel.what_ifs cimport what_if


cdef inline void _count_entry(
    Steps* steps, Deduction[Set]* entry, int level, int blanks
) noexcept nogil:
    while entry.because.any():
        rests_on(steps, entry.because.pop())
    count_step(steps, level, blanks)
    if entry.star != NONE:
        sets(steps, entry.star)
    while entry.emptied.any():
        sets(steps, entry.emptied.pop())


cdef inline int count_steps(Solver[Set]* s, Steps* steps, Set answer, int chain) except -1 nogil:
    cdef int level, blanks, first, index, guess
    start_steps(steps, s.side * s.side, s.side * s.side)
    while not is_finished(s) and s.broken == NONE:
        s.logged = first = 0
        blanks = s.now.free.count()
        level = advance(s, HARD)
        if level == STUCK and what_if(s, chain):
            level, first = EXPERT, s.logged - 1
            for index in range(1, first - 1):
                steps.features.supposed += s.log[index].idea != CLEAR_AROUND
        elif level == STUCK:
            if not answer.meets(s.now.free):
                break
            level, guess = UNFAIR, (answer & s.now.free).first()
            record(s, SUPPOSE, NONE).star = guess
            place_star(s, guess)
        for index in range(first, s.logged):
            _count_entry(steps, &s.log[index], level if index == first else <int>EASY, blanks)
    return 0
