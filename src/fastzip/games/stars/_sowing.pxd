"""A random answer, and regions grown round it. Every draw here is part of the recipe."""

from libc.stdint cimport int16_t, uint8_t, uint32_t

from fastzip._native.rng cimport Rng, below, shuffle
from fastzip._native.words cimport lowest
from fastzip.games.stars._board cimport MAX_SIDE, MAX_SQUARES, NONE, Layout


cdef enum:
    MAX_SEEDS = 256
    SIDES = 4
    FASTEST = 16


cdef struct Garden:
    Layout layout
    int smallest, largest  # the sizes that a region may have
    int size[MAX_SIDE]
    uint8_t is_star[MAX_SQUARES]
    int16_t beside[MAX_SQUARES][SIDES]  # north, east, south and west, or NONE


cdef struct Sowing:
    int side, stars
    int moves_left
    int need[MAX_SIDE]  # of each column
    uint32_t rows[MAX_SIDE]
    Rng* rng


# One patch grows from each star; then patches are joined into regions.
cdef struct Patches:
    int count
    int16_t patch[MAX_SQUARES]
    int size[MAX_SEEDS]
    int rate[MAX_SEEDS]
    int edges
    int16_t edge_from[SIDES * MAX_SQUARES]
    int16_t edge_to[SIDES * MAX_SQUARES]
    uint8_t touch[MAX_SEEDS][MAX_SEEDS]
    int region[MAX_SEEDS]
    int loose_neighbours[MAX_SEEDS]


cdef inline void survey(Garden* garden) noexcept nogil:
    cdef int side = garden.layout.side
    cdef int row, col, square
    for row in range(side):
        for col in range(side):
            square = row * side + col
            garden.beside[square][0] = square - side if row > 0 else NONE
            garden.beside[square][1] = square + 1 if col < side - 1 else NONE
            garden.beside[square][2] = square + side if row < side - 1 else NONE
            garden.beside[square][3] = square - 1 if col > 0 else NONE


cdef inline void measure(Garden* garden) noexcept nogil:
    cdef int side = garden.layout.side
    cdef int index
    for index in range(side):
        garden.size[index] = 0
    for index in range(side * side):
        garden.size[garden.layout.region[index]] += 1


cdef inline bint _can_finish(const Sowing* sowing, int row, int col) noexcept nogil:
    """Whether a column and the one before it have room below `row`: a star in every two rows."""
    cdef int left = max(col - 1, 0)
    cdef int need = sowing.need[col] + (sowing.need[left] if col else 0)
    cdef int rows = sowing.side - 1 - row
    if sowing.rows[row] >> left & 3:
        rows -= 1
    return need <= (rows + 1) // 2


cdef inline bint _sow_from(
    Sowing* sowing, int row, int col, int stars, uint32_t free
) noexcept nogil:
    """Decide the squares from this one on. The row needs `stars` more in its `free` columns."""
    if col == sowing.side:
        return stars == 0 and _sow_row(sowing, row + 1)
    cdef uint32_t here = <uint32_t>1 << col
    cdef uint32_t rest = free
    cdef int demand = 0
    cdef int _choice
    sowing.moves_left -= 1
    if sowing.moves_left < 0 or (stars and not free):
        return False
    if not (stars and free & here):
        return _can_finish(sowing, row, col) and _sow_from(sowing, row, col + 1, stars, free)
    while rest:
        demand += sowing.need[lowest(rest)]
        rest &= rest - 1
    # A column's chance is its share of the demand, which keeps the columns level.
    cdef bint star = <int>below(sowing.rng, demand) < (2 * stars - 1) * sowing.need[col]
    for _choice in range(2):
        sowing.rows[row] |= here if star else 0
        sowing.need[col] -= star
        rest = free & ~(here | (here << 1 if star else 0))
        if _can_finish(sowing, row, col) and _sow_from(sowing, row, col + 1, stars - star, rest):
            return True
        sowing.rows[row] &= ~here
        sowing.need[col] += star
        star = not star
    return False


cdef inline bint _sow_row(Sowing* sowing, int row) noexcept nogil:
    if row == sowing.side:
        return True
    cdef uint32_t above = sowing.rows[row - 1] if row else 0
    cdef uint32_t free = 0
    cdef int col
    for col in range(sowing.side):
        free |= <uint32_t>(sowing.need[col] > 0) << col
    sowing.rows[row] = 0
    return _sow_from(sowing, row, 0, sowing.stars, free & ~(above | above << 1 | above >> 1))


cdef inline bint sow(Garden* garden, Rng* rng) noexcept nogil:
    """Place the stars, unless that takes too much backing up."""
    cdef Sowing sowing
    cdef int side = garden.layout.side
    cdef int row, col, down, across
    sowing.side, sowing.stars, sowing.rng = side, garden.layout.stars, rng
    sowing.moves_left = 20 * side * side * sowing.stars
    for col in range(side):
        sowing.need[col] = sowing.stars
    if not _sow_row(&sowing, 0):
        return False
    # Working from the top left leaves a slight grain, which a random turn hides.
    cdef int turn = below(rng, 8)
    for row in range(side):
        for col in range(side):
            down = side - 1 - row if turn & 1 else row
            across = side - 1 - col if turn & 2 else col
            if turn & 4:
                down, across = across, down
            garden.is_star[down * side + across] = sowing.rows[row] >> col & 1
    return True


cdef inline void _claim(const Garden* garden, Patches* p, int square, int patch) noexcept nogil:
    cdef int way, other
    p.patch[square] = patch
    p.size[patch] += 1
    for way in range(SIDES):
        other = garden.beside[square][way]
        if other != NONE and p.patch[other] == NONE:
            p.edge_from[p.edges], p.edge_to[p.edges] = patch, other
            p.edges += 1


cdef inline void _grow_patches(const Garden* garden, Patches* p, Rng* rng) noexcept nogil:
    """Unequal rates give the mix of small and large regions that lets a solve begin."""
    cdef int squares = garden.layout.side * garden.layout.side
    cdef int stars = garden.layout.stars
    cdef int square, edge, patch, rate
    p.count = p.edges = 0
    for square in range(squares):
        p.patch[square] = NONE
    for square in range(squares):
        if garden.is_star[square]:
            rate = 1 + below(rng, 4)
            p.size[p.count], p.rate[p.count] = 0, rate * rate
            _claim(garden, p, square, p.count)
            p.count += 1
    while p.edges:
        edge = below(rng, p.edges)
        patch, square = p.edge_from[edge], p.edge_to[edge]
        if p.patch[square] == NONE:
            rate = p.rate[patch]
            if p.size[patch] * stars < garden.smallest:
                rate = FASTEST
            elif p.size[patch] * stars >= garden.largest:
                rate = 1
            if <int>below(rng, FASTEST) >= rate:
                continue
            _claim(garden, p, square, patch)
        p.edges -= 1
        p.edge_from[edge], p.edge_to[edge] = p.edge_from[p.edges], p.edge_to[p.edges]


cdef inline void _find_touching(const Garden* garden, Patches* p) noexcept nogil:
    cdef int square, way, patch, other
    for patch in range(p.count):
        p.region[patch], p.loose_neighbours[patch] = NONE, 0
        for other in range(p.count):
            p.touch[patch][other] = False
    for square in range(garden.layout.side * garden.layout.side):
        for way in range(SIDES):
            if garden.beside[square][way] != NONE:
                patch, other = p.patch[square], p.patch[garden.beside[square][way]]
                if patch != other and not p.touch[patch][other]:
                    p.touch[patch][other] = True
                    p.loose_neighbours[patch] += 1


cdef inline bint _join_patches(const Garden* garden, Patches* p, Rng* rng) noexcept nogil:
    """Each region takes the patches that are nearest to being stranded."""
    cdef int[MAX_SEEDS] order
    cdef uint8_t[MAX_SEEDS] within_reach
    cdef int region, taken, index, patch, chosen
    _find_touching(garden, p)
    for patch in range(p.count):
        order[patch] = patch
    shuffle(rng, order, p.count)
    for region in range(garden.layout.side):
        for taken in range(garden.layout.stars):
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


cdef inline bint grow(Garden* garden, Patches* p, Rng* rng) noexcept nogil:
    """Grow connected regions that each hold their stars. Their sizes may still be out of range."""
    cdef bint joined = garden.layout.stars > 1
    cdef int square
    _grow_patches(garden, p, rng)
    if joined and not _join_patches(garden, p, rng):
        return False
    for square in range(garden.layout.side * garden.layout.side):
        garden.layout.region[square] = p.region[p.patch[square]] if joined else p.patch[square]
    measure(garden)
    return True
