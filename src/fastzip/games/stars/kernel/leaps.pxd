"""The larger changes that free a large draft. Every draw here is part of the recipe.

Single moves soon stall there, since regions thin to strings that their stars hold in place.
"""

from libc.stdint cimport int16_t, uint8_t

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.rng cimport Rng, below
from fastzip.games.stars.kernel.board cimport NONE
from fastzip.games.stars.kernel.borders cimport Move, Moves, hand_over, move_near
from fastzip.games.stars.kernel.random_answer cimport SIDES, Draft


cdef enum:
    OUTSIDE, LOOSE, NARROW, REST

cdef enum:
    DOUBT = 6  # what a free square without a star adds to a way's cost of 1 to 3
    FAR = 30000


# The squares of two regions, while they are shared out afresh.
cdef struct Area:
    int count
    int16_t squares[MAX_SQUARES]
    uint8_t part[MAX_SQUARES]
    uint8_t cost[MAX_SQUARES]
    int16_t distance[MAX_SQUARES]  # from the narrow part
    int16_t back[MAX_SQUARES]


cdef inline void _join_nearest_star(const Draft* draft, Area* area) noexcept nogil:
    cdef int index, square, way, other, nearest = NONE
    cdef bint shortened = True
    while shortened:
        shortened = False
        for index in range(area.count):
            square = area.squares[index]
            for way in range(SIDES):
                other = draft.beside[square][way]
                if other == NONE or area.part[other] == OUTSIDE:
                    continue
                if area.distance[other] + area.cost[square] < area.distance[square]:
                    area.distance[square] = area.distance[other] + area.cost[square]
                    area.back[square], shortened = other, True
    for index in range(area.count):
        square = area.squares[index]
        if draft.is_star[square] and area.part[square] == LOOSE:
            if nearest == NONE or area.distance[square] < area.distance[nearest]:
                nearest = square
    while area.part[nearest] == LOOSE:
        area.part[nearest], area.distance[nearest] = NARROW, 0
        nearest = area.back[nearest]


cdef inline int _flood(const Draft* draft, Area* area, int square) noexcept nogil:
    """Give the loose squares that this one reaches to the rest. Returns their stars."""
    if square == NONE or area.part[square] != LOOSE:
        return 0
    cdef int way, stars = draft.is_star[square]
    area.part[square] = REST
    for way in range(SIDES):
        stars += _flood(draft, area, draft.beside[square][way])
    return stars


cdef inline int _region_beside(const Draft* draft, int square, Rng* rng) noexcept nogil:
    cdef int other, _step
    for _step in range(4 * draft.board.side):
        other = draft.beside[square][below(rng, SIDES)]
        if other != NONE and draft.board.region[other] != draft.board.region[square]:
            return draft.board.region[other]
        square = square if other == NONE else other
    return NONE


cdef inline void _pad(
    Draft* draft, const uint8_t* is_free, int square, Rng* rng, Moves* moves
) noexcept nogil:
    """Bring a square's region up to the least size, with decided squares if it can."""
    cdef Move move
    cdef int draw, region = draft.board.region[square]
    for draw in range(8 * draft.smallest):
        if draft.size[region] >= draft.smallest:
            break
        if move_near(draft, square, rng, &move) and draft.size[move.giver] > draft.smallest:
            if draw >= 4 * draft.smallest or not is_free[move.square]:
                square = move.square
                hand_over(draft, moves, square, region)


cdef inline bint narrow(
    Draft* draft, const uint8_t* is_free, int square, Rng* rng, Moves* moves
) noexcept nogil:
    """Cut a square's region and one beside it afresh, so that the first has few free squares.

    It becomes the cheapest ways from one of its stars to the nearest others of either region.
    False if the moves must be taken back.
    """
    cdef Area area
    cdef int region = draft.board.region[square], other = _region_beside(draft, square, rng)
    cdef int index, _star, start = square, stars_to_pass = below(rng, draft.board.stars)
    if other == NONE:
        return False
    area.count = 0
    for square in range(draft.board.side * draft.board.side):
        area.part[square] = OUTSIDE
        if draft.board.region[square] != region and draft.board.region[square] != other:
            continue
        area.part[square], area.distance[square] = LOOSE, FAR
        area.cost[square] = 1 + below(rng, 3)
        area.squares[area.count] = square
        area.count += 1
        if not draft.is_star[square]:
            area.cost[square] += DOUBT * is_free[square]
        elif draft.board.region[square] == region and stars_to_pass >= 0:
            start, stars_to_pass = square, stars_to_pass - 1
    area.part[start], area.distance[start] = NARROW, 0
    for _star in range(draft.board.stars - 1):
        _join_nearest_star(draft, &area)
    for index in range(area.count):
        square = area.squares[index]
        if draft.is_star[square] and area.part[square] == LOOSE:
            if _flood(draft, &area, square) != draft.board.stars:
                return False
    for index in range(area.count):
        square = area.squares[index]
        hand_over(draft, moves, square, other if area.part[square] == REST else region)
    _pad(draft, is_free, start, rng, moves)
    return moves.count > 0 and _is_of_fit_size(draft, region) and _is_of_fit_size(draft, other)


cdef inline bint _is_of_fit_size(const Draft* draft, int region) noexcept nogil:
    return draft.smallest <= draft.size[region] <= draft.largest


cdef inline bint _touches_a_star(const Draft* draft, int square) noexcept nogil:
    cdef int side = draft.board.side, row, col
    for row in range(max(square // side - 1, 0), min(square // side + 2, side)):
        for col in range(max(square % side - 1, 0), min(square % side + 2, side)):
            if draft.is_star[row * side + col]:
                return True
    return False


cdef inline void switch_answer(Draft* draft, int one, int two) noexcept nogil:
    """Let two stars trade columns, if that is another answer. Their old squares can then move."""
    cdef int shift = two % draft.board.side - one % draft.board.side
    cdef int first = one + shift, second = two - shift
    cdef const uint8_t* region = draft.board.region
    if not (shift and draft.is_star[one] and draft.is_star[two]):
        return
    if region[one] != region[first]:
        first, second = second, first
    if region[one] != region[first] or region[two] != region[second]:
        return
    draft.is_star[one] = draft.is_star[two] = False
    if _touches_a_star(draft, first) or _touches_a_star(draft, second):
        first, second = one, two
    draft.is_star[first] = draft.is_star[second] = True
