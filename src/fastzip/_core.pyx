"""The Python face of the Zip engines."""

from libc.stdint cimport int64_t, uint16_t, uint64_t
from libc.string cimport memset
from libcpp.vector cimport vector

from fastzip._native.board cimport (
    MAX_SQUARES, Board, LinkSet, Tally, drop, holds, put, read_board, squares_as_tuples, tally_to
)
from fastzip._native.meter cimport Meter, meter_for
from fastzip._native.rng cimport Random, shuffle
from fastzip._native.search cimport Blame, clear_blame, search


def count(puzzle, int64_t limit, budget):
    cdef Board board
    cdef Blame blame
    cdef Tally tally = tally_to(limit)
    cdef Meter meter = meter_for(budget)
    read_board(&board, puzzle)
    with nogil:
        clear_blame(&blame, board.size)
        search(&board, &tally, &blame, <int64_t>1 << 62, &meter)
    return tally.found


def answers(puzzle, int64_t limit, budget):
    cdef Board board
    cdef Blame blame
    cdef vector[uint16_t] trails
    cdef Tally tally = tally_to(limit)
    cdef Meter meter = meter_for(budget)
    cdef int64_t i
    tally.trails = &trails
    read_board(&board, puzzle)
    with nogil:
        clear_blame(&blame, board.size)
        search(&board, &tally, &blame, <int64_t>1 << 62, &meter)
    return [
        squares_as_tuples(&trails[i * board.length], board.length, board.cols)
        for i in range(tally.found)
    ]
