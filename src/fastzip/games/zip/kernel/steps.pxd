"""The technique solver's next step: always by the easiest idea."""

from libc.stdint cimport int16_t

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.meter cimport spend
from fastzip.games.zip.kernel.board cimport Board
from fastzip.games.zip.kernel.caps cimport Caps
from fastzip.games.zip.kernel.ideas cimport Idea, idea_from_chains, idea_from_ways
from fastzip.games.zip.kernel.memory cimport Memory
from fastzip.games.zip.kernel.position cimport (
    BLOCKED_LEG, MAX_SUPPOSITIONS, NO_RULE, TWO_WAYS_IN, Solver, commit, deduce,
)
from fastzip.games.zip.kernel.reasons cimport Reasons
from fastzip.games.zip.kernel.recall cimport recall
from fastzip.games.zip.kernel.regions cimport record_broken_region, regions_hold
from fastzip.games.zip.kernel.what_ifs cimport (
    UNREFUTED, Refutation, charge, find_what_if, follow, is_harmless, list_suppositions, unrefuted,
)


cdef enum:
    POCKET_IDEA = BLOCKED_LEG + 1
    ONE_ROUTE, GLANCE, WHAT_IF
    NAME_COUNT


cdef struct Work:
    Board board
    Solver solver
    Reasons reasons
    Memory* memory
    int symmetry
    Caps caps
    int longest_sought  # the same at every level, so that all levels take the same steps
    int uses[NAME_COUNT]
    int longest
    bint is_supposing  # the position may be false
    bint is_stuck  # the solver counts as broken only because no idea is left
    Refutation refutation  # behind the last step, if that was advanced
    int16_t order[MAX_SQUARES]  # in which squares are searched for a basic idea
    int16_t given_square[MAX_SQUARES]  # the caller's, by the solver's
    int suppositions[MAX_SUPPOSITIONS]


cdef inline int take_basic_step(Work* work) noexcept nogil:
    """The ideas from chains are all harder than those from ways, and cost more to look for."""
    return _take_easiest(work, False) or _take_easiest(work, True)


cdef inline int _take_easiest(Work* work, bint from_chains) noexcept nogil:
    cdef Solver* solver = &work.solver
    cdef Idea idea, best = Idea(NO_RULE, 0, 0)
    cdef int i, square, best_square = 0
    for i in range(solver.size):
        square = work.order[i]
        if not from_chains:
            idea = idea_from_ways(&solver.now.cells[square])
        else:
            idea = idea_from_chains(solver, square)
        if idea.rule and (not best.rule or idea.rule < best.rule):
            best, best_square = idea, square
            if best.rule == TWO_WAYS_IN:
                break
    if best.rule:
        deduce(solver, best.rule, best_square, best.yes, best.no)
    return best.rule


cdef inline int find_glance(Work* work, int count, int least, int most) except -1 nogil:
    """The first of the shortest refutations, knowing that none is shorter than `least`."""
    cdef Solver* solver = &work.solver
    cdef Refutation found
    cdef int i
    for i in range(count):
        if not is_harmless(solver, work.suppositions[i]):
            charge(solver)
            found = recall(solver, &work.reasons, work.memory, work.suppositions[i], most, least)
            if found.length != UNREFUTED:
                work.refutation = found
                most = found.length - 1
                if most < least:
                    break
    return 0


cdef inline void replay(Work* work) noexcept nogil:
    follow(&work.solver, work.refutation.supposition, work.refutation.waves)
    record_broken_region(&work.solver)


cdef inline int find_advanced_step(Work* work) except -1 nogil:
    """The idea, with its chain left in the log; NO_RULE if the caps allow none."""
    cdef Solver* solver = &work.solver
    cdef Refutation* found = &work.refutation
    cdef int count = list_suppositions(solver, work.suppositions)
    found[0] = unrefuted()
    find_glance(work, count, 0, 0)
    if found.length == UNREFUTED:
        find_glance(work, count, 1, work.caps.glance)
    if found.length == UNREFUTED and work.uses[WHAT_IF] < work.caps.what_ifs:
        find_what_if(solver, &work.reasons, work.suppositions, count, work.longest_sought, found)
    if found.length > max(work.caps.glance, work.caps.length) or found.length == UNREFUTED:
        return NO_RULE
    replay(work)
    if found.length > work.caps.glance:
        work.longest = max(work.longest, found.length)
        return WHAT_IF
    if found.length:
        return GLANCE
    return ONE_ROUTE if solver.log[solver.logged - 1].rule == BLOCKED_LEG else POCKET_IDEA


cdef inline int take_step(Work* work, bint explained) except -1 nogil:
    """The easiest idea, or NO_RULE. An advanced one is left to be concluded."""
    cdef Solver* solver = &work.solver
    cdef int idea
    if solver.is_broken or not solver.now.links_wanted:
        return NO_RULE
    spend(&solver.meter, 1 + solver.size // 16)
    if explained:
        commit(solver)
    idea = take_basic_step(work)
    if not idea and work.caps.advanced:
        commit(solver)
        if work.is_supposing and not regions_hold(solver):
            record_broken_region(solver)
            return NO_RULE
        idea = find_advanced_step(work)
        work.is_stuck = not idea
        solver.is_broken |= not idea
    work.uses[idea] += 1
    return idea
