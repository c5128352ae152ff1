"""A solve that goes on past the caps, counted for its effort."""

from libc.stdint cimport int16_t

from fastzip._native.features cimport Steps, count_step, rests_on, sets, start_steps
from fastzip._native.limits cimport EASY, EXPERT, HARD, MAX_SQUARES, MEDIUM, UNFAIR
from fastzip._native.meter cimport Meter, spend
from fastzip._native.words cimport ones
from fastzip.games.tracks.kernel.board cimport (
    LAST_SQUARE, ONE_BLANK, STRIDE, UNKNOWN, YES, Board, Entry, give, is_finished, link_between,
    take_back,
)
from fastzip.games.tracks.kernel.ideas cimport take_step
from fastzip.games.tracks.kernel.reasons cimport premises_of
from fastzip.games.tracks.kernel.what_ifs cimport Caps, conclude, fails, shortest_what_if, trace


cdef inline int _blanks(Board* board) noexcept nogil:
    cdef int row, count = 0
    for row in range(board.rows):
        count += ones(board.lines[row].undecided)
    return count


cdef inline int _next_step(
    Board* board, Steps* steps, Caps* caps, const int16_t* answer, int length, Meter* meter
) except -1 nogil:
    """Returns the step's level. With no idea left, it lays the answer's first missing link."""
    cdef int start = board.length, rule, literal, i, link
    if take_step(board, HARD):
        rule = board.cause.rule
        return EASY if rule < LAST_SQUARE else MEDIUM if rule < ONE_BLANK else HARD
    literal = shortest_what_if(board, caps, meter)
    if literal:
        fails(board, literal)
        steps.features.supposed += trace(board, start)
        take_back(board, start)
        conclude(board, literal)
        return EXPERT
    for i in range(1, length):
        link = link_between(answer[i - 1], answer[i])
        if link and board.value[link] == UNKNOWN:
            give(board, link, YES)
            break
    return UNFAIR


cdef inline int count_steps(
    Board* board, Steps* steps, Caps* caps, const int16_t* answer, int length, Meter* meter
) except -1 nogil:
    """`answer` lists the track's cells."""
    cdef int start, blanks, level, position, i
    cdef Entry* entry
    caps.squares = MAX_SQUARES
    start_steps(steps, 4 * STRIDE * (board.rows + 2), _blanks(board))
    while not (board.broken or is_finished(board)):
        spend(meter, 4)
        start, blanks = board.length, _blanks(board)
        level = _next_step(board, steps, caps, answer, length, meter)
        if board.length == start:
            break
        for position in range(start, board.length):
            entry = &board.trail[position]
            if entry.cause.since == start:
                for i in range(premises_of(board, &entry.cause, entry.fact, board.premises)):
                    rests_on(steps, board.premises[i])
        count_step(steps, level, blanks)
        for position in range(start, board.length):
            sets(steps, board.trail[position].fact)
    return 0
