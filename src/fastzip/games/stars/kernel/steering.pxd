"""Moving border squares until the technique solver finishes the board at the wanted level.

Every draw and constant here is part of the recipe. How far a level's ideas get does not depend on
the order in which they are tried, so the solver may be made faster without changing any puzzle.
The exception is `is_refuted` with three stars or more, whose order must stay. After a leap, so
must `replay`'s: it may then miss a deduction.
"""

from libc.stdint cimport int16_t, uint8_t
from libc.string cimport memset

from fastzip._native.limits cimport EASY, EXPERT, HARD, MAX_SIDE, MAX_SQUARES
from fastzip._native.meter cimport spend
from fastzip._native.rng cimport Rng, below
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport (
    REGION, Solver, change_region, is_finished, set_up, start_again,
)
from fastzip.games.stars.kernel.borders cimport (
    Move, Moves, hand_over, keeps_sizes, make_move, move_near,
)
from fastzip.games.stars.kernel.closure cimport exhaust
from fastzip.games.stars.kernel.leaps cimport narrow, switch_answer
from fastzip.games.stars.kernel.random_answer cimport Draft
from fastzip.games.stars.kernel.replay cimport Replay, replay
from fastzip.games.stars.kernel.what_ifs cimport is_refuted


cdef enum:
    PATIENCE = 3  # draws without gain, for each square, before a stall is called
    SETBACKS = 3  # moves for the worse that are accepted to get out of a stall
    PROBES = 3  # what-ifs that a small expert board is steered with
    SWITCHES = 4  # tried before each draw that may leap
    DRAWS_A_LEAP = 8
    DRAWS_BEFORE_LEAPS = 4  # without gain, for each row: leaps make regions less even
    LOOSENING = 20  # draws for each square


cdef struct Aim:
    int easiest
    int hardest
    int stalls  # before the board is abandoned
    bint leaps


# The squares that the solver leaves free.
cdef struct Undecided:
    int count
    int in_region[MAX_SIDE]
    int16_t squares[MAX_SQUARES]
    uint8_t has[MAX_SQUARES]


cdef inline int _probe(Solver[Set]* s, const Draft* draft) except -1 nogil:
    """Empty the first square that a what-if refutes."""
    cdef Set squares = s.now.free
    cdef int square
    while squares.any():
        square = squares.pop()
        if not draft.is_star[square] and is_refuted(s, square):
            s.now.free.remove(square)
            return True
    return False


cdef inline int _try_solving(
    Solver[Set]* s, const Draft* draft, const Aim* aim, const Replay[Set]* last, const Moves* moves,
    Replay[Set]* made
) except -1 nogil:
    """Solve from the start, as far as the aim's hardest level goes. False if that is too easy."""
    cdef int index, probes = 0
    cdef Set moved, givers
    moved.clear()
    givers.clear()
    for index in range(moves.count):
        moved.add(moves.move[index].square)
        givers.add(REGION * s.side + moves.move[index].giver)
        change_region(s, moves.move[index].square, moves.move[index].taker)
    replay(s, aim.hardest, last, moved, givers, made)
    if is_finished(s):
        if aim.easiest == EASY:
            return True
        start_again(s)
        return exhaust(s, aim.hardest) >= aim.easiest
    while aim.hardest == EXPERT and probes < PROBES and not is_finished(s) and _probe(s, draft):
        exhaust(s, EXPERT)
        probes += 1
    return True


cdef inline void _take_back(Solver[Set]* s, Draft* draft, Moves* moves) noexcept nogil:
    cdef Move* move
    while moves.count:
        moves.count -= 1
        move = &moves.move[moves.count]
        move.giver, move.taker = move.taker, move.giver
        make_move(draft, move)
        change_region(s, move.square, move.taker)


cdef inline void _list_free(Solver[Set]* s, Undecided* undecided) noexcept nogil:
    cdef Set squares = s.now.free
    cdef int region, square
    undecided.count = 0
    memset(undecided.has, 0, s.side * s.side)
    for region in range(s.side):
        undecided.in_region[region] = 0
    while squares.any():
        square = squares.pop()
        undecided.squares[undecided.count], undecided.has[square] = square, True
        undecided.count += 1
        undecided.in_region[s.units_at[square][REGION] - REGION * s.side] += 1


cdef inline int _draw_square(
    const Draft* draft, const Undecided* undecided, Rng* rng
) noexcept nogil:
    """Three times in four an undecided one. A large board favours regions with few of those."""
    cdef int side = draft.board.side
    cdef int other, _rival
    if below(rng, 4) == 0:
        return below(rng, side * side)
    cdef int square = undecided.squares[below(rng, undecided.count)]
    for _rival in range(side // 4 - 2):
        other = undecided.squares[below(rng, undecided.count)]
        if (
            undecided.in_region[draft.board.region[other]]
            < undecided.in_region[draft.board.region[square]]
        ):
            square = other
    return square


cdef inline bint _draw_move(
    const Draft* draft, const Undecided* undecided, Rng* rng, Move* move
) noexcept nogil:
    cdef int square = _draw_square(draft, undecided, rng)
    if draft.is_star[square] or not move_near(draft, square, rng, move):
        return False
    if not keeps_sizes(draft, move):
        return False
    # A square seldom helps by joining a region that was nearer to being decided.
    if 0 < undecided.in_region[move.taker] < undecided.in_region[move.giver]:
        return below(rng, 3) == 0
    return True


cdef inline bint _change(
    Draft* draft, const Undecided* undecided, bint leaps, Rng* rng, Moves* moves
) noexcept nogil:
    cdef Move move
    cdef int one, _try
    for _try in range(SWITCHES if leaps else 0):
        one = undecided.squares[below(rng, undecided.count)]
        switch_answer(draft, one, undecided.squares[below(rng, undecided.count)])
    if leaps and below(rng, DRAWS_A_LEAP) == 0:
        return narrow(draft, undecided.has, _draw_square(draft, undecided, rng), rng, moves)
    if _draw_move(draft, undecided, rng, &move):
        hand_over(draft, moves, move.square, move.taker)
    return moves.count


cdef inline int steer(Solver[Set]* s, Draft* draft, const Aim* aim, Rng* rng) except -1 nogil:
    """Keep each move that leaves no more squares undecided, and does not finish too easily."""
    cdef Undecided undecided
    cdef Moves moves
    cdef Replay[Set] one, other
    cdef Replay[Set]* kept = &one
    cdef Replay[Set]* tried = &other
    cdef int free
    cdef bint is_hard_enough, leaps
    cdef int idle = 0, stalls = 0, setbacks = 0
    set_up(s, &draft.board)
    moves.count = 0
    is_hard_enough = _try_solving(s, draft, aim, <Replay[Set]*>NULL, &moves, kept)
    if is_finished(s):
        return is_hard_enough
    _list_free(s, &undecided)
    while stalls < aim.stalls and undecided.count:
        spend(&s.meter, 1)
        idle += 1
        if idle > PATIENCE * s.side * s.side:
            idle, stalls, setbacks = 0, stalls + 1, SETBACKS
        leaps = aim.leaps and (stalls or idle > DRAWS_BEFORE_LEAPS * s.side)
        if not _change(draft, &undecided, leaps, rng, &moves):
            _take_back(s, draft, &moves)
            continue
        is_hard_enough = _try_solving(s, draft, aim, kept, &moves, tried)
        free = s.now.free.count()
        if (free > undecided.count and not setbacks) or not is_hard_enough:
            _take_back(s, draft, &moves)
            continue
        kept, tried, moves.count = tried, kept, 0
        if free == 0:
            return is_finished(s)
        if free < undecided.count:
            idle = 0
        elif free > undecided.count:
            setbacks -= 1
        _list_free(s, &undecided)
    return False


cdef inline int loosen(Solver[Set]* s, Draft* draft, const Aim* aim, Rng* rng) except -1 nogil:
    """Even out a finished board's regions, until it takes a what-if to empty a moved square."""
    cdef Moves moves
    cdef Move move
    cdef Replay[Set] one, other
    cdef Replay[Set]* kept = &one
    cdef Replay[Set]* tried = &other
    cdef int _draw
    moves.count = 0
    _try_solving(s, draft, aim, <Replay[Set]*>NULL, &moves, kept)
    for _draw in range(LOOSENING * s.side * s.side):
        if not move_near(draft, below(rng, s.side * s.side), rng, &move):
            continue
        if draft.size[move.taker] >= draft.size[move.giver] and below(rng, 4):
            continue
        if not keeps_sizes(draft, &move):
            continue
        hand_over(draft, &moves, move.square, move.taker)
        _try_solving(s, draft, aim, kept, &moves, tried)
        if is_finished(s):
            kept, tried, moves.count = tried, kept, 0
            continue
        if s.now.free.has(move.square) and is_refuted(s, move.square):
            s.now.free.remove(move.square)
            exhaust(s, HARD)
            if is_finished(s):
                return True
        _take_back(s, draft, &moves)
    return False
