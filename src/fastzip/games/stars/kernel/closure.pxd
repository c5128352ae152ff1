"""The ideas short of a what-if, easiest first."""

from fastzip._native.limits cimport EASY, EXPERT, HARD, MEDIUM
from fastzip._native.meter cimport spend
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport NONE, Solver, is_finished
from fastzip.games.stars.kernel.groups cimport smallest_group
from fastzip.games.stars.kernel.ideas cimport easy_idea, starving_square
from fastzip.games.stars.kernel.shares cimport boxes, line_pair, shares


cdef enum:
    STUCK = EXPERT + 1


cdef inline int advance(Solver[Set]* s, int level) except -1 nogil:
    """Use the easiest idea that helps, short of a what-if. Returns its level, or STUCK."""
    spend(&s.meter, s.effort)
    if easy_idea(s):
        return EASY
    if level < MEDIUM or s.broken != NONE:
        return STUCK
    if starving_square(s):
        return MEDIUM
    if level < HARD:
        return STUCK
    spend(&s.meter, s.effort * s.stars * s.stars * 4)
    if smallest_group(s):
        return HARD
    if s.stars > 1 and s.broken == NONE and (boxes(s) or line_pair(s) or shares(s)):
        return HARD
    return STUCK


cdef inline int exhaust(Solver[Set]* s, int level) except -1 nogil:
    """Advance as far as a level's ideas go, short of what-ifs. Returns the hardest one needed."""
    cdef int hardest = EASY
    cdef int used
    while not is_finished(s):
        used = advance(s, level)
        if used == STUCK:
            break
        hardest = max(hardest, used)
    return hardest
