"""A random answer, and regions grown round it. Every draw here is part of the recipe."""

from libc.stdint cimport int16_t, uint8_t, uint32_t

from fastzip._native.limits cimport MAX_SIDE, MAX_SQUARES
from fastzip._native.rng cimport Rng, below, shuffle
from fastzip._native.symmetries cimport SYMMETRIES, turned_square
from fastzip._native.words cimport lowest
from fastzip.games.stars.kernel.board cimport NONE, Board


cdef enum:
    MAX_ANSWER = 256
    SIDES = 4
    FASTEST = 16


cdef struct Draft:
    Board board
    int smallest, largest  # the sizes that a region may have
    int size[MAX_SIDE]
    uint8_t is_star[MAX_SQUARES]
    int16_t beside[MAX_SQUARES][SIDES]  # north, east, south and west, or NONE


cdef struct Placing:
    int side, stars
    int moves_left
    int need[MAX_SIDE]  # of each column
    uint32_t rows[MAX_SIDE]
    Rng* rng


# One patch grows from each star; then patches are joined into regions.
cdef struct Patches:
    int count
    int16_t patch[MAX_SQUARES]
    int size[MAX_ANSWER]
    int rate[MAX_ANSWER]
    int edges
    int16_t edge_from[SIDES * MAX_SQUARES]
    int16_t edge_to[SIDES * MAX_SQUARES]
    uint8_t touch[MAX_ANSWER][MAX_ANSWER]
    int region[MAX_ANSWER]
    int loose_neighbours[MAX_ANSWER]


cdef inline void find_neighbours(Draft* draft) noexcept nogil:
    cdef int side = draft.board.side
    cdef int row, col, square
    for row in range(side):
        for col in range(side):
            square = row * side + col
            draft.beside[square][0] = square - side if row > 0 else NONE
            draft.beside[square][1] = square + 1 if col < side - 1 else NONE
            draft.beside[square][2] = square + side if row < side - 1 else NONE
            draft.beside[square][3] = square - 1 if col > 0 else NONE


cdef inline void measure(Draft* draft) noexcept nogil:
    cdef int side = draft.board.side
    cdef int index
    for index in range(side):
        draft.size[index] = 0
    for index in range(side * side):
        draft.size[draft.board.region[index]] += 1


cdef inline bint _can_finish(const Placing* placing, int row, int col) noexcept nogil:
    """Whether a column and the one before it have room below `row`: a star in every two rows."""
    cdef int left = max(col - 1, 0)
    cdef int need = placing.need[col] + (placing.need[left] if col else 0)
    cdef int rows = placing.side - 1 - row
    if placing.rows[row] >> left & 3:
        rows -= 1
    return need <= (rows + 1) // 2


cdef inline bint _fill_from(
    Placing* placing, int row, int col, int stars, uint32_t free
) noexcept nogil:
    """Decide the squares from this one on. The row needs `stars` more in its `free` columns."""
    if col == placing.side:
        return stars == 0 and _fill_row(placing, row + 1)
    cdef uint32_t here = <uint32_t>1 << col
    cdef uint32_t rest = free
    cdef int demand = 0
    cdef int _choice
    placing.moves_left -= 1
    if placing.moves_left < 0 or (stars and not free):
        return False
    if not (stars and free & here):
        return _can_finish(placing, row, col) and _fill_from(placing, row, col + 1, stars, free)
    while rest:
        demand += placing.need[lowest(rest)]
        rest &= rest - 1
    # A column's chance is its share of the demand, which keeps the columns level.
    cdef bint star = <int>below(placing.rng, demand) < (2 * stars - 1) * placing.need[col]
    for _choice in range(2):
        placing.rows[row] |= here if star else 0
        placing.need[col] -= star
        rest = free & ~(here | (here << 1 if star else 0))
        if _can_finish(placing, row, col) and _fill_from(placing, row, col + 1, stars - star, rest):
            return True
        placing.rows[row] &= ~here
        placing.need[col] += star
        star = not star
    return False


cdef inline bint _fill_row(Placing* placing, int row) noexcept nogil:
    if row == placing.side:
        return True
    cdef uint32_t above = placing.rows[row - 1] if row else 0
    cdef uint32_t free = 0
    cdef int col
    for col in range(placing.side):
        free |= <uint32_t>(placing.need[col] > 0) << col
    placing.rows[row] = 0
    return _fill_from(placing, row, 0, placing.stars, free & ~(above | above << 1 | above >> 1))


cdef inline bint random_answer(Draft* draft, Rng* rng) noexcept nogil:
    """Place the stars, unless that takes too much backing up."""
    cdef Placing placing
    cdef int side = draft.board.side
    cdef int row, col
    placing.side, placing.stars, placing.rng = side, draft.board.stars, rng
    placing.moves_left = 20 * side * side * placing.stars
    for col in range(side):
        placing.need[col] = placing.stars
    if not _fill_row(&placing, 0):
        return False
    # Working from the top left leaves a slight grain, which a random turn hides.
    cdef int turn = below(rng, SYMMETRIES)
    for row in range(side):
        for col in range(side):
            draft.is_star[turned_square(turn, side, side, row, col)] = placing.rows[row] >> col & 1
    return True


cdef inline void _claim(const Draft* draft, Patches* p, int square, int patch) noexcept nogil:
    cdef int way, other
    p.patch[square] = patch
    p.size[patch] += 1
    for way in range(SIDES):
        other = draft.beside[square][way]
        if other != NONE and p.patch[other] == NONE:
            p.edge_from[p.edges], p.edge_to[p.edges] = patch, other
            p.edges += 1


cdef inline void _grow_patches(const Draft* draft, Patches* p, Rng* rng) noexcept nogil:
    """Unequal rates give the mix of small and large regions that lets a solve begin."""
    cdef int squares = draft.board.side * draft.board.side
    cdef int stars = draft.board.stars
    cdef int square, edge, patch, rate
    p.count = p.edges = 0
    for square in range(squares):
        p.patch[square] = NONE
    for square in range(squares):
        if draft.is_star[square]:
            rate = 1 + below(rng, 4)
            p.size[p.count], p.rate[p.count] = 0, rate * rate
            _claim(draft, p, square, p.count)
            p.count += 1
    while p.edges:
        edge = below(rng, p.edges)
        patch, square = p.edge_from[edge], p.edge_to[edge]
        if p.patch[square] == NONE:
            rate = p.rate[patch]
            if p.size[patch] * stars < draft.smallest:
                rate = FASTEST
            elif p.size[patch] * stars >= draft.largest:
                rate = 1
            if <int>below(rng, FASTEST) >= rate:
                continue
            _claim(draft, p, square, patch)
        p.edges -= 1
        p.edge_from[edge], p.edge_to[edge] = p.edge_from[p.edges], p.edge_to[p.edges]


cdef inline void _find_touching(const Draft* draft, Patches* p) noexcept nogil:
    cdef int square, way, patch, other
    for patch in range(p.count):
        p.region[patch], p.loose_neighbours[patch] = NONE, 0
        for other in range(p.count):
            p.touch[patch][other] = False
    for square in range(draft.board.side * draft.board.side):
        for way in range(SIDES):
            if draft.beside[square][way] != NONE:
                patch, other = p.patch[square], p.patch[draft.beside[square][way]]
                if patch != other and not p.touch[patch][other]:
                    p.touch[patch][other] = True
                    p.loose_neighbours[patch] += 1


cdef inline bint _join_patches(const Draft* draft, Patches* p, Rng* rng) noexcept nogil:
    """Each region takes the patches that are nearest to being stranded."""
    cdef int[MAX_ANSWER] order
    cdef uint8_t[MAX_ANSWER] within_reach
    cdef int region, taken, index, patch, chosen
    _find_touching(draft, p)
    for patch in range(p.count):
        order[patch] = patch
    shuffle(rng, order, p.count)
    for region in range(draft.board.side):
        for taken in range(draft.board.stars):
            chosen = NONE
            for index in range(p.count):
                patch = order[index]
                if p.region[patch] != NONE or (taken and not within_reach[patch]):
                    continue
                if chosen == NONE or p.loose_neighbours[patch] < p.loose_neighbours[chosen]:
                    chosen = patch
            if chosen == NONE:
                return False
            p.region[chosen] = region
            for patch in range(p.count):
                p.loose_neighbours[patch] -= p.touch[chosen][patch]
                within_reach[patch] = p.touch[chosen][patch] or (taken and within_reach[patch])
    return True


cdef inline bint grow(Draft* draft, Patches* p, Rng* rng) noexcept nogil:
    """Grow connected regions that each hold their stars. Their sizes may still be out of range."""
    cdef bint joined = draft.board.stars > 1
    cdef int square
    _grow_patches(draft, p, rng)
    if joined and not _join_patches(draft, p, rng):
        return False
    for square in range(draft.board.side * draft.board.side):
        draft.board.region[square] = p.region[p.patch[square]] if joined else p.patch[square]
    measure(draft)
    return True
