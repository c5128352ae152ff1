"""The canonical orientation of a grid of regions."""

from libc.stdint cimport int16_t

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.symmetries cimport SYMMETRIES, TRANSPOSE, source_square
from fastzip.games.stars.kernel.board cimport NONE, Board


cdef struct Grid:
    int rows, cols
    int16_t label[MAX_SQUARES]  # each less than the number of squares


cdef inline bint turn_if_less(const Grid* grid, int turn, Grid* best, bint less) noexcept nogil:
    """Turn a grid and number its regions in reading order, into `best` if that is the lesser."""
    cdef int16_t[MAX_SQUARES] renamed
    cdef int rows = grid.cols if turn & TRANSPOSE else grid.rows
    cdef int cols = grid.rows if turn & TRANSPOSE else grid.cols
    cdef int row, col, old, square
    cdef int regions = 0
    if not less and rows > best.rows:
        return False
    less = less or rows < best.rows
    best.rows, best.cols = rows, cols
    for square in range(rows * cols):
        renamed[square] = NONE
    for row in range(rows):
        for col in range(cols):
            old = grid.label[source_square(turn, grid.rows, grid.cols, row, col)]
            if renamed[old] == NONE:
                renamed[old] = regions
                regions += 1
            square = row * cols + col
            if not less and renamed[old] > best.label[square]:
                return False
            less = less or renamed[old] < best.label[square]
            best.label[square] = renamed[old]
    return less


cdef inline int orient(const Grid* grid, Grid* least) noexcept nogil:
    """Find the least of the grid's eight turns, and return which one it is."""
    cdef int turn, chosen = 0
    for turn in range(SYMMETRIES):
        if turn_if_less(grid, turn, least, turn == 0):
            chosen = turn
    return chosen


cdef inline void grid_of(const Board* board, Grid* grid) noexcept nogil:
    cdef int square
    grid.rows = grid.cols = board.side
    for square in range(board.side * board.side):
        grid.label[square] = board.region[square]


cdef inline void oriented(const Board* board, Board* turned) noexcept nogil:
    cdef Grid grid, least
    cdef int square
    grid_of(board, &grid)
    orient(&grid, &least)
    turned.side, turned.stars = board.side, board.stars
    for square in range(board.side * board.side):
        turned.region[square] = least.label[square]
