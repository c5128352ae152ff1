from libc.stdint cimport int64_t, uint32_t

from fastzip._native.board cimport MAX_SQUARES, Board, Tally
from fastzip._native.meter cimport Meter


cdef struct Blame:
    # How much each square took part in failures. The step grows, so recent ones count most.
    uint32_t step
    uint32_t weights[MAX_SQUARES]


cdef int64_t patience_for(const Board* board) noexcept nogil
cdef void clear_blame(Blame* blame, int size) noexcept nogil
cdef int search(
    const Board* board, Tally* tally, Blame* blame, int64_t patience, Meter* meter
) except -1 nogil
