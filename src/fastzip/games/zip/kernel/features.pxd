"""A solve that guesses where the ideas run out, counted for its effort."""

from fastzip._native.features cimport Steps, count_step, rests_on, sets, start_steps
from fastzip._native.limits cimport EASY, EXPERT, MEDIUM, UNFAIR
from fastzip._native.words cimport lowest
from fastzip.games.zip.kernel.position cimport (
    SUPPOSITION, Deduction, Solver, commit, deduce, link_at, take_back,
)
from fastzip.games.zip.kernel.reasons cimport cite
from fastzip.games.zip.kernel.steps cimport POCKET_IDEA, WHAT_IF, Work, take_step
from fastzip.games.zip.kernel.what_ifs cimport conclude


cdef inline void _guess(Solver* solver) noexcept nogil:
    """Join the answer's first missing link."""
    cdef int square = 0
    take_back(solver)
    while not solver.now.cells[square].open & solver.answer[square]:
        square += 1
    cdef int way = lowest(solver.now.cells[square].open & solver.answer[square])
    deduce(solver, SUPPOSITION, square, 1 << way, 0)


cdef inline void _rest_on_last(Work* work, Steps* steps) noexcept nogil:
    cdef int i
    cite(&work.solver, &work.reasons, work.solver.logged - 1)
    for i in range(work.reasons.link_count):
        rests_on(steps, work.reasons.links[i])


cdef inline int count_steps(Work* work, Steps* steps) except -1 nogil:
    cdef Solver* solver = &work.solver
    cdef const Deduction* last
    cdef int idea, blanks, level, ways
    commit(solver)
    start_steps(steps, 2 * solver.size, solver.now.links_wanted)
    while solver.now.links_wanted and not solver.is_broken:
        blanks = solver.now.links_wanted
        idea = take_step(work, False)
        if not idea:
            level = UNFAIR
            _guess(solver)
        elif idea < POCKET_IDEA:
            level = EASY
            _rest_on_last(work, steps)
        else:
            level = EXPERT if idea == WHAT_IF else MEDIUM
            steps.features.supposed += work.refutation.length
            _rest_on_last(work, steps)
            conclude(solver, work.refutation.supposition, 0)
        count_step(steps, level, blanks)
        last = &solver.log[solver.logged - 1]
        ways = last.yes | last.no
        while ways:
            sets(steps, link_at(solver, last.square, lowest(ways)))
            ways &= ways - 1
    return 0
