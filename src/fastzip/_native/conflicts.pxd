"""From a conflict to the clause that it teaches, and forgetting clauses that have grown stale."""

from libc.stdint cimport int64_t, uint64_t
from libcpp.algorithm cimport sort
from libcpp.vector cimport vector

from fastzip._native.words cimport ones
from fastzip._native.clauses cimport (
    DECISION, HEADER, Clauses, Variable, level_of, make_active, reason_at, watch,
)


cdef enum:
    # Values of Variable.seen.
    IMPLIED = 1  # by the clause's literals
    NOT_IMPLIED = 2
    DEEPEST_PROOF = 24
    LASTING_GLUE = 2


cdef cppclass Learned:
    # The first literal is the one to make true, and the second is the latest of the others.
    vector[int] literals
    vector[int] seen
    int glue  # about how many levels they come from: the fewer, the more useful


cdef inline int latest_level(const Clauses* sat) noexcept nogil:
    """The level at which the conflict arose. A rule that is applied late can lag behind."""
    cdef int level = 0
    cdef size_t i
    for i in range(sat.conflict.size()):
        level = max(level, level_of(sat, sat.conflict[i]))
    return level


cdef inline int analyse(Clauses* sat, Learned* learned) except -1 nogil:
    """Replace the conflict's literals by their reasons until one of this level is left."""
    cdef const int* literals = sat.conflict.data()
    cdef int length = sat.conflict.size(), level = sat.levels.size()
    cdef int place = sat.assigned, pending = 0, i
    cdef Variable* variable
    learned.literals.resize(1)
    learned.seen.clear()
    while True:
        for i in range(length):
            variable = &sat.variables[literals[i] >> 1]
            if variable.seen or variable.level == 0:
                continue
            variable.seen = IMPLIED
            learned.seen.push_back(literals[i] >> 1)
            make_active(sat, literals[i] >> 1)
            if variable.level == level:
                pending += 1
            else:
                learned.literals.push_back(literals[i])
        place -= 1
        while not sat.variables[sat.trail[place] >> 1].seen:
            place -= 1
        pending -= 1
        if pending == 0:
            break
        literals = reason_at(sat, sat.variables[sat.trail[place] >> 1].reason) + 1
        length = (literals - 1)[0]
    learned.literals[0] = sat.trail[place] ^ 1
    _shorten(sat, learned)
    for i in range(<int>learned.seen.size()):
        sat.variables[learned.seen[i]].seen = 0
    return 0


cdef inline int _shorten(Clauses* sat, Learned* learned) except -1 nogil:
    """Drop the literals that the others imply, and put the latest of the rest second."""
    cdef int* literals = learned.literals.data()
    cdef int length = learned.literals.size(), kept = 1, i
    cdef uint64_t levels = 0
    for i in range(1, length):
        levels |= _level_bit(level_of(sat, literals[i]))
    for i in range(1, length):
        if not _follows(sat, learned, literals[i] >> 1, levels, 0):
            literals[kept] = literals[i]
            if level_of(sat, literals[kept]) > level_of(sat, literals[1]):
                literals[1], literals[kept] = literals[kept], literals[1]
            kept += 1
    learned.literals.resize(kept)
    learned.glue = ones(levels) + 1
    return 0


cdef inline uint64_t _level_bit(int level) noexcept nogil:
    return <uint64_t>1 << (level & 63)


cdef inline int _follows(
    Clauses* sat, Learned* learned, int implied, uint64_t levels, int depth
) except -1 nogil:
    """Whether everything in a variable's reason is in the clause, or follows from it."""
    cdef Variable* variable
    cdef int other, i
    if sat.variables[implied].reason == DECISION or depth > DEEPEST_PROOF:
        return False
    cdef const int* reason = reason_at(sat, sat.variables[implied].reason)
    for i in range(1, reason[0] + 1):
        other = reason[i] >> 1
        variable = &sat.variables[other]
        if other == implied or variable.level == 0 or variable.seen == IMPLIED:
            continue
        if variable.seen == NOT_IMPLIED or not levels & _level_bit(variable.level):
            return False
        learned.seen.push_back(other)
        if not _follows(sat, learned, other, levels, depth + 1):
            variable.seen = NOT_IMPLIED
            return False
        variable.seen = IMPLIED
    return True


cdef inline int forget(Clauses* sat) except -1 nogil:
    """Drop the worse half of the learned clauses, except those that are reasons now."""
    cdef int worst = max(_median_glue(sat), LASTING_GLUE + 1), end = sat.store.size()
    cdef int clause = 1, kept = 1, glue, length, i
    cdef Variable* implied
    for i in range(<int>sat.watches.size()):
        sat.watches[i].clear()
    while clause < end:
        glue, length = sat.store[clause - 1], sat.store[clause]
        implied = _implied_by(sat, clause)
        if implied != NULL or glue < worst:
            if implied != NULL:
                implied.reason = kept
            for i in range(-1, length + 1):
                sat.store[kept + i] = sat.store[clause + i]
            watch(sat, kept)
            kept += length + HEADER
        clause += length + HEADER
    sat.store.resize(kept - 1)
    return 0


cdef inline Variable* _implied_by(Clauses* sat, int clause) noexcept nogil:
    cdef int literal, i
    for i in range(1, 3):
        literal = sat.store[clause + i]
        if sat.values[literal] > 0 and sat.variables[literal >> 1].reason == clause:
            return &sat.variables[literal >> 1]
    return NULL


cdef inline int _median_glue(const Clauses* sat) except -1 nogil:
    cdef vector[int] glues
    cdef size_t clause = 1
    while clause < sat.store.size():
        if sat.store[clause - 1]:
            glues.push_back(sat.store[clause - 1])
        clause += sat.store[clause] + HEADER
    sort(glues.begin(), glues.end())
    return glues[glues.size() // 2] if glues.size() else 0


cdef inline int64_t luby(int64_t index) noexcept nogil:
    """1, 1, 2, 1, 1, 2, 4 ...: restarts this far apart waste least when nothing is known."""
    cdef int64_t run = 1
    while index != 2 * run - 1:
        if index < 2 * run - 1:
            index, run = index - run + 1, 1
        else:
            run *= 2
    return run
