"""Moves of a border square into the next region. No star moves, and no region is split."""

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.rng cimport Rng, below
from fastzip.games.stars.kernel.board cimport NONE
from fastzip.games.stars.kernel.random_answer cimport SIDES, Draft


cdef enum:
    WANDER = 4  # steps in search of a border
    BALANCING_DRAWS = 100  # for each square


cdef struct Move:
    int square
    int giver
    int taker


# Moves that have been made, and may be taken back.
cdef struct Moves:
    int count
    Move move[2 * MAX_SQUARES]


cdef inline bint _can_leave(const Draft* draft, int square) noexcept nogil:
    """Whether it holds no star, and its neighbours in its region stay joined round it."""
    cdef int region = draft.board.region[square]
    cdef bint[SIDES] kin
    cdef int way, other
    cdef int pieces = 0
    if draft.is_star[square]:
        return False
    for way in range(SIDES):
        other = draft.beside[square][way]
        kin[way] = other != NONE and draft.board.region[other] == region
    for way in range(SIDES):
        pieces += kin[way]
        if kin[way] and kin[(way + 1) % SIDES]:
            other = draft.beside[draft.beside[square][way]][(way + 1) % SIDES]
            pieces -= draft.board.region[other] == region
    return pieces <= 1


cdef inline bint move_near(const Draft* draft, int square, Rng* rng, Move* move) noexcept nogil:
    """Wander within the square's region until a step meets a border that can move.

    The region gives a square away, unless it is as small as it may be: then it takes one.
    """
    cdef int region = draft.board.region[square]
    cdef int other, _step
    for _step in range(WANDER):
        other = draft.beside[square][below(rng, SIDES)]
        if other == NONE:
            continue
        if draft.board.region[other] == region:
            square = other
            continue
        if draft.size[region] <= draft.smallest:
            move[0] = Move(other, draft.board.region[other], region)
        else:
            move[0] = Move(square, region, draft.board.region[other])
        if _can_leave(draft, move.square):
            return True
    return False


cdef inline bint keeps_sizes(const Draft* draft, const Move* move) noexcept nogil:
    return draft.size[move.giver] > draft.smallest and draft.size[move.taker] < draft.largest


cdef inline void make_move(Draft* draft, const Move* move) noexcept nogil:
    draft.board.region[move.square] = move.taker
    draft.size[move.giver] -= 1
    draft.size[move.taker] += 1


cdef inline void hand_over(Draft* draft, Moves* moves, int square, int taker) noexcept nogil:
    if draft.board.region[square] != taker:
        moves.move[moves.count] = Move(square, draft.board.region[square], taker)
        make_move(draft, &moves.move[moves.count])
        moves.count += 1


cdef inline int _misfit(const Draft* draft, int size) noexcept nogil:
    return max(draft.smallest - size, size - draft.largest, 0)


cdef inline bint balance(Draft* draft, Rng* rng) noexcept nogil:
    """Move squares until every region's size is in range, if that happens soon."""
    cdef int squares = draft.board.side * draft.board.side
    cdef int misfit = 0
    cdef int region, change, giver, taker, _draw
    cdef Move move
    for region in range(draft.board.side):
        misfit += _misfit(draft, draft.size[region])
    for _draw in range(BALANCING_DRAWS * squares):
        if misfit == 0:
            break
        if not move_near(draft, below(rng, squares), rng, &move):
            continue
        giver, taker = draft.size[move.giver], draft.size[move.taker]
        change = _misfit(draft, giver - 1) + _misfit(draft, taker + 1)
        change -= _misfit(draft, giver) + _misfit(draft, taker)
        if change <= 0:
            make_move(draft, &move)
            misfit += change
    return misfit == 0
