"""The Python face of the counter."""

from libc.stdint cimport int64_t, uint16_t
from libc.stdlib cimport free
from libcpp.vector cimport vector

from fastzip._native.meter cimport Meter, meter_for
from fastzip.games.stars.kernel.bitboards cimport Set, Set1024, Set128, Set256, Set512, Set64
from fastzip.games.stars.kernel.board cimport Board, Solver, set_up
from fastzip.games.stars.kernel.convert cimport allocate, answer_of, read_board
from fastzip.games.stars.kernel.search cimport PATIENCE, search

from fastzip.errors import GaveUp


cdef enum:
    MAX_STARS_LISTED = 1 << 25  # over all the answers of one call


cdef struct Job:
    Board board
    Meter meter
    int64_t limit
    int patience
    vector[uint16_t]* answers


def count(tuple regions not None, int stars, int64_t limit, budget, int patience=PATIENCE):
    """The number of answers, up to `limit`."""
    cdef Job job
    if not read_board(&job.board, regions, stars) or limit < 1:
        return 0
    job.meter, job.limit, job.patience = meter_for(budget), limit, patience
    job.answers = NULL
    return _run(&job)


def answers(tuple regions not None, int stars, int64_t limit, budget):
    """Every answer, or `limit` of them."""
    cdef Job job
    cdef vector[uint16_t] squares
    if not read_board(&job.board, regions, stars) or limit < 1:
        return []
    cdef int length = job.board.side * stars
    cdef int64_t index, most = MAX_STARS_LISTED // length
    job.meter, job.limit = meter_for(budget), min(limit, most + 1)
    job.patience, job.answers = PATIENCE, &squares
    cdef int64_t found = _run(&job)
    if found > most:
        raise GaveUp("there are too many answers to hold in memory")
    cdef list listed = []
    for index in range(found):
        if index % 1024 == 1023:
            budget.check()
        listed.append(answer_of(&squares[<size_t>index * length], &job.board))
    return listed


cdef int64_t _run_with(Solver[Set]* s, Job* job) except -1:
    s = <Solver[Set]*>allocate(sizeof(Solver[Set]))
    s.meter = job.meter
    try:
        with nogil:
            set_up(s, &job.board)
            return search(s, job.limit, job.patience, job.answers)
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
