"""Place the stars, grow regions round them, steer, rate and confirm."""

from libc.stdint cimport uint16_t

from fastzip._native.meter cimport spend
from fastzip._native.rng cimport Rng
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport Deduction, Solver, set_up
from fastzip.games.stars.kernel.borders cimport balance
from fastzip.games.stars.kernel.random_answer cimport (
    MAX_ANSWER, Draft, Patches, find_neighbours, grow, random_answer,
)
from fastzip.games.stars.kernel.search cimport PATIENCE, search
from fastzip.games.stars.kernel.steering cimport Aim, loosen, steer
from fastzip.games.stars.kernel.steps cimport Caps, Rating, rate_board


cdef enum:
    ANSWERS_TRIED = 100
    GROWTHS_TRIED = 100


cdef struct Making:
    Rng* rng
    Aim aim
    Caps caps
    bint graded, has_draft
    int attempts
    Draft draft
    Patches patches
    Rating rating
    uint16_t answer[MAX_ANSWER]


cdef inline int _start_draft(Solver[Set]* s, Making* job, Rng* rng) except -1 nogil:
    """A draft whose regions each hold their stars and are of a fit size."""
    cdef Draft* draft = &job.draft
    cdef int work = draft.board.side * draft.board.side * draft.board.stars
    cdef int _attempt
    for _attempt in range(ANSWERS_TRIED):
        spend(&s.meter, work)
        if random_answer(draft, rng):
            break
    else:
        return False
    for _attempt in range(GROWTHS_TRIED):
        spend(&s.meter, work)
        if grow(draft, &job.patches, rng):
            return balance(draft, rng)
    return False


cdef inline int _confirm(Solver[Set]* s, Making* job) except -1 nogil:
    cdef int square, stars = 0
    set_up(s, &job.draft.board)
    if search(s, 2, PATIENCE, NULL) != 1:
        with gil:
            raise AssertionError("the technique solver finished a board that is not unique")
    for square in range(s.side * s.side):
        if job.draft.is_star[square]:
            job.answer[stars] = square
            stars += 1
    return True


cdef inline int make(Solver[Set]* s, Deduction[Set]* log, Making* job) except -1 nogil:
    cdef Rng* rng = job.rng
    cdef int _attempt
    if job.has_draft:
        return steer(s, &job.draft, &job.aim, rng)
    find_neighbours(&job.draft)
    for _attempt in range(job.attempts):
        if not (_start_draft(s, job, rng) and steer(s, &job.draft, &job.aim, rng)):
            continue
        if job.aim.hardest < job.caps.level and not loosen(s, &job.draft, &job.aim, rng):
            continue
        if not job.graded:
            return _confirm(s, job)
        if not rate_board(s, log, &job.draft.board, &job.caps, &job.rating):
            continue
        if job.rating.level == job.caps.level:
            return _confirm(s, job)
    return False
