"""The learning search: each conflict teaches a clause, and restarts lose nothing that it knows.

A game states its rules over the clause store, and gives the two functions that keep them in step.
"""

from libc.stdint cimport int64_t
from libcpp.vector cimport vector

from fastzip._native.clauses cimport (
    TRUE, Clauses, add_clause, age_activities, assign, decide, imply, level_of, most_active_unknown,
)
from fastzip._native.conflicts cimport Learned, analyse, forget, latest_level, luby


cdef enum:
    ANSWER, EXHAUSTED, PAUSED


# Imply all that the rules can, or fail. It also answers for the meter.
ctypedef int (*Propagate)(void* rules) except -1 nogil
# Undo every later level, if there is one.
ctypedef int (*BackTo)(void* rules, int level) except -1 nogil


cdef struct Pace:
    int restart  # conflicts, times the Luby sequence
    int memory  # conflicts before the first forgetting
    int memory_growth
    double bump_growth
    int answers_blocked  # so many are each ruled out by a clause; later ones are passed in order


cdef cppclass Learner:
    Clauses* sat
    void* rules
    Propagate propagate
    BackTo back_to
    Pace pace
    Learned learned
    # Levels whose decision has been tried the other way, with every answer there passed.
    # No jump or restart may undo them.
    vector[int] flipped
    int64_t conflicts, restarts, next_restart, next_forgetting


cdef inline void start_learner(
    Learner* learner, Clauses* sat, void* rules, Propagate propagate, BackTo back_to, Pace pace
) noexcept nogil:
    learner.sat, learner.rules, learner.pace = sat, rules, pace
    learner.propagate, learner.back_to = propagate, back_to
    learner.conflicts = learner.restarts = 0
    learner.next_restart, learner.next_forgetting = pace.restart, pace.memory


cdef inline int next_answer(Learner* learner, int64_t until) except -1 nogil:
    """ANSWER when the variables hold one, or PAUSED once there have been `until` conflicts."""
    cdef int literal
    while learner.conflicts < until:
        learner.propagate(learner.rules)
        if learner.sat.failed:
            if not _recover(learner):
                return EXHAUSTED
            continue
        literal = most_active_unknown(learner.sat)
        if literal == TRUE:
            return ANSWER
        decide(learner.sat, literal)
    return PAUSED


cdef inline int pass_answer(Learner* learner, int64_t found) except -1 nogil:
    """Move on so that this answer is not met again. False if nothing is left."""
    cdef Clauses* sat = learner.sat
    cdef int level
    if found > learner.pace.answers_blocked or sat.levels.empty():
        return _flip(learner, sat.levels.size())
    learner.learned.literals.clear()
    for level in range(<int>sat.levels.size(), 0, -1):
        learner.learned.literals.push_back(_decision_at(sat, level) ^ 1)
    learner.learned.glue = 0
    _apply_learned(learner)
    return True


cdef inline int _decision_at(const Clauses* sat, int level) noexcept nogil:
    return sat.trail[sat.levels[level - 1].trail_start]


cdef inline int _floor(const Learner* learner) noexcept nogil:
    return 0 if learner.flipped.empty() else learner.flipped[learner.flipped.size() - 1]


cdef inline int _flip(Learner* learner, int level) except -1 nogil:
    """All is passed under a level: take the last untried branch. False if there is none."""
    while not learner.flipped.empty() and _floor(learner) >= level:
        level -= _floor(learner) == level
        learner.flipped.pop_back()
    if level == 0:
        return False
    cdef int decision = _decision_at(learner.sat, level)
    learner.back_to(learner.rules, level - 1)
    decide(learner.sat, decision ^ 1)
    learner.flipped.push_back(level)
    return True


cdef inline int _recover(Learner* learner) except -1 nogil:
    """Learn from a conflict and jump back. False if nothing is left."""
    cdef Clauses* sat = learner.sat
    cdef Pace* pace = &learner.pace
    cdef int level = latest_level(sat)
    sat.failed = False
    if level <= _floor(learner):
        return _flip(learner, level)
    learner.back_to(learner.rules, level)
    analyse(sat, &learner.learned)
    _apply_learned(learner)
    age_activities(sat, pace.bump_growth)
    learner.conflicts += 1
    if learner.conflicts >= learner.next_restart:
        learner.restarts += 1
        learner.next_restart = learner.conflicts + pace.restart * luby(learner.restarts + 1)
        learner.back_to(learner.rules, _floor(learner))
    if learner.conflicts >= learner.next_forgetting:
        pace.memory += pace.memory_growth
        learner.next_forgetting = learner.conflicts + pace.memory
        forget(sat)
    return True


cdef inline int _apply_learned(Learner* learner) except -1 nogil:
    """Go back to where the clause first has something to say, and let it."""
    cdef Clauses* sat = learner.sat
    cdef int* literals = learner.learned.literals.data()
    cdef int length = learner.learned.literals.size()
    if length == 1:
        learner.back_to(learner.rules, _floor(learner))
        return imply(sat, literals[0], NULL, 0)
    learner.back_to(learner.rules, max(_floor(learner), level_of(sat, literals[1])))
    assign(sat, literals[0], add_clause(sat, literals, length, learner.learned.glue))
    return 0
