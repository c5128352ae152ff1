"""What is asked of the technique solver: a rating, a log of steps, or their features."""

from libcpp.vector cimport vector

from fastzip._native.features cimport Steps
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport (
    CLEAR_AROUND, KINDS, Board, Deduction, Solver, clear_around, count_star, is_finished, set_up,
)
from fastzip.games.stars.kernel.features cimport count_steps
from fastzip.games.stars.kernel.long_what_ifs cimport long_what_if
from fastzip.games.stars.kernel.steps cimport Caps, Rating, rate_board, solve_in_steps


cdef enum Task:
    RATE, WALK, COUNT_STEPS, LONG_WHAT_IF


cdef cppclass Deducing:
    Task task
    Board board
    Caps caps
    int limit
    vector[int] starred, emptied, answer
    Rating rating
    Steps steps


cdef inline int _take_up(Solver[Set]* s, Deducing* job) except -1 nogil:
    """Start from a player's marks. What their stars rule out makes the first steps."""
    cdef int square, kind
    for square in job.emptied:
        s.now.free.remove(square)
    for square in job.starred:
        if not s.now.free.has(square):
            raise ValueError("a square is marked twice")
        count_star(s, square)
        for kind in range(KINDS):
            if s.now.need[s.units_at[square][kind]] < 0:
                raise ValueError("a unit has too many stars")
    cdef Set stars = s.now.starred
    while stars.any():
        clear_around(s, stars.pop())
    return 0


cdef inline int deduce(Solver[Set]* s, Deduction[Set]* log, Deducing* job) except -1 nogil:
    """Whether the board is finished."""
    cdef Set answer
    cdef int square
    if job.task == RATE:
        return rate_board(s, log, &job.board, &job.caps, &job.rating)
    set_up(s, &job.board)
    s.log = log
    _take_up(s, job)
    answer.clear()
    for square in job.answer:
        answer.add(square)
    if job.task == COUNT_STEPS:
        count_steps(s, &job.steps, answer, job.caps.chain)
    elif job.task == LONG_WHAT_IF:
        long_what_if(s, answer)
    else:
        solve_in_steps(s, &job.caps, job.limit)
        if is_finished(s) and s.logged and log[s.logged - 1].idea == CLEAR_AROUND:
            s.logged -= 1
    return is_finished(s)
