"""The track parts the board into two banks. The counter keeps the bank of each square's corner.

Two neighbouring corners are on different banks just if the track runs between them. A nogood about
banks holds however the track gets past, and they apply the parity of every area at once.
"""

from fastzip.games.tracks.kernel.board cimport (
    BANKS, CORNER, EAST, GIVEN, NO, SOUTH, STRIDE, UNKNOWN, Board, begin_step, break_rule, cell_at,
    col_of, other_corner, row_of, settle,
)


cdef inline int corner_at(int cell) noexcept nogil:
    """The fact of the cell's south-east corner."""
    return 4 * cell + CORNER


cdef inline void start_banks(Board* board) noexcept nogil:
    cdef int row, cell
    for row in range(-1, board.rows):
        for cell in range(cell_at(row, -1), cell_at(row, board.cols)):
            board.value[corner_at(cell)] = UNKNOWN
    begin_step(board, GIVEN, 0, 0)
    settle(board, corner_at(0), NO)


cdef inline void _across(Board* board, int link, int one, int other) noexcept nogil:
    """Of a link and the corners on either side of it, any two decide the third."""
    cdef int a = board.value[link], b = board.value[one], c = board.value[other]
    cdef int unknown = (a >> 1) + (b >> 1) + (c >> 1), odd = (a ^ b ^ c) & 1
    if unknown == 1 and not board.broken:
        begin_step(board, BANKS, link, 0)
        settle(board, link if a == UNKNOWN else one if b == UNKNOWN else other, odd)
    elif odd and not unknown:
        break_rule(board, BANKS, link, 0)


cdef inline void show_banks(Board* board, int fact) noexcept nogil:
    """Draw the consequences of a new fact."""
    cdef int cell = fact >> 2, corner = corner_at(cell)
    if fact & 3 == CORNER:
        if row_of(cell) >= 0:
            _across(board, 4 * cell + EAST, corner, corner - 4 * STRIDE)
        if col_of(cell) >= 0:
            _across(board, 4 * cell + SOUTH, corner, corner - 4)
        if row_of(cell) + 1 < board.rows:
            _across(board, 4 * (cell + STRIDE) + EAST, corner, corner + 4 * STRIDE)
        if col_of(cell) + 1 < board.cols:
            _across(board, 4 * (cell + 1) + SOUTH, corner, corner + 4)
    elif fact & 3:
        _across(board, fact, corner, other_corner(fact))
