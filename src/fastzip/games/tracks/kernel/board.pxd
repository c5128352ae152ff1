"""What is known about a board, why it is known, and how to take it back.

A *cell* is a square's index in a grid with a margin all round. A *fact* is a mark as a number:

    4 * cell + 0    the square holds track
    4 * cell + 1    it is joined to the east
    4 * cell + 2    it is joined to the south
    4 * cell + 3    for the counter alone: which side of the track its south-east corner is on

The track leaves the board through two *gates*, which are cells of the margin. Every settled fact
goes on the trail with its cause. What no player would call a step is settled at once: a link puts
track on both of its squares, and an empty or finished square closes its other sides.
"""

from libc.stdint cimport int16_t, uint8_t, uint32_t, uint64_t

from fastzip._native.limits cimport MAX_SIDE


cdef enum:
    STRIDE = MAX_SIDE + 2
    CELLS = STRIDE * STRIDE
    FACTS = 4 * CELLS
    MAX_TRAIL = 4 * (MAX_SIDE + 1) * (MAX_SIDE + 1)
    CORNER = 3
    HIDDEN = 255  # as a total
    PLENTY = 1000  # what a line without a total needs and can spare

cdef enum:
    NORTH, EAST, SOUTH, WEST

cdef enum:
    NO, YES, UNKNOWN

cdef enum Rule:
    # Taken without a reason.
    GIVEN, SUPPOSED
    # Settled at once.
    LINKED, BLANK, FINISHED_SQUARE
    # The techniques.
    TWO_WAYS, DEAD_END, FULL_LINE, MUST_HOLD, NO_LOOP, NO_EARLY_FINISH
    LAST_SQUARE, NO_ROOM_FOR_TWO, LOOSE_ENDS, ONE_BLANK, PARITY, WHAT_IF
    # Broken rules.
    STUCK, TOO_MANY, TOO_FEW, LOOP, EARLY_FINISH, ODD_AREA, CUT_OFF, CLASH
    # The counter's own: its memory of an earlier failure, and the two sides of the track.
    LEARNED, BANKS


cdef struct Cause:
    int place  # a cell or a line, as the rule has it
    uint32_t detail
    int16_t rule
    int16_t since  # the trail's length when the step began: its premises lie below


cdef struct Entry:
    Cause cause
    int16_t fact
    int16_t depth
    int16_t far_ends[2]  # of the two chains that a link joined


cdef struct Line:
    int first, step, length
    int need, spare  # track squares and empty squares that are still to come
    uint32_t track, undecided


cdef struct Visit:
    int16_t cell, parent, low, size
    uint8_t side, untried, odd


cdef struct Board:
    int rows, cols
    int gates[2]
    Line lines[2 * MAX_SIDE]  # rows, then columns from MAX_SIDE
    uint8_t value[FACTS]
    uint8_t joined[CELLS]
    uint8_t closed[CELLS]
    int16_t far_end[CELLS]  # for an end of a chain of links, its other end

    Entry trail[MAX_TRAIL]
    int16_t position[FACTS]  # on the trail; -1 for the board's own edge
    int length, depth
    Cause cause, fault
    bint broken

    # Where an idea may have come to apply.
    int16_t squares_due[6 * CELLS]
    int16_t chains_due[CELLS]
    int next_square, last_square, chain_count
    uint64_t lines_due, lines_touched, medium_due, hard_due

    # Scratch space.
    Visit visits[CELLS]
    int16_t rank[CELLS]
    int16_t area[CELLS]
    int16_t premises[FACTS]
    uint8_t needed[MAX_TRAIL]


# Geometry

cdef inline int cell_at(int row, int col) noexcept nogil:
    return (row + 1) * STRIDE + col + 1


cdef inline int row_of(int cell) noexcept nogil:
    return <int>(<unsigned>cell // STRIDE) - 1


cdef inline int col_of(int cell) noexcept nogil:
    return <int>(<unsigned>cell % STRIDE) - 1


cdef inline int beside(int cell, int side) noexcept nogil:
    cdef int step = 1 if side & 1 else STRIDE
    return cell + step if side == EAST or side == SOUTH else cell - step


cdef inline int link_at(int cell, int side) noexcept nogil:
    if side == EAST or side == SOUTH:
        return 4 * cell + side
    return 4 * beside(cell, side) + (side ^ 2)


cdef inline int link_between(int one, int other) noexcept nogil:
    """The link of two neighbours, or 0."""
    cdef int first = min(one, other), gap = max(one, other) - first
    return 4 * first + EAST if gap == 1 else 4 * first + SOUTH if gap == STRIDE else 0


cdef inline int other_corner(int link) noexcept nogil:
    """A link passes between the south-east corner of its cell and this one."""
    return (link | CORNER) - 4 * (STRIDE if link & 3 == EAST else 1)


cdef inline int side_count(int sides) noexcept nogil:
    return <int>(<uint64_t>0x4332322132212110ULL >> 4 * sides & 7)


cdef inline uint32_t bit(int index) noexcept nogil:
    return <uint32_t>1 << index


cdef inline uint64_t line_bit(int index) noexcept nogil:
    return <uint64_t>1 << index


cdef inline uint64_t all_lines(Board* board) noexcept nogil:
    return line_bit(board.rows) - 1 | (line_bit(board.cols) - 1) << MAX_SIDE


cdef inline int edge_sides(int rows, int cols, int row, int col) noexcept nogil:
    """The sides of a square that face off the board."""
    return (
        (row == 0) << NORTH | (col == cols - 1) << EAST
        | (row == rows - 1) << SOUTH | (col == 0) << WEST
    )


cdef inline int open_sides(Board* board, int cell) noexcept nogil:
    return 15 & ~(board.joined[cell] | board.closed[cell])


cdef inline bint is_finished(Board* board) noexcept nogil:
    return board.far_end[board.gates[0]] == board.gates[1]


# Settling facts

cdef inline Cause cause_now(Board* board, int rule, int place, uint32_t detail) noexcept nogil:
    cdef Cause cause
    cause.rule, cause.place, cause.detail, cause.since = rule, place, detail, board.length
    return cause


cdef inline void begin_step(Board* board, int rule, int place, uint32_t detail) noexcept nogil:
    board.cause = cause_now(board, rule, place, detail)


cdef inline bint break_rule(Board* board, int rule, int place, uint32_t detail) noexcept nogil:
    if not board.broken:
        board.broken, board.fault = True, cause_now(board, rule, place, detail)
    return True


cdef inline Entry* _record(Board* board, int fact, int value, Cause cause) noexcept nogil:
    cdef Entry* entry = &board.trail[board.length]
    entry.fact, entry.depth, entry.cause = fact, board.depth, cause
    board.value[fact], board.position[fact] = value, board.length
    board.length += 1
    return entry


cdef inline void notice(Board* board, int cell) noexcept nogil:
    """Queue a square that has no way to spare."""
    cdef int value = board.value[4 * cell], ways = 4 - side_count(board.closed[cell])
    board.lines_touched |= line_bit(row_of(cell)) | line_bit(MAX_SIDE + col_of(cell))
    if (
        (value == UNKNOWN and ways < 2)
        or (value == YES and ways <= 2 and side_count(board.joined[cell]) < 2)
    ):
        board.squares_due[board.last_square] = cell
        board.last_square += 1


cdef inline void _count_square(Board* board, int index, int at, int value) noexcept nogil:
    cdef Line* line = &board.lines[index]
    line.undecided ^= bit(at)
    if value == YES:
        line.track ^= bit(at)
        line.need -= 1
    else:
        line.spare -= 1
    if line.need <= 0 or line.spare <= 0:
        board.lines_due |= line_bit(index)


cdef inline void _set_square(Board* board, int cell, int value, Cause cause) noexcept nogil:
    _record(board, 4 * cell, value, cause)
    _count_square(board, row_of(cell), col_of(cell), value)
    _count_square(board, MAX_SIDE + col_of(cell), row_of(cell), value)
    notice(board, cell)


cdef inline void _close(Board* board, int cell, int side, Cause cause) noexcept nogil:
    cdef int other = beside(cell, side)
    _record(board, link_at(cell, side), NO, cause)
    board.closed[cell] |= 1 << side
    board.closed[other] |= 1 << (side ^ 2)
    notice(board, other)


cdef inline void close_the_rest(Board* board, int cell, int rule) noexcept nogil:
    cdef Cause cause = cause_now(board, rule, cell, 0)
    cdef int side, sides = open_sides(board, cell)
    for side in range(4):
        if sides >> side & 1:
            _close(board, cell, side, cause)


cdef inline void _gain_link(Board* board, int cell, int link) noexcept nogil:
    if board.value[4 * cell] == UNKNOWN:
        _set_square(board, cell, YES, cause_now(board, LINKED, link, 0))
    elif side_count(board.joined[cell]) == 2:
        close_the_rest(board, cell, FINISHED_SQUARE)


cdef inline void _join(Board* board, int cell, int side) noexcept nogil:
    cdef int other = beside(cell, side), link = link_at(cell, side)
    cdef int near = board.far_end[cell], far = board.far_end[other]
    cdef Entry* entry = _record(board, link, YES, board.cause)
    entry.far_ends[0], entry.far_ends[1] = near, far
    board.joined[cell] |= 1 << side
    board.joined[other] |= 1 << (side ^ 2)
    board.far_end[near], board.far_end[far] = far, near
    if near == other:
        break_rule(board, LOOP, cell, 0)
    elif link_between(near, far) not in (0, link):
        board.chains_due[board.chain_count] = near
        board.chain_count += 1
    _gain_link(board, cell, link)
    _gain_link(board, other, link)


cdef inline void settle(Board* board, int fact, int value) noexcept nogil:
    """Give an unknown fact its value, as part of the step last begun."""
    cdef int cell = fact >> 2, side = fact & 3
    if side == 0:
        _set_square(board, cell, value, board.cause)
        if value == NO:
            close_the_rest(board, cell, BLANK)
    elif side == CORNER:
        _record(board, fact, value, board.cause)
    elif value == YES:
        _join(board, cell, side)
    else:
        _close(board, cell, side, board.cause)
        notice(board, cell)


cdef inline void give(Board* board, int fact, int value) noexcept nogil:
    """State a fact that may be known already, or known otherwise."""
    if board.value[fact] == UNKNOWN:
        begin_step(board, GIVEN, 0, 0)
        settle(board, fact, value)
    elif board.value[fact] != value:
        break_rule(board, CLASH, 0, 0)


cdef inline void give_piece(Board* board, int cell, int sides) noexcept nogil:
    cdef int side
    give(board, 4 * cell, YES)
    for side in range(4):
        give(board, link_at(cell, side), sides >> side & 1)


# Taking back

cdef inline void _uncount_square(Line* line, int at, int value) noexcept nogil:
    line.undecided ^= bit(at)
    if value == YES:
        line.track ^= bit(at)
        line.need += 1
    else:
        line.spare += 1


cdef inline void _forget(Board* board, Entry* entry) noexcept nogil:
    cdef int cell = entry.fact >> 2, side = entry.fact & 3, value = board.value[entry.fact]
    cdef int other = beside(cell, side)
    cdef uint8_t* sides = &board.joined[0] if value == YES else &board.closed[0]
    board.value[entry.fact] = UNKNOWN
    if side == 0:
        _uncount_square(&board.lines[row_of(cell)], col_of(cell), value)
        _uncount_square(&board.lines[MAX_SIDE + col_of(cell)], row_of(cell), value)
        return
    if side == CORNER:
        return
    sides[cell] ^= 1 << side
    sides[other] ^= 1 << (side ^ 2)
    if value == YES:
        board.far_end[entry.far_ends[0]], board.far_end[entry.far_ends[1]] = cell, other


cdef inline void take_back(Board* board, int length) noexcept nogil:
    """Return to an earlier position, at which no idea was left to apply."""
    while board.length > length:
        board.length -= 1
        _forget(board, &board.trail[board.length])
    board.broken = False
    board.next_square = board.last_square = board.chain_count = 0
    board.lines_due = board.lines_touched = board.medium_due = board.hard_due = 0
