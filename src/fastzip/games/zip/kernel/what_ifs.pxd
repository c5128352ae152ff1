"""Every advanced idea: suppose one link, follow the basic ideas, and see a rule break.

A pocket or a one-route leg needs no deduction in between, a glance a few, a what-if more.
A supposition is twice its link, plus one if it joins the link. They are tried in that order.
"""

from fastzip._native.meter cimport spend
from fastzip._native.words cimport lowest
from fastzip.games.zip.kernel.damage cimport record_damage, regions_still_hold
from fastzip.games.zip.kernel.ideas cimport spread
from fastzip.games.zip.kernel.position cimport (
    EAST, MAX_LINKS, SOUTH, SUPPOSITION, Deduction, Solver, deduce, link_at, take_back, way_of,
)
from fastzip.games.zip.kernel.reasons cimport Reasons, trim


cdef enum:
    UNREFUTED = MAX_LINKS + 2
    NOT_COUNTED = -1


cdef struct Refutation:
    int supposition
    int length  # the deductions that it needs, or UNREFUTED
    int waves  # after which the rule is broken


cdef inline Refutation unrefuted() noexcept nogil:
    return Refutation(supposition=-1, length=UNREFUTED, waves=0)


cdef inline int follow(Solver* solver, int supposition, int most_waves) noexcept nogil:
    """Make a supposition on what is proved, and spread it. Returns the number of waves."""
    cdef int link = supposition >> 1
    cdef int way = 1 << way_of(link)
    cdef int yes = way * (supposition & 1)
    take_back(solver)
    deduce(solver, SUPPOSITION, link >> 1, yes, way ^ yes)
    return spread(solver, most_waves)


cdef inline int conclude(Solver* solver, int refuted, int most_waves) noexcept nogil:
    return follow(solver, refuted ^ 1, most_waves)


cdef inline int against_answer(const Solver* solver, int link) noexcept nogil:
    """The one supposition about a link that could fail, when the answer is known."""
    return 2 * link + 1 - (solver.answer[link >> 1] >> way_of(link) & 1)


cdef inline int list_suppositions(const Solver* solver, int* found) noexcept nogil:
    """Those that could fail, in order. Returns how many."""
    cdef int count = 0, i, square, way, joins
    for i in range(solver.live_count):
        square = solver.live[i]
        for way in range(EAST, SOUTH + 1):
            if solver.base.cells[square].open >> way & 1:
                for joins in range(2):
                    if not solver.knows_answer or joins != solver.answer[square] >> way & 1:
                        found[count] = 2 * link_at(solver, square, way) + joins
                        count += 1
    return count


cdef inline bint is_harmless(const Solver* solver, int supposition) noexcept nogil:
    return solver.is_harmless[supposition] == solver.base_stamp


cdef inline void _clear_consequences(Solver* solver) noexcept nogil:
    """A supposition ran its course and broke nothing. Nor can any link that followed from it."""
    cdef const Deduction* it
    cdef int i, ways, way, supposition
    for i in range(solver.logged):
        it = &solver.log[i]
        ways = it.yes | it.no
        while ways:
            way = lowest(ways)
            ways &= ways - 1
            supposition = 2 * link_at(solver, it.square, way) + (it.yes >> way & 1)
            solver.is_harmless[supposition] = solver.base_stamp


cdef inline int _first_broken_wave(Solver* solver, int supposition, int broken) noexcept nogil:
    """The first wave after which the regions fail, given one. It leaves the solver there."""
    cdef int sound = -1, middle = broken
    while broken - sound > 1:
        middle = (sound + broken) >> 1
        follow(solver, supposition, middle)
        if regions_still_hold(solver):
            sound = middle
        else:
            broken = middle
    if middle != broken:
        follow(solver, supposition, broken)
    record_damage(solver)
    return broken


cdef inline Refutation refute(
    Solver* solver, Reasons* reasons, int supposition, int most, int short_enough
) noexcept nogil:
    """The shorter of the chains to a broken square and to a broken region, if within `most`."""
    cdef Refutation best = unrefuted()
    cdef int waves = follow(solver, supposition, most), length
    if solver.is_broken:
        length = trim(solver, reasons, most)
        if length <= most:
            best = Refutation(supposition, length, waves)
        if length <= short_enough or not waves:
            return best
        waves -= 1
        follow(solver, supposition, waves)
        if regions_still_hold(solver):
            return best
    elif regions_still_hold(solver):
        if solver.head == solver.tail:
            _clear_consequences(solver)
        return best
    if not most:
        return Refutation(supposition, 0, 0)
    waves = _first_broken_wave(solver, supposition, waves)
    length = trim(solver, reasons, most)
    return Refutation(supposition, length, waves) if length < min(best.length, most + 1) else best


cdef inline bint breaks_within(Solver* solver, int supposition, int waves) noexcept nogil:
    """A rough `refute`, which spares finding the shortest chain and measuring it."""
    follow(solver, supposition, waves)
    if solver.is_broken or not regions_still_hold(solver):
        return True
    if solver.head == solver.tail:
        _clear_consequences(solver)
    return False


cdef inline int charge(Solver* solver) except -1 nogil:
    """For one refutation."""
    return spend(&solver.meter, 4 + solver.live_count // 4)


cdef inline int _links_left_after(Solver* solver, int refuted) noexcept nogil:
    conclude(solver, refuted, MAX_LINKS)
    return solver.now.links_wanted


cdef inline int find_what_if(
    Solver* solver, Reasons* reasons, int* suppositions, int count, int most, Refutation* best
) except -1 nogil:
    """The shortest; of those, the one that leaves the least to do; of those, the first."""
    cdef Refutation found
    cdef int i, left, least_left = NOT_COUNTED
    best[0] = unrefuted()
    for i in range(count):
        if is_harmless(solver, suppositions[i]):
            continue
        charge(solver)
        found = refute(solver, reasons, suppositions[i], min(most, best.length), 0)
        if found.length < best.length:
            best[0], least_left = found, NOT_COUNTED
        elif found.length != UNREFUTED:
            if least_left == NOT_COUNTED:
                least_left = _links_left_after(solver, best.supposition)
            left = _links_left_after(solver, found.supposition)
            if left < least_left:
                best[0], least_left = found, left
    return 0
