"""Chains of chosen links. Each end knows the other end, and the nearest number along its chain.

Two ends may be joined unless that closes a loop or puts numbers that are not consecutive next to
each other, and this one local test enforces the whole order. The first and the last number begin
as one chain, so an answer is a loop through every square, closed by its final link.
"""

from libc.stdint cimport uint16_t

from fastzip.games.zip.kernel.bitboards cimport Squares
from fastzip.games.zip.kernel.board cimport Board, first_square, last_square
from fastzip.games.zip.kernel.links cimport Layout, Links


cdef struct End:
    uint16_t other
    uint16_t number  # 0 in a chain without numbers


cdef inline void start_chains(End* ends, const Board* board) noexcept nogil:
    cdef int i
    for i in range(board.size):
        ends[i].other = i
        ends[i].number = 0
    for i in range(board.number_count):
        ends[board.numbers[i]].number = i + 1
    ends[first_square(board)].other = last_square(board)
    ends[last_square(board)].other = first_square(board)


cdef inline bint out_of_order(int one, int other) noexcept nogil:
    # Bitwise on purpose: a branch here could not be predicted.
    return (one * other != 0) & ((one - other) * (one - other) != 1)


cdef inline bint cannot_join(const End* ends, int one, int other) noexcept nogil:
    return (ends[one].other == other) | out_of_order(ends[one].number, ends[other].number)


cdef inline void join(End* ends, int one, int other) noexcept nogil:
    cdef End near = ends[one], far = ends[other]
    cdef End* left = &ends[near.other]
    cdef End* right = &ends[far.other]
    left.other = far.other
    right.other = near.other
    left.number |= far.number & -(near.number == 0)
    right.number |= near.number & -(far.number == 0)


cdef inline bint join_all(
    End* ends, int* missing, Squares fresh, int step, Squares& moved, Squares& broken
) noexcept nogil:
    """Add links of one direction to the chains. `moved` gathers the ends that this changes."""
    cdef int square
    while fresh.any():
        square = fresh.pop()
        missing[0] -= 1
        if cannot_join(ends, square, square + step):
            if missing[0] or out_of_order(ends[square].number, ends[square + step].number):
                broken.add(square)
                broken.add(square + step)
                return False
        moved.add(ends[square].other)
        moved.add(ends[square + step].other)
        join(ends, square, square + step)
    return True


cdef inline Squares _in_chains(
    const Links[Squares]* links, const Layout[Squares]* layout
) noexcept nogil:
    cdef Squares east = links.chosen_east, south = links.chosen_south
    return layout.numbered | east | east << 1 | south | south << layout.cols


cdef inline bint part_ends(
    const End* ends, Links[Squares]* links, const Layout[Squares]* layout, Squares moved
) noexcept nogil:
    """Remove the links that would wrongly join a moved end to another. Says if any went."""
    cdef int cols = layout.cols
    cdef Squares tips = _in_chains(links, layout)
    cdef Squares east = links.east ^ links.chosen_east, south = links.south ^ links.chosen_south
    east = _wrong_joins(ends, east & (moved & tips >> 1 | tips & moved >> 1), 1)
    south = _wrong_joins(ends, south & (moved & tips >> cols | tips & moved >> cols), cols)
    links.east = links.east ^ east
    links.south = links.south ^ south
    return (east | south).any()


cdef inline Squares _wrong_joins(const End* ends, Squares candidates, int step) noexcept nogil:
    cdef Squares wrong
    cdef int square
    wrong.clear()
    while candidates.any():
        square = candidates.pop()
        wrong.add_if(square, cannot_join(ends, square, square + step))
    return wrong


cdef inline bint take_third_ways(
    const End* ends, Links[Squares]* links, const Layout[Squares]* layout
) noexcept nogil:
    """A bare square with three ways, two of them to ends that cannot join, takes the third."""
    cdef int cols = layout.cols, square, first, second, third
    cdef Squares tips = _in_chains(links, layout)
    cdef Squares east = links.east, west = east << 1, south = links.south, north = south << cols
    cdef Squares tip_east = east & tips >> 1, tip_west = west & tips << 1
    cdef Squares tip_south = south & tips >> cols, tip_north = north & tips << cols
    cdef Squares between = ~(tips | east & west & south & north) & (
        tip_east & tip_west | tip_south & tip_north
        | (tip_east | tip_west) & (tip_south | tip_north)
    )
    # Clockwise from the east, a square's three ways are east or south; south or west; and west or
    # north. These are the squares that need their first, their second and their third.
    cdef Squares firsts, seconds, thirds, south_second = east & south
    firsts.clear()
    seconds.clear()
    thirds.clear()
    while between.any():
        square = between.pop()
        first = square + (1 if east.has(square) else cols)
        second = square + (cols if south_second.has(square) else -1)
        third = square - (cols if north.has(square) else 1)
        firsts.add_if(square, cannot_join(ends, second, third))
        seconds.add_if(square, cannot_join(ends, first, third))
        thirds.add_if(square, cannot_join(ends, first, second))
    west = seconds & ~south_second | thirds & ~north
    south = firsts & ~east | seconds & south_second
    links.chosen_east = links.chosen_east | firsts & east | west >> 1
    links.chosen_south = links.chosen_south | south | (thirds & north) >> cols
    return (firsts | seconds | thirds).any()
