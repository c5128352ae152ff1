"""The basic ideas. Each looks at one square, and the order of their use changes no result."""

from fastzip._native.words cimport lowest
from fastzip.games.zip.kernel.position cimport (
    FULL_SQUARE, NO_RULE, TWO_WAYS_IN, Cell, Shapes, Solver, deduce, objection, shapes_left,
)


cdef struct Idea:
    int rule, yes, no


cdef inline Idea idea_from_ways(const Cell* cell) noexcept nogil:
    """What follows from a square's own links and its sign."""
    cdef Shapes shapes
    if cell.open:
        if not cell.slack:
            return Idea(TWO_WAYS_IN, cell.open, 0)
        if not cell.wanted:
            return Idea(FULL_SQUARE, 0, cell.open)
        if cell.sign:
            shapes = shapes_left(cell.sign, cell.open, cell.joined)
            if shapes.possible and cell.open & (shapes.certain | ~shapes.possible):
                return Idea(cell.sign, cell.open & shapes.certain, cell.open & ~shapes.possible)
    return Idea(NO_RULE, 0, 0)


cdef inline Idea idea_from_chains(const Solver* solver, int square) noexcept nogil:
    """The easiest reason against one of a chain end's open links."""
    cdef const Cell* cells = &solver.now.cells[0]
    cdef Idea best = Idea(NO_RULE, 0, 0)
    cdef int ways = cells[square].open, way, rule
    if not (cells[square].joined or cells[square].number):
        return best
    while ways:
        way = lowest(ways)
        ways &= ways - 1
        if cells[square + solver.step[way]].wanted:
            rule = objection(solver, square, square + solver.step[way])
            if rule and (not best.rule or rule < best.rule):
                best = Idea(rule, 0, 1 << way)
    return best


cdef inline Idea idea_at(const Solver* solver, int square) noexcept nogil:
    cdef Idea idea = idea_from_ways(&solver.now.cells[square])
    return idea if idea.rule else idea_from_chains(solver, square)


cdef inline bint _use_ideas_at(Solver* solver, int square) noexcept nogil:
    cdef Idea idea
    while solver.now.cells[square].open:
        idea = idea_at(solver, square)
        if not idea.rule:
            break
        if not deduce(solver, idea.rule, square, idea.yes, idea.no):
            return False
    return True


cdef inline int spread(Solver* solver, int most_waves) noexcept nogil:
    """Use the basic ideas, in waves: each looks at the squares that the last one changed.

    It returns the number of waves, the last of which may have broken a rule.
    """
    cdef int waves = 0, wave_end
    while solver.head < solver.tail and waves < most_waves and not solver.is_broken:
        waves += 1
        wave_end = solver.tail
        while solver.head < wave_end and _use_ideas_at(solver, solver.queue[solver.head]):
            solver.head += 1
    return waves
