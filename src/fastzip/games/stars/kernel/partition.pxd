"""Regions as sets of squares, within the zones of a layout.

A region never crosses from one zone to another. The regions come in three runs: those that were
drawn, which keep their identity; the tiles, which move whole; and the rest, which come and go.
"""

from libc.stdint cimport uint8_t

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.rng cimport Rng, below
from fastzip._native.symmetries cimport turned_square
from fastzip.games.stars.kernel.bitboards cimport Set


cdef enum:
    MAX_REGIONS = 64
    MAX_TILES = 16
    MAX_TILE_SQUARES = 16
    MAX_TURNS = 8


cdef struct Shape:
    int height, width, size
    uint8_t offset[MAX_TILE_SQUARES]  # from the top left of its box, in reading order


cdef struct Tile:
    int turns
    Shape shape[MAX_TURNS]


cdef cppclass Plan[S]:
    int side
    int drawn  # the number of drawn regions
    int lasting  # that, and the number of tiles
    int turn  # a symmetry that the whole board keeps, and that undoes itself; or 0
    bint apart  # no two tiles share a side
    bint single_squares  # borders move a square at a time
    const Tile* tiles
    S squares
    S pinned  # squares that never change region
    S field  # where tiles may stand
    S answer  # the wanted stars, or nothing
    S home[MAX_SIDE]  # where each drawn region belongs
    S joins_right  # squares in one zone with the next in their row
    S joins_down
    S above[MAX_SIDE + 1]  # the rows before this one
    S left_of[MAX_SIDE + 1]


cdef cppclass Partition[S]:
    int count
    S region[MAX_REGIONS]


cdef inline void copy_regions(Partition[Set]* to, Partition[Set]* source) noexcept nogil:
    cdef int index
    to.count = source.count
    for index in range(source.count):
        to.region[index] = source.region[index]


cdef inline Set spread(Plan[Set]* plan, Set some) noexcept nogil:
    """Some squares, and those beside them in the same zone."""
    cdef Set across = (some & plan.joins_right) << 1 | (some >> 1) & plan.joins_right
    cdef Set down = (some & plan.joins_down) << plan.side | (some >> plan.side) & plan.joins_down
    return some | across | down


cdef inline Set piece_at(Plan[Set]* plan, Set some, int square) noexcept nogil:
    """The connected piece of some squares that holds one of them."""
    cdef Set piece, grown
    piece.clear()
    piece.add(square)
    while True:
        grown = spread(plan, piece) & some
        if grown.within(piece):
            return piece
        piece = grown


cdef inline int any_of(Set some, Rng* rng) noexcept nogil:
    cdef int _skipped, skips = below(rng, some.count())
    for _skipped in range(skips):
        some.pop()
    return some.first()


cdef inline int region_at(Partition[Set]* p, int square) noexcept nogil:
    cdef int index = 0
    while not p.region[index].has(square):
        index += 1
    return index


cdef inline Set tiled(Plan[Set]* plan, Partition[Set]* p) noexcept nogil:
    cdef Set covered
    cdef int index
    covered.clear()
    for index in range(plan.drawn, plan.lasting):
        covered |= p.region[index]
    return covered


cdef inline int opposite(Plan[Set]* plan, int square) noexcept nogil:
    return turned_square(plan.turn, plan.side, plan.side, square // plan.side, square % plan.side)


cdef inline Set image_of(Plan[Set]* plan, Set some) noexcept nogil:
    cdef Set image
    image.clear()
    while some.any():
        image.add(opposite(plan, some.pop()))
    return image


cdef inline bint is_symmetric(Plan[Set]* plan, Partition[Set]* p) noexcept nogil:
    cdef Set image
    cdef int index
    for index in range(p.count):
        image = image_of(plan, p.region[index])
        if not image.within(p.region[region_at(p, image.first())]):
            return False
    return True


cdef inline bint paint(Plan[Set]* plan, Partition[Set]* p, Set some, int taker) noexcept nogil:
    """Put squares in a region, or in a new one if `taker` is their count. False if they overflow.

    A region that does not last is dropped when it is emptied, and becomes several when it is cut.
    """
    cdef Set rest
    cdef int index, kept = plan.lasting
    if taker == p.count:
        if p.count == MAX_REGIONS:
            return False
        p.region[taker].clear()
        p.count += 1
    p.region[taker] |= some
    for index in range(p.count):
        if index == taker or not p.region[index].meets(some):
            continue
        p.region[index] -= some
        if index < plan.lasting or not p.region[index].any():
            continue
        rest = p.region[index]
        p.region[index] = piece_at(plan, rest, rest.first())
        if not add_pieces(plan, p, rest - p.region[index]):
            return False
    for index in range(plan.lasting, p.count):
        p.region[kept] = p.region[index]
        kept += p.region[index].any()
    p.count = kept
    return True


cdef inline bint add_pieces(Plan[Set]* plan, Partition[Set]* p, Set some) noexcept nogil:
    while some.any():
        if p.count == MAX_REGIONS:
            return False
        p.region[p.count] = piece_at(plan, some, some.first())
        some -= p.region[p.count]
        p.count += 1
    return True


cdef inline Set borders(Plan[Set]* plan, Partition[Set]* p) noexcept nogil:
    """The squares that could join a region beside them."""
    cdef Set found
    cdef int index
    found.clear()
    for index in range(p.count):
        if not plan.drawn <= index < plan.lasting:
            found |= spread(plan, p.region[index]) - p.region[index]
    return found - plan.pinned - tiled(plan, p)


cdef inline int corners(Plan[Set]* plan, Partition[Set]* p) noexcept nogil:
    """How often the outlines turn, but for the tiles' and at the board's edge."""
    cdef Set inner = plan.above[plan.side - 1] & plan.left_of[plan.side - 1]
    cdef Set edges
    cdef int index, total = 0
    for index in range(p.count):
        if not plan.drawn <= index < plan.lasting:
            edges = p.region[index] ^ (p.region[index] >> 1)
            total += ((edges ^ (edges >> plan.side)) & inner).count()
    return total


cdef inline int rectangles(Plan[Set]* plan, Partition[Set]* p) noexcept nogil:
    """How many of the regions that come and go are plain rectangles."""
    cdef Set rows
    cdef int index, top, left, width, bottom
    cdef int total = 0
    for index in range(plan.lasting, p.count):
        top, left = p.region[index].first() // plan.side, p.region[index].first() % plan.side
        width = (p.region[index] & plan.above[top + 1]).count()
        bottom = min(top + p.region[index].count() // width, plan.side)
        rows = plan.above[bottom] - plan.above[top]
        total += p.region[index].within(rows & (plan.left_of[left + width] - plan.left_of[left]))
    return total


cdef inline Set strays(Plan[Set]* plan, Partition[Set]* p) noexcept nogil:
    """The squares that are in a drawn region and were not drawn there."""
    cdef Set found
    cdef int index
    found.clear()
    for index in range(plan.drawn):
        found |= p.region[index] - plan.home[index]
    return found
