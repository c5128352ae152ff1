"""Filling a layout: reshape a trail until its order of the numbered squares allows no other.

Each trail gives a puzzle and a score, which the search lowers. From worst to best, a puzzle has
fixed numbers out of place, too many answers to count, a few answers, or the wrong level. Only
counts and the technique solver decide a score, so the counter may search as it likes.

On a large board the answers stay too many to count, so an aimed search solves it in patches, each
with the rest of the answer given, and changes the trail where one is stuck. That favours no level.
"""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int16_t, uint8_t, uint16_t
from libc.string cimport memcmp, memcpy, memset

from fastzip._native.climb cimport tolerated
from fastzip._native.limits cimport MAX_SQUARES, MEDIUM
from fastzip._native.meter cimport Meter, meter_for, spend
from fastzip._native.rng cimport Random, Rng, below
from fastzip.games.zip.kernel.board cimport (
    Board, Tally, holds, read_board, read_square, squares_as_tuples, start_tally,
)
from fastzip.games.zip.kernel.branching cimport Blame, clear_blame
from fastzip.games.zip.kernel.caps cimport Caps
from fastzip.games.zip.kernel.craft_trail cimport (
    NOWHERE, Ground, Trail, copy_trail, grow, move_ends, splice, survey,
)
from fastzip.games.zip.kernel.deduce cimport EVERYWHERE, Quick, adopt, solve_quickly
from fastzip.games.zip.kernel.learning cimport learn
from fastzip.games.zip.kernel.patches cimport PATCH_RADIUS
from fastzip.games.zip.kernel.search cimport patience_for, search
from fastzip.games.zip.kernel.set_up cimport lay_out, learn_answer


cdef enum:
    TOO_EASY = 4  # the least score of a puzzle that leaves too few links open
    AMBIGUOUS = 3  # added to the number of answers
    MOST_COUNTED = 48
    MOST_OPEN = 110  # links that the basic ideas may leave, for a count to be cheap
    MISPLACED = 2 * MAX_SQUARES
    UNSCORED = 1 << 24
    SPLICE_TRIES = 24
    MOVES_TO_MIX = 12  # a square, after which a grown trail is as calm as any


cdef enum:
    NOT_AIMED = -1
    PATCH_STEP = 5
    WAVES = 8  # that a supposition is followed for, in a patch
    PATIENCE = 2000  # in patches solved, without a better score
    PATIENCE_IN_PATCHES = 400  # many layouts have a patch that no trail makes plain
    SOLVE_TOIL = 9
    JUDGE_TOIL = 20
    # Its scores, beside the judge's. Patches that are stuck add their links to the last.
    NEAR_MISS = 4
    JUDGED_BEFORE = 6
    STUCK_IN_PATCHES = 8
    MANY_GLANCES = 40  # with so many, a what-if is near


cdef struct Squares:
    int count
    int16_t squares[MAX_SQUARES]


cdef struct Work:
    Board board  # its numbers are those of the trail last scored
    Ground ground
    Quick quick
    Blame blame
    Meter meter
    Rng* rng
    int least_open  # links that the basic ideas must fail to find
    bint is_easy  # whether they must find all
    int aim  # the level of an aimed search, or NOT_AIMED
    int toil  # since its best score
    Squares stuck, stuck_in_trial
    uint8_t was_judged[MAX_SQUARES]  # by the links that glances leave, which tell hard cores apart
    Trail trail, trial, spare
    uint8_t is_numbered[MAX_SQUARES]
    int16_t fixed[MAX_SQUARES]  # the number that a square must get, or 0
    uint16_t order[MAX_SQUARES]  # the numbers of `trail`


cdef class Filler:
    """A board's walls, holes and signs, and a trail through them. Its numbers are ignored."""

    cdef Work* work
    cdef Random random
    cdef object budget
    cdef readonly bint has_trail

    def __cinit__(self, board, Random random not None, budget):
        cdef Work* work = <Work*>PyMem_Malloc(sizeof(Work))
        if work is NULL:
            raise MemoryError
        self.work, self.random, self.budget = work, random, budget
        read_board(&work.board, board)
        work.rng, work.meter = &random.state, meter_for(budget)
        survey(&work.ground, &work.board)
        lay_out(&work.quick.solver, &work.board, 0)
        work.quick.solver.meter = meter_for(budget)
        work.quick.memory = NULL
        clear_blame(&work.blame, work.board.size)

    def __dealloc__(self):
        PyMem_Free(self.work)

    def draw_trail(self, int moves, ends=()):
        """Look for a fresh trail in so many moves a square. True if there is one.

        It ends on two of `ends`, or anywhere.
        """
        cdef Work* work = self.work
        cdef int found
        memset(work.ground.may_end, not ends, work.board.size)
        for square in ends:
            work.ground.may_end[read_square(square, work.board.rows, work.board.cols)] = True
        with nogil:
            found = _draw_trail(work, min(moves, 1 << 16) * work.ground.length)
        self.has_trail = found
        return self.has_trail

    @property
    def trail(self):
        cdef const Trail* trail = &self.work.trail
        cdef int length = trail.length if self.has_trail else 0
        return squares_as_tuples(<const uint16_t*>trail.squares, length, self.work.board.cols)

    def fill(self, numbered, dict fixed not None, bint is_easy, int least_open, judge, int steps):
        """Reshape the trail until `judge` is content. None if so many steps do not do it.

        `judge(numbers, trail)` is asked about unique puzzles only. It says how far one is from
        what is wanted, from 0 to 8. The result is the numbers and trail to which it said 0.
        It is spared those that the basic ideas do not finish if `is_easy`, and those in which
        they leave fewer than `least_open` links to find.
        """
        cdef Work* work = self.work
        work.is_easy, work.least_open = is_easy, min(least_open, MOST_OPEN * 3 // 4)
        work.aim = NOT_AIMED
        return self.climb(numbered, fixed, judge, steps)

    def aim(self, numbered, int level, judge, int steps):
        """The same by an aimed search, for a level counted from 0 for easy."""
        self.work.aim = max(level, 0)
        memset(self.work.was_judged, False, self.work.board.size)
        return self.climb(numbered, {}, judge, steps)

    cdef climb(self, numbered, dict fixed, judge, int steps):
        cdef Work* work = self.work
        cdef int found
        if not self.has_trail:
            raise ValueError("there is no trail to reshape")
        self.number(numbered, fixed)
        work.toil = work.stuck.count = work.stuck_in_trial.count = work.quick.adopted_count = 0
        with nogil:
            found = _climb(work, steps, <void*>judge)
        return _puzzle_of(work, &work.trail) if found else None

    cdef int number(self, numbered, dict fixed) except -1:
        cdef Work* work = self.work
        cdef Board* board = &work.board
        cdef int square
        memset(work.is_numbered, False, board.size)
        memset(work.fixed, 0, board.size * sizeof(int16_t))
        board.number_count = 0
        for each in numbered:
            square = read_square(each, board.rows, board.cols)
            if work.is_numbered[square] or not holds(board.squares, square):
                raise ValueError("a number is on a hole or on another number")
            work.is_numbered[square], work.fixed[square] = True, fixed.get(each, 0)
            board.number_count += 1
        if board.number_count < 2:
            raise ValueError("a board needs two numbers")
        for square in range(board.size):
            work.ground.may_end[square] = work.is_numbered[square] and (
                work.fixed[square] <= 1 or work.fixed[square] == board.number_count
            )
        return 0


cdef int _start_square(Work* work) noexcept nogil:
    """A dead end among the holes if there is one, since a trail seldom finds its way into it."""
    cdef int first = below(work.rng, work.board.size), start = NOWHERE, i, square, way, ways
    for i in range(first, first + work.board.size):
        square = i % work.board.size
        if holds(work.board.squares, square):
            ways = 0
            for way in range(4):
                ways += work.ground.beside[square][way] != NOWHERE
            if ways == 1:
                return square
            start = square if start == NOWHERE else start
    return start


cdef int _draw_trail(Work* work, int moves) except -1 nogil:
    cdef int start = _start_square(work)
    if not grow(&work.ground, &work.trail, start, 4 * moves, work.rng, &work.meter):
        return False
    cdef int least = MOVES_TO_MIX * work.ground.length
    return move_ends(&work.ground, &work.trail, least, moves, work.rng, &work.meter)


cdef int _climb(Work* work, int steps, void* judge) except -1 nogil:
    cdef int score = UNSCORED, best = UNSCORED, worst, found, _
    cdef size_t order_size = work.board.number_count * sizeof(uint16_t)
    copy_trail(&work.ground, &work.trial, &work.trail)
    if not move_ends(&work.ground, &work.trial, 0, 32 * steps, work.rng, &work.meter):
        return False
    for _ in range(steps):
        if work.toil > (PATIENCE if best < STUCK_IN_PATCHES else PATIENCE_IN_PATCHES):
            break
        if score != UNSCORED and not _propose(work):
            continue
        found = _number_along(work, &work.trial)
        # Another trail in the same order is another answer to the same puzzle.
        if score == UNSCORED or memcmp(work.order, work.board.numbers, order_size):
            worst = tolerated(work.rng, score)
            if work.aim != NOT_AIMED:
                worst += 3 * (below(work.rng, 8) == 0)
                found = _aimed_score(work, worst, judge)
            else:
                found = MISPLACED + found if found else _score(work, worst, judge)
            if found > worst:
                continue
            if found < best:
                best, work.toil = found, 0
            score = found
            if work.aim != NOT_AIMED:
                work.stuck = work.stuck_in_trial
            memcpy(work.order, work.board.numbers, order_size)
        copy_trail(&work.ground, &work.trail, &work.trial)
        if score == 0:
            return True
    return False


cdef int _propose(Work* work) except -1 nogil:
    """Put a trail like the present one in `trial`. False if none was found."""
    spend(&work.meter, work.ground.length // 4)
    cdef bint is_aimed = work.aim != NOT_AIMED
    if below(work.rng, 4 if is_aimed else 2) and _splice(work, &work.trial, &work.trail):
        while is_aimed and not below(work.rng, 3) and _splice(work, &work.spare, &work.trial):
            copy_trail(&work.ground, &work.trial, &work.spare)
        return True
    copy_trail(&work.ground, &work.trial, &work.trail)
    return move_ends(&work.ground, &work.trial, 4 << below(work.rng, 4), 256, work.rng, &work.meter)


cdef bint _splice(Work* work, Trail* to, const Trail* trail) noexcept nogil:
    """Mostly where the solve is stuck, if that is known."""
    cdef bint is_near = work.stuck.count and below(work.rng, 8)
    cdef int place, _
    for _ in range(SPLICE_TRIES):
        if is_near:
            place = trail.places[work.stuck.squares[below(work.rng, work.stuck.count)]]
            place = max(0, min(place - <int>below(work.rng, 2), trail.length - 2))
        else:
            place = below(work.rng, trail.length - 1)
        if splice(&work.ground, to, trail, place, work.rng):
            return True
    return False


cdef int _number_along(Work* work, const Trail* trail) noexcept nogil:
    """Number the board. Returns how far the fixed numbers are out, the better way round."""
    cdef int total = work.board.number_count, count = 0, forwards = 0, backwards = 0, place, square
    for place in range(trail.length):
        square = trail.squares[place]
        if work.is_numbered[square]:
            work.board.numbers[count] = square
            count += 1
            if work.fixed[square]:
                forwards += abs(work.fixed[square] - count)
                backwards += abs(work.fixed[square] - (total + 1 - count))
    if backwards < forwards:
        for place in range(total // 2):
            square = work.board.numbers[place]
            work.board.numbers[place] = work.board.numbers[total - 1 - place]
            work.board.numbers[total - 1 - place] = square
    return min(forwards, backwards)


cdef int _score(Work* work, int worst, void* judge) except -1 nogil:
    """The score of the board as it is numbered, or any number above `worst` if it is that bad."""
    cdef int left = _links_left(work, Caps(False, 0, 0, 0)), count
    if left < work.least_open:
        return TOO_EASY + work.least_open - left
    if left == 0:
        return _ask(work, judge)
    if work.is_easy:
        return left
    if left > MOST_OPEN:
        return MOST_COUNTED + left
    count = _count(work, min(max(2, worst), <int>MOST_COUNTED))
    if count == 1:
        return _ask(work, judge)
    return count + (left if count == MOST_COUNTED else AMBIGUOUS)


cdef int _aimed_score(Work* work, int worst, void* judge) except -1 nogil:
    cdef Quick* quick = &work.quick
    cdef Caps reach = Caps(True, WAVES, 0, 0)
    learn_answer(&quick.solver, work.trial.squares)
    work.stuck_in_trial.count = 0
    cdef int left = _left_in_patches(work, reach, worst - STUCK_IN_PATCHES)
    if left:
        return STUCK_IN_PATCHES + left
    work.toil += SOLVE_TOIL
    left = _links_left(work, Caps(advanced=True, glance=3, what_ifs=0, length=3))
    adopt(quick)
    _note_stuck(work)
    if not left and work.aim > MEDIUM:
        return NEAR_MISS + max(0, MANY_GLANCES - quick.effort.glances) // 5
    if work.was_judged[left]:
        return JUDGED_BEFORE
    work.was_judged[left] = left > 0
    work.toil += SOLVE_TOIL
    if left and _links_left(work, reach):
        work.stuck_in_trial.count = 0
        _note_stuck(work)
        return NEAR_MISS
    work.toil += JUDGE_TOIL
    return _ask(work, judge)


cdef int _left_in_patches(Work* work, Caps caps, int most) except -1 nogil:
    """The links that are left in all the patches, or any number above `most`."""
    cdef int rows = work.board.rows, cols = work.board.cols, left = 0, row, col, centre
    _take_numbers(work)
    for row in range(max(1, (rows + 2) // PATCH_STEP)):
        for col in range(max(1, (cols + 2) // PATCH_STEP)):
            centre = _patch_centre(row, rows) * cols + _patch_centre(col, cols)
            left += solve_quickly(&work.quick, caps, centre)
            work.toil += 1
            _note_stuck(work)
            if left > max(most, 0):
                return left
    return left


cdef inline int _patch_centre(int patch, int side) noexcept nogil:
    return max(0, min(PATCH_RADIUS + patch * PATCH_STEP, side - 1 - PATCH_RADIUS))


cdef void _note_stuck(Work* work) noexcept nogil:
    cdef Squares* stuck = &work.stuck_in_trial
    cdef int count = min(work.quick.solver.live_count, MAX_SQUARES - stuck.count)
    memcpy(&stuck.squares[stuck.count], work.quick.solver.live, count * sizeof(int16_t))
    stuck.count += count


cdef int _links_left(Work* work, Caps caps) except -1 nogil:
    _take_numbers(work)
    return solve_quickly(&work.quick, caps, EVERYWHERE)


cdef void _take_numbers(Work* work) noexcept nogil:
    cdef int i
    work.quick.solver.last_number = work.board.number_count
    for i in range(work.board.number_count):
        work.quick.solver.square_of[i + 1] = work.board.numbers[i]


cdef int _count(Work* work, int limit) except -1 nogil:
    cdef Tally tally
    start_tally(&tally, limit)
    if not search(&work.board, &tally, &work.blame, patience_for(&work.board), &work.meter):
        start_tally(&tally, limit)
        learn(&work.board, &tally, &work.meter)
    return tally.found


cdef int _ask(Work* work, void* judge) except -1 with gil:
    cdef int distance = (<object>judge)(*_puzzle_of(work, &work.trial))
    if not 0 <= distance <= 8:
        raise ValueError("a judge says 0 to 8")
    return distance


cdef tuple _puzzle_of(const Work* work, const Trail* trail):
    cdef const Board* board = &work.board
    squares = squares_as_tuples(<const uint16_t*>trail.squares, trail.length, board.cols)
    return (
        squares_as_tuples(board.numbers, board.number_count, board.cols),
        squares if trail.squares[0] == board.numbers[0] else squares[::-1],
    )
