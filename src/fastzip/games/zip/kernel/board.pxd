"""A Zip board as the engines see it, and the tally in which they report its answers.

A square is `row * cols + col`. A link belongs to the square west or north of it.
"""

from libc.stdint cimport int16_t, int64_t, uint16_t, uint64_t
from libcpp.vector cimport vector

from fastzip._native.limits cimport MAX_SQUARES


cdef enum:
    MAX_WORDS = MAX_SQUARES // 64

cdef enum:
    # What a search returns.
    STUCK = 0
    DECIDED = 1


cdef struct LinkSet:
    uint64_t east[MAX_WORDS]
    uint64_t south[MAX_WORDS]


cdef struct Board:
    int rows, cols
    int size  # rows * cols
    int length  # of the trail: the size less the holes
    int number_count
    uint64_t squares[MAX_WORDS]
    uint64_t straights[MAX_WORDS]
    uint64_t turns[MAX_WORDS]
    LinkSet links  # those that neither a wall nor a hole rules out
    uint16_t numbers[MAX_SQUARES]


cdef struct Tally:
    int64_t limit
    int64_t found
    int64_t nodes
    vector[uint16_t]* trails  # where the answers go, one after another; or NULL
    # In clue removal, the known answer: it is tried first, and not counted. Otherwise NULL.
    const LinkSet* known
    # With it, a square that any other answer has on another leg than `suspect_leg`; or -1.
    int suspect, suspect_leg


cdef int read_board(Board* board, object puzzle) except -1
cdef bint read_row(Board* board, const int16_t* numbers, int rows, int cols) noexcept nogil
cdef int read_square(object square, int rows, int cols) except -1
cdef tuple squares_as_tuples(const uint16_t* squares, int length, int cols)
cdef int keep_trail(
    Tally* tally, const Board* board, const uint64_t* east, const uint64_t* south
) except -1 nogil


cdef inline void start_tally(Tally* tally, int64_t limit) noexcept nogil:
    tally.limit = limit
    tally.found = tally.nodes = 0
    tally.trails = NULL
    tally.known = NULL
    tally.suspect = tally.suspect_leg = -1


cdef inline bint holds(const uint64_t* squares, int square) noexcept nogil:
    return squares[square >> 6] >> (square & 63) & 1


cdef inline void put(uint64_t* squares, int square) noexcept nogil:
    squares[square >> 6] |= <uint64_t>1 << (square & 63)


cdef inline void drop(uint64_t* squares, int square) noexcept nogil:
    squares[square >> 6] &= ~(<uint64_t>1 << (square & 63))


cdef inline bint has_link(const LinkSet* links, int square, bint is_south) noexcept nogil:
    return holds(links.south, square) if is_south else holds(links.east, square)


cdef inline int first_square(const Board* board) noexcept nogil:
    return board.numbers[0]


cdef inline int last_square(const Board* board) noexcept nogil:
    return board.numbers[board.number_count - 1]
