"""What a recorded deduction rests on, and so which deductions a contradiction needs."""

from libc.stdint cimport int16_t, uint8_t, uint32_t

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.words cimport lowest
from fastzip.games.zip.kernel.position cimport (
    BLOCKED_LEG, BRANCH, DEAD_END, FULL_SQUARE, IN_ORDER, MAX_LINKS, NO_EARLY_FINISH, NO_LOOP,
    POCKET, STRAIGHT, STRANDED_END, TURN, TWO_WAYS_IN, Cell, Deduction, Shapes, Solver, link_at,
    new_stamp, opposite, shapes_left, way_of,
)


cdef struct Reasons:
    int index  # in the log
    uint32_t stamp
    int link_count
    int16_t links[MAX_LINKS]  # settled ones, and those that walls and holes close
    int number_count
    int16_t numbered[MAX_SQUARES]  # the squares of the numbers relied on
    uint8_t is_needed[MAX_LINKS + 2]  # by place in the log


cdef inline int settled_when(const Solver* solver, int link) noexcept nogil:
    """A settled link's place in the log, or -1 if it was known before."""
    return solver.settled_by[link] if solver.base.cells[link >> 1].open >> way_of(link) & 1 else -1


cdef inline void _cite_ways(Solver* solver, Reasons* reasons, int square, int ways) noexcept nogil:
    cdef int link
    while ways:
        link = link_at(solver, square, lowest(ways))
        ways &= ways - 1
        if solver.link_seen[link] != reasons.stamp:
            solver.link_seen[link] = reasons.stamp
            reasons.links[reasons.link_count] = link
            reasons.link_count += 1


cdef inline void _cite_number(Solver* solver, Reasons* reasons, int number) noexcept nogil:
    if 0 < number <= solver.last_number and solver.number_seen[number] != reasons.stamp:
        solver.number_seen[number] = reasons.stamp
        reasons.numbered[reasons.number_count] = solver.square_of[number]
        reasons.number_count += 1


cdef inline int _number_on(const Solver* solver, int square) noexcept nogil:
    cdef int number = solver.now.cells[square].number
    return number if number and solver.square_of[number] == square else 0


cdef inline int _way_onward(const Solver* solver, int square, int ways, int index) noexcept nogil:
    """One of these ways that was joined before the deduction at `index`, or -1."""
    ways &= solver.now.cells[square].joined
    while ways:
        if settled_when(solver, link_at(solver, square, lowest(ways))) < index:
            return lowest(ways)
        ways &= ways - 1
    return -1


cdef inline void _cite_chain(Solver* solver, Reasons* reasons, int end, int numbers) noexcept nogil:
    """A chain from its end until so many numbers are met; with 0, all of it but no number."""
    cdef int square = end, ways = 15, way
    while True:
        if numbers and _number_on(solver, square):
            _cite_number(solver, reasons, _number_on(solver, square))
            numbers -= 1
            if not numbers:
                return
        way = _way_onward(solver, square, ways, reasons.index)
        if way < 0:
            return
        _cite_ways(solver, reasons, square, 1 << way)
        square += solver.step[way]
        ways = 15 ^ 1 << opposite(way)


cdef inline bint _sign_forces(const Deduction* deduction, int known) noexcept nogil:
    cdef Shapes shapes = shapes_left(deduction.rule, 15 & ~known, deduction.joined & known)
    if not (deduction.yes or deduction.no):
        return not shapes.possible
    return not (deduction.yes & ~shapes.certain or deduction.no & shapes.possible)


cdef inline void _cite_sign(Solver* solver, Reasons* reasons, Deduction* deduction) noexcept nogil:
    cdef int known = 15 & ~deduction.open, sides = solver.sides[deduction.square], way
    for way in range(4):
        if sides >> way & 1 and _sign_forces(deduction, known & ~(1 << way)):
            known &= ~(1 << way)
    _cite_ways(solver, reasons, deduction.square, known & sides)


cdef inline void _cite_link_refused(Solver* solver, Reasons* reasons, Deduction* it) noexcept nogil:
    cdef int other = it.square + solver.step[lowest(it.yes | it.no)]
    cdef int numbers = it.rule == IN_ORDER
    _cite_ways(solver, reasons, it.square, it.yes)
    _cite_chain(solver, reasons, it.square, numbers)
    if it.rule != NO_LOOP:
        _cite_chain(solver, reasons, other, numbers)
    if it.rule == IN_ORDER:
        _cite_number(solver, reasons, 1 + min(
            _number_on(solver, reasons.numbered[0]),
            _number_on(solver, reasons.numbered[reasons.number_count - 1]),
        ))


cdef inline void _enclose(Solver* solver, Reasons* reasons, int square) noexcept nogil:
    if solver.square_seen[square] != reasons.stamp:
        solver.square_seen[square] = reasons.stamp
        solver.region[solver.region_size] = square
        solver.region_size += 1


cdef inline void _fill_enclosure(Solver* solver, Reasons* reasons, int ends) noexcept nogil:
    """Grow `region` from its first squares, of which `ends` are numbered, over what they reach."""
    cdef const Cell* cells = &solver.now.cells[0]
    cdef int done = 0, square, other, way
    while done < solver.region_size:
        square = solver.region[done]
        for way in range(4):
            other = square + solver.step[way]
            if cells[square].joined >> way & 1:
                if done >= ends:
                    _enclose(solver, reasons, other)
            elif cells[square].open >> way & 1 and cells[square].wanted:
                if cells[other].wanted and not cells[other].number:
                    _enclose(solver, reasons, other)
        done += 1


cdef inline void _cite_exit(Solver* solver, Reasons* reasons, int square, int way) noexcept nogil:
    """Why a way out of an enclosure is shut, or else which number it leads to."""
    cdef const Cell* cells = &solver.now.cells[0]
    cdef int other = square + solver.step[way]
    if not cells[square].open >> way & 1:
        _cite_ways(solver, reasons, square, 1 << way)
    elif not cells[square].wanted:
        _cite_ways(solver, reasons, square, cells[square].joined)
    elif not cells[other].wanted:
        _cite_ways(solver, reasons, other, cells[other].joined)
    elif solver.square_noted[other] != reasons.stamp:
        solver.square_noted[other] = reasons.stamp
        _cite_chain(solver, reasons, other, 1)
        _cite_number(solver, reasons, cells[other].number + 1)
        if solver.square_noted[cells[other].far] == reasons.stamp:
            _cite_chain(solver, reasons, other, 0)


cdef inline void _cite_enclosure(Solver* solver, Reasons* reasons, Deduction* it) noexcept nogil:
    """All that shuts in a pocket, or the squares within reach of a numbered chain's end."""
    cdef const Cell* cells = &solver.now.cells[0]
    cdef int number = cells[it.square].number, far = cells[it.square].far, i, square, way
    solver.region_size = 0
    _enclose(solver, reasons, it.square)
    if it.rule != POCKET:
        _cite_number(solver, reasons, number)
        _cite_number(solver, reasons, number + 1)
        _cite_number(solver, reasons, number - 1)
        _cite_chain(solver, reasons, it.square, 1 if it.rule == STRANDED_END else 2)
        solver.square_noted[it.square] = reasons.stamp
        if it.rule == BLOCKED_LEG and cells[far].number == number and cells[far].wanted:
            _enclose(solver, reasons, far)
    _fill_enclosure(solver, reasons, 0 if it.rule == POCKET else solver.region_size)
    for i in range(solver.region_size):
        square = solver.region[i]
        for way in range(4):
            if solver.sides[square] >> way & 1:
                if solver.square_seen[square + solver.step[way]] != reasons.stamp:
                    _cite_exit(solver, reasons, square, way)


cdef inline void cite(Solver* solver, Reasons* reasons, int index) noexcept nogil:
    """Fill in what one entry of the log rests on. For a region, `solver.region` lists it."""
    cdef Deduction* it = &solver.log[index]
    reasons.index, reasons.stamp = index, new_stamp(solver)
    reasons.link_count = reasons.number_count = solver.region_size = 0
    if it.rule in (TWO_WAYS_IN, DEAD_END):
        _cite_ways(solver, reasons, it.square, solver.sides[it.square] & ~(it.open | it.joined))
    elif it.rule in (FULL_SQUARE, BRANCH):
        _cite_ways(solver, reasons, it.square, it.joined | it.yes)
    elif it.rule in (STRAIGHT, TURN):
        _cite_sign(solver, reasons, it)
    elif it.rule in (NO_LOOP, IN_ORDER, NO_EARLY_FINISH):
        _cite_link_refused(solver, reasons, it)
    elif it.rule in (POCKET, STRANDED_END, BLOCKED_LEG):
        _cite_enclosure(solver, reasons, it)


cdef inline int trim(Solver* solver, Reasons* reasons, int most) noexcept nogil:
    """Flag the entries of a log that its broken rule needs.

    It returns how many lie between the supposition and that rule, and stops once past `most`.
    """
    cdef int index, i, when, length = 0
    for index in range(solver.logged):
        reasons.is_needed[index] = index == 0 or index == solver.logged - 1
    for index in range(solver.logged - 1, 0, -1):
        if reasons.is_needed[index]:
            cite(solver, reasons, index)
            for i in range(reasons.link_count):
                when = settled_when(solver, reasons.links[i])
                if when >= 0 and not reasons.is_needed[when]:
                    reasons.is_needed[when] = True
                    length += 1
            if length > most:
                break
    return length
