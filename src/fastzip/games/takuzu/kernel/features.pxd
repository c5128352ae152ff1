"""A solve that goes on past the caps, counted for its effort."""

from libc.stdint cimport uint32_t

from fastzip._native.features cimport Steps, count_step, rests_on, sets, start_steps
from fastzip._native.limits cimport EASY, EXPERT, MEDIUM, UNFAIR
from fastzip._native.words cimport lowest, ones
from fastzip.games.takuzu.kernel.board cimport Board, bit, empty_in, fill, value_at
from fastzip.games.takuzu.kernel.ideas cimport COUNTING, SUPPOSE, WHAT_IF, Move, move_of
from fastzip.games.takuzu.kernel.steps cimport Walker, advance


cdef inline int _square(const Board* board, int line, int place) noexcept nogil:
    if line < board.rows:
        return line * board.cols + place
    return place * board.cols + line - board.rows


cdef inline Move _guess(Board* board, const Board* answer) noexcept nogil:
    """Fill in the first empty square."""
    cdef int row = 0
    while not empty_in(board, row):
        row += 1
    cdef int col = lowest(empty_in(board, row))
    fill(board, row, value_at(answer, row, col), bit(col))
    return move_of(SUPPOSE, row, value_at(answer, row, col), bit(col), 0)


cdef inline int count_steps(Walker* walker, Steps* steps, const Board* answer) except -1 nogil:
    cdef Board* board = &walker.board
    cdef Move move
    cdef uint32_t rest
    cdef int row, level, blanks = 0
    for row in range(board.rows):
        blanks += ones(empty_in(board, row))
    start_steps(steps, board.rows * board.cols, blanks)
    while blanks:
        walker.what_ifs_left = max(1, walker.what_ifs_left)
        if not advance(walker, &move):
            level, move = UNFAIR, _guess(board, answer)
        elif move.kind == WHAT_IF:
            level = EXPERT
            steps.features.supposed += walker.prober.chain_length - 2
        else:
            level = EASY if move.kind <= COUNTING else MEDIUM
        rest = move.because
        while rest:
            rests_on(steps, _square(board, move.line, lowest(rest)))
            rest &= rest - 1
        count_step(steps, level, blanks)
        rest = move.sets[0] | move.sets[1]
        blanks -= ones(rest)
        while rest:
            sets(steps, _square(board, move.line, lowest(rest)))
            rest &= rest - 1
    return 0
