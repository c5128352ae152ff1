"""The test of regions.pxd on bitboards, for a board of few enough squares and numbers.

Bit n - 1 of a set of numbers is the number n, or the leg from n to n + 1.
"""

from libc.stdint cimport uint64_t

from fastzip._native.bits cimport Bits, Four, One, Three, Two
from fastzip._native.words cimport lowest
from fastzip.games.zip.kernel.position cimport OUTLINED, SOUTH, Outline, Solver, bit

ctypedef fused Few:
    Bits[One]
    Bits[Two]
    Bits[Three]
    Bits[Four]


cdef inline bint is_small(const Solver* solver) noexcept nogil:
    return solver.size <= OUTLINED and solver.last_number <= 64


cdef inline bint small_regions_hold(const Solver* solver) noexcept nogil:
    if solver.size <= 64:
        return _hold(<Bits[One]*>NULL, solver)
    if solver.size <= 128:
        return _hold(<Bits[Two]*>NULL, solver)
    if solver.size <= 192:
        return _hold(<Bits[Three]*>NULL, solver)
    return _hold(<Bits[Four]*>NULL, solver)


cdef inline uint64_t _number_bit(const Solver* solver, int end) noexcept nogil:
    return bit(solver.now.cells[end].number - 1)


cdef inline uint64_t _numbers_of(const Solver* solver, Few ends) noexcept nogil:
    cdef uint64_t numbers = 0, word
    cdef int i
    for i in range(ends.words()):
        word = ends.word[i]
        while word:
            numbers |= _number_bit(solver, 64 * i + lowest(word))
            word &= word - 1
    return numbers


cdef inline Few _ends_of(const Solver* solver, uint64_t numbers, Few ends) noexcept nogil:
    """Those of these chain ends that have one of these numbers."""
    cdef uint64_t word, is_other
    cdef int i
    for i in range(ends.words()):
        word = ends.word[i]
        while word:
            is_other = not numbers & _number_bit(solver, 64 * i + lowest(word))
            ends.word[i] ^= is_other << lowest(word)
            word &= word - 1
    return ends


cdef inline uint64_t _direct_legs(
    const Solver* solver, Few links, int step, Few& routed
) noexcept nogil:
    """The legs that one of these links between chain ends would finish. Their ends are noted."""
    cdef uint64_t numbers, leg, legs = 0
    cdef int end
    while links.any():
        end = links.pop()
        numbers = _number_bit(solver, end) | _number_bit(solver, end + step)
        leg = numbers & numbers >> 1 & solver.now.outline.open_legs
        legs |= leg
        routed.add_if(end, leg != 0)
        routed.add_if(end + step, leg != 0)
    return legs


cdef inline bint _hold(Few* _width, const Solver* solver) noexcept nogil:
    cdef const Outline* outline = &solver.now.outline
    cdef int cols = solver.step[SOUTH]
    cdef Few live, ends, unseen, east, south, inner_east, inner_south, region, before, rim, routed
    cdef uint64_t numbers, legs, routed_legs = 0
    live.load(outline.live)
    ends.load(outline.numbered)
    east.load(outline.open[0])
    south.load(outline.open[1])
    inner_east.load(outline.joined[0])
    inner_south.load(outline.joined[1])
    routed.clear()
    ends, unseen = live & ends, live - ends
    east, south = east & live & live >> 1, south & live & live >> cols
    inner_east = inner_east | east & unseen & unseen >> 1
    inner_south = inner_south | south & unseen & unseen >> cols
    while unseen.any():
        region.clear()
        region.add(unseen.first())
        before.clear()
        while not region.within(before):
            region = region | (region & inner_east) << 1 | region >> 1 & inner_east
            before = region | (region & inner_south) << cols | region >> cols & inner_south
            region = before | (before & inner_east) << 1 | before >> 1 & inner_east
            region = region | (region & inner_south) << cols | region >> cols & inner_south
        unseen = unseen - region
        rim = (region & east) << 1 | region >> 1 & east
        rim = (rim | (region & south) << cols | region >> cols & south) & ends
        numbers = _numbers_of(solver, rim)
        legs = numbers & numbers >> 1 & outline.open_legs
        if not legs:
            return False
        routed_legs |= legs
        if numbers & ~(legs | legs << 1):
            rim = _ends_of(solver, legs | legs << 1, rim - routed)
        routed = routed | rim
    if routed_legs != outline.open_legs or not ends.within(routed):
        east, south = east & ends & ends >> 1, south & ends & ends >> cols
        routed_legs |= _direct_legs(solver, east, 1, routed)
        routed_legs |= _direct_legs(solver, south, cols, routed)
    return routed_legs == outline.open_legs and ends.within(routed)
