"""What-ifs: suppose a mark, follow the easy ideas to a broken rule, and conclude the opposite."""

from libc.string cimport memset

from fastzip._native.limits cimport HARD
from fastzip._native.meter cimport Meter, spend
from fastzip._native.words cimport ones
from fastzip.games.tracks.kernel.board cimport (
    SUPPOSED, TWO_WAYS, UNKNOWN, WHAT_IF, Board, Cause, Entry, begin_step, cell_at, settle,
    take_back,
)
from fastzip.games.tracks.kernel.ideas cimport easy_step, finishes
from fastzip.games.tracks.kernel.reasons cimport premises_of


cdef struct Caps:
    int squares  # a what-if waits until no more than these are undecided
    int deductions  # in one what-if
    int what_ifs  # in one puzzle


cdef inline bint is_step(int rule) noexcept nogil:
    return TWO_WAYS <= rule <= WHAT_IF


cdef inline bint fails(Board* board, int literal) noexcept nogil:
    """Suppose a literal (2 * fact + value), and leave what follows on the board."""
    begin_step(board, SUPPOSED, 0, 0)
    settle(board, literal >> 1, literal & 1)
    while not board.broken and easy_step(board):
        pass
    return board.broken


cdef inline void _need_premises(Board* board, Cause* cause, int fact) noexcept nogil:
    cdef int i
    for i in range(premises_of(board, cause, fact, board.premises)):
        board.needed[board.position[board.premises[i]]] = True


cdef inline int trace(Board* board, int start) noexcept nogil:
    """Flag the entries from `start` that the broken rule needs, and count their steps."""
    cdef int position, steps = 0, last_step = -1
    cdef Entry* entry
    memset(&board.needed[start], 0, board.length - start)
    _need_premises(board, &board.fault, 0)
    for position in range(board.length - 1, start, -1):
        entry = &board.trail[position]
        if board.needed[position]:
            _need_premises(board, &entry.cause, entry.fact)
            if is_step(entry.cause.rule) and entry.cause.since != last_step:
                steps, last_step = steps + 1, entry.cause.since
    return steps


cdef inline int _undecided_squares(Board* board) noexcept nogil:
    cdef int row, count = 0
    for row in range(board.rows):
        count += ones(board.lines[row].undecided)
    return count


cdef inline int shortest_what_if(Board* board, Caps* caps, Meter* meter) except -1 nogil:
    """The literal that fails in the fewest steps, the first in reading order among equals; or 0."""
    cdef int row, literal, steps, best = 0, fewest = caps.deductions + 1, start = board.length
    if _undecided_squares(board) > caps.squares:
        return 0
    for row in range(board.rows):
        for literal in range(8 * cell_at(row, 0), 8 * cell_at(row, board.cols)):
            if literal >> 1 & 3 == 3 or board.value[literal >> 1] != UNKNOWN:
                continue
            steps = trace(board, start) if fails(board, literal) else fewest
            if steps < fewest:
                best, fewest = literal, steps
            spend(meter, 1 + (board.length - start) // 4)
            take_back(board, start)
    return best


cdef inline void conclude(Board* board, int literal) noexcept nogil:
    begin_step(board, WHAT_IF, 0, 0)
    settle(board, literal >> 1, ~literal & 1)


cdef inline int finishes_with_what_ifs(Board* board, Caps* caps, Meter* meter) except -1 nogil:
    cdef int literal, used = 0
    while not finishes(board, HARD):
        if board.broken or used >= caps.what_ifs:
            return False
        literal = shortest_what_if(board, caps, meter)
        if not literal:
            return False
        conclude(board, literal)
        used += 1
    return True
