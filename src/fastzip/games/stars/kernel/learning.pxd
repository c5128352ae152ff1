"""The learning search, for hard boards with several stars: each conflict teaches a clause."""

from libc.stdint cimport int64_t, uint16_t
from libcpp.vector cimport vector

from fastzip._native.clauses cimport (
    TRUE, Clauses, add_clause, age_activities, assign, decide, imply, most_active_unknown, offer,
    visit_watches,
)
from fastzip._native.conflicts cimport Learned, analyse, forget, luby
from fastzip._native.meter cimport Meter, spend
from fastzip.games.stars.kernel.board cimport Board
from fastzip.games.stars.kernel.formula cimport Formula, star_on, state_rules


cdef enum:
    RESTART_CONFLICTS = 50
    # Conflicts between one forgetting and the next.
    FIRST_MEMORY = 1000
    MEMORY_GROWTH = 50


cdef cppclass Learner:
    Formula formula
    Learned learned
    int squares
    int taken_in  # how much of the trail the clauses have seen
    int64_t conflicts, restarts, next_restart, next_forgetting, memory
    int64_t found
    vector[uint16_t] answers  # the squares of their stars


cdef inline int start_learner(Learner* learner, const Board* board) except -1 nogil:
    learner.squares, learner.taken_in = board.side * board.side, 1
    learner.conflicts = learner.restarts = learner.found = 0
    learner.next_restart = RESTART_CONFLICTS
    learner.next_forgetting = learner.memory = FIRST_MEMORY
    return state_rules(&learner.formula, board)


cdef inline int tell(Learner* learner, int square, bint is_star) except -1 nogil:
    """Hand over what the ideas have proved, before the search begins."""
    return imply(&learner.formula.sat, star_on(square) ^ (not is_star), NULL, 0)


cdef inline int learn(Learner* learner, int64_t limit, int64_t until, Meter* meter) except -1 nogil:
    """Find more answers, up to `limit` in all. False if the conflicts reach `until` first."""
    cdef Clauses* sat = &learner.formula.sat
    cdef int literal
    while learner.conflicts < until:
        spend(meter, 50)
        while learner.taken_in < sat.assigned and not sat.failed:
            visit_watches(sat, sat.trail[learner.taken_in] ^ 1)
            learner.taken_in += 1
        if sat.failed:
            if sat.levels.empty():
                return True
            _recover(learner)
            continue
        literal = most_active_unknown(sat)
        if literal != TRUE:
            decide(sat, literal)
            continue
        _keep_answer(learner)
        if learner.found == limit or sat.levels.empty():
            return True
        _rule_out_answer(learner)
    return False


cdef inline int _keep_answer(Learner* learner) except -1 nogil:
    cdef int square
    learner.found += 1
    for square in range(learner.squares):
        if learner.formula.sat.values[star_on(square)] > 0:
            learner.answers.push_back(square)
    return 0


cdef inline int _rule_out_answer(Learner* learner) except -1 nogil:
    """The stars decide every other variable, so other decisions lead to other answers."""
    cdef Clauses* sat = &learner.formula.sat
    cdef int level
    learner.learned.literals.clear()
    for level in range(<int>sat.levels.size() - 1, -1, -1):
        learner.learned.literals.push_back(sat.trail[sat.levels[level].trail_start] ^ 1)
    learner.learned.glue = 0
    return _apply_learned(learner)


cdef inline int _recover(Learner* learner) except -1 nogil:
    cdef Clauses* sat = &learner.formula.sat
    sat.failed = False
    analyse(sat, &learner.learned)
    _apply_learned(learner)
    age_activities(sat, 1.03)
    learner.conflicts += 1
    if learner.conflicts >= learner.next_restart:
        learner.restarts += 1
        learner.next_restart = learner.conflicts + RESTART_CONFLICTS * luby(learner.restarts + 1)
        _back_to(learner, 0)
    if learner.conflicts >= learner.next_forgetting:
        learner.memory += MEMORY_GROWTH
        learner.next_forgetting = learner.conflicts + learner.memory
        forget(sat)
    return 0


cdef inline int _apply_learned(Learner* learner) except -1 nogil:
    """Go back to where the clause first has something to say, and let it."""
    cdef Clauses* sat = &learner.formula.sat
    cdef int* literals = learner.learned.literals.data()
    cdef int length = learner.learned.literals.size()
    if length == 1:
        _back_to(learner, 0)
        return imply(sat, literals[0], NULL, 0)
    _back_to(learner, sat.variables[literals[1] >> 1].level)
    assign(sat, literals[0], add_clause(sat, literals, length, learner.learned.glue))
    return 0


cdef inline int _back_to(Learner* learner, int level) except -1 nogil:
    cdef Clauses* sat = &learner.formula.sat
    cdef int literal
    if level >= <int>sat.levels.size():
        return 0
    while sat.assigned > sat.levels[level].trail_start:
        sat.assigned -= 1
        literal = sat.trail[sat.assigned]
        sat.values[literal] = sat.values[literal ^ 1] = 0
        sat.variables[literal >> 1].phase = literal & 1
        offer(sat, literal >> 1)
    learner.taken_in = min(learner.taken_in, sat.assigned)
    sat.levels.resize(level)
    return 0
