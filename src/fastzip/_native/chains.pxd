"""Chains of chosen links. Each end knows the other end, and the nearest number along its chain.

Two ends may be joined unless that closes a loop or puts numbers that are not consecutive next to
each other, and this one local test enforces the whole order. The first and the last number begin
as one chain, so an answer is a loop through every square, closed by its final link.
"""

from libc.stdint cimport uint16_t

from fastzip._native.board cimport Board, first_square, last_square


cdef struct End:
    uint16_t other
    uint16_t number  # 0 in a chain without numbers


cdef inline void start_chains(End* ends, const Board* board) noexcept nogil:
    cdef int i
    for i in range(board.size):
        ends[i].other = i
        ends[i].number = 0
    for i in range(board.number_count):
        ends[board.numbers[i]].number = i + 1
    ends[first_square(board)].other = last_square(board)
    ends[last_square(board)].other = first_square(board)


cdef inline bint out_of_order(int one, int other) noexcept nogil:
    # Bitwise on purpose: a branch here could not be predicted.
    return (one * other != 0) & ((one - other) * (one - other) != 1)


cdef inline bint cannot_join(const End* ends, int one, int other) noexcept nogil:
    return (ends[one].other == other) | out_of_order(ends[one].number, ends[other].number)


cdef inline void join(End* ends, int one, int other) noexcept nogil:
    cdef End near = ends[one], far = ends[other]
    cdef End* left = &ends[near.other]
    cdef End* right = &ends[far.other]
    left.other = far.other
    right.other = near.other
    left.number |= far.number & -(near.number == 0)
    right.number |= near.number & -(far.number == 0)
