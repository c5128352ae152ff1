"""The Python face of the Zip searches, and the choice between them."""

from libc.stdint cimport INT64_MAX, int64_t, uint16_t
from libcpp.vector cimport vector

from fastzip._native.board cimport Board, Tally, read_board, squares_as_tuples, start_tally
from fastzip._native.branching cimport Blame, clear_blame
from fastzip._native.learning cimport learn
from fastzip._native.meter cimport Meter, meter_for
from fastzip._native.search cimport patience_for, search


cdef enum Engine:
    EITHER
    PLAIN
    LEARNING

cdef dict ENGINES = {None: EITHER, "plain": PLAIN, "learning": LEARNING}


def count(puzzle, int64_t limit, budget, /):
    """The number of answers, up to a limit."""
    cdef Board board
    cdef Tally tally
    start_tally(&tally, limit)
    tally_up(&board, &tally, puzzle, EITHER, budget)
    return tally.found


def answers(puzzle, int64_t limit, budget, engine=None):
    """Distinct answers, up to a limit."""
    cdef Board board
    cdef Tally tally
    cdef vector[uint16_t] trails
    cdef int64_t i
    start_tally(&tally, limit)
    tally.trails = &trails
    tally_up(&board, &tally, puzzle, ENGINES[engine], budget)
    return [
        squares_as_tuples(&trails[i * board.length], board.length, board.cols)
        for i in range(tally.found)
    ]


def effort(puzzle, int64_t limit, budget, engine=None):
    """The count, and the nodes that it took: the same on every platform."""
    cdef Board board
    cdef Tally tally
    start_tally(&tally, limit)
    tally_up(&board, &tally, puzzle, ENGINES[engine], budget)
    return tally.found, tally.nodes


cdef inline int tally_up(Board* board, Tally* tally, puzzle, Engine engine, budget) except -1:
    """The plain search costs least to start, so it goes first, until it stops making headway."""
    cdef Blame blame
    cdef Meter meter = meter_for(budget)
    if tally.limit < 1:
        raise ValueError("the limit must be positive")
    read_board(board, puzzle)
    cdef int64_t patience = INT64_MAX if engine == PLAIN else patience_for(board)
    with nogil:
        clear_blame(&blame, board.size)
        if engine == LEARNING or not search(board, tally, &blame, patience, &meter):
            learn(board, tally, &meter)
    return 0
