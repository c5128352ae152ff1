"""A board as bit masks. Every square is held twice, in its row and in its column:

    lines[0 .. rows - 1]            the rows; bit p is the square in column p
    lines[rows .. rows + cols - 1]  the columns; bit p is the square in row p

Every rule is about one line, so rows and columns share all their code.
"""

from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy, memset

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.words cimport lowest


cdef enum:
    MAX_LINES = 2 * MAX_SIDE


cdef struct Line:
    uint32_t has[2]  # the squares known to be 0, and to be 1
    uint32_t same, differ  # bit p is a sign between squares p and p + 1


cdef struct Board:
    int rows, cols
    bint distinct
    uint64_t changed  # the lines that the easy ideas have yet to look at
    uint64_t unread  # and those that whole-line reasoning has
    Line lines[MAX_LINES]  # last, so that a copy can stop at the lines in use


cdef inline uint32_t bit(int place) noexcept nogil:
    return <uint32_t>1 << place


cdef inline uint64_t line_bit(int index) noexcept nogil:
    return <uint64_t>1 << index


cdef inline uint32_t all_of(int length) noexcept nogil:
    return ~<uint32_t>0 >> (MAX_SIDE - length)


cdef inline uint32_t known(const Line* line) noexcept nogil:
    return line.has[0] | line.has[1]


cdef inline uint32_t empty(const Line* line, int length) noexcept nogil:
    return all_of(length) & ~known(line)


cdef inline int line_count(const Board* board) noexcept nogil:
    return board.rows + board.cols


cdef inline uint64_t every_line(const Board* board) noexcept nogil:
    return ~<uint64_t>0 >> (MAX_LINES - line_count(board))


cdef inline int length_of(const Board* board, int index) noexcept nogil:
    return board.cols if index < board.rows else board.rows


cdef inline uint32_t empty_in(const Board* board, int index) noexcept nogil:
    return empty(&board.lines[index], length_of(board, index))


cdef inline int first_parallel(const Board* board, int index) noexcept nogil:
    return 0 if index < board.rows else board.rows


cdef inline int first_crossing(const Board* board, int index) noexcept nogil:
    return board.rows if index < board.rows else 0


cdef inline int value_at(const Board* board, int index, int place) noexcept nogil:
    """Of a square that is known."""
    return board.lines[index].has[1] >> place & 1


cdef inline bint is_full(const Board* board) noexcept nogil:
    cdef int row
    for row in range(board.rows):
        if known(&board.lines[row]) != all_of(board.cols):
            return False
    return True


cdef inline void clear(Board* board, int rows, int cols, bint distinct) noexcept nogil:
    board.rows, board.cols, board.distinct = rows, cols, distinct
    board.changed = board.unread = 0
    memset(board.lines, 0, (rows + cols) * sizeof(Line))


cdef inline void copy(Board* target, const Board* source) noexcept nogil:
    memcpy(target, source, sizeof(Board) - (MAX_LINES - line_count(source)) * sizeof(Line))


cdef inline uint64_t toggle(Board* board, int index, int value, uint32_t squares) noexcept nogil:
    """Write a value in empty squares of a line, or rub it out again. Returns the lines touched."""
    cdef Line* crossing = &board.lines[first_crossing(board, index)]
    cdef uint32_t here = bit(index - first_parallel(board, index))
    cdef uint32_t left = squares
    board.lines[index].has[value] ^= squares
    while left:
        crossing[lowest(left)].has[value] ^= here
        left &= left - 1
    return <uint64_t>squares << first_crossing(board, index) | line_bit(index)


cdef inline void fill(Board* board, int index, int value, uint32_t squares) noexcept nogil:
    """Write a value in empty squares of a line."""
    if squares:
        board.changed |= toggle(board, index, value, squares)


cdef inline void add_sign(Board* board, int index, int place, bint alike) noexcept nogil:
    if alike:
        board.lines[index].same |= bit(place)
    else:
        board.lines[index].differ |= bit(place)
    board.changed |= line_bit(index)


cdef inline void show_clues(Board* puzzle, const Board* places, const Board* answer) noexcept nogil:
    """Add what an answer has at a layout's places, where givens are 0s and signs are ties."""
    cdef const Line* place
    cdef Line* line
    cdef uint32_t its_ones, changes
    cdef int index
    for index in range(line_count(puzzle)):
        line = &puzzle.lines[index]
        place = &places.lines[index]
        its_ones = answer.lines[index].has[1]
        changes = its_ones ^ its_ones >> 1
        line.has[0] |= known(place) & answer.lines[index].has[0]
        line.has[1] |= known(place) & its_ones
        line.same |= place.same & ~changes
        line.differ |= place.same & changes
    puzzle.changed = every_line(puzzle)
