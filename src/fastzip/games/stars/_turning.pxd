"""The canonical orientation of a grid of regions, numbered as games/symmetry.py numbers them."""

from libc.stdint cimport int16_t

from fastzip.games.stars._board cimport MAX_SQUARES, NONE, Layout


cdef struct Grid:
    int rows, cols
    int16_t label[MAX_SQUARES]  # each less than the number of squares


cdef inline int source_square(int rows, int cols, int turn, int row, int col) noexcept nogil:
    """The square of a rows x cols board that a turn brings to (row, col)."""
    if turn & 4:
        row, col = col, row
    return (rows - 1 - row if turn & 1 else row) * cols + (cols - 1 - col if turn & 2 else col)


cdef inline bint turn_if_less(const Grid* grid, int turn, Grid* best, bint less) noexcept nogil:
    """Turn a grid and number its regions in reading order, into `best` if that is the lesser."""
    cdef int16_t[MAX_SQUARES] renamed
    cdef int rows = grid.cols if turn & 4 else grid.rows
    cdef int cols = grid.rows if turn & 4 else grid.cols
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
            old = grid.label[source_square(grid.rows, grid.cols, turn, row, col)]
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
    for turn in range(8):
        if turn_if_less(grid, turn, least, turn == 0):
            chosen = turn
    return chosen


cdef inline void grid_of(const Layout* layout, Grid* grid) noexcept nogil:
    cdef int square
    grid.rows = grid.cols = layout.side
    for square in range(layout.side * layout.side):
        grid.label[square] = layout.region[square]


cdef inline void oriented(const Layout* layout, Layout* turned) noexcept nogil:
    cdef Grid grid, least
    cdef int square
    grid_of(layout, &grid)
    orient(&grid, &least)
    turned.side, turned.stars = layout.side, layout.stars
    for square in range(layout.side * layout.side):
        turned.region[square] = least.label[square]
