"""The Python face of the counter."""

from libc.stdint cimport INT64_MAX, int64_t, uint16_t
from libc.stdlib cimport free
from libcpp.vector cimport vector

from fastzip._native.limits cimport HARD
from fastzip._native.meter cimport Meter, meter_for
from fastzip.games.stars.kernel.bitboards cimport Set, Set1024, Set128, Set256, Set512, Set64
from fastzip.games.stars.kernel.board cimport Board, Solver, set_up, start_again
from fastzip.games.stars.kernel.closure cimport exhaust
from fastzip.games.stars.kernel.convert cimport allocate, answer_of, read_board
from fastzip.games.stars.kernel.learning cimport Learner, learn, start_learner, tell
from fastzip.games.stars.kernel.row_search cimport count_by_rows, suits_rows
from fastzip.games.stars.kernel.search cimport GAVE_WAY, PATIENCE, search_until

from fastzip.errors import GaveUp


cdef enum:
    MAX_STARS_LISTED = 1 << 25  # over all the answers of one call
    # The first turns of the two searches, in dead ends beyond the patience, and in conflicts.
    PLAIN_TURN = 16
    LEARNING_TURN = 4096
    MOST_LEARNED = 1000  # answers: each costs the learning search a clause


cdef struct Job:
    Board board
    Meter meter
    int64_t limit
    int patience
    bint learning
    vector[uint16_t]* answers


def count(
    tuple regions not None, int stars, int64_t limit, budget, int patience=PATIENCE,
    bint by_rows=True, bint learning=False,
):
    """The number of answers, up to `limit`. The flags let tests choose the search to start with."""
    cdef Job job
    cdef int64_t found = GAVE_WAY
    if not read_board(&job.board, regions, stars) or limit < 1:
        return 0
    job.meter, job.limit, job.patience = meter_for(budget), limit, patience
    job.learning = learning
    job.answers = NULL
    if by_rows and not learning and suits_rows(&job.board):
        with nogil:
            found = count_by_rows(&job.board, limit, &job.meter)
    return _run(&job) if found == GAVE_WAY else found


def answers(tuple regions not None, int stars, int64_t limit, budget):
    """Every answer, or `limit` of them."""
    cdef Job job
    cdef vector[uint16_t] squares
    if not read_board(&job.board, regions, stars) or limit < 1:
        return []
    cdef int length = job.board.side * stars
    cdef int64_t index, most = MAX_STARS_LISTED // length
    job.meter, job.limit = meter_for(budget), min(limit, most + 1)
    job.patience, job.answers, job.learning = PATIENCE, &squares, False
    cdef int64_t found = _run(&job)
    if found > most:
        raise GaveUp("there are too many answers to hold in memory")
    cdef list listed = []
    for index in range(found):
        if index % 1024 == 1023:
            budget.check()
        listed.append(answer_of(&squares[<size_t>index * length], &job.board))
    return listed


cdef inline int64_t _take_turns(Solver[Set]* s, Job* job) except -1 nogil:
    """Clauses are poor at groups, so the plain search keeps a share, and all one-star boards."""
    cdef Learner learner
    cdef int64_t patience = job.patience, scale = 1, found = GAVE_WAY
    cdef int square
    if not job.learning:
        found = _plain_turn(s, job, INT64_MAX if s.stars == 1 else patience + PLAIN_TURN)
    if found != GAVE_WAY:
        return found
    start_learner(&learner, &job.board)
    start_again(s)
    if not job.learning:
        exhaust(s, HARD)
    for square in range(s.side * s.side):
        if not s.now.free.has(square):
            tell(&learner, square, s.now.starred.has(square))
    while not learn(&learner, min(job.limit, MOST_LEARNED), scale * LEARNING_TURN, &s.meter):
        scale *= 2
        found = _plain_turn(s, job, patience + scale * PLAIN_TURN)
        if found != GAVE_WAY:
            return found
    if learner.found == MOST_LEARNED < job.limit:
        return _plain_turn(s, job, INT64_MAX)
    if job.answers != NULL:
        job.answers.swap(learner.answers)
    return learner.found


cdef inline int64_t _plain_turn(Solver[Set]* s, Job* job, int64_t dead_ends) except -1 nogil:
    start_again(s)
    if job.answers != NULL:
        job.answers.clear()
    return search_until(s, job.limit, job.patience, dead_ends, job.answers)


cdef int64_t _run_with(Solver[Set]* s, Job* job) except -1:
    s = <Solver[Set]*>allocate(sizeof(Solver[Set]))
    s.meter = job.meter
    try:
        with nogil:
            set_up(s, &job.board)
            return _take_turns(s, job)
    finally:
        free(s)


cdef int64_t _run(Job* job) except -1:
    if job.board.side <= 8:
        return _run_with(<Solver[Set64]*>NULL, job)
    if job.board.side <= 11:
        return _run_with(<Solver[Set128]*>NULL, job)
    if job.board.side <= 16:
        return _run_with(<Solver[Set256]*>NULL, job)
    if job.board.side <= 22:
        return _run_with(<Solver[Set512]*>NULL, job)
    return _run_with(<Solver[Set1024]*>NULL, job)
