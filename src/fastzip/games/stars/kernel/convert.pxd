"""Between boards and a puzzle's fields. Whatever comes from Python is checked."""

from cpython.long cimport PyLong_AsLong
from libc.stdint cimport int16_t, uint16_t
from libc.stdlib cimport malloc

from fastzip._native.limits cimport MAX_SIDE
from fastzip.games.stars.kernel.board cimport Board
from fastzip.games.stars.kernel.symmetry cimport Grid, grid_of, turn_if_less


cdef inline void* allocate(size_t size) except NULL nogil:
    cdef void* memory = malloc(size)
    if not memory:
        with gil:
            raise MemoryError
    return memory


cdef inline int checked(long value, int least, int most) except -1:
    if not least <= value <= most:
        raise ValueError(f"{value} is not from {least} to {most}")
    return value


cdef inline int read_grid(tuple regions, Grid* grid) except -1:
    """Returns the number of regions, given that they are numbered without gaps."""
    cdef tuple row
    cdef int square = 0, highest = 0
    grid.rows = checked(min(len(regions), MAX_SIDE + 1), 1, MAX_SIDE)
    grid.cols = checked(min(len(regions[0]), MAX_SIDE + 1), 1, MAX_SIDE)
    for row in regions:
        if len(row) != grid.cols:
            raise ValueError("the rows differ in length")
        for label in row:
            grid.label[square] = checked(PyLong_AsLong(label), 0, grid.rows * grid.cols - 1)
            highest = max(highest, grid.label[square])
            square += 1
    return highest + 1


cdef inline bint has_room(int side, int stars) noexcept nogil:
    """Two neighbouring rows hold their stars in columns that are apart, which takes 4 a star."""
    return 1 <= stars <= side // 4 or side == stars == 1


cdef inline int read_board(Board* board, tuple regions, int stars) except -1:
    """False if the board's shape alone leaves it without an answer."""
    cdef Grid grid
    cdef int square
    if not (read_grid(regions, &grid) == grid.rows == grid.cols and has_room(grid.rows, stars)):
        return False
    board.side, board.stars = grid.rows, stars
    for square in range(grid.rows * grid.cols):
        board.region[square] = grid.label[square]
    return True


cdef inline bint read_row(Board* board, const int16_t* labels, int side, int stars) noexcept nogil:
    """The same from an array, whose labels may be any numbers."""
    cdef int16_t met[MAX_SIDE]
    cdef int square, region, regions = 0
    board.side, board.stars = side, stars
    for square in range(side * side):
        region = regions - 1
        while region >= 0 and met[region] != labels[square]:
            region -= 1
        if region < 0:
            if regions == side:
                return False
            region, met[regions] = regions, labels[square]
            regions += 1
        board.region[square] = region
    return regions == side and has_room(side, stars)


cdef inline tuple rows_of(const Grid* grid):
    cdef int row, col
    return tuple([
        tuple([grid.label[row * grid.cols + col] for col in range(grid.cols)])
        for row in range(grid.rows)
    ])


cdef inline tuple regions_of(const Board* board):
    cdef Grid grid, renumbered
    grid_of(board, &grid)
    turn_if_less(&grid, 0, &renumbered, True)
    return rows_of(&renumbered)


cdef inline tuple answer_of(const uint16_t* squares, const Board* board):
    cdef int side = board.side
    cdef int i
    return tuple([(squares[i] // side, squares[i] % side) for i in range(side * board.stars)])
