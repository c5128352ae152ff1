"""Moves of a border square into the next region. No star moves, and no region is split."""

from fastzip._native.rng cimport Rng, below
from fastzip.games.stars._board cimport NONE
from fastzip.games.stars._sowing cimport SIDES, Garden


cdef enum:
    WANDER = 4  # steps in search of a border
    BALANCING_DRAWS = 100  # for each square


cdef struct Move:
    int square
    int giver
    int taker


cdef inline bint _can_leave(const Garden* garden, int square) noexcept nogil:
    """Whether it holds no star, and its neighbours in its region stay joined round it."""
    cdef int region = garden.layout.region[square]
    cdef bint[SIDES] kin
    cdef int way, other
    cdef int pieces = 0
    if garden.is_star[square]:
        return False
    for way in range(SIDES):
        other = garden.beside[square][way]
        kin[way] = other != NONE and garden.layout.region[other] == region
    for way in range(SIDES):
        pieces += kin[way]
        if kin[way] and kin[(way + 1) % SIDES]:
            other = garden.beside[garden.beside[square][way]][(way + 1) % SIDES]
            pieces -= garden.layout.region[other] == region
    return pieces <= 1


cdef inline bint move_near(const Garden* garden, int square, Rng* rng, Move* move) noexcept nogil:
    """Wander within the square's region until a step meets a border that can move.

    The region gives a square away, unless it is as small as it may be: then it takes one.
    """
    cdef int region = garden.layout.region[square]
    cdef int other, _step
    for _step in range(WANDER):
        other = garden.beside[square][below(rng, SIDES)]
        if other == NONE:
            continue
        if garden.layout.region[other] == region:
            square = other
            continue
        if garden.size[region] <= garden.smallest:
            move[0] = Move(other, garden.layout.region[other], region)
        else:
            move[0] = Move(square, region, garden.layout.region[other])
        if _can_leave(garden, move.square):
            return True
    return False


cdef inline bint keeps_sizes(const Garden* garden, const Move* move) noexcept nogil:
    return garden.size[move.giver] > garden.smallest and garden.size[move.taker] < garden.largest


cdef inline void make_move(Garden* garden, const Move* move) noexcept nogil:
    garden.layout.region[move.square] = move.taker
    garden.size[move.giver] -= 1
    garden.size[move.taker] += 1


cdef inline int _misfit(const Garden* garden, int size) noexcept nogil:
    return max(garden.smallest - size, size - garden.largest, 0)


cdef inline bint balance(Garden* garden, Rng* rng) noexcept nogil:
    """Move squares until every region's size is in range, if that happens soon."""
    cdef int squares = garden.layout.side * garden.layout.side
    cdef int misfit = 0
    cdef int region, change, giver, taker, _draw
    cdef Move move
    for region in range(garden.layout.side):
        misfit += _misfit(garden, garden.size[region])
    for _draw in range(BALANCING_DRAWS * squares):
        if misfit == 0:
            break
        if not move_near(garden, below(rng, squares), rng, &move):
            continue
        giver, taker = garden.size[move.giver], garden.size[move.taker]
        change = _misfit(garden, giver - 1) + _misfit(garden, taker + 1)
        change -= _misfit(garden, giver) + _misfit(garden, taker)
        if change <= 0:
            make_move(garden, &move)
            misfit += change
    return misfit == 0
