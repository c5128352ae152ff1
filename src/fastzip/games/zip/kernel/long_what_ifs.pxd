"""What-ifs whose chains use the advanced ideas too. They serve hints, and no grade."""

from libc.stdint cimport int16_t, int64_t
from libc.string cimport memset
from libcpp.vector cimport vector

from fastzip._native.words cimport lowest
from fastzip.games.zip.kernel.position cimport MAX_LINKS, Position, Solver, commit, link_at
from fastzip.games.zip.kernel.reasons cimport cite, settled_when, trim
from fastzip.games.zip.kernel.steps cimport POCKET_IDEA, WHAT_IF, Work, take_step
from fastzip.games.zip.kernel.what_ifs cimport UNREFUTED, conclude, follow, list_suppositions


cdef enum:
    NO_CHAIN = 1 << 30
    # Past this much work, a second or so, the best so far will do.
    ALLOWANCE = 200000000


cdef cppclass Chain:
    # The supposition is step 1, and 0 stands for all that was known before.
    int16_t set_by[MAX_LINKS]
    vector[int16_t] premises  # steps, for each step in turn
    vector[int] ends  # of each step's premises
    vector[int] sizes  # its own deductions


cdef inline void suppose(Work* work, int supposition) noexcept nogil:
    """The steps from here on may end in a broken rule."""
    commit(&work.solver)
    follow(&work.solver, supposition, 0)
    work.solver.knows_answer, work.is_supposing, work.is_stuck = False, True, False
    work.uses[<int>WHAT_IF] = 0


cdef inline int _cite_entry(Work* work, Chain* chain, int index, bint is_inner) except -1 nogil:
    """An inner chain's own links are no premises."""
    cdef int i, link
    cite(&work.solver, &work.reasons, index)
    for i in range(work.reasons.link_count):
        link = work.reasons.links[i]
        if chain.set_by[link] and not (is_inner and settled_when(&work.solver, link) >= 0):
            chain.premises.push_back(chain.set_by[link])
    return 0


cdef inline int _end_step(Solver* solver, Chain* chain, int size) except -1 nogil:
    """The log's first entry has what the step sets."""
    cdef int ways = solver.log[0].yes | solver.log[0].no
    while ways:
        chain.set_by[link_at(solver, solver.log[0].square, lowest(ways))] = chain.ends.size()
        ways &= ways - 1
    chain.ends.push_back(chain.premises.size())
    chain.sizes.push_back(size)
    return 0


cdef inline int _trimmed_size(Chain* chain) except -1 nogil:
    """The deductions that the premises after the last step need."""
    cdef vector[char] is_needed
    cdef int step, i, size = 0
    is_needed.resize(chain.ends.size())
    for i in range(chain.ends.back(), <int>chain.premises.size()):
        is_needed[chain.premises[i]] = True
    for step in range(<int>chain.ends.size() - 1, 0, -1):
        if is_needed[step]:
            size += chain.sizes[step]
            for i in range(chain.ends[step - 1], chain.ends[step]):
                is_needed[chain.premises[i]] = True
    return size


cdef inline int _chain_size(Work* work, int supposition, int64_t* allowance) except -1 nogil:
    cdef Solver* solver = &work.solver
    cdef Chain chain
    cdef int idea, index, size
    memset(chain.set_by, 0, 2 * solver.size * sizeof(int16_t))
    chain.ends.push_back(0)
    chain.sizes.push_back(0)
    suppose(work, supposition)
    _end_step(solver, &chain, 1)
    while not solver.is_broken:
        idea, size = take_step(work, True), 1
        if not idea or idea >= POCKET_IDEA:
            allowance[0] -= (1 + work.caps.glance) * solver.live_count * solver.live_count
        if work.is_stuck or allowance[0] < 0 or not (idea or solver.is_broken):
            return NO_CHAIN
        if idea >= POCKET_IDEA:
            size = 2 + trim(solver, &work.reasons, UNREFUTED)
            for index in range(solver.logged):
                if work.reasons.is_needed[index]:
                    _cite_entry(work, &chain, index, True)
            conclude(solver, work.refutation.supposition, 0)
        elif idea:
            _cite_entry(work, &chain, 0, False)
        if idea:
            _end_step(solver, &chain, size)
    _cite_entry(work, &chain, solver.logged - 1, False)
    return _trimmed_size(&chain)


cdef inline int shortest_long_what_if(Work* work) except -2 nogil:
    """The supposition that the caps' ideas refute in the fewest deductions, or -1."""
    cdef Solver* solver = &work.solver
    cdef Position start = solver.now
    cdef vector[int] suppositions
    cdef int64_t allowance = ALLOWANCE
    cdef int i, size, best = -1, least = NO_CHAIN
    commit(solver)
    suppositions.resize(4 * solver.size)
    for i in range(list_suppositions(solver, suppositions.data())):
        size = _chain_size(work, suppositions[i], &allowance)
        solver.now = start
        if size < least:
            best, least = suppositions[i], size
        if allowance < 0:
            break
    return best
