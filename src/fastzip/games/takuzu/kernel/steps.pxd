"""The technique solver: a puzzle's level, and its moves in order, easiest first."""

from libc.stdint cimport uint32_t, uint64_t

from fastzip._native.limits cimport EASY, MAX_SIDE, MEDIUM, UNFAIR
from fastzip._native.meter cimport spend
from fastzip._native.words cimport lowest
from fastzip.games.takuzu.kernel.board cimport (
    MAX_LINES, Board, bit, copy, empty_in, every_line, fill, is_full, line_bit, line_count,
)
from fastzip.games.takuzu.kernel.closure cimport exhaust, exhaust_easy
from fastzip.games.takuzu.kernel.ideas cimport (
    MOVES_A_SQUARE, NO_MOVE, TECHNIQUES, WHAT_IF, Kind, Move, distinct_move, line_move,
    list_easy_moves, move_of, name_of, no_move,
)
from fastzip.games.takuzu.kernel.symmetry cimport canonical_symmetry, turn
from fastzip.games.takuzu.kernel.what_ifs cimport (
    MOST_MOVES, Prober, can_finish, conclude, refuted_value,
)


cdef struct Walker:
    Board board
    int level, what_ifs_left
    Prober* prober
    Move easy[MAX_LINES]  # each line's easiest move, good until the line changes
    Move medium[MAX_LINES]
    uint64_t with_easy  # the lines that have an easy move


cdef struct Tally:
    int uses[TECHNIQUES]


cdef inline int level_of(Prober* prober, const Board* puzzle, int highest) except -1 nogil:
    """The lowest level that finishes a unique puzzle; UNFAIR if none up to `highest` does.

    Each level past MEDIUM allows one more what-if.
    """
    cdef Board board
    cdef int level
    copy(&board, puzzle)
    exhaust_easy(&board)
    if is_full(&board):
        return EASY
    exhaust(&board)
    for level in range(MEDIUM, highest + 1):
        if can_finish(prober, &board, level - MEDIUM):
            return level
    return UNFAIR


cdef inline void start_walk(
    Walker* walker, Prober* prober, const Board* board, int symmetry, int level
) noexcept nogil:
    turn(&walker.board, board, symmetry)
    walker.board.unread = every_line(board)
    walker.level, walker.what_ifs_left = level, max(0, level - MEDIUM)
    walker.prober, walker.with_easy = prober, 0
    prober.answer = NULL


cdef inline int advance(Walker* walker, Move* move) except -1 nogil:
    """Make the next move, if the level has one. A what-if leaves its chain in the prober."""
    spend(walker.prober.meter, 2)
    move[0] = _easy_move(walker)
    if move.kind == NO_MOVE and walker.level >= MEDIUM:
        move[0] = _medium_move(walker)
    if move.kind == NO_MOVE and walker.what_ifs_left and not is_full(&walker.board):
        _choose_what_if(walker, move)
        walker.what_ifs_left -= 1
    fill(&walker.board, move.line, 0, move.sets[0])
    fill(&walker.board, move.line, 1, move.sets[1])
    return move.kind != NO_MOVE


cdef inline int count_moves(
    Prober* prober, const Board* puzzle, int level, Tally* tally
) except -1 nogil:
    cdef Walker walker
    cdef Move move
    cdef int kind
    for kind in range(TECHNIQUES):
        tally.uses[kind] = 0
    start_walk(&walker, prober, puzzle, canonical_symmetry(puzzle), level)
    while advance(&walker, &move):
        tally.uses[<int>move.kind] += 1
    return 0


cdef inline dict uses_by_name(const Tally* tally):
    cdef dict uses = {}
    cdef int kind
    for kind in range(TECHNIQUES):
        if tally.uses[kind]:
            uses[name_of(<Kind>kind)] = tally.uses[kind]
    return uses


cdef inline Move _easy_move(Walker* walker) noexcept nogil:
    cdef Board* board = &walker.board
    cdef int index
    board.unread |= board.changed
    walker.with_easy &= ~board.changed
    while board.changed:
        index = lowest(board.changed)
        board.changed &= board.changed - 1
        walker.easy[index] = _easiest_in(board, index)
        if walker.easy[index].kind != NO_MOVE:
            walker.with_easy |= line_bit(index)
    return _first_easiest(walker.easy, walker.with_easy)


cdef inline Move _easiest_in(const Board* board, int index) noexcept nogil:
    cdef Move listed[MAX_SIDE * MOVES_A_SQUARE]
    cdef Move best = no_move()
    cdef int value
    for value in range(2):
        if list_easy_moves(board, index, value, ~<uint32_t>0, listed) > &listed[0]:
            if listed[0].kind < best.kind:
                best = listed[0]
    return best


cdef inline Move _medium_move(Walker* walker) noexcept nogil:
    cdef Board* board = &walker.board
    cdef int index
    while board.unread:
        index = lowest(board.unread)
        board.unread &= board.unread - 1
        walker.medium[index] = line_move(board, index)
    cdef Move move = _first_easiest(walker.medium, every_line(board))
    for index in range(line_count(board) if board.distinct else 0):
        if move.kind == NO_MOVE:
            move = distinct_move(board, index)
    return move


cdef inline Move _first_easiest(const Move* moves, uint64_t lines) noexcept nogil:
    if not lines:
        return no_move()
    cdef const Move* best = &moves[lowest(lines)]
    while lines:
        if moves[lowest(lines)].kind < best.kind:
            best = &moves[lowest(lines)]
        lines &= lines - 1
    return best[0]


cdef inline int _choose_what_if(Walker* walker, Move* move) except -1 nogil:
    """The shortest of those that leave the fewest more to do; failing that, the shortest."""
    cdef int more
    for more in range(walker.what_ifs_left):
        if can_finish(walker.prober, &walker.board, more + 1):
            return _shortest_what_if(walker, more, move)
    return _shortest_what_if(walker, -1, move)


cdef inline int _shortest_what_if(Walker* walker, int more, Move* move) except -1 nogil:
    """The first in reading order after which `more` what-ifs finish; with -1, simply the first."""
    cdef Board* board = &walker.board
    cdef Board after
    cdef uint32_t untried[MAX_SIDE]
    cdef int moves, row, col, wrong
    for row in range(board.rows):
        untried[row] = empty_in(board, row)
    for moves in range(1, MOST_MOVES + 1):
        for row in range(board.rows):
            for col in range(board.cols):
                if not untried[row] & bit(col):
                    continue
                wrong = refuted_value(walker.prober, board, row, col, moves)
                if wrong < 0:
                    continue
                untried[row] ^= bit(col)
                conclude(walker.prober, &after, board, row, col, 1 - wrong)
                if more < 0 or can_finish(walker.prober, &after, more):
                    # Looking ahead has overwritten the chain.
                    refuted_value(walker.prober, board, row, col, moves)
                    move[0] = move_of(WHAT_IF, row, 1 - wrong, bit(col), 0)
                    return 0
    return 0
