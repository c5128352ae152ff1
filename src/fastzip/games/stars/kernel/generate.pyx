"""Recipe 1: place the stars, grow regions round them, steer, rate and confirm."""

from libc.stdint cimport uint16_t
from libc.stdlib cimport free

from fastzip._native.limits cimport EASY, HARD, MAX_SIDE
from fastzip._native.meter cimport Meter, meter_for, spend
from fastzip._native.rng cimport Random, Rng
from fastzip.games.stars.kernel.bitboards cimport Set, Set1024, Set128, Set256, Set512, Set64
from fastzip.games.stars.kernel.board cimport Deduction, Solver, set_up
from fastzip.games.stars.kernel.borders cimport balance
from fastzip.games.stars.kernel.convert cimport (
    allocate, answer_of, checked, has_room, read_board, regions_of,
)
from fastzip.games.stars.kernel.random_answer cimport (
    MAX_ANSWER, Draft, Patches, find_neighbours, grow, measure, random_answer,
)
from fastzip.games.stars.kernel.search cimport PATIENCE, search
from fastzip.games.stars.kernel.steering cimport Aim, steer
from fastzip.games.stars.kernel.steps cimport (
    Caps, Rating, checked_caps, log_size, rate_board, uses_of,
)


cdef enum:
    ANSWERS_TRIED = 100
    GROWTHS_TRIED = 100


cdef struct Job:
    Meter meter
    Rng* rng
    Aim aim
    Caps caps
    bint graded
    int attempts
    Draft draft
    Patches patches
    Rating rating
    uint16_t answer[MAX_ANSWER]


def generate(
    int side, int stars, int smallest, int largest, level, int what_ifs, int chain,
    int attempts, int stalls, Random random not None, budget,
):
    """Regions, their only answer and, with a level, the uses of each idea; or None."""
    if not has_room(checked(side, 4, MAX_SIDE), stars):
        return None
    cdef Job* job = <Job*>allocate(sizeof(Job))
    try:
        job.meter, job.rng = meter_for(budget), &random.state
        job.draft.board.side, job.draft.board.stars = side, stars
        job.draft.smallest = checked(smallest, 1, side)
        job.draft.largest = checked(largest, side, side * side)
        job.graded, job.attempts = level is not None, attempts
        job.caps = checked_caps(HARD if level is None else level, what_ifs, chain)
        job.aim = Aim(EASY if level is None else level, job.caps.level, stalls)
        if not _run(job, False):
            return None
        uses = uses_of(&job.rating) if job.graded else None
        return regions_of(&job.draft.board), answer_of(job.answer, &job.draft.board), uses
    finally:
        free(job)


def repair(tuple regions not None, int stars, answer, int stalls, Random random not None, budget):
    """Regions steered until the hard ideas reach this answer of theirs; or None."""
    cdef Job* job = <Job*>allocate(sizeof(Job))
    cdef int side, square
    try:
        if not read_board(&job.draft.board, regions, stars):
            return None
        side = job.draft.board.side
        job.meter, job.rng = meter_for(budget), &random.state
        job.aim, job.caps = Aim(EASY, HARD, stalls), Caps(HARD, 0, 0)
        job.draft.smallest, job.draft.largest = 2 * stars, side * side
        for square in range(side * side):
            job.draft.is_star[square] = (square // side, square % side) in answer
        find_neighbours(&job.draft)
        measure(&job.draft)
        return regions_of(&job.draft.board) if _run(job, True) else None
    finally:
        free(job)


cdef inline int _start_draft(Solver[Set]* s, Job* job, Rng* rng) except -1 nogil:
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


cdef inline int _confirm(Solver[Set]* s, Job* job) except -1 nogil:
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


cdef inline int _generate(
    Solver[Set]* s, Deduction[Set]* log, Job* job, Rng* rng
) except -1 nogil:
    cdef int _attempt
    find_neighbours(&job.draft)
    for _attempt in range(job.attempts):
        if not (_start_draft(s, job, rng) and steer(s, &job.draft, &job.aim, rng)):
            continue
        if not job.graded:
            return _confirm(s, job)
        if not rate_board(s, log, &job.draft.board, &job.caps, &job.rating):
            continue
        if job.rating.level == job.caps.level:
            return _confirm(s, job)
    return False


cdef int _run_with(Solver[Set]* s, Job* job, bint has_draft) except -1:
    cdef size_t log_bytes = sizeof(Deduction[Set]) * log_size(job.draft.board.side, &job.caps)
    s = <Solver[Set]*>allocate(sizeof(Solver[Set]) + log_bytes)
    s.meter = job.meter
    try:
        with nogil:
            if has_draft:
                return steer(s, &job.draft, &job.aim, job.rng)
            return _generate(s, <Deduction[Set]*>(s + 1), job, job.rng)
    finally:
        free(s)


cdef int _run(Job* job, bint has_draft) except -1:
    if job.draft.board.side <= 8:
        return _run_with(<Solver[Set64]*>NULL, job, has_draft)
    if job.draft.board.side <= 11:
        return _run_with(<Solver[Set128]*>NULL, job, has_draft)
    if job.draft.board.side <= 16:
        return _run_with(<Solver[Set256]*>NULL, job, has_draft)
    if job.draft.board.side <= 22:
        return _run_with(<Solver[Set512]*>NULL, job, has_draft)
    return _run_with(<Solver[Set1024]*>NULL, job, has_draft)
