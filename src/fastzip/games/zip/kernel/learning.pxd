from libc.stdint cimport uint8_t, uint16_t

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.meter cimport Meter
from fastzip.games.zip.kernel.board cimport Board, Tally


cdef struct Outlook:
    # What the rules say of each square without any guess: its links, and its first and last leg.
    uint8_t on[MAX_SQUARES]
    uint8_t off[MAX_SQUARES]
    uint16_t least[MAX_SQUARES]
    uint16_t most[MAX_SQUARES]


cdef int learn(const Board* board, Tally* tally, Meter* meter) except -1 nogil
cdef int foresee(const Board* board, Outlook* outlook) except -1 nogil
