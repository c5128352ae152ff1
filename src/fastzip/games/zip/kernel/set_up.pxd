"""Setting the technique solver up for a board, which it may see turned or mirrored."""

from libc.stdint cimport int16_t
from libc.string cimport memset

from fastzip._native.symmetries cimport TRANSPOSE, turned_side, turned_square
from fastzip.games.zip.kernel.board cimport Board, holds
from fastzip.games.zip.kernel.position cimport (
    EAST, NORTH, SOUTH, STRAIGHT, TURN, WEST, Cell, Outline, Solver, clear_stamps, count_ways, flip,
    opposite, way_between,
)


cdef inline int solver_square(const Board* board, int symmetry, int given) noexcept nogil:
    """The solver's square for one of the caller's."""
    return turned_square(symmetry, board.rows, board.cols, given // board.cols, given % board.cols)


cdef inline void lay_out(Solver* solver, const Board* board, int symmetry) noexcept nogil:
    """Fill in all that does not depend on the numbers."""
    cdef int cols = board.rows if symmetry & TRANSPOSE else board.cols
    cdef int given, square, way, side
    cdef bint is_inside, is_open
    cdef Cell* cell
    solver.size, solver.length = board.size, board.length
    solver.step[NORTH], solver.step[EAST] = -cols, 1
    solver.step[SOUTH], solver.step[WEST] = cols, -1
    solver.link_step[NORTH], solver.link_step[EAST] = 1 - 2 * cols, 0
    solver.link_step[SOUTH], solver.link_step[WEST] = 1, -2
    solver.knows_answer = False
    memset(solver.answer, 0, board.size)
    solver.blank.links_wanted = board.length - 1
    memset(solver.blank.cells, 0, board.size * sizeof(Cell))
    memset(&solver.blank.outline, 0, sizeof(Outline))
    memset(solver.sides, 0, board.size)
    clear_stamps(solver)
    for given in range(board.size):
        square = solver_square(board, symmetry, given)
        cell = &solver.blank.cells[square]
        cell.far, cell.size = square, 1
        cell.wanted = 2 * holds(board.squares, given)
        cell.sign = STRAIGHT * holds(board.straights, given) + TURN * holds(board.turns, given)
        for side in range(EAST, SOUTH + 1):
            if side == EAST:
                is_inside = (given + 1) % board.cols != 0
                is_open = holds(board.links.east, given)
            else:
                is_inside = given + board.cols < board.size
                is_open = holds(board.links.south, given)
            if is_inside:
                way = turned_side(symmetry, side)
                solver.sides[square] |= 1 << way
                solver.sides[square + solver.step[way]] |= 1 << opposite(way)
                cell.open |= is_open << way
                solver.blank.cells[square + solver.step[way]].open |= is_open << opposite(way)
    for square in range(board.size):
        cell = &solver.blank.cells[square]
        solver.row[square], solver.col[square] = square // cols, square % cols
        cell.slack = count_ways(cell.open) - cell.wanted
        flip(solver.blank.outline.open[0], square, cell.open >> EAST & 1)
        flip(solver.blank.outline.open[1], square, cell.open >> SOUTH & 1)
        flip(solver.blank.outline.live, square, cell.wanted != 0)


cdef inline void learn_answer(Solver* solver, const int16_t* trail) noexcept nogil:
    """Only suppositions against the answer can fail, so knowing it halves the work."""
    cdef int i, way
    memset(solver.answer, 0, solver.size)
    for i in range(solver.length - 1):
        way = way_between(solver, trail[i], trail[i + 1])
        if way < 0:
            return
        solver.answer[trail[i]] |= 1 << way
        solver.answer[trail[i + 1]] |= 1 << opposite(way)
    solver.knows_answer = True
