"""What-ifs of any length that use every idea. They serve hints, and no grade.

Besides the broken rules of ideas.pxd, a chain may end in a line that cannot be finished: a
WHOLE_LINE or DISTINCT_LINES move that sets nothing.
"""

from libc.stdint cimport uint32_t, uint64_t
from libcpp.vector cimport vector

from fastzip._native.limits cimport EASY, MEDIUM
from fastzip._native.meter cimport spend
from fastzip._native.words cimport lowest, ones
from fastzip.games.takuzu.kernel.board cimport (
    Board, all_of, bit, clear, copy, empty_in, fill, known, length_of, line_count,
)
from fastzip.games.takuzu.kernel.closure cimport SOUND, exhaust
from fastzip.games.takuzu.kernel.ideas cimport (
    COUNTING_SIGNS, DISTINCT_LINES, NO_MOVE, SUPPOSE, TIED_PAIR, WHOLE_LINE, Move, broken_rule,
    move_of, no_move,
)
from fastzip.games.takuzu.kernel.lines cimport (
    MOST_EMPTY_TO_COMPARE, distinct_options, line_options, lookalikes,
)
from fastzip.games.takuzu.kernel.steps cimport Walker, advance


cdef inline Move _broken_line(const Board* board) noexcept nogil:
    """Of the lines that the last move changed."""
    cdef uint64_t lines = board.changed
    cdef Move fault
    cdef int value
    while lines:
        for value in range(2):
            fault = broken_rule(board, lowest(lines), value)
            if fault.kind != NO_MOVE:
                return fault
        lines &= lines - 1
    return no_move()


cdef inline Move _line_with_no_way(const Board* board) noexcept nogil:
    cdef Move fault
    cdef int index
    for index in range(line_count(board)):
        fault = move_of(WHOLE_LINE, index, 0, 0, known(&board.lines[index]))
        if not line_options(&board.lines[index], length_of(board, index)).can_be[0]:
            return fault
        if board.distinct and ones(empty_in(board, index)) <= MOST_EMPTY_TO_COMPARE:
            fault.kind, fault.others = DISTINCT_LINES, lookalikes(board, index)
            if fault.others and not distinct_options(board, index, fault.others).can_be[0]:
                return fault
    return no_move()


cdef inline int _follow(Walker* walker, Move move, vector[Move]* chain) except -1 nogil:
    """List a supposition and the moves after it. Returns whether they end in a broken rule."""
    fill(&walker.board, move.line, move.sets[1] != 0, move.sets[0] | move.sets[1])
    walker.what_ifs_left = 0
    chain.clear()
    while True:
        chain.push_back(move)
        move, walker.level = _broken_line(&walker.board), EASY
        if move.kind != NO_MOVE:
            break
        if advance(walker, &move):
            continue
        spend(walker.prober.meter, line_count(&walker.board))
        move, walker.level = _line_with_no_way(&walker.board), MEDIUM
        if move.kind != NO_MOVE:
            break
        if not advance(walker, &move):
            return False
    chain.push_back(move)
    return True


cdef inline void _need(Board* needed, int index, uint32_t squares) noexcept nogil:
    fill(needed, index, 0, squares & ~needed.lines[index].has[0])


cdef inline int _trim(const Board* board, vector[Move]* moves, vector[Move]* kept) except -1 nogil:
    """Keep what the broken rule needs, from there back."""
    cdef Board needed
    cdef Move move
    cdef uint32_t wanted
    cdef uint64_t others
    clear(&needed, board.rows, board.cols, False)
    kept.clear()
    while not moves.empty():
        move = moves.back()
        moves.pop_back()
        wanted = needed.lines[move.line].has[0]
        if not (kept.empty() or moves.empty() or wanted & (move.sets[0] | move.sets[1])):
            continue
        # A tie's two squares go together.
        if move.kind not in (SUPPOSE, TIED_PAIR, COUNTING_SIGNS):
            move.sets[0] &= wanted
            move.sets[1] &= wanted
        kept.push_back(move)
        _need(&needed, move.line, move.because)
        others = move.others
        while others:
            _need(&needed, lowest(others), all_of(length_of(board, lowest(others))))
            others &= others - 1
    return 0


cdef inline int long_what_if(const Walker* start, vector[Move]* best) except -1 nogil:
    """The shortest chain, from its broken rule back to its supposition; or nothing."""
    cdef const Board* board = &start.board
    cdef vector[Move] moves, chain
    cdef Walker walker
    cdef Board supposed
    cdef int row, col, value
    for row in range(board.rows):
        for col in range(board.cols):
            for value in range(2 if empty_in(board, row) & bit(col) else 0):
                spend(start.prober.meter, 4 * line_count(board))
                copy(&supposed, board)
                fill(&supposed, row, value, bit(col))
                if exhaust(&supposed) == SOUND:
                    continue
                walker = start[0]
                if _follow(&walker, move_of(SUPPOSE, row, value, bit(col), 0), &moves):
                    _trim(board, &moves, &chain)
                    if best.empty() or chain.size() < best.size():
                        best.swap(chain)
    return 0
