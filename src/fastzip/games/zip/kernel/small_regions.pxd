"""The test of regions.pxd on bitboards, for a board that fits one word.

Bit n - 1 of a set of numbers is the number n, or the leg from n to n + 1.
"""

from libc.stdint cimport uint64_t

from fastzip._native.words cimport lowest
from fastzip.games.zip.kernel.position cimport SOUTH, Outline, Solver, bit


cdef inline uint64_t _across(uint64_t at, uint64_t east, uint64_t south, int cols) noexcept nogil:
    """The squares one link away."""
    return (at & east) << 1 | at >> 1 & east | (at & south) << cols | at >> cols & south


cdef inline uint64_t _number_bit(const Solver* solver, int end) noexcept nogil:
    return bit(solver.now.cells[end].number - 1)


cdef inline uint64_t _numbers_of(const Solver* solver, uint64_t ends) noexcept nogil:
    cdef uint64_t numbers = 0
    while ends:
        numbers |= _number_bit(solver, lowest(ends))
        ends &= ends - 1
    return numbers


cdef inline uint64_t _ends_of(const Solver* solver, uint64_t legs, uint64_t ends) noexcept nogil:
    """Those of these chain ends that could belong to one of these legs."""
    cdef uint64_t numbers = legs | legs << 1, found = 0
    cdef int end
    while ends:
        end = lowest(ends)
        ends &= ends - 1
        found |= <uint64_t>((numbers & _number_bit(solver, end)) != 0) << end
    return found


cdef struct Routes:
    uint64_t legs, ends  # those that have one


cdef inline void _note_direct_links(
    const Solver* solver, Routes* routes, uint64_t links, int step
) noexcept nogil:
    cdef uint64_t numbers, leg
    cdef int end
    while links:
        end = lowest(links)
        links &= links - 1
        numbers = _number_bit(solver, end) | _number_bit(solver, end + step)
        leg = numbers & numbers >> 1 & solver.now.outline.open_legs
        routes.legs |= leg
        routes.ends |= (bit(end) | bit(end + step)) * (leg != 0)


cdef inline bint small_regions_hold(const Solver* solver) noexcept nogil:
    cdef const Outline* outline = &solver.now.outline
    cdef int cols = solver.step[SOUTH]
    cdef uint64_t live = outline.live, ends = live & outline.numbered, unseen = live & ~ends
    cdef uint64_t east = outline.open[0] & live & live >> 1
    cdef uint64_t south = outline.open[1] & live & live >> cols
    cdef uint64_t inner_east = east & unseen & unseen >> 1 | outline.joined[0]
    cdef uint64_t inner_south = south & unseen & unseen >> cols | outline.joined[1]
    cdef uint64_t region, before, rim, numbers, legs
    cdef Routes routes = Routes(0, 0)
    while unseen:
        before, region = 0, unseen & ~(unseen - 1)
        while region != before:
            before = region | _across(region, inner_east, inner_south, cols)
            region = before | _across(before, inner_east, inner_south, cols)
        unseen &= ~region
        rim = _across(region, east, south, cols) & ends
        numbers = _numbers_of(solver, rim)
        legs = numbers & numbers >> 1 & outline.open_legs
        if not legs:
            return False
        routes.legs |= legs
        routes.ends |= _ends_of(solver, legs, rim)
    if routes.legs != outline.open_legs or routes.ends != ends:
        _note_direct_links(solver, &routes, east & ends & ends >> 1, 1)
        _note_direct_links(solver, &routes, south & ends & ends >> cols, cols)
    return routes.legs == outline.open_legs and routes.ends == ends
