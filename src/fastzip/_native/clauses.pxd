"""Yes/no variables, the trail of their values, and clauses over them.

Literal 2v says that variable v is true, and 2v + 1 that it is false. Every implied literal has a
reason: a list of false literals, any of which would have let it be false too.
"""

from libc.stdint cimport int8_t
from libcpp.vector cimport vector


cdef enum:
    # Variable 0 is always true.
    TRUE = 0
    FALSE = 1
    # In the store, a clause is its glue, its length and its literals. It is known by its length's
    # index, and watched through its first two literals. Glue 0 marks one that must be kept.
    HEADER = 2
    DECISION = 0  # as a reason
    OUT_OF_HEAP = -1


cdef struct Variable:
    double activity
    int level
    int reason  # a clause; or if negative, ~(an index into `reasons`)
    int heap_place
    int8_t phase  # 1 if it was last false
    int8_t seen


cdef struct Watch:
    int clause
    int blocker  # a literal of the clause: while it is true there is nothing to do


cdef struct Level:
    int trail_start
    int reasons_start


cdef cppclass Clauses:
    vector[int8_t] values  # by literal: 1 true, -1 false, 0 unknown
    vector[Variable] variables
    vector[vector[Watch]] watches  # by literal: clauses to visit when it becomes false
    vector[int] store
    vector[int] reasons  # those given by the rules, each after its length, as a stack
    int reasons_used
    vector[int] trail
    int assigned
    vector[Level] levels
    vector[int] heap  # of variables, the most active first
    double bump
    bint failed
    vector[int] conflict  # when failed: false literals, of which one must be true


cdef inline bint is_false(const Clauses* sat, int literal) noexcept nogil:
    return sat.values[literal] < 0


cdef inline int level_of(const Clauses* sat, int literal) noexcept nogil:
    return sat.variables[literal >> 1].level


cdef inline int start_clauses(Clauses* sat, int expected_variables) except -1 nogil:
    sat.values.reserve(2 * expected_variables)
    sat.watches.reserve(2 * expected_variables)
    sat.variables.reserve(expected_variables)
    sat.reasons_used = sat.assigned = 0
    sat.bump = 1
    sat.failed = False
    assign(sat, new_literal(sat), DECISION)
    return 0


cdef inline int new_literal(Clauses* sat) except -1 nogil:
    sat.variables.push_back(Variable(0, 0, DECISION, OUT_OF_HEAP, 1, 0))
    sat.trail.push_back(0)
    sat.values.push_back(0)
    sat.values.push_back(0)
    sat.watches.resize(sat.values.size())
    return sat.values.size() - 2


cdef inline void assign(Clauses* sat, int literal, int reason) noexcept nogil:
    cdef Variable* variable = &sat.variables[literal >> 1]
    variable.level = sat.levels.size()
    variable.reason = reason
    sat.trail[sat.assigned] = literal
    sat.assigned += 1
    sat.values[literal] = 1
    sat.values[literal ^ 1] = -1


cdef inline int decide(Clauses* sat, int literal) except -1 nogil:
    sat.levels.push_back(Level(sat.assigned, sat.reasons_used))
    assign(sat, literal, DECISION)
    return 0


cdef inline int* reason_at(Clauses* sat, int reason) noexcept nogil:
    """A reason's length, followed by its literals. A clause also holds the literal it implied."""
    return &sat.store[reason] if reason >= 0 else &sat.reasons[~reason]


cdef inline int fail(Clauses* sat, const int* literals, int length) except -1 nogil:
    if not sat.failed:
        sat.failed = True
        sat.conflict.assign(literals, literals + length)
    return 0


cdef inline int imply(Clauses* sat, int literal, const int* reason, int length) except -1 nogil:
    """Make a literal true, or fail if it is false."""
    cdef int at = sat.reasons_used, i
    if sat.values[literal] == 0:
        if at + length >= <int>sat.reasons.size():
            sat.reasons.resize(2 * (at + length) + 1024)
        sat.reasons[at] = length
        for i in range(length):
            sat.reasons[at + 1 + i] = reason[i]
        sat.reasons_used = at + 1 + length
        assign(sat, literal, ~at)
    elif is_false(sat, literal) and not sat.failed:
        fail(sat, reason, length)
        sat.conflict.push_back(literal)
    return 0


cdef inline int imply_by(Clauses* sat, int literal, int one, int other) except -1 nogil:
    """Imply a literal by two that are true."""
    cdef int reason[2]
    reason[0], reason[1] = one ^ 1, other ^ 1
    return imply(sat, literal, reason, 2)


cdef inline int add_clause(Clauses* sat, const int* literals, int length, int glue) except -1 nogil:
    """Store a clause of two or more literals, and return it."""
    cdef int clause = sat.store.size() + 1
    sat.store.push_back(glue)
    sat.store.push_back(length)
    sat.store.insert(sat.store.end(), literals, literals + length)
    watch(sat, clause)
    return clause


cdef inline int watch(Clauses* sat, int clause) except -1 nogil:
    cdef int one = sat.store[clause + 1], other = sat.store[clause + 2]
    sat.watches[one].push_back(Watch(clause, other))
    sat.watches[other].push_back(Watch(clause, one))
    return 0


cdef inline int require_either(Clauses* sat, int one, int other) except -1 nogil:
    """Add a clause of two literals. Only before the search begins."""
    cdef int pair[2]
    if is_false(sat, one):
        return imply(sat, other, NULL, 0)
    if is_false(sat, other):
        return imply(sat, one, NULL, 0)
    pair[0], pair[1] = one, other
    return add_clause(sat, pair, 2, 0)


cdef inline int require(Clauses* sat, int* literals, int length) except -1 nogil:
    """Add a clause, less its false literals. Only before the search begins."""
    cdef int i, kept = 0
    for i in range(length):
        if sat.values[literals[i]] > 0:
            return 0
        literals[kept] = literals[i]
        kept += sat.values[literals[i]] == 0
    if kept < 2:
        return imply(sat, literals[0] if kept else FALSE, NULL, 0)
    return add_clause(sat, literals, kept, 0)


cdef inline int visit_watches(Clauses* sat, int falsified) except -1 nogil:
    """Find each clause that watched a literal another to watch, or apply it."""
    cdef Watch* first = sat.watches[falsified].data()
    cdef Watch* end = first + sat.watches[falsified].size()
    cdef Watch* read = first
    cdef Watch* kept = first
    cdef const int8_t* values = sat.values.data()
    cdef int* literals
    cdef int other, length, i
    while read != end:
        kept[0] = read[0]
        read += 1
        if values[kept.blocker] > 0 or sat.failed:
            kept += 1
            continue
        literals = &sat.store[kept.clause + 1]
        other = kept.blocker = literals[0] ^ literals[1] ^ falsified
        if values[other] > 0:
            kept += 1
            continue
        length, i = (literals - 1)[0], 2
        while i < length and values[literals[i]] < 0:
            i += 1
        if i < length:
            literals[0], literals[1], literals[i] = other, literals[i], falsified
            sat.watches[literals[1]].push_back(kept[0])
            continue
        if values[other] < 0:
            fail(sat, literals, length)
        else:
            assign(sat, other, kept.clause)
        kept += 1
    if kept != end:
        sat.watches[falsified].resize(kept - first)
    return 0


cdef inline void _rise(Clauses* sat, int variable, int place) noexcept nogil:
    cdef double activity = sat.variables[variable].activity
    cdef int parent
    while place:
        parent = sat.heap[(place - 1) >> 1]
        if sat.variables[parent].activity >= activity:
            break
        sat.heap[place] = parent
        sat.variables[parent].heap_place = place
        place = (place - 1) >> 1
    sat.heap[place] = variable
    sat.variables[variable].heap_place = place


cdef inline int offer(Clauses* sat, int variable) except -1 nogil:
    """Let a variable be chosen for decisions."""
    if sat.variables[variable].heap_place == OUT_OF_HEAP:
        sat.heap.push_back(variable)
        _rise(sat, variable, sat.heap.size() - 1)
    return 0


cdef inline int _pop_most_active(Clauses* sat) noexcept nogil:
    cdef int top = sat.heap[0], last = sat.heap.back(), size = sat.heap.size() - 1
    cdef int place = 0, child = 1
    cdef Variable* variables = sat.variables.data()
    cdef int* heap = sat.heap.data()
    while child < size:
        child += variables[heap[child + 1]].activity > variables[heap[child]].activity
        if variables[heap[child]].activity <= variables[last].activity:
            break
        heap[place] = heap[child]
        variables[heap[place]].heap_place = place
        place, child = child, 2 * child + 1
    heap[place] = last
    variables[last].heap_place = place
    variables[top].heap_place = OUT_OF_HEAP
    sat.heap.pop_back()
    return top


cdef inline int most_active_unknown(Clauses* sat) noexcept nogil:
    """The literal to decide next, as it last was; TRUE if every variable on offer is known."""
    cdef int variable
    while not sat.heap.empty():
        variable = _pop_most_active(sat)
        if sat.values[2 * variable] == 0:
            return 2 * variable + sat.variables[variable].phase
    return TRUE


cdef inline void make_active(Clauses* sat, int variable) noexcept nogil:
    sat.variables[variable].activity += sat.bump
    if sat.variables[variable].heap_place != OUT_OF_HEAP:
        _rise(sat, variable, sat.variables[variable].heap_place)


cdef inline void age_activities(Clauses* sat, double growth) noexcept nogil:
    cdef size_t i
    sat.bump *= growth
    if sat.bump > 1e100:
        sat.bump *= 1e-100
        for i in range(sat.variables.size()):
            sat.variables[i].activity *= 1e-100
