"""Clue removal for a fully numbered draft. Its result is that of trying each clue in turn.

Numbers are tried several at once. If no rival to the answer appears they can all go; if one does,
it shows the first number by whose turn the trouble has begun, and the trial is cut short of that.
"""

from libc.stdint cimport int64_t, uint16_t
from libc.string cimport memset
from libcpp.vector cimport vector

from fastzip._native.board cimport (
    MAX_SQUARES, Board, LinkSet, Tally, drop, has_link, holds, put, read_board, squares_as_tuples,
    tally_to
)
from fastzip._native.learning cimport learn
from fastzip._native.meter cimport Meter, meter_for
from fastzip._native.rng cimport Random, Rng, shuffle
from fastzip._native.search cimport Blame, clear_blame, patience_for, search
from fastzip._native.rules cimport KNOB


cdef enum:
    NEEDED = MAX_SQUARES  # the turn of a number that stays
    UNKNOWN = -1


cdef cppclass Thinning:
    Board board
    Blame blame
    Meter meter
    LinkSet answer
    uint16_t trail[MAX_SQUARES]
    uint16_t place[MAX_SQUARES]  # of each square along the trail
    uint16_t turn[MAX_SQUARES]  # when each square's number is tried
    int order[MAX_SQUARES]  # the squares, by turn
    vector[uint16_t] rival
    int stuck


def thin(draft, Random random not None, budget):
    """The numbers, straights and turns that are left."""
    cdef Thinning work
    cdef Board* board = &work.board
    read_board(board, draft)
    read_answer(&work)
    work.meter = meter_for(budget)
    with nogil:
        clear_blame(&work.blame, board.size)
        thin_numbers(&work, &random.state)
        thin_marks(&work, &random.state)
    return (
        squares_as_tuples(board.numbers, board.number_count, board.cols),
        tuple([s for s in draft.straights if holds(board.straights, s[0] * board.cols + s[1])]),
        tuple([s for s in draft.turns if holds(board.turns, s[0] * board.cols + s[1])]),
    )


cdef int read_answer(Thinning* work) except -1:
    cdef Board* board = &work.board
    cdef int i, square, one, other
    cdef bint is_south
    if board.number_count != board.length:
        raise ValueError("a draft has a number on every square")
    memset(&work.answer, 0, sizeof(LinkSet))
    for i in range(board.length):
        square = work.trail[i] = board.numbers[i]
        work.place[square], work.turn[square] = i, NEEDED
    for i in range(1, board.length):
        one, other = min(work.trail[i - 1], work.trail[i]), max(work.trail[i - 1], work.trail[i])
        is_south = other - one == board.cols
        if not (is_south or other - one == 1) or not has_link(&board.links, one, is_south):
            raise ValueError("a draft's numbers are a trail")
        put(&work.answer.south[0] if is_south else &work.answer.east[0], one)
    return 0


cdef int thin_numbers(Thinning* work, Rng* rng) except -1 nogil:
    cdef int total = work.board.length - 2, done = 0, i
    for i in range(total):
        work.order[i] = work.trail[i + 1]
    shuffle(rng, work.order, total)
    for i in range(total):
        work.turn[work.order[i]] = i
    work.stuck = 0
    while done < total:
        done = settle_some(work, done, min(total, done + stride_for(work, total - done)))
    show_numbers(work, total)
    return 0


cdef inline int stride_for(const Thinning* work, int left) noexcept nogil:
    if work.stuck >= KNOB("ST", 2):
        return 1
    return max(KNOB("S0", 2), min(KNOB("S2", 30), left * KNOB("S1", 30) // 100))


cdef int settle_some(Thinning* work, int done, int end) except -1 nogil:
    """Decide the numbers from turn `done`, up to `end` or the first needed. Returns the next turn."""
    cdef int needed = UNKNOWN, found
    while end > done:
        show_numbers(work, end)
        found = find_rival(work, work.order[done] if end == done + 1 else -1)
        if found == 0:
            break
        if found == UNKNOWN + 3:
            end, needed = done + 1, UNKNOWN
        else:
            end = needed = turn_that_lets_in_rival(work, done, end)
    if needed == UNKNOWN:
        return end
    work.turn[work.order[needed]] = NEEDED
    return needed + 1


cdef inline void show_numbers(Thinning* work, int gone) noexcept nogil:
    """Number the board as it is once so many turns have passed."""
    cdef int count = 0, i
    for i in range(work.board.length):
        work.board.numbers[count] = work.trail[i]
        count += work.turn[work.trail[i]] >= gone
    work.board.number_count = count


cdef int find_rival(Thinning* work, int suspect) except -1 nogil:
    cdef Board* board = &work.board
    cdef Tally tally = tally_to(1)
    tally.known, tally.trails = &work.answer, &work.rival
    work.rival.clear()
    if work.stuck < KNOB("ST", 2) or board.size <= KNOB("SS", 150):
        if search(board, &tally, &work.blame, patience_for(board), &work.meter):
            return tally.found
        work.stuck += 1
        if suspect < 0:
            return 2
    tally.suspect, tally.suspect_leg = suspect, 0
    while work.place[board.numbers[tally.suspect_leg + 1]] < work.place[suspect]:
        tally.suspect_leg += 1
    learn(board, &tally, &work.meter)
    return tally.found


cdef int turn_that_lets_in_rival(const Thinning* work, int done, int end) noexcept nogil:
    """The turn of the last number to go of those that the rival passes out of order."""
    cdef int turn = end - 1
    while turn > done and rival_obeys(work, turn):
        turn -= 1
    return turn


cdef inline bint rival_obeys(const Thinning* work, int gone) noexcept nogil:
    cdef int latest = 0, place, i
    cdef bint is_shown, in_order = True
    for i in range(work.board.length):
        is_shown = work.turn[work.rival[i]] >= gone
        place = work.place[work.rival[i]] if is_shown else latest
        in_order &= place >= latest
        latest = place
    return in_order


cdef int thin_marks(Thinning* work, Rng* rng) except -1 nogil:
    """A mark is needed if some trail fits with the opposite mark in its place."""
    cdef Board* board = &work.board
    cdef int total = 0, square, i
    for square in range(board.size):
        work.order[total] = square
        total += holds(board.straights, square) | holds(board.turns, square)
    shuffle(rng, work.order, total)
    for i in range(total):
        square = work.order[i]
        swap_mark(board, square)
        if has_answer(work):
            swap_mark(board, square)
        else:
            drop(board.straights, square)
            drop(board.turns, square)
    return 0


cdef inline void swap_mark(Board* board, int square) noexcept nogil:
    if holds(board.straights, square):
        drop(board.straights, square)
        put(board.turns, square)
    else:
        drop(board.turns, square)
        put(board.straights, square)


cdef int has_answer(Thinning* work) except -1 nogil:
    cdef Tally tally = tally_to(1)
    tally.known = &work.answer
    if not search(&work.board, &tally, &work.blame, patience_for(&work.board), &work.meter):
        learn(&work.board, &tally, &work.meter)
    return tally.found
