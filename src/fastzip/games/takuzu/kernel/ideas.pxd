"""The ideas one move at a time, each with its reasons, as a player would use them."""

from libc.stdint cimport uint32_t, uint64_t

from fastzip._native.words cimport lowest, ones
from fastzip.games.takuzu.kernel.board cimport Board, Line, all_of, bit, empty, known, length_of
from fastzip.games.takuzu.kernel.lines cimport (
    MOST_EMPTY_TO_COMPARE, Options, distinct_options, line_options, lookalikes, triples_in,
)


cdef enum Kind:
    # The techniques, easiest first
    PAIR
    GAP
    TIE
    CROSS
    COUNTING
    TIED_PAIR
    COUNTING_SIGNS
    BREAKING_RUNS
    WHOLE_LINE
    DISTINCT_LINES
    WHAT_IF
    # How a what-if's chain starts and ends
    SUPPOSE
    THREE_ALIKE
    TOO_MANY
    BROKEN_TIE
    BROKEN_CROSS
    REPEATED_LINE
    NO_MOVE


cdef enum:
    TECHNIQUES = 11
    # A square is a reason for two pairs, two gaps, two signs and a count at most.
    MOVES_A_SQUARE = 7


cdef struct Move:
    Kind kind
    int line
    uint32_t sets[2]  # the squares of the line that become 0, and 1
    uint32_t because  # its known squares that the move rests on
    uint32_t reserved  # the crosses or threes that take what is left of a symbol
    uint64_t others  # the lines that it must not copy


cdef inline str name_of(Kind kind):
    return (
        "pair", "gap", "tie", "cross", "counting", "tied-pair", "counting-signs", "breaking-runs",
        "whole-line", "distinct-lines", "what-if", "suppose", "three-alike", "too-many",
        "broken-tie", "broken-cross", "repeated-line",
    )[<int>kind]


cdef inline Move move_of(
    Kind kind, int index, int value, uint32_t squares, uint32_t because
) noexcept nogil:
    cdef Move move
    move.kind, move.line, move.because = kind, index, because
    move.sets[0] = 0 if value else squares
    move.sets[1] = squares if value else 0
    move.reserved = move.others = 0
    return move


cdef inline Move no_move() noexcept nogil:
    return move_of(NO_MOVE, 0, 0, 0, 0)


cdef inline Move* list_easy_moves(
    const Board* board, int index, int value, uint32_t fresh, Move* out
) noexcept nogil:
    """Append the easy moves that rest on a `fresh` square holding the value, easiest first."""
    cdef const Line* line = &board.lines[index]
    cdef int length = length_of(board, index)
    cdef uint32_t own = line.has[value], free = empty(line, length), left, one
    left = own & own >> 1 & (fresh | fresh >> 1) & (free << 1 | free >> 2)
    while left:
        one = left & -left
        left ^= one
        out[0] = move_of(PAIR, index, 1 - value, (one >> 1 | one << 2) & free, one | one << 1)
        out += 1
    left = free & own << 1 & own >> 1 & (fresh << 1 | fresh >> 1)
    while left:
        one = left & -left
        left ^= one
        out[0] = move_of(GAP, index, 1 - value, one, one << 1 | one >> 1)
        out += 1
    out = _list_signs(TIE, index, value, line.same, own & fresh, free, out)
    out = _list_signs(CROSS, index, 1 - value, line.differ, own & fresh, free, out)
    if free and 2 * ones(own) == length:
        out[0] = move_of(COUNTING, index, 1 - value, free, own)
        out += 1
    return out


cdef inline Move* _list_signs(
    Kind kind, int index, int value, uint32_t signs, uint32_t sources, uint32_t free, Move* out
) noexcept nogil:
    cdef uint32_t left = signs & (sources & free >> 1 | free & sources >> 1), ends
    while left:
        ends = <uint32_t>3 << lowest(left)
        left &= left - 1
        out[0] = move_of(kind, index, value, ends & free, ends & ~free)
        out += 1
    return out


cdef inline Move broken_rule(const Board* board, int index, int value) noexcept nogil:
    """A rule that the squares of a line which hold this value break, or NO_MOVE."""
    cdef const Line* line = &board.lines[index]
    cdef int length = length_of(board, index)
    cdef uint32_t own = line.has[value], other = line.has[1 - value]
    cdef uint32_t ties = line.same & (own & other >> 1 | other & own >> 1)
    cdef uint32_t crosses = line.differ & own & own >> 1
    cdef Move move = no_move()
    if triples_in(own):
        return move_of(THREE_ALIKE, index, 0, 0, <uint32_t>7 << lowest(triples_in(own)))
    if ties:
        return move_of(BROKEN_TIE, index, 0, 0, <uint32_t>3 << lowest(ties))
    if crosses:
        return move_of(BROKEN_CROSS, index, 0, 0, <uint32_t>3 << lowest(crosses))
    if 2 * ones(own) > length:
        return move_of(TOO_MANY, index, 0, 0, own)
    if board.distinct and not empty(line, length) and lookalikes(board, index):
        move = move_of(REPEATED_LINE, index, 0, 0, known(line))
        move.others = <uint64_t>1 << lowest(lookalikes(board, index))
    return move


cdef inline Move line_move(const Board* board, int index) noexcept nogil:
    """The plainest way to say what a whole line gives, when the easy ideas give nothing."""
    cdef const Line* line = &board.lines[index]
    cdef int length = length_of(board, index), value
    cdef Move best, move
    if not empty(line, length):
        return no_move()
    best = _move_to(WHOLE_LINE, board, index, line_options(line, length))
    if best.kind == NO_MOVE:
        return best
    for value in range(2):
        move = _tied_pair(line, length, index, value)
        if move.kind == NO_MOVE:
            move = _counting_signs(line, length, index, value)
        if move.kind == NO_MOVE:
            move = _breaking_runs(line, length, index, value)
        if move.kind < best.kind:
            best = move
    return best


cdef inline Move distinct_move(const Board* board, int index) noexcept nogil:
    cdef int left = ones(empty(&board.lines[index], length_of(board, index)))
    cdef uint64_t others = lookalikes(board, index) if 0 < left <= MOST_EMPTY_TO_COMPARE else 0
    if not others:
        return no_move()
    cdef Move move = _move_to(DISTINCT_LINES, board, index, distinct_options(board, index, others))
    move.others = others
    return move


cdef inline Move _move_to(Kind kind, const Board* board, int index, Options options) noexcept nogil:
    cdef const Line* line = &board.lines[index]
    cdef uint32_t free = empty(line, length_of(board, index))
    cdef Move move = move_of(kind, index, 0, free & ~options.can_be[1], known(line))
    move.sets[1] = free & ~options.can_be[0]
    return move if move.sets[0] ^ move.sets[1] else no_move()


cdef inline uint32_t _between(uint32_t signs, uint32_t squares) noexcept nogil:
    return signs & squares & squares >> 1


cdef inline Move _tied_pair(const Line* line, int length, int index, int value) noexcept nogil:
    """A tie beside a value cannot hold it: that would make three."""
    cdef uint32_t own = line.has[value]
    cdef uint32_t ties = _between(line.same, empty(line, length)) & (own << 1 | own >> 2)
    cdef uint32_t tie = ties & -ties
    if not tie:
        return no_move()
    return move_of(
        TIED_PAIR, index, 1 - value, tie | tie << 1, tie >> 1 if tie >> 1 & own else tie << 2
    )


cdef inline Move _counting_signs(const Line* line, int length, int index, int value) noexcept nogil:
    """Each empty cross takes one of the value, and a tie would take two."""
    cdef uint32_t free = empty(line, length)
    cdef uint32_t reserved = _spans(_between(line.differ, free), 3)
    cdef uint32_t ties = _between(line.same, free & ~reserved), barred = 0
    cdef int spare = length // 2 - ones(line.has[value]) - ones(reserved) // 2
    if spare == 0:
        barred = free & ~reserved
    elif spare == 1 and ties:
        barred = <uint32_t>3 << lowest(ties)
    return _reserving(COUNTING_SIGNS, line, index, value, barred, reserved)


cdef inline Move _breaking_runs(const Line* line, int length, int index, int value) noexcept nogil:
    """Any three squares in a row need one of the value. Those threes may take all that are left."""
    cdef uint32_t free = empty(line, length), left = free
    cdef uint32_t lacking = all_of(length) & ~line.has[value], reserved
    cdef int needed = length // 2 - ones(line.has[value])
    while left:
        reserved = _spans(triples_in(lacking & ~bit(lowest(left))), 7)
        if ones(reserved) == 3 * needed:
            return _reserving(BREAKING_RUNS, line, index, value, free & ~reserved, reserved)
        left &= left - 1
    return no_move()


cdef inline Move _reserving(
    Kind kind, const Line* line, int index, int value, uint32_t barred, uint32_t reserved
) noexcept nogil:
    cdef uint32_t because = line.has[value] | known(line) & reserved
    cdef Move move = move_of(kind, index, 1 - value, barred, because)
    move.reserved = reserved
    return move if barred else no_move()


cdef inline uint32_t _spans(uint32_t starts, uint32_t shape) noexcept nogil:
    """The squares of as many spans of this shape as fit, from these starts, without overlap."""
    cdef uint32_t covered = 0
    while starts:
        covered |= shape << lowest(starts)
        starts &= ~covered
    return covered
