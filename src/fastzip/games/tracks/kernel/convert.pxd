"""Setting a board up from a puzzle.

A *plan* is a puzzle as bytes: rows, columns, the row totals, the column totals, then a byte a
square, with the sides of its piece in the low four bits and those of its ends in the high four.
"""

from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport malloc

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.words cimport lowest
from fastzip.games.tracks.kernel.board cimport (
    EAST, FINISHED_SQUARE, HIDDEN, PLENTY, SOUTH, STRIDE, UNKNOWN, YES, Board, Line, all_lines,
    beside, cell_at, close_the_rest, edge_sides, give, give_piece, line_bit, link_at, notice,
    side_count, take_back,
)


cdef enum:
    MAX_PLAN = 2 + 2 * MAX_SIDE + MAX_SIDE * MAX_SIDE


cdef inline int squares_offset(const uint8_t* plan) noexcept nogil:
    return 2 + plan[0] + plan[1]


cdef inline int plan_size(const uint8_t* plan) noexcept nogil:
    return squares_offset(plan) + plan[0] * plan[1]


cdef inline const uint8_t* checked_plan(bytes data) except NULL:
    cdef const uint8_t* plan = data
    cdef int index, sides, ends = 0
    if len(data) < 2 or not (0 < plan[0] <= MAX_SIDE and 0 < plan[1] <= MAX_SIDE):
        raise ValueError("a plan starts with its rows and columns")
    if len(data) != plan_size(plan):
        raise ValueError("the plan's length does not fit its size")
    for index in range(plan[0] * plan[1]):
        sides = plan[squares_offset(plan) + index] >> 4
        if sides and sides & ~edge_sides(plan[0], plan[1], index // plan[1], index % plan[1]):
            raise ValueError("an end must face off the board")
        ends += side_count(sides)
    if ends != 2:
        raise ValueError("a plan has two ends")
    return plan


cdef inline Board* new_board() except NULL:
    cdef Board* board = <Board*>malloc(sizeof(Board))
    if board == NULL:
        raise MemoryError
    return board


cdef inline void _clear_line(Line* line, int first, int step, int length, int total) noexcept nogil:
    line.first, line.step, line.length = first, step, length
    line.need = PLENTY if total == HIDDEN else total
    line.spare = PLENTY if total == HIDDEN else length - total
    line.track, line.undecided = 0, <uint32_t>(line_bit(length) - 1)


cdef inline void _clear_square(Board* board, int cell, int edges, int ends) noexcept nogil:
    cdef int side, link
    board.value[4 * cell] = board.value[4 * cell + EAST] = board.value[4 * cell + SOUTH] = UNKNOWN
    board.joined[cell], board.closed[cell], board.far_end[cell] = ends, edges & ~ends, cell
    if not edges:
        return
    for side in range(4):
        if edges >> side & 1:
            link = link_at(cell, side)
            board.value[link], board.position[link] = ends >> side & 1, -1
        if ends >> side & 1:
            board.gates[board.gates[0] != 0] = beside(cell, side)
            _attach_gate(board, cell, side)
    notice(board, cell)


cdef inline void _attach_gate(Board* board, int cell, int side) noexcept nogil:
    cdef int gate = beside(cell, side), far = board.far_end[cell]
    board.joined[gate] = 1 << (side ^ 2)
    board.far_end[gate], board.far_end[far] = far, gate


cdef inline void load(Board* board, const uint8_t* plan) noexcept nogil:
    """Start afresh from a puzzle's clues. Clues that clash leave the board broken."""
    cdef int rows = plan[0], cols = plan[1], row, col, content, cell, gate
    cdef const uint8_t* squares = plan + squares_offset(plan)
    board.rows, board.cols = rows, cols
    board.length = board.depth = board.gates[0] = 0
    take_back(board, 0)
    board.lines_due = board.lines_touched = all_lines(board)
    for col in range(cols):
        _clear_line(
            &board.lines[MAX_SIDE + col], cell_at(0, col), STRIDE, rows, plan[2 + rows + col]
        )
    for row in range(rows):
        _clear_line(&board.lines[row], cell_at(row, 0), 1, cols, plan[2 + row])
        for col in range(cols):
            content = squares[row * cols + col]
            _clear_square(board, cell_at(row, col), edge_sides(rows, cols, row, col), content >> 4)
    for gate in board.gates:
        cell = beside(gate, lowest(board.joined[gate]))
        give(board, 4 * cell, YES)
        if side_count(board.joined[cell]) == 2:
            close_the_rest(board, cell, FINISHED_SQUARE)
    for row in range(rows):
        for col in range(cols):
            if squares[row * cols + col] & 15:
                give_piece(board, cell_at(row, col), squares[row * cols + col] & 15)
