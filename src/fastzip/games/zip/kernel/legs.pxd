"""The learning search's model of a board: a variable for each link, and bounds on squares' legs.

Leg k is the stretch of trail between the numbers at index k and k + 1. A square's leg is at least
`bound[LOW]` and at most `-bound[HIGH]`; the sign makes the two sides alike. A variable "this square
is on leg k or later" is made only when a bound first takes that value. Clauses that speak of legs
hold whichever way the trail came there, which is what makes them worth learning.
"""

from libc.stdint cimport uint8_t
from libcpp.vector cimport vector

from fastzip.games.zip.kernel.board cimport Board, holds
from fastzip._native.clauses cimport (
    DECISION, FALSE, TRUE, Clauses, assign, new_literal, offer, start_clauses,
)


cdef enum:
    # Ways out of a square, clockwise. `way ^ 2` is the opposite.
    EAST = 0
    SOUTH = 1
    WEST = 2
    NORTH = 3
    ALL_WAYS = 15

cdef enum:
    LOW = 0
    HIGH = 1
    NO_NUMBER = -1


cdef struct Cell:
    int link[4]  # literals; FALSE where there is no link
    int bound[2]
    int bound_literal[2]
    int number  # its index, or NO_NUMBER
    int other_end  # of its chain, while it is an end
    uint8_t on, off  # a bit for each way
    uint8_t degree  # that it must have
    uint8_t is_on_rim


cdef struct Meaning:
    # Of a literal. An even literal of a leg is a LOW bound, and its negation a HIGH bound.
    int square
    int value  # a link's way, or a bound
    int weaker  # the next weaker bound that has a literal; TRUE if there is none
    int replaced  # what taking it in overwrote: a bound's literal, or two chains' far ends


cdef cppclass Model:
    Clauses sat
    const Board* board
    vector[Cell] cells
    vector[Meaning] meanings
    int first_bound  # literals below this are links
    int step[4]  # from a square to its neighbours
    int taken_in  # how much of the trail the cells know of
    bint rim_changed
    bint is_hard  # the search has gone on long enough for its costlier means to pay
    vector[int] reason  # scratch space for a long one


cdef inline int ways_in(int ways) noexcept nogil:
    """How many of the four bits are set, from a table of sixteen hex digits."""
    return 0x4332322132212110ULL >> 4 * ways & 7


cdef inline int build_model(Model* model, const Board* board) except -1 nogil:
    cdef int square, i, last_leg = board.number_count - 2
    model.board = board
    model.taken_in = 1
    model.rim_changed, model.is_hard = True, False
    model.step[EAST], model.step[SOUTH] = 1, board.cols
    model.step[WEST], model.step[NORTH] = -1, -board.cols
    start_clauses(&model.sat, 8 * board.size)
    model.meanings.reserve(16 * board.size)
    model.meanings.resize(2)
    model.cells.resize(board.size)
    for square in range(board.size):
        _start_cell(&model.cells[square], square, 2 * holds(board.squares, square))
    for i in range(board.number_count):
        model.cells[board.numbers[i]].number = i
        model.cells[board.numbers[i]].degree = 2 if 0 < i <= last_leg else 1
    for square in range(board.size):
        if holds(board.links.east, square):
            _add_link(model, square, EAST)
        if holds(board.links.south, square):
            _add_link(model, square, SOUTH)
    model.first_bound = model.meanings.size()
    for square in range(board.size):
        i = model.cells[square].number
        if i == NO_NUMBER:
            _start_bounds(model, square, 0, last_leg)
        else:
            _start_bounds(model, square, max(i - 1, 0), min(i, last_leg))
    return 0


cdef inline void _start_cell(Cell* cell, int square, int degree) noexcept nogil:
    cdef int way
    for way in range(4):
        cell.link[way] = FALSE
    cell.number, cell.other_end = NO_NUMBER, square
    cell.on, cell.off, cell.degree, cell.is_on_rim = 0, ALL_WAYS, degree, False


cdef inline int _add_link(Model* model, int square, int way) except -1 nogil:
    cdef Cell* one = &model.cells[square]
    cdef Cell* other = one + model.step[way]
    if one.number != NO_NUMBER and other.number != NO_NUMBER:
        if one.number != other.number + 1 and other.number != one.number + 1:
            return 0
    cdef int literal = new_literal(&model.sat)
    model.meanings.push_back(Meaning(square, way, TRUE, 0))
    model.meanings.push_back(Meaning(square, way, TRUE, 0))
    one.link[way] = other.link[way ^ 2] = literal
    one.off ^= 1 << way
    other.off ^= 1 << (way ^ 2)
    return offer(&model.sat, literal >> 1)


cdef inline int _new_bound(Model* model, int square, int least) except -1 nogil:
    model.meanings.push_back(Meaning(square, least, TRUE, 0))
    model.meanings.push_back(Meaning(square, 1 - least, TRUE, 0))
    return new_literal(&model.sat)


cdef inline int _start_bounds(Model* model, int square, int least, int most) except -1 nogil:
    """Two literals that are always true stand at the ends of the square's list of bounds."""
    cdef Cell* cell = &model.cells[square]
    cdef int low = _new_bound(model, square, least), high = _new_bound(model, square, most + 1) ^ 1
    model.meanings[low ^ 1].weaker = high
    model.meanings[high ^ 1].weaker = low
    cell.bound[LOW], cell.bound[HIGH] = least, -most
    cell.bound_literal[LOW], cell.bound_literal[HIGH] = low, high
    assign(&model.sat, low, DECISION)
    assign(&model.sat, high, DECISION)
    return 0


cdef inline int stronger_bound(Model* model, int square, int side, int bound) except -1 nogil:
    """The literal for a bound beyond the square's present one, made if need be.

    For a bound that the other side rules out, it is the literal that is false already.
    """
    cdef Cell* cell = &model.cells[square]
    cdef int below = cell.bound_literal[side], above, literal
    if bound + cell.bound[side ^ 1] > 0:
        return weakest_bound(model, cell, side ^ 1, 1 - bound) ^ 1
    while True:
        above = model.meanings[below ^ 1].weaker ^ 1
        if model.meanings[above].value == bound:
            return above
        if model.meanings[above].value > bound:
            break
        below = above
    literal = _new_bound(model, square, bound if side == LOW else 1 - bound) ^ side
    model.meanings[above].weaker = literal
    model.meanings[literal].weaker = below
    model.meanings[below ^ 1].weaker = literal ^ 1
    model.meanings[literal ^ 1].weaker = above ^ 1
    return literal


cdef inline int weakest_bound(
    const Model* model, const Cell* cell, int side, int bound
) noexcept nogil:
    """The weakest true literal that gives a bound which the cell has: it is the best reason."""
    cdef int literal = cell.bound_literal[side], weaker = model.meanings[literal].weaker
    while weaker != TRUE and model.meanings[weaker].value >= bound:
        literal, weaker = weaker, model.meanings[weaker].weaker
    return literal


cdef inline bint may_be_on(const Cell* cell, int leg) noexcept nogil:
    return (cell.bound[LOW] <= leg) & (cell.bound[HIGH] <= -leg)


cdef inline int why_not_on(const Model* model, const Cell* cell, int leg) noexcept nogil:
    """A false literal that a cell would need in order to be on a leg."""
    if cell.bound[LOW] > leg:
        return weakest_bound(model, cell, LOW, leg + 1) ^ 1
    return weakest_bound(model, cell, HIGH, 1 - leg) ^ 1
