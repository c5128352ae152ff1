"""How far a board is from being unique at the wanted level.

It rests on counts of answers and on how far a level's ideas get, and neither depends on any order
of search. No answer is held, so the stars are free to move as the regions do.
"""

from libc.stdint cimport uint16_t
from libcpp.vector cimport vector

from fastzip._native.limits cimport EXPERT, HARD, UNFAIR
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport (
    NONE, REGION, Board, Deduction, Solver, is_finished, set_up, start_again,
)
from fastzip.games.stars.kernel.closure cimport exhaust
from fastzip.games.stars.kernel.search cimport PATIENCE, search
from fastzip.games.stars.kernel.steps cimport Caps, Rating, rate_board


cdef enum:
    NO_ANSWER = 1 << 20
    PER_SQUARE = 4  # that the ideas leave undecided
    PER_LEVEL = 16  # by which a board is too easy
    PER_RIVAL = 4
    RIVALS_COUNTED = 12
    BEYOND_EXPERT = 4


cdef struct Goal:
    int easiest
    int hardest  # UNFAIR if one answer is all that is asked
    Caps caps


cdef cppclass Judge[S]:
    Goal goal
    const Board* board
    Deduction[S]* log
    S undecided  # where the last board that was not past the bar is in doubt
    S witness  # the last answer found: most changes leave it one, which saves a search


cdef inline int shortfall(Solver[Set]* s, Judge[Set]* judge, int bar) except -1 nogil:
    """0 for a board that will do. Past `bar` it may return anything that is past `bar`."""
    start_again(s)
    cdef int level = exhaust(s, min(judge.goal.hardest, <int>HARD))
    judge.undecided = s.now.free
    if s.broken == NONE and is_finished(s):
        return PER_LEVEL * max(judge.goal.easiest - level, 0)
    cdef int short_by = NO_ANSWER if s.broken != NONE else _doubt(s, judge, bar)
    if short_by == NO_ANSWER:
        judge.undecided.clear()
    return short_by


cdef inline int _doubt(Solver[Set]* s, Judge[Set]* judge, int bar) except -1 nogil:
    """The shortfall of a board on which the ideas are stuck."""
    cdef int doubt = PER_SQUARE * s.now.free.count()
    if judge.goal.hardest < EXPERT:
        return doubt if doubt > bar or _has_answer(s, judge) else NO_ANSWER
    cdef vector[uint16_t] found
    cdef int limit = min(bar // PER_RIVAL + 2, <int>RIVALS_COUNTED)
    cdef int answers = search(s, limit, PATIENCE, &found)
    if answers == 0:
        return NO_ANSWER
    if 1 < answers < limit:
        _note_differences(judge, found.data(), answers, s.side * s.stars)
    if answers > 1:
        return PER_RIVAL * (answers - 1) + (doubt if answers == RIVALS_COUNTED else 0)
    return 0 if judge.goal.hardest == UNFAIR or _is_expert(s, judge) else BEYOND_EXPERT


cdef inline void _note_differences(
    Judge[Set]* judge, const uint16_t* stars, int answers, int length
) noexcept nogil:
    """Given every answer, the doubt lies just where some have a star and others have none."""
    cdef Set answer, shared = judge.undecided
    cdef Set used
    cdef int index, star
    used.clear()
    for index in range(answers):
        answer.clear()
        for star in range(length):
            answer.add(stars[index * length + star])
        used |= answer
        shared &= answer
    judge.undecided &= used - shared


cdef inline int _has_answer(Solver[Set]* s, Judge[Set]* judge) except -1 nogil:
    cdef vector[uint16_t] found
    cdef int index
    for index in range(s.side):
        if (s.units[REGION * s.side + index] & judge.witness).count() != s.stars:
            break
    else:
        return True
    if not search(s, 1, PATIENCE, &found):
        return False
    judge.witness.clear()
    for index in range(s.side * s.stars):
        judge.witness.add(found[index])
    return True


cdef inline int _is_expert(Solver[Set]* s, Judge[Set]* judge) except -1 nogil:
    cdef Rating rating
    cdef bint finished = rate_board(s, judge.log, judge.board, &judge.goal.caps, &rating)
    set_up(s, judge.board)
    return finished and rating.level == EXPERT
