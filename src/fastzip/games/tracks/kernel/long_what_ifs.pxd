"""What-ifs of any length that use every idea. They serve hints, and no grade."""

from fastzip._native.limits cimport HARD
from fastzip._native.meter cimport Meter, spend
from fastzip.games.tracks.kernel.board cimport MAX_TRAIL, NO, UNKNOWN, Board, cell_at, take_back
from fastzip.games.tracks.kernel.ideas cimport take_step
from fastzip.games.tracks.kernel.what_ifs cimport fails, trace


cdef inline int fails_at_length(Board* board, int literal, Meter* meter) except -1 nogil:
    """Suppose a literal, and leave what follows on the board."""
    fails(board, literal)
    while not board.broken and take_step(board, HARD):
        spend(meter, 4)
    spend(meter, 4 + board.rows * board.cols // 8)
    return board.broken


cdef inline int shortest_long_what_if(Board* board, Meter* meter) except -1 nogil:
    """The literal that fails in the fewest steps, or 0. Of equals, one that lays a link."""
    cdef int row, literal, cost, best = 0, least = 2 * MAX_TRAIL, start = board.length
    cdef bint lays_link
    for row in range(board.rows):
        for literal in range(8 * cell_at(row, 0), 8 * cell_at(row, board.cols)):
            if literal >> 1 & 3 == 3 or board.value[literal >> 1] != UNKNOWN:
                continue
            if fails_at_length(board, literal, meter):
                lays_link = literal >> 1 & 3 != 0 and literal & 1 == NO
                cost = 2 * trace(board, start) + (not lays_link)
                if cost < least:
                    best, least = literal, cost
            take_back(board, start)
    return best
