"""The technique solver: one logged step at a time, and the rating that the steps give."""

from fastzip._native.limits cimport EASY, EXPERT
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport (
    CLEAR_AROUND, NONE, WHAT_IF, Board, Deduction, Solver, is_finished, set_up,
)
from fastzip.games.stars.kernel.closure cimport STUCK, advance
from fastzip.games.stars.kernel.convert cimport checked
from fastzip.games.stars.kernel.symmetry cimport oriented
from fastzip.games.stars.kernel.what_ifs cimport what_if


cdef struct Caps:
    int level
    int what_ifs
    int chain  # deductions in one what-if, not counting what each star clears


cdef struct Rating:
    int level
    int uses[WHAT_IF + 1]


cdef enum:
    MAX_CAP = 64


cdef inline Caps checked_caps(int level, int what_ifs, int chain) except *:
    return Caps(
        checked(level, EASY, EXPERT), checked(what_ifs, 0, MAX_CAP), checked(chain, 0, MAX_CAP)
    )


cdef inline int log_size(int side, const Caps* caps) noexcept nogil:
    """Each entry settles a square, in the solve or in a chain, or else ends a chain."""
    return side * side + 2 + caps.what_ifs * (2 * caps.chain + 4)


cdef inline int solve_in_steps(Solver[Set]* s, const Caps* caps, int limit) except -1 nogil:
    """Log at least `limit` steps, if there are so many. Returns the hardest level used."""
    cdef int hardest = EASY, what_ifs = 0
    cdef int used
    while not is_finished(s) and s.logged < limit:
        used = advance(s, caps.level)
        if used == STUCK:
            if caps.level < EXPERT or what_ifs == caps.what_ifs or s.broken != NONE:
                break
            if not what_if(s, caps.chain):
                break
            what_ifs += 1
            limit += s.log[s.logged - 1].chain
            used = EXPERT
        hardest = max(hardest, used)
    return hardest


cdef inline int rate_board(
    Solver[Set]* s, Deduction[Set]* log, const Board* board, const Caps* caps, Rating* rating
) except -1 nogil:
    """Solve a board in its canonical orientation. True, with its rating, if that finishes."""
    cdef Board turned
    cdef int idea
    oriented(board, &turned)
    set_up(s, &turned)
    s.log = log
    rating.level = solve_in_steps(s, caps, log_size(s.side, caps))
    for idea in range(WHAT_IF + 1):
        rating.uses[idea] = 0
    cdef int index = s.logged - 1
    # What the last star clears is no step: the puzzle is already solved.
    if index >= 0 and log[index].idea == CLEAR_AROUND:
        index -= 1
    while index >= 0:
        rating.uses[<int>log[index].idea] += 1
        index -= 1 + log[index].chain
    return is_finished(s)


cdef inline list uses_of(const Rating* rating):
    cdef int idea
    return [rating.uses[idea] for idea in range(WHAT_IF + 1)]
