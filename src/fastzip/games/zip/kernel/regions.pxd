"""What a glance at the empty regions shows: a pocket, a stranded end or a blocked leg.

A region is a connected set of squares that belong to no numbered chain. Its rim is the ends of
numbered chains that open into it. A leg, the trail from one number to the next, is a direct link
or lies within one region, so it needs a rim that holds both of its ends.
"""

from libc.stdint cimport uint32_t

from fastzip._native.words cimport lowest
from fastzip.games.zip.kernel.position cimport (
    BLOCKED_LEG, POCKET, STRANDED_END, Cell, Solver, breaks, is_leg_open, new_stamp,
)
from fastzip.games.zip.kernel.small_regions cimport is_small, small_regions_hold


cdef inline uint32_t flood(Solver* solver, int start) noexcept nogil:
    """List a region's chain ends and its rim. Both, and the rim's numbers, get a new stamp."""
    cdef const Cell* cells = &solver.now.cells[0]
    cdef uint32_t stamp = new_stamp(solver)
    cdef int done = 0, found = 1, rim_size = 0, square, other, ways
    cdef bint is_new, is_free
    solver.region[0] = start
    solver.square_seen[start] = stamp
    while done < found:
        square = solver.region[done]
        done += 1
        other = cells[square].far
        # Branches here cannot be predicted, so each list is written first and extended after.
        solver.region[found] = other
        found += solver.square_seen[other] != stamp
        solver.square_seen[other] = stamp
        ways = cells[square].open
        while ways:
            other = square + solver.step[lowest(ways)]
            ways &= ways - 1
            is_new = (solver.square_seen[other] != stamp) & (cells[other].wanted != 0)
            is_free = cells[other].number == 0
            solver.square_seen[other] = stamp
            solver.region[found] = solver.rim[rim_size] = other
            found += is_new & is_free
            rim_size += is_new & (not is_free)
    solver.rim_size = rim_size
    for done in range(rim_size):
        solver.number_seen[cells[solver.rim[done]].number] = stamp
    return stamp


cdef inline bint serves_a_leg(Solver* solver, uint32_t region, uint32_t survey) noexcept nogil:
    """Note the legs that could cross the region just flooded, and their ends."""
    cdef int i, end, number
    cdef bint serves = False
    for i in range(solver.rim_size):
        end = solver.rim[i]
        number = solver.now.cells[end].number
        if solver.number_seen[number + 1] == region and is_leg_open(solver, number):
            solver.number_noted[number] = solver.square_noted[end] = survey
            serves = True
        elif solver.number_seen[number - 1] == region and is_leg_open(solver, number - 1):
            solver.square_noted[end] = survey
    return serves


cdef inline void _note_direct_links(Solver* solver, int end, uint32_t survey) noexcept nogil:
    cdef const Cell* cells = &solver.now.cells[0]
    cdef int ways = cells[end].open, other, leg
    while ways:
        other = end + solver.step[lowest(ways)]
        ways &= ways - 1
        leg = min(cells[end].number, cells[other].number)
        if abs(cells[end].number - cells[other].number) == 1 and cells[other].wanted:
            if is_leg_open(solver, leg):
                solver.number_noted[leg] = solver.square_noted[end] = survey


cdef inline bint _is_leg_blocked(const Solver* solver, int leg, uint32_t survey) noexcept nogil:
    return solver.number_noted[leg] != survey and is_leg_open(solver, leg)


cdef inline bint _has_a_route(Solver* solver, int end, uint32_t survey) noexcept nogil:
    """Whether a numbered chain's end, and the leg onward from its number, can go somewhere."""
    cdef int number = solver.now.cells[end].number, far = solver.now.cells[end].far
    if solver.square_noted[end] == survey and not _is_leg_blocked(solver, number, survey):
        return True
    _note_direct_links(solver, end, survey)
    if solver.now.cells[far].wanted:
        _note_direct_links(solver, far, survey)
    if _is_leg_blocked(solver, number, survey):
        return breaks(solver, BLOCKED_LEG, end, 0)
    return solver.square_noted[end] == survey or breaks(solver, STRANDED_END, end, 0)


cdef inline bint survey_regions(Solver* solver) noexcept nogil:
    """False, with the broken rule recorded, if the regions leave the trail no way."""
    cdef const Cell* cells = &solver.now.cells[0]
    cdef uint32_t survey = new_stamp(solver)
    cdef int i, square
    for i in range(solver.live_count):
        square = solver.live[i]
        if cells[square].wanted and not cells[square].number:
            if solver.square_seen[square] < survey:
                if not serves_a_leg(solver, flood(solver, square), survey):
                    return breaks(solver, POCKET, square, 0)
    for i in range(solver.live_count):
        square = solver.live[i]
        if cells[square].wanted and cells[square].number:
            if not _has_a_route(solver, square, survey):
                return False
    return True


cdef inline bint regions_hold(Solver* solver) noexcept nogil:
    """The same answer, perhaps without the record."""
    return small_regions_hold(solver) if is_small(solver) else survey_regions(solver)


cdef inline void record_broken_region(Solver* solver) noexcept nogil:
    """Unless a broken rule is recorded already."""
    if not solver.is_broken:
        survey_regions(solver)
