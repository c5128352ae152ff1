"""A symmetry is a number: its bits flip the rows, flip the columns, then transpose.

model/symmetry.py lists them in this order. A game may add RELABEL, to reverse its numbers or swap
its symbols.
"""


cdef enum:
    FLIP_ROWS = 1
    FLIP_COLS = 2
    TRANSPOSE = 4
    SYMMETRIES = 8
    RELABEL = 8


cdef inline int turned_square(int symmetry, int rows, int cols, int row, int col) noexcept nogil:
    """Where a square of a rows x cols board goes, as its place in reading order."""
    row = rows - 1 - row if symmetry & FLIP_ROWS else row
    col = cols - 1 - col if symmetry & FLIP_COLS else col
    return col * rows + row if symmetry & TRANSPOSE else row * cols + col


cdef inline int source_square(int symmetry, int rows, int cols, int row, int col) noexcept nogil:
    """The square of a rows x cols board that comes to (row, col)."""
    if symmetry & TRANSPOSE:
        row, col = col, row
    return turned_square(symmetry & ~TRANSPOSE, rows, cols, row, col)


cdef inline int turned_side(int symmetry, int side) noexcept nogil:
    """Where a side of a square goes. They are north, east, south and west, from 0."""
    if symmetry & (FLIP_COLS if side & 1 else FLIP_ROWS):
        side ^= 2
    return 3 - side if symmetry & TRANSPOSE else side
