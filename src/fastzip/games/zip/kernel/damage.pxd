"""The test of regions.pxd, made only where a supposition has strayed from the known answer.

A leg of the answer that no wrong link touches is still a route. Its region is no pocket, and its
ends are not stranded. So only the squares of the other legs are in doubt, and most are cleared by
a neighbour. The verdict, and the rule that is recorded, are those of a whole survey.
"""

from libc.stdint cimport int16_t, uint32_t

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.words cimport lowest
from fastzip.games.zip.kernel.position cimport (
    BLOCKED_LEG, POCKET, STRANDED_END, Cell, Solver, breaks, is_leg_open, new_stamp, way_of,
)
from fastzip.games.zip.kernel.regions cimport (
    flood, record_broken_region, regions_hold, serves_a_leg,
)
from fastzip.games.zip.kernel.small_regions cimport is_small


cdef enum:
    NO_SQUARE = MAX_SQUARES
    UNSURE = -1
    SHORT_SEARCH = 12  # squares, before a leg is tried from its other number


cdef inline bint _is_worth_it(const Solver* solver) noexcept nogil:
    """On bitboards, a whole survey is faster."""
    return not is_small(solver) and solver.follows_answer


cdef inline bint regions_still_hold(Solver* solver) noexcept nogil:
    """What `regions_hold` says after a supposition."""
    if not _is_worth_it(solver):
        return regions_hold(solver)
    return _survey_damage(solver, False)


cdef inline void record_damage(Solver* solver) noexcept nogil:
    """What `record_broken_region` does after a supposition."""
    if solver.is_broken or not _is_worth_it(solver):
        record_broken_region(solver)
    else:
        _survey_damage(solver, True)


cdef inline bint _survey_damage(Solver* solver, bint records) noexcept nogil:
    cdef const Cell* cells = &solver.now.cells[0]
    cdef uint32_t survey = new_stamp(solver)
    cdef int i, square, number, rule = POCKET, first = NO_SQUARE
    _list_doubts(solver, survey)
    for i in range(solver.doubt_count):
        square = solver.doubts[i]
        if not cells[square].wanted:
            continue
        if cells[square].number:
            solver.end_of[cells[square].number] = square
        elif solver.square_doubted[square] == survey:
            first = min(first, _pocket_at(solver, square, survey))
    if first != NO_SQUARE:
        return records and breaks(solver, POCKET, first, 0)
    for i in range(solver.doubt_count):
        square = solver.doubts[i]
        number = cells[square].number
        if number and cells[square].wanted and _is_blocked(solver, square, survey):
            if not records:
                return False
            rule, first = BLOCKED_LEG, min(first, square, _twin(solver, square))
    for i in range(solver.doubt_count):
        square = solver.doubts[i]
        if square < first and cells[square].number and cells[square].wanted:
            if solver.square_noted[square] != survey and _is_stranded(solver, square, survey):
                if not records:
                    return False
                rule, first = STRANDED_END, square
    return first == NO_SQUARE or breaks(solver, rule, first, 0)


cdef inline void _list_doubts(Solver* solver, uint32_t survey) noexcept nogil:
    """The chain ends that were proved to lie on the damaged legs."""
    cdef const Cell* before = &solver.base.cells[0]
    cdef int i, square, way, number, far
    solver.doubt_count = 0
    for i in range(solver.settled_count):
        square, way = solver.settled[i] >> 1, way_of(solver.settled[i])
        if (solver.now.cells[square].joined ^ solver.answer[square]) >> way & 1:
            _doubt_legs_at(solver, square, survey)
            _doubt_legs_at(solver, square + solver.step[way], survey)
    # Two numbers can be joined by their wrong sides, which leaves the leg between them unused.
    for i in range(solver.doubt_count if solver.legs_ended else 0):
        square = solver.doubts[i]
        number, far = before[square].number, before[square].far
        if number and before[far].number == number:
            if _has_ended(solver, number) or _has_ended(solver, number - 1):
                _doubt_legs_at(solver, far, survey)


cdef inline bint _has_ended(const Solver* solver, int leg) noexcept nogil:
    cdef int square = solver.square_of[max(leg, 1)]
    return solver.now.cells[square].leg_done != solver.base.cells[square].leg_done


cdef inline bint _doubt(Solver* solver, int square, uint32_t survey) noexcept nogil:
    """False if it was in doubt already."""
    cdef bint is_new = solver.square_doubted[square] != survey
    solver.square_doubted[square] = survey
    solver.number_doubted[solver.base.cells[square].number] = survey
    solver.doubts[solver.doubt_count] = square
    solver.doubt_count += is_new
    return is_new


cdef inline void _doubt_legs_at(Solver* solver, int square, uint32_t survey) noexcept nogil:
    cdef const Cell* cell = &solver.base.cells[square]
    cdef int ways = cell.open & solver.answer[square]
    if not (_doubt(solver, square, survey) or cell.number):
        return
    if cell.joined and not cell.number:
        _doubt(solver, cell.far, survey)
        _doubt_along(solver, cell.far, solver.base.cells[cell.far].open, survey)
    while ways:
        _doubt_along(solver, square, ways, survey)
        ways &= ways - 1


cdef inline void _doubt_along(Solver* solver, int square, int ways, uint32_t survey) noexcept nogil:
    """Follow the answer by the first of these ways that it takes, as far as a numbered chain."""
    cdef const Cell* cells = &solver.base.cells[0]
    cdef int way
    while True:
        way = lowest(ways & solver.answer[square])
        square += solver.step[way]
        if not _doubt(solver, square, survey) or cells[square].number:
            return
        ways = cells[square].open ^ 1 << (way ^ 2)
        if cells[square].joined:
            square = cells[square].far
            ways = cells[square].open
            _doubt(solver, square, survey)


cdef inline int _pocket_at(Solver* solver, int start, uint32_t survey) noexcept nogil:
    """The first square of the region if it is a pocket, or NO_SQUARE. It lifts the doubts."""
    cdef int i, first = NO_SQUARE
    cdef bint is_served = _reaches_sound_leg(solver, start, survey)
    for i in range(solver.region_size):
        solver.square_doubted[solver.region[i]] = 0
        first = min(first, solver.region[i])
    return NO_SQUARE if is_served or serves_a_leg(solver, flood(solver, start), survey) else first


cdef inline bint _reaches_sound_leg(Solver* solver, int start, uint32_t survey) noexcept nogil:
    """List the region until a square of it is not in doubt."""
    cdef const Cell* cells = &solver.now.cells[0]
    cdef uint32_t stamp = new_stamp(solver)
    cdef int done = 0, square, other, ways
    solver.region_size = 0
    _list_square(solver, start, stamp)
    while done < solver.region_size:
        square = solver.region[done]
        done += 1
        _list_square(solver, cells[square].far, stamp)
        ways = cells[square].open
        while ways:
            other = square + solver.step[lowest(ways)]
            ways &= ways - 1
            if cells[other].wanted and not cells[other].number:
                _list_square(solver, other, stamp)
                if solver.square_doubted[other] != survey:
                    return True
    return False


cdef inline void _list_square(Solver* solver, int square, uint32_t stamp) noexcept nogil:
    solver.region[solver.region_size] = square
    solver.region_size += solver.square_seen[square] != stamp
    solver.square_seen[square] = stamp


cdef inline int _twin(const Solver* solver, int end) noexcept nogil:
    """The other end of the chain, if it is open and has the same number; else NO_SQUARE."""
    cdef const Cell* cells = &solver.now.cells[0]
    cdef int far = cells[end].far
    if far != end and cells[far].wanted and cells[far].number == cells[end].number:
        return far
    return NO_SQUARE


cdef inline bint _is_blocked(Solver* solver, int end, uint32_t survey) noexcept nogil:
    """Whether the leg onward from the end's number has no route. It looks at each leg once."""
    cdef int leg = solver.now.cells[end].number, goal, found = UNSURE, most = SHORT_SEARCH
    cdef bint has_goal
    if solver.number_doubted[leg + 1] != survey or solver.number_noted[leg] == survey:
        return False
    if not is_leg_open(solver, leg):
        return False
    solver.number_noted[leg] = survey
    goal = solver.end_of[leg + 1]
    has_goal = solver.now.cells[goal].wanted and solver.now.cells[goal].number == leg + 1
    # If it is blocked, the number with less room round it shows that sooner.
    while found == UNSURE:
        found = _find_route(solver, end, leg + 1, most, survey)
        if found == UNSURE and has_goal:
            found = _find_route(solver, goal, leg, most, survey)
        most *= 4
    return found == NO_SQUARE


cdef inline int _find_route(
    Solver* solver, int end, int number, int most, uint32_t survey
) noexcept nogil:
    """From either end of a chain. The two ends of the route are noted."""
    cdef int found = _seek(solver, end, number, number, most)
    if found == NO_SQUARE and _twin(solver, end) != NO_SQUARE:
        end = solver.now.cells[end].far
        found = _seek(solver, end, number, number, most)
    if found != NO_SQUARE and found != UNSURE:
        solver.square_noted[end] = solver.square_noted[found] = survey
    return found


cdef inline bint _is_stranded(Solver* solver, int end, uint32_t survey) noexcept nogil:
    cdef int number = solver.now.cells[end].number
    cdef int earlier = number - 1 if is_leg_open(solver, number - 1) else number + 1
    cdef int later = number + 1 if is_leg_open(solver, number) else number - 1
    if solver.number_doubted[earlier] != survey:
        earlier, later = later, earlier
    return _seek(solver, end, earlier, later, MAX_SQUARES + 1) == NO_SQUARE


cdef inline int _distance(const Solver* solver, int one, int other) noexcept nogil:
    return abs(solver.row[one] - solver.row[other]) + abs(solver.col[one] - solver.col[other])


cdef inline int _seek(Solver* solver, int end, int one, int two, int most) noexcept nogil:
    """An end with either number within reach of this; NO_SQUARE; or UNSURE after `most` squares.

    A square that is nearer to where `one` was last seen goes to the front of the queue.
    """
    cdef const Cell* cells = &solver.now.cells[0]
    cdef uint32_t stamp = new_stamp(solver)
    cdef int16_t* queue = solver.both_ways
    cdef int front = MAX_SQUARES + 1, back = front, square = end, goal = solver.end_of[one]
    cdef int other, ways, number, distance
    cdef bint is_new, is_nearer
    while most:
        most -= 1
        solver.square_seen[square] = stamp
        distance = _distance(solver, square, goal)
        # A fifth way leads along a chain without numbers.
        ways = cells[square].open | ((square != end) & (cells[square].joined != 0)) << 4
        while ways:
            other = cells[square].far if ways == 16 else square + solver.step[lowest(ways) & 3]
            ways &= ways - 1
            number = cells[other].number if cells[other].wanted else NO_SQUARE + 2
            solver.square_seen[other if number else square] = stamp
            if number == one or number == two:
                return other
            is_new = (number == 0) & (solver.square_queued[other] != stamp)
            is_nearer = _distance(solver, other, goal) < distance
            solver.square_queued[other] = stamp
            queue[front - 1] = queue[back] = other
            front -= is_new & is_nearer
            back += is_new & (not is_nearer)
        if front == back:
            return NO_SQUARE
        square = queue[front]
        front += 1
    return UNSURE
