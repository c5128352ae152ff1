"""Apply ideas until they say no more. Knowing more never stops an idea from working, so the
result is the same in any order, and a settled board can take more clues and be settled again.
"""

from libc.stdint cimport uint32_t, uint64_t

from fastzip._native.words cimport lowest, ones
from fastzip.games.takuzu.kernel.board cimport (
    Board, Line, empty, empty_in, fill, first_crossing, first_parallel, known, length_of, line_bit,
)
from fastzip.games.takuzu.kernel.lines cimport (
    MOST_EMPTY_TO_COMPARE, Options, distinct_options, easily_barred, line_options, lookalikes,
)


cdef enum:
    SOUND = -1  # in place of the index of a line that breaks a rule


cdef inline int exhaust_easy(Board* board) noexcept nogil:
    """Pairs, gaps, ties, crosses and counting. Returns a broken line, or SOUND."""
    cdef uint64_t sweep
    cdef int index
    while board.changed:
        sweep = board.changed
        board.unread |= sweep
        while sweep:
            index = lowest(sweep)
            sweep &= sweep - 1
            board.changed &= ~line_bit(index)
            if not _apply_easy(board, index):
                return index
    return SOUND


cdef inline int exhaust(Board* board) noexcept nogil:
    """The easy ideas, whole lines and distinct lines. Returns a broken line, or SOUND."""
    cdef uint64_t uncompared = 0
    cdef int index
    while True:
        index = exhaust_easy(board)
        if index != SOUND:
            return index
        if board.unread:
            index = lowest(board.unread)
            board.unread &= board.unread - 1
            if not _apply_whole_line(board, index):
                return index
            if board.distinct:
                uncompared |= line_bit(index) | _could_copy(board, index)
        elif uncompared:
            index = lowest(uncompared)
            uncompared &= uncompared - 1
            if not _apply_distinct(board, index):
                return index
        else:
            return SOUND


cdef inline bint _apply_easy(Board* board, int index) noexcept nogil:
    cdef Line* line = &board.lines[index]
    cdef int length = length_of(board, index)
    cdef uint32_t zeros = line.has[0] | easily_barred(line, length, 1)
    cdef uint32_t its_ones = line.has[1] | easily_barred(line, length, 0)
    if zeros & its_ones:
        return False
    fill(board, index, 0, zeros & ~line.has[0])
    fill(board, index, 1, its_ones & ~line.has[1])
    return True


cdef inline bint _apply_whole_line(Board* board, int index) noexcept nogil:
    cdef Line* line = &board.lines[index]
    cdef int length = length_of(board, index)
    cdef uint32_t free = empty(line, length)
    # What the easy ideas leave of two untied squares can go either way round.
    if ones(free) <= 2 and not free & line.same:
        return True
    return _narrow(board, index, line_options(line, length))


cdef inline bint _apply_distinct(Board* board, int index) noexcept nogil:
    if ones(empty_in(board, index)) > MOST_EMPTY_TO_COMPARE:
        return True
    cdef uint64_t others = lookalikes(board, index)
    return not others or _narrow(board, index, distinct_options(board, index, others))


cdef inline bint _narrow(Board* board, int index, Options options) noexcept nogil:
    cdef uint32_t free = empty_in(board, index)
    if not options.can_be[0]:
        return False
    fill(board, index, 0, free & ~options.can_be[1])
    fill(board, index, 1, free & ~options.can_be[0])
    return True


cdef inline uint64_t _could_copy(const Board* board, int index) noexcept nogil:
    """If this line is finished, the parallel lines that agree with it so far."""
    cdef const Line* other
    cdef uint64_t found = 0
    cdef int first = first_parallel(board, index), each
    if empty_in(board, index):
        return 0
    for each in range(first, first + length_of(board, first_crossing(board, index))):
        other = &board.lines[each]
        found |= <uint64_t>(board.lines[index].has[1] & known(other) == other.has[1]) << each
    return found
