"""Which clues uniqueness can spare. The result is that of trying each clue in turn.

Numbers are tried several at once. If no rival to the answer appears they can all go; if one does,
it shows the first number by whose turn the trouble has begun, and the trial is cut short of that.
"""

from libc.stdint cimport uint16_t
from libc.string cimport memset
from libcpp.vector cimport vector

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.meter cimport Meter, meter_for
from fastzip._native.rng cimport Random, Rng, shuffle
from fastzip.games.zip.kernel.board cimport (
    Board, LinkSet, Tally, drop, has_link, holds, put, read_board, read_square, squares_as_tuples,
    start_tally,
)
from fastzip.games.zip.kernel.branching cimport Blame, clear_blame
from fastzip.games.zip.kernel.learning cimport learn
from fastzip.games.zip.kernel.search cimport patience_for, search


cdef enum:
    NEEDED = MAX_SQUARES  # the turn of a number that stays
    NONE = -1
    LONGEST_TRIAL = 30


cdef cppclass Removal:
    Board board
    Blame blame
    Meter meter
    LinkSet answer
    uint16_t trail[MAX_SQUARES]
    uint16_t place[MAX_SQUARES]  # of each square along the trail
    uint16_t turn[MAX_SQUARES]  # when each square's number is tried
    int order[MAX_SQUARES]  # the squares, by turn
    vector[uint16_t] rival
    bint is_stuck  # once the plain search has been, the rest is left to the learning search


def remove_clues(draft, Random random not None, budget):
    """The numbers, straights and turns that are left."""
    cdef Removal work
    cdef Board* board = &work.board
    read_board(board, draft)
    if board.number_count != board.length:
        raise ValueError("a draft has a number on every square")
    read_answer(&work, board.numbers)
    work.meter = meter_for(budget)
    with nogil:
        clear_blame(&work.blame, board.size)
        remove_numbers(&work, &random.state)
        remove_signs(&work, &random.state)
    return (
        squares_as_tuples(board.numbers, board.number_count, board.cols),
        tuple([s for s in draft.straights if holds(board.straights, s[0] * board.cols + s[1])]),
        tuple([s for s in draft.turns if holds(board.turns, s[0] * board.cols + s[1])]),
    )


def spare_clues(puzzle, budget):
    """Those of a unique puzzle that could each go, as their field and their square."""
    cdef Removal work
    cdef Board* board = &work.board
    cdef Tally tally
    cdef int square
    cdef list spare = []
    read_board(board, puzzle)
    work.meter = meter_for(budget)
    clear_blame(&work.blame, board.size)
    start_tally(&tally, 1)
    tally.trails = &work.rival
    with nogil:
        seek(&work, &tally)
    if not tally.found:
        return spare
    read_answer(&work, work.rival.data())
    memset(work.turn, 0, sizeof(work.turn))
    for square in board.numbers[:board.number_count]:
        work.turn[square] = NEEDED
    for number in puzzle.numbers[1:len(puzzle.numbers) - 1]:
        square = read_square(number, board.rows, board.cols)
        work.turn[square] = 0
        show_numbers(&work, NEEDED)
        work.turn[square] = NEEDED
        if is_unique(&work):
            spare.append(("numbers", number))
    show_numbers(&work, NEEDED)
    for field in ("straights", "turns"):
        for sign in getattr(puzzle, field):
            square = read_square(sign, board.rows, board.cols)
            swap_sign(board, square)
            if is_unique(&work):
                spare.append((field, sign))
            swap_sign(board, square)
    return spare


cdef int is_unique(Removal* work) except -1:
    cdef int found
    with nogil:
        found = has_rival(work)
    return not found


cdef int read_answer(Removal* work, const uint16_t* trail) except -1:
    cdef Board* board = &work.board
    cdef int i, square, one, other
    cdef bint is_south
    memset(&work.answer, 0, sizeof(LinkSet))
    for i in range(board.length):
        square = work.trail[i] = trail[i]
        work.place[square], work.turn[square] = i, NEEDED
    for i in range(1, board.length):
        one, other = min(work.trail[i - 1], work.trail[i]), max(work.trail[i - 1], work.trail[i])
        is_south = other - one == board.cols
        if not (is_south or other - one == 1) or not has_link(&board.links, one, is_south):
            raise ValueError("a draft's numbers are a trail")
        put(&work.answer.south[0] if is_south else &work.answer.east[0], one)
    return 0


cdef int remove_numbers(Removal* work, Rng* rng) except -1 nogil:
    cdef int total = work.board.length - 2, done = 0, i
    for i in range(total):
        work.order[i] = work.trail[i + 1]
    shuffle(rng, work.order, total)
    for i in range(total):
        work.turn[work.order[i]] = i
    work.is_stuck = False
    while done < total:
        if work.is_stuck:
            done = try_one(work, done)
        else:
            done = try_several(work, done, min(total, done + trial_length(total - done)))
    show_numbers(work, total)
    return 0


cdef inline int trial_length(int left) noexcept nogil:
    """Numbers are seldom needed while many are left."""
    return max(2, min(<int>LONGEST_TRIAL, left // 4))


cdef int try_several(Removal* work, int done, int end) except -1 nogil:
    """Decide the turns from `done`, up to `end` or the first number needed. Returns the next."""
    cdef Tally tally
    cdef int needed = NONE
    while end > done:
        show_numbers(work, end)
        seek_rival(work, &tally)
        work.rival.clear()
        tally.trails = &work.rival
        if not search(&work.board, &tally, &work.blame, patience_for(&work.board), &work.meter):
            work.is_stuck = True
            return done
        if not tally.found:
            break
        end = needed = turn_that_lets_in_rival(work, done, end)
    if needed == NONE:
        return end
    work.turn[work.order[needed]] = NEEDED
    return needed + 1


cdef int try_one(Removal* work, int turn) except -1 nogil:
    """A rival has to pass the number's square out of order, so look only for that."""
    cdef Tally tally
    cdef int square = work.order[turn]
    show_numbers(work, turn + 1)
    seek_rival(work, &tally)
    tally.suspect, tally.suspect_leg = square, 0
    while work.place[work.board.numbers[tally.suspect_leg + 1]] < work.place[square]:
        tally.suspect_leg += 1
    learn(&work.board, &tally, &work.meter)
    if tally.found:
        work.turn[square] = NEEDED
    return turn + 1


cdef inline void seek_rival(const Removal* work, Tally* tally) noexcept nogil:
    start_tally(tally, 1)
    tally.known = &work.answer


cdef inline void show_numbers(Removal* work, int gone) noexcept nogil:
    """Number the board as it is once so many turns have passed."""
    cdef int count = 0, i
    for i in range(work.board.length):
        work.board.numbers[count] = work.trail[i]
        count += work.turn[work.trail[i]] >= gone
    work.board.number_count = count


cdef int turn_that_lets_in_rival(const Removal* work, int done, int end) noexcept nogil:
    """The turn of the last number to go of those that the rival passes out of order."""
    cdef int turn = end - 1
    while turn > done and rival_obeys(work, turn):
        turn -= 1
    return turn


cdef inline bint rival_obeys(const Removal* work, int gone) noexcept nogil:
    cdef int latest = 0, place, i
    cdef bint is_shown, in_order = True
    for i in range(work.board.length):
        is_shown = work.turn[work.rival[i]] >= gone
        place = work.place[work.rival[i]] if is_shown else latest
        in_order &= place >= latest
        latest = place
    return in_order


cdef int remove_signs(Removal* work, Rng* rng) except -1 nogil:
    """A sign is needed if some trail fits with the opposite sign in its place."""
    cdef Board* board = &work.board
    cdef int total = 0, square, i
    for square in range(board.size):
        work.order[total] = square
        total += holds(board.straights, square) | holds(board.turns, square)
    shuffle(rng, work.order, total)
    for i in range(total):
        square = work.order[i]
        swap_sign(board, square)
        if has_rival(work):
            swap_sign(board, square)
        else:
            drop(board.straights, square)
            drop(board.turns, square)
    return 0


cdef inline void swap_sign(Board* board, int square) noexcept nogil:
    if holds(board.straights, square):
        drop(board.straights, square)
        put(board.turns, square)
    else:
        drop(board.turns, square)
        put(board.straights, square)


cdef int has_rival(Removal* work) except -1 nogil:
    cdef Tally tally
    seek_rival(work, &tally)
    return seek(work, &tally)


cdef int seek(Removal* work, Tally* tally) except -1 nogil:
    if not search(&work.board, tally, &work.blame, patience_for(&work.board), &work.meter):
        learn(&work.board, tally, &work.meter)
    return tally.found
