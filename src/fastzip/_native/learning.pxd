from libc.stdint cimport uint8_t, uint16_t

from fastzip._native.board cimport MAX_SQUARES, Board, Tally
from fastzip._native.meter cimport Meter


cdef struct Outlook:
    # What the rules say of each square without any guess: its links, and its first and last leg.
    uint8_t on[MAX_SQUARES]
    uint8_t off[MAX_SQUARES]
    uint16_t least[MAX_SQUARES]
    uint16_t most[MAX_SQUARES]


cdef int learn(const Board* board, Tally* tally, Meter* meter) except -1 nogil
cdef int foresee(const Board* board, Outlook* outlook) except -1 nogil
