"""What-ifs: suppose a square, and look for at most five easy moves that break a rule.

Every choice of moves is tried, and every choice of what-ifs. So a level does not depend on any
order, and a clue more never makes a puzzle harder.
"""

from libc.stdint cimport uint32_t, uint64_t

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.meter cimport Meter, spend
from fastzip._native.words cimport lowest
from fastzip.games.takuzu.kernel.board cimport (
    Board, bit, copy, empty_in, fill, first_parallel, is_full, known, line_count, toggle, value_at,
)
from fastzip.games.takuzu.kernel.closure cimport exhaust
from fastzip.games.takuzu.kernel.ideas cimport (
    MOVES_A_SQUARE, NO_MOVE, SUPPOSE, Move, broken_rule, list_easy_moves, move_of,
)


cdef enum:
    MOST_MOVES = 5
    # A move fills half a line at most, and each of its squares lies in two lines.
    AGENDA = MOST_MOVES * MAX_SIDE * MOVES_A_SQUARE


cdef struct Prober:
    Meter* meter
    const Board* answer  # spares supposing what is true; may be NULL
    Move chain[MOST_MOVES + 2]  # of the last refutation, from the broken rule back
    int chain_length
    Move agenda[AGENDA]


cdef inline int refuted_value(
    Prober* prober, Board* board, int row, int col, int moves
) except -2 nogil:
    """The value that so many moves rule out of an empty square of a settled board, or -1."""
    cdef Move supposed
    cdef int value
    for value in range(2):
        if prober.answer and value == value_at(prober.answer, row, col):
            continue
        supposed = move_of(SUPPOSE, row, value, bit(col), 0)
        if _breaks_rule(prober, board, &supposed, prober.agenda, prober.agenda, moves):
            return value
    return -1


cdef inline int _breaks_rule(
    Prober* prober, Board* board, const Move* move, Move* first, Move* end, int moves_left
) except -1 nogil:
    """Make a move, and see whether it and some more break a rule. The board is put back.

    The agenda from `first` to `end` holds the moves that are open and not yet passed over, so
    each set of moves is tried in one order only.
    """
    cdef int value = move.sets[1] != 0
    cdef uint32_t squares = move.sets[value] & ~known(&board.lines[move.line])
    if not squares:
        return False
    spend(prober.meter, 1)
    cdef uint64_t touched = toggle(board, move.line, value, squares)
    cdef bint broken = _starts_chain(prober, board, touched, value)
    if moves_left and not broken:
        end = _list_new_moves(board, move.line, value, squares, touched, end)
        while first < end and not broken:
            broken = _breaks_rule(prober, board, first, first + 1, end, moves_left - 1)
            first += 1
    toggle(board, move.line, value, squares)
    if broken:
        prober.chain[prober.chain_length] = move_of(
            move.kind, move.line, value, squares, move.because
        )
        prober.chain_length += 1
    return broken


cdef inline bint _starts_chain(
    Prober* prober, const Board* board, uint64_t touched, int value
) noexcept nogil:
    cdef Move fault
    while touched:
        fault = broken_rule(board, lowest(touched), value)
        if fault.kind != NO_MOVE:
            prober.chain[0] = fault
            prober.chain_length = 1
            return True
        touched &= touched - 1
    return False


cdef inline Move* _list_new_moves(
    const Board* board, int line, int value, uint32_t squares, uint64_t touched, Move* end
) noexcept nogil:
    cdef uint32_t crossed = bit(line - first_parallel(board, line))
    cdef int index
    while touched:
        index = lowest(touched)
        touched &= touched - 1
        end = list_easy_moves(board, index, value, squares if index == line else crossed, end)
    return end


cdef inline int can_finish(Prober* prober, Board* board, int what_ifs) except -1 nogil:
    """Whether so many what-ifs, with the other ideas between them, finish a settled board."""
    if is_full(board):
        return True
    if not what_ifs:
        return False
    cdef uint32_t untried[MAX_SIDE]
    cdef Board after
    cdef int row, col, each, wrong
    for row in range(board.rows):
        untried[row] = empty_in(board, row)
    for row in range(board.rows):
        while untried[row]:
            col = lowest(untried[row])
            untried[row] &= untried[row] - 1
            wrong = refuted_value(prober, board, row, col, MOST_MOVES)
            if wrong < 0:
                continue
            conclude(prober, &after, board, row, col, 1 - wrong)
            if can_finish(prober, &after, what_ifs - 1):
                return True
            # A square that this what-if settles would lead no further than it did.
            for each in range(row, board.rows):
                untried[each] &= empty_in(&after, each)
    return False


cdef inline int conclude(
    Prober* prober, Board* after, const Board* board, int row, int col, int value
) except -1 nogil:
    copy(after, board)
    fill(after, row, value, bit(col))
    exhaust(after)
    return spend(prober.meter, line_count(board))
