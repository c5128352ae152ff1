"""The counter, in which the plain search and the learning one take turns."""

from libc.stdint cimport INT64_MAX, int64_t, uint16_t
from libcpp.vector cimport vector

from fastzip._native.limits cimport HARD
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport Board, Solver, set_up, start_again
from fastzip.games.stars.kernel.closure cimport exhaust
from fastzip.games.stars.kernel.learning cimport MOST_LEARNED, Learning, learn, start_learning, tell
from fastzip.games.stars.kernel.search cimport GAVE_WAY, search_until

from fastzip.errors import GaveUp


cdef enum:
    # The first turns of the two searches, in dead ends beyond the patience, and in conflicts.
    PLAIN_TURN = 16
    LEARNING_TURN = 4096


cdef struct Counting:
    Board board
    int64_t limit
    int patience
    bint learning
    vector[uint16_t]* answers


cdef inline int64_t take_turns(Solver[Set]* s, Counting* job) except -1 nogil:
    """Clauses are poor at groups, so the plain search keeps a share, and all one-star boards."""
    cdef Learning learner
    cdef int64_t patience = job.patience, scale = 1, found = GAVE_WAY
    cdef int square
    set_up(s, &job.board)
    if not job.learning:
        found = _plain_turn(s, job, INT64_MAX if s.stars == 1 else patience + PLAIN_TURN)
    if found != GAVE_WAY:
        return found
    start_learning(&learner, &job.board, &s.meter)
    start_again(s)
    if not job.learning:
        exhaust(s, HARD)
    for square in range(s.side * s.side):
        if not s.now.free.has(square):
            tell(&learner, square, s.now.starred.has(square))
    while not learn(&learner, min(job.limit, MOST_LEARNED), scale * LEARNING_TURN):
        scale *= 2
        found = _plain_turn(s, job, patience + scale * PLAIN_TURN)
        if found != GAVE_WAY:
            return found
    if learner.found == MOST_LEARNED < job.limit:
        return _plain_turn(s, job, INT64_MAX)
    if job.answers != NULL:
        job.answers.swap(learner.answers)
    return learner.found


cdef inline int64_t _plain_turn(Solver[Set]* s, Counting* job, int64_t dead_ends) except -1 nogil:
    start_again(s)
    if job.answers != NULL:
        job.answers.clear()
    return search_until(s, job.limit, job.patience, dead_ends, job.answers)
