"""The Python face of the technique solver, and the orientation that it works in."""

from libc.stdint cimport int16_t, uint8_t
from libc.stdlib cimport free
from libc.string cimport memcmp, memcpy, memset

from fastzip._native.features cimport Steps, by_name, finish_steps
from fastzip._native.limits cimport EXPERT, HARD, MAX_SIDE, MAX_SQUARES
from fastzip._native.meter cimport Meter, meter_for, spend
from fastzip._native.symmetries cimport (
    FLIP_COLS, FLIP_ROWS, SYMMETRIES, TRANSPOSE, turned_side, turned_square,
)
from fastzip.games.tracks.kernel.board cimport (
    BLANK, DEAD_END, EARLY_FINISH, FINISHED_SQUARE, FULL_LINE, LAST_SQUARE, LEARNED, LINKED, LOOP,
    LOOSE_ENDS, MUST_HOLD, NO, NO_EARLY_FINISH, NO_LOOP, NO_ROOM_FOR_TWO, ODD_AREA, ONE_BLANK,
    PARITY, SOUTH, STUCK, SUPPOSED, TOO_FEW, TOO_MANY, TWO_WAYS, WHAT_IF, YES, Board, Cause, Entry,
    Line, bit, cell_at, col_of, give, is_finished, row_of, take_back,
)
from fastzip.games.tracks.kernel.convert cimport (
    MAX_PLAN, checked_plan, load, new_board, plan_size, squares_offset,
)
from fastzip.games.tracks.kernel.features cimport count_steps
from fastzip.games.tracks.kernel.ideas cimport NO_LINE, take_step
from fastzip.games.tracks.kernel.long_what_ifs cimport fails_at_length, shortest_long_what_if
from fastzip.games.tracks.kernel.reasons cimport flood, premises_of
from fastzip.games.tracks.kernel.what_ifs cimport (
    Caps, conclude, finishes_with_what_ifs, is_step, shortest_what_if, trace,
)

_NAMES = {
    SUPPOSED: "suppose",
    TWO_WAYS: "two-ways",
    DEAD_END: "dead-end",
    FULL_LINE: "full-line",
    MUST_HOLD: "must-hold-track",
    NO_LOOP: "no-loop",
    NO_EARLY_FINISH: "no-early-finish",
    LAST_SQUARE: "last-square",
    NO_ROOM_FOR_TWO: "no-room-for-two",
    LOOSE_ENDS: "loose-ends",
    ONE_BLANK: "one-blank",
    PARITY: "parity",
    WHAT_IF: "what-if",
    STUCK: "stuck",
    TOO_MANY: "too-many",
    TOO_FEW: "too-few",
    LOOP: "loop",
    EARLY_FINISH: "early-finish",
    ODD_AREA: "odd-area",
}


def canonical(bytes plan not None):
    """The least of a plan's eight rotations and mirrors, after the number of its Symmetry."""
    cdef const uint8_t* clues = checked_plan(plan)
    cdef uint8_t least[MAX_PLAN]
    cdef uint8_t turned[MAX_PLAN]
    cdef int symmetry, best = 0, size = plan_size(clues)
    memcpy(least, clues, size)
    for symmetry in range(1, SYMMETRIES):
        _turn_totals(clues, symmetry, turned)
        if memcmp(turned, least, squares_offset(clues)) <= 0:
            _turn_squares(clues, symmetry, turned)
            if memcmp(turned, least, size) < 0:
                best = symmetry
                memcpy(least, turned, size)
    return best, (<char*>least)[:size]


cdef void _turn_totals(const uint8_t* plan, int symmetry, uint8_t* turned) noexcept nogil:
    cdef int rows = plan[0], cols = plan[1], i
    cdef uint8_t* row_totals = turned + (2 + cols if symmetry & TRANSPOSE else 2)
    cdef uint8_t* col_totals = turned + (2 if symmetry & TRANSPOSE else 2 + rows)
    turned[0], turned[1] = (cols, rows) if symmetry & TRANSPOSE else (rows, cols)
    for i in range(rows):
        row_totals[rows - 1 - i if symmetry & FLIP_ROWS else i] = plan[2 + i]
    for i in range(cols):
        col_totals[cols - 1 - i if symmetry & FLIP_COLS else i] = plan[2 + rows + i]


cdef void _turn_squares(const uint8_t* plan, int symmetry, uint8_t* turned) noexcept nogil:
    cdef int rows = plan[0], cols = plan[1], offset = squares_offset(plan), row, col
    memset(turned + offset, 0, rows * cols)
    for row in range(rows):
        for col in range(cols):
            if plan[offset + row * cols + col]:
                turned[offset + turned_square(symmetry, rows, cols, row, col)] = (
                    _turned_sides(plan[offset + row * cols + col], symmetry)
                )


cdef int _turned_sides(int content, int symmetry) noexcept nogil:
    cdef int side, turned = 0
    for side in range(4):
        turned |= (content >> side & 0x11) << turned_side(symmetry, side)
    return turned


def rate(bytes plan not None, Caps caps, budget):
    """How often each technique is used, easiest first, or None if they do not finish."""
    cdef const uint8_t* clues = checked_plan(plan)
    cdef Meter meter = meter_for(budget)
    cdef Board* board = new_board()
    cdef int uses[LEARNED]
    cdef int finished, rule, position
    try:
        with nogil:
            load(board, clues)
            finished = finishes_with_what_ifs(board, &caps, &meter)
        memset(uses, 0, sizeof(uses))
        for position in range(board.length):
            uses[board.trail[position].cause.rule] += board.trail[position].cause.since == position
    finally:
        free(board)
    if not finished:
        return None
    return {_NAMES[rule]: uses[rule] for rule in range(TWO_WAYS, WHAT_IF + 1) if uses[rule]}


def features(bytes plan not None, Caps caps, list answer not None, budget):
    """The features of a solve of the board as it lies. `answer` lists the track's squares."""
    cdef const uint8_t* clues = checked_plan(plan)
    cdef Meter meter = meter_for(budget)
    cdef Steps steps
    cdef int16_t cells[MAX_SQUARES]
    cdef int length = 0, row, col
    for row, col in answer:
        if not (0 <= row < clues[0] and 0 <= col < clues[1] and length < MAX_SQUARES):
            raise ValueError("the answer is not on the board")
        cells[length] = cell_at(row, col)
        length += 1
    cdef Board* board = new_board()
    try:
        with nogil:
            load(board, clues)
            count_steps(board, &steps, &caps, cells, length, &meter)
    finally:
        free(board)
    return by_name(finish_steps(&steps))


def walk(bytes plan not None, int level, Caps caps, list known not None, int limit, budget):
    """Up to `limit` steps on from the `known` marks, and whether the track is then finished.

    A mark is (row, col, 0 for the square or 1 east or 2 south, value). A step is (name, line,
    squares, marks, premises, substeps), where a line is (0 for a row or 1, index) or None.
    """
    cdef const uint8_t* clues = checked_plan(plan)
    cdef Meter meter = meter_for(budget)
    cdef Board* board = new_board()
    cdef int start, literal
    cdef list steps = []
    try:
        load(board, clues)
        for row, col, kind, value in known:
            _give_mark(board, row, col, kind, value)
        while len(steps) < limit and not (board.broken or is_finished(board)):
            spend(&meter, 100)
            start = board.length
            if take_step(board, level):
                if not board.broken:
                    steps.append(_step(board, start, False))
                continue
            if level < EXPERT or caps.what_ifs <= 0:
                break
            with nogil:
                literal = shortest_what_if(board, &caps, &meter)
            if not literal:
                break
            steps.append(_what_if(board, literal, &meter))
            caps.what_ifs -= 1
        return steps, is_finished(board)
    finally:
        free(board)


def long_what_if(bytes plan not None, list known not None, budget):
    """A step as `walk` gives them, from marks that leave no other; or None."""
    cdef const uint8_t* clues = checked_plan(plan)
    cdef Meter meter = meter_for(budget)
    cdef Board* board = new_board()
    cdef int literal
    try:
        load(board, clues)
        for row, col, kind, value in known:
            _give_mark(board, row, col, kind, value)
        # Looking for a step also empties the queues, as taking back requires.
        if board.broken or take_step(board, HARD):
            return None
        with nogil:
            literal = shortest_long_what_if(board, &meter)
        return _what_if(board, literal, &meter) if literal else None
    finally:
        free(board)


cdef int _give_mark(Board* board, int row, int col, int kind, bint value) except -1:
    if not (0 <= row < board.rows and 0 <= col < board.cols and 0 <= kind <= SOUTH):
        raise ValueError("the mark is not on the board")
    give(board, 4 * cell_at(row, col) + kind, YES if value else NO)
    return 0


cdef tuple _mark(Board* board, int fact):
    return row_of(fact >> 2), col_of(fact >> 2), fact & 3, board.value[fact] == YES


cdef int _add_premises(Board* board, Cause* cause, int fact, set facts) except -1:
    """Add the premises as a player has them: one that was settled at once gives way to its own."""
    cdef int i, premise
    cdef Cause* earlier
    cdef int count = premises_of(board, cause, fact, board.premises)
    for premise in [board.premises[i] for i in range(count)]:
        earlier = &board.trail[board.position[premise]].cause
        if earlier.rule in (LINKED, BLANK, FINISHED_SQUARE):
            _add_premises(board, earlier, premise, facts)
        else:
            facts.add(premise)
    return 0


cdef tuple _described(Board* board, Cause* cause, list facts, set premises):
    cdef int rule = cause.rule, i
    cdef list cells = []
    cdef Line* line
    where = None
    if rule in (TWO_WAYS, DEAD_END, STUCK, LOOP):
        cells = [cause.place]
    elif rule in (PARITY, ODD_AREA):
        cells = [board.area[i] for i in range(flood(board, cause))]
    elif rule not in (SUPPOSED, NO_LOOP) and cause.place != NO_LINE:
        where = cause.place // MAX_SIDE, cause.place % MAX_SIDE
    if rule == LOOSE_ENDS:
        line = &board.lines[cause.place]
        cells = [line.first + line.step * i for i in range(line.length) if cause.detail & bit(i)]
    elif rule in (ONE_BLANK, NO_EARLY_FINISH, EARLY_FINISH) and cause.detail:
        cells = [cause.detail]
    return (
        _NAMES[rule],
        where,
        [(row_of(i), col_of(i)) for i in cells],
        [_mark(board, i) for i in facts],
        [_mark(board, i) for i in premises],
        [],
    )


cdef tuple _step(Board* board, int start, bint only_needed):
    """The step that begins at this place on the trail, or None if none of it is needed."""
    cdef int position
    cdef Entry* entry
    cdef list facts = []
    cdef set premises = set()
    for position in range(start, board.length):
        entry = &board.trail[position]
        if entry.cause.since == start and (not only_needed or board.needed[position]):
            facts.append(entry.fact)
            _add_premises(board, &entry.cause, entry.fact, premises)
    return _described(board, &board.trail[start].cause, facts, premises) if facts else None


cdef tuple _what_if(Board* board, int literal, Meter* meter):
    """Make the what-if's step, with the part of its chain that the broken rule needs."""
    cdef int position, start = board.length
    cdef set premises = set()
    fails_at_length(board, literal, meter)
    trace(board, start)
    chain = [_step(board, start, False)]
    for position in range(start + 1, board.length):
        if is_step(board.trail[position].cause.rule):
            if board.trail[position].cause.since == position:
                chain.append(_step(board, position, True))
    _add_premises(board, &board.fault, 0, premises)
    chain.append(_described(board, &board.fault, [], premises))
    take_back(board, start)
    conclude(board, literal)
    return _NAMES[WHAT_IF], None, [], [_mark(board, literal >> 1)], [], list(filter(None, chain))
