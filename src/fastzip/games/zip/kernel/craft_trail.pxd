"""A trail that is reshaped until it keeps to a layout. Every draw chooses puzzles.

It never enters a hole. It may cross a wall or break a sign, since that is often the only way from
one good trail to another, but such a fault costs as much as ten turns. A move that raises the cost
is taken with a chance that falls by 11/16 for each turn, so trails come out calm.
"""

from libc.stdint cimport int16_t, uint8_t
from libc.string cimport memcpy, memset

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.meter cimport Meter, spend
from fastzip._native.rng cimport Rng, below, next_word
from fastzip.games.zip.kernel.board cimport Board, holds


cdef enum:
    NOWHERE = -1
    FAULT = 1 << 12  # a cost is this times the faults, plus the turns
    TURNS_A_FAULT = 10
    STEEPEST = 32  # a rise in cost of so many turns is never taken

cdef enum:
    GOES_STRAIGHT, TURNS, ENDS


cdef struct Ground:
    # What the layout says of each square.
    int size, length, cols
    int16_t beside[MAX_SQUARES][4]  # north, east, south and west; NOWHERE for a hole or the edge
    int16_t shape_cost[MAX_SQUARES][3]
    uint8_t is_walled[MAX_SQUARES][2]  # to the east, and to the south
    uint8_t may_end[MAX_SQUARES]
    int chance[STEEPEST]  # of taking each rise in cost, out of 2**24


cdef struct Trail:
    int length, cost
    int16_t squares[MAX_SQUARES]
    int16_t places[MAX_SQUARES]  # of each square along the trail, or NOWHERE


cdef inline void survey(Ground* ground, const Board* board) noexcept nogil:
    """Read the walls, holes and signs. The trail may end anywhere."""
    cdef int cols = board.cols, square, way, other, rise
    cdef bint is_straight, is_turn
    ground.size, ground.length, ground.cols = board.size, board.length, cols
    ground.chance[0] = 1 << 24
    for rise in range(1, STEEPEST):
        ground.chance[rise] = ground.chance[rise - 1] * 11 // 16
    for square in range(board.size):
        ground.beside[square][0] = square - cols if square >= cols else NOWHERE
        ground.beside[square][1] = square + 1 if (square + 1) % cols else NOWHERE
        ground.beside[square][2] = square + cols if square + cols < board.size else NOWHERE
        ground.beside[square][3] = square - 1 if square % cols else NOWHERE
        for way in range(4):
            other = ground.beside[square][way]
            if other != NOWHERE and not holds(board.squares, other):
                ground.beside[square][way] = NOWHERE
        is_straight, is_turn = holds(board.straights, square), holds(board.turns, square)
        ground.shape_cost[square][<int>GOES_STRAIGHT] = FAULT * is_turn
        ground.shape_cost[square][<int>TURNS] = FAULT * is_straight + 1
        ground.shape_cost[square][<int>ENDS] = FAULT * (is_straight or is_turn)
        ground.is_walled[square][0] = not holds(board.links.east, square)
        ground.is_walled[square][1] = not holds(board.links.south, square)
        ground.may_end[square] = True


cdef inline void copy_trail(const Ground* ground, Trail* to, const Trail* source) noexcept nogil:
    to.length, to.cost = source.length, source.cost
    memcpy(to.squares, source.squares, source.length * sizeof(int16_t))
    memcpy(to.places, source.places, ground.size * sizeof(int16_t))


cdef inline int _at(const Trail* trail, int place) noexcept nogil:
    return trail.squares[place] if 0 <= place < trail.length else NOWHERE


cdef inline int _link_cost(const Ground* ground, int one, int other) noexcept nogil:
    return FAULT * ground.is_walled[min(one, other)][abs(one - other) == ground.cols]


cdef inline int _square_cost(const Ground* ground, int before, int here, int after) noexcept nogil:
    if before == NOWHERE or after == NOWHERE:
        return ground.shape_cost[here][<int>ENDS]
    return ground.shape_cost[here][before + after != 2 * here]


cdef inline void _add_up(const Ground* ground, Trail* trail) noexcept nogil:
    """Work out the places and the cost from the squares."""
    cdef int place, here
    trail.cost = 0
    for place in range(trail.length):
        here = trail.squares[place]
        trail.places[here] = place
        trail.cost += _square_cost(ground, _at(trail, place - 1), here, _at(trail, place + 1))
        if place:
            trail.cost += _link_cost(ground, trail.squares[place - 1], here)


cdef inline bint _accepts(const Ground* ground, Rng* rng, int old, int cost) noexcept nogil:
    cdef int rise = TURNS_A_FAULT * (cost // FAULT - old // FAULT) + cost % FAULT - old % FAULT
    return rise <= 0 or (rise < STEEPEST and <int>(next_word(rng) >> 40) < ground.chance[rise])


cdef inline void _reverse(Trail* trail, int first, int last) noexcept nogil:
    cdef int16_t one, other
    while first < last:
        one, other = trail.squares[first], trail.squares[last]
        trail.squares[first], trail.squares[last] = other, one
        trail.places[other], trail.places[one] = first, last
        first += 1
        last -= 1


cdef inline int grow(
    const Ground* ground, Trail* trail, int start, int moves, Rng* rng, Meter* meter
) except -1 nogil:
    """Lengthen a trail from one square until it fills the board, whatever it costs. It may fail."""
    cdef int idle = 0, onward, cut, _move, _square
    memset(trail.places, 0xFF, ground.size * sizeof(int16_t))
    trail.length, trail.squares[0], trail.places[start] = 1, start, 0
    for _move in range(moves):
        if trail.length == ground.length:
            _add_up(ground, trail)
            return True
        spend(meter, 1 + trail.length // 128)
        onward = ground.beside[trail.squares[trail.length - 1]][below(rng, 4)]
        idle += 1
        if onward == NOWHERE:
            _reverse(trail, 0, trail.length - 1)
        elif trail.places[onward] != NOWHERE:
            _reverse(trail, trail.places[onward] + 1, trail.length - 1)
        else:
            trail.squares[trail.length], trail.places[onward] = onward, trail.length
            trail.length += 1
            idle = 0
        if idle > ground.length * (16 + ground.length // 16):
            # Both ends may be shut in among holes.
            idle = 0
            cut = below(rng, trail.length)
            for _square in range(cut >> <int>below(rng, 6)):
                trail.length -= 1
                trail.places[trail.squares[trail.length]] = NOWHERE
    return False


cdef inline void _move_end(
    const Ground* ground, Trail* trail, bint is_last, Rng* rng
) noexcept nogil:
    """Join an end to a neighbour, and part that from the next square, which becomes the end."""
    cdef int outward = 1 if is_last else -1, end_place = trail.length - 1 if is_last else 0
    cdef int end = trail.squares[end_place], inner = trail.squares[end_place - outward]
    cdef int met = ground.beside[end][below(rng, 4)]
    if met == NOWHERE or met == inner:
        return
    cdef int place = trail.places[met]
    cdef int kept = _at(trail, place - outward), freed = trail.squares[place + outward]
    cdef int beyond = trail.squares[place + 2 * outward]
    cdef int cost = (
        trail.cost
        + _link_cost(ground, met, end) - _link_cost(ground, met, freed)
        + _square_cost(ground, kept, met, end) - _square_cost(ground, kept, met, freed)
        + _square_cost(ground, inner, end, met) - _square_cost(ground, inner, end, NOWHERE)
        + _square_cost(ground, beyond, freed, NOWHERE) - _square_cost(ground, beyond, freed, met)
    )
    if _accepts(ground, rng, trail.cost, cost):
        trail.cost = cost
        _reverse(trail, min(place + outward, end_place), max(place + outward, end_place))


cdef inline int move_ends(
    const Ground* ground, Trail* trail, int least, int most, Rng* rng, Meter* meter
) except -1 nogil:
    """Try `least` moves, and up to `most` until the trail keeps to the layout. True if it does."""
    cdef int tried
    cdef bint first_fits, last_fits, is_last
    for tried in range(most):
        first_fits = ground.may_end[trail.squares[0]]
        last_fits = ground.may_end[trail.squares[trail.length - 1]]
        if tried >= least and first_fits and last_fits and trail.cost < FAULT:
            return True
        spend(meter, 1 + trail.length // 128)
        if first_fits != last_fits and trail.cost < FAULT:
            is_last = first_fits == (below(rng, 8) != 0)
        else:
            is_last = below(rng, 2)
        _move_end(ground, trail, is_last, rng)
    return False


cdef inline bint splice(
    const Ground* ground, Trail* to, const Trail* trail, int place, Rng* rng
) noexcept nogil:
    """Swap the link after a place, and one that runs beside it, for the two across them.

    If that cuts a loop off, the loop is joined in again somewhere else. False if nothing changed.
    """
    cdef int way = below(rng, 4)
    cdef int one = ground.beside[trail.squares[place]][way]
    cdef int other = ground.beside[trail.squares[place + 1]][way]
    if one == NOWHERE or other == NOWHERE:
        return False
    one, other = trail.places[one], trail.places[other]
    if abs(one - other) != 1 or one == place + 1 or other == place:
        return False
    cdef int first = min(place, min(one, other)) + 1, last = max(place, min(one, other))
    if one < other:
        copy_trail(ground, to, trail)
        _reverse(to, first, last)
    elif not _move_loop(ground, to, trail, first, last, rng):
        return False
    _add_up(ground, to)
    return to.cost < FAULT and _accepts(ground, rng, trail.cost, to.cost)


cdef inline bint _move_loop(
    const Ground* ground, Trail* to, const Trail* trail, int first, int last, Rng* rng
) noexcept nogil:
    """The squares from `first` to `last` close into a loop. Open it beside a link of the rest."""
    cdef int size = last - first + 1, found = 0, opened = 0, after = 0, forwards = 0
    cdef int i, way, one, other, place
    for i in range(size):
        for way in range(4):
            one = ground.beside[trail.squares[first + i]][way]
            other = ground.beside[trail.squares[first + (i + 1) % size]][way]
            if one == NOWHERE or other == NOWHERE:
                continue
            one, other = trail.places[one], trail.places[other]
            if abs(one - other) == 1 and (max(one, other) < first or min(one, other) > last):
                found += 1
                if below(rng, found) == 0:
                    opened, after, forwards = i, min(one, other), other < one
    if not found:
        return False
    to.length = 0
    for place in range(trail.length):
        if not first <= place <= last:
            to.squares[to.length] = trail.squares[place]
            to.length += 1
        for i in range(size if place == after else 0):
            one = opened + 1 + i if forwards else opened + size - i
            to.squares[to.length] = trail.squares[first + one % size]
            to.length += 1
    return True
