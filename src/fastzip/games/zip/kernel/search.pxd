from libc.stdint cimport int64_t

from fastzip._native.meter cimport Meter
from fastzip.games.zip.kernel.board cimport Board, Tally
from fastzip.games.zip.kernel.branching cimport Blame


cdef int search(
    const Board* board, Tally* tally, Blame* blame, int64_t patience, Meter* meter
) except -1 nogil


cdef inline int64_t patience_for(const Board* board) noexcept nogil:
    """Nodes without an answer, after which the learning search is likely to be the quicker."""
    return 6000 if board.size <= 256 else 600
