"""The counter: the choice between the two searches."""

from libc.stdint cimport INT64_MAX, int64_t

from fastzip._native.meter cimport Meter, meter_for
from fastzip.games.zip.kernel.board cimport Board, Tally, read_board
from fastzip.games.zip.kernel.branching cimport Blame, clear_blame
from fastzip.games.zip.kernel.learning cimport learn
from fastzip.games.zip.kernel.search cimport patience_for, search


cdef enum Engine:
    EITHER
    PLAIN
    LEARNING


cdef inline int count_board(
    const Board* board, Tally* tally, Engine engine, Meter* meter
) except -1 nogil:
    """The plain search costs least to start, so it goes first, until it stops making headway."""
    cdef Blame blame
    cdef int64_t patience = INT64_MAX if engine == PLAIN else patience_for(board)
    clear_blame(&blame, board.size)
    if engine == LEARNING or not search(board, tally, &blame, patience, meter):
        learn(board, tally, meter)
    return 0


cdef inline int tally_up(Board* board, Tally* tally, puzzle, Engine engine, budget) except -1:
    cdef Meter meter = meter_for(budget)
    if tally.limit < 1:
        raise ValueError("the limit must be positive")
    read_board(board, puzzle)
    with nogil:
        count_board(board, tally, engine, &meter)
    return 0
