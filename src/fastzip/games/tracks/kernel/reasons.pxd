"""The premises of a step: the earlier facts that it follows from.

They are worked out only when asked for. Hints cite them, a what-if keeps only the steps that they
lead back to, and the counter learns from them.
"""

from libc.stdint cimport int16_t, uint32_t

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.words cimport lowest
from fastzip.games.tracks.kernel.board cimport (
    BANKS, BLANK, CORNER, CUT_OFF, DEAD_END, EARLY_FINISH, FINISHED_SQUARE, FULL_LINE, LAST_SQUARE,
    LINKED, LOOP, LOOSE_ENDS, MUST_HOLD, NO, NO_EARLY_FINISH, NO_LOOP, NO_ROOM_FOR_TWO, ODD_AREA,
    ONE_BLANK, PARITY, STUCK, TOO_FEW, TOO_MANY, TWO_WAYS, UNKNOWN, YES, Board, Cause, Line, beside,
    bit, col_of, line_bit, link_at, other_corner, row_of,
)
from fastzip.games.tracks.kernel.ideas cimport across, clear_ranks, towards


cdef struct Premises:
    Board* board
    int16_t* facts
    int count
    int since


cdef inline bint _was(Board* board, int fact, int value, int since) noexcept nogil:
    return board.value[fact] == value and board.position[fact] < since


cdef inline void _cite(Premises* premises, int fact) noexcept nogil:
    if premises.board.position[fact] >= 0:
        premises.facts[premises.count] = fact
        premises.count += 1


cdef inline void _cite_links(Premises* premises, int cell, int sides, int value) noexcept nogil:
    cdef int side
    for side in range(4):
        if sides >> side & 1 and _was(premises.board, link_at(cell, side), value, premises.since):
            _cite(premises, link_at(cell, side))


cdef inline uint32_t _cite_squares(Premises* premises, int index, int value) noexcept nogil:
    """Cite a line's track squares or its empty ones, and return them."""
    cdef Line* line = &premises.board.lines[index]
    cdef uint32_t all_squares = <uint32_t>(line_bit(line.length) - 1), cited = 0
    cdef uint32_t rest = line.track if value == YES else all_squares ^ line.track ^ line.undecided
    cdef int fact
    while rest:
        fact = 4 * (line.first + line.step * lowest(rest))
        if premises.board.position[fact] < premises.since:
            _cite(premises, fact)
            cited |= bit(lowest(rest))
        rest &= rest - 1
    return cited


cdef inline int _cite_chain(Premises* premises, int start) noexcept nogil:
    """Cite the links from one end of a chain, or round a loop. Returns where they stop."""
    cdef Board* board = premises.board
    cdef int cell = start, sides = board.joined[start], side
    while sides:
        side = lowest(sides)
        sides &= sides - 1
        if board.position[link_at(cell, side)] < premises.since:
            _cite(premises, link_at(cell, side))
            cell = beside(cell, side)
            sides = 0 if cell == start else board.joined[cell] & ~(1 << (side ^ 2))
    return cell


cdef inline bint _spreads(Board* board, Cause* cause, int link) noexcept nogil:
    """An area spreads along the links that were undecided; one that is cut off, along track too."""
    if board.value[link] == UNKNOWN or board.position[link] >= cause.since:
        return True
    return cause.rule == CUT_OFF and board.value[link] == YES and board.position[link] >= 0


cdef inline int flood(Board* board, Cause* cause) noexcept nogil:
    """List in `area`, and flag in `rank`, the squares that a rule about an area speaks of."""
    cdef int count = 1, done = 0, cell, side, link, other
    clear_ranks(board)
    board.area[0], board.rank[cause.place] = cause.place, 1
    while done < count:
        cell = board.area[done]
        done += 1
        for side in range(4):
            link, other = link_at(cell, side), beside(cell, side)
            if board.rank[other] or link == <int>cause.detail:
                continue
            if _spreads(board, cause, link):
                board.area[count], board.rank[other] = other, 1
                count += 1
    return count


cdef inline void _cite_edge(Premises* premises, Cause* cause) noexcept nogil:
    cdef Board* board = premises.board
    cdef int i, side, link
    for i in range(flood(board, cause)):
        for side in range(4):
            link = link_at(board.area[i], side)
            if not board.rank[beside(board.area[i], side)] and link != <int>cause.detail:
                _cite(premises, link)


cdef inline void _cite_leaning(Premises* premises, int index, int cell) noexcept nogil:
    cdef uint32_t track = _cite_squares(premises, index, YES)
    cdef int at = col_of(cell) if index < MAX_SIDE else row_of(cell)
    _cite_links(premises, cell, across(index) | towards(index, at, track), NO)


cdef inline void _cite_loose_ends(Premises* premises, int index, uint32_t loose) noexcept nogil:
    cdef Line* line = &premises.board.lines[index]
    _cite_squares(premises, index, YES)
    while loose:
        _cite_links(premises, line.first + line.step * lowest(loose), across(index), NO)
        loose &= loose - 1


cdef inline void _cite_both_chains(Premises* premises, int stray) noexcept nogil:
    cdef Board* board = premises.board
    if _cite_chain(premises, board.gates[0]) != board.gates[1]:
        _cite_chain(premises, board.gates[1])
    if stray:
        _cite(premises, 4 * stray)


cdef inline void _cite_others(Premises* premises, int link, int fact) noexcept nogil:
    if fact != link:
        _cite(premises, link)
    if fact != link | CORNER:
        _cite(premises, link | CORNER)
    if fact != other_corner(link):
        _cite(premises, other_corner(link))


cdef inline int premises_of(Board* board, Cause* cause, int fact, int16_t* facts) noexcept nogil:
    """List why a step settled `fact`, or why a rule is broken. Returns how many facts that is."""
    cdef Premises premises = Premises(board, facts, 0, cause.since)
    cdef int rule = cause.rule, place = cause.place
    if rule == LINKED:
        _cite(&premises, place)
    elif rule == BLANK:
        _cite(&premises, 4 * place)
    elif rule == FINISHED_SQUARE:
        _cite_links(&premises, place, 15, YES)
    elif rule == DEAD_END:
        _cite_links(&premises, place, 15, NO)
    elif rule in (TWO_WAYS, STUCK):
        _cite(&premises, 4 * place)
        _cite_links(&premises, place, 15, NO)
    elif rule in (FULL_LINE, TOO_MANY):
        _cite_squares(&premises, place, YES)
    elif rule in (MUST_HOLD, TOO_FEW):
        _cite_squares(&premises, place, NO)
    elif rule in (NO_LOOP, LOOP):
        _cite_chain(&premises, place)
    elif rule in (NO_EARLY_FINISH, EARLY_FINISH):
        _cite_both_chains(&premises, cause.detail)
    elif rule in (LAST_SQUARE, NO_ROOM_FOR_TWO):
        _cite_leaning(&premises, place, fact >> 2)
    elif rule == LOOSE_ENDS:
        _cite_loose_ends(&premises, place, cause.detail)
    elif rule == ONE_BLANK:
        _cite_squares(&premises, place, NO)
        _cite_links(&premises, cause.detail, 15, NO)
    elif rule in (PARITY, ODD_AREA):
        _cite_edge(&premises, cause)
    elif rule == BANKS:
        _cite_others(&premises, place, fact)
    elif rule == CUT_OFF:
        _cite(&premises, 4 * place)
        _cite_edge(&premises, cause)
    return premises.count
