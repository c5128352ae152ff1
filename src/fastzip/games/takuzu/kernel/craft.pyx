"""Filling a layout: change an answer until the clues that it gives there allow no other.

The search lowers a score by swapping the corners of rectangles. Up to medium, the score is the
number of squares that the level's ideas leave empty. What-ifs cost too much for that, so above
medium it is the number of answers. A unique puzzle scores by how far its level is out. Only counts
and the technique solver decide a score, so the counter may search as it likes.
"""

from libc.stdint cimport uint32_t

from fastzip._native.climb cimport tolerated
from fastzip._native.limits cimport EASY, EXPERT, MEDIUM
from fastzip._native.meter cimport Meter, meter_for, spend
from fastzip._native.rng cimport Random, Rng, below
from fastzip._native.words cimport lowest, ones
from fastzip.games.takuzu.kernel.board cimport (
    MAX_LINES, Board, Line, bit, clear, copy, empty_in, fill, first_crossing,
    first_parallel, known, length_of, line_count, show_clues, toggle, value_at,
)
from fastzip.games.takuzu.kernel.closure cimport exhaust, exhaust_easy
from fastzip.games.takuzu.kernel.convert cimport grid_of, load_grid, load_puzzle, signs_of
from fastzip.games.takuzu.kernel.lines cimport easily_barred
from fastzip.games.takuzu.kernel.random_answer cimport random_answer
from fastzip.games.takuzu.kernel.search cimport (
    Search, begin, close_search, last_answer, next_answer, open_search,
)
from fastzip.games.takuzu.kernel.steps cimport Tally, count_moves, level_of, uses_by_name
from fastzip.games.takuzu.kernel.what_ifs cimport Prober


cdef enum:
    SWAP_TRIES = 200
    LEVEL_APART = 3  # the score for each level by which a puzzle is too easy
    MOST_COUNTED = 12
    MOST_EMPTY = 100  # squares that may be left, for a count to be cheap


cdef struct Work:
    Board fixed  # the clues whose values are the setter's
    Board places  # the others: givens as 0s, and signs as ties
    Board answer, puzzle
    int easiest, hardest, level
    int pace  # the squares that each round of easy ideas must fill on average; 0 for any
    Rng* rng
    Meter meter
    Prober prober
    Search search


cdef struct Rectangle:
    int top, bottom  # `top` is the row with a 1 in `left`; either may come first on the board
    int left, right


def fill_layout(
    fixed, places, answer, int easiest, int hardest, int pace, int steps, Random random not None,
    budget,
):
    """Givens, ties, crosses, answer, level and uses of techniques; None if the steps run out.

    The search starts from `answer`, which must keep to the rules and to `fixed`, or else from a
    random one.
    """
    cdef Work work
    cdef Tally tally
    cdef bint found, is_drawn = answer is None
    load_puzzle(&work.fixed, fixed)
    load_puzzle(&work.places, places)
    if (fixed.rows, fixed.cols) != (places.rows, places.cols):
        raise ValueError("the boards differ in size")
    if not EASY <= easiest <= hardest <= EXPERT:
        raise ValueError("there is no such level")
    clear(&work.answer, work.fixed.rows, work.fixed.cols, work.fixed.distinct)
    if not is_drawn:
        load_grid(&work.answer, answer)
    work.easiest, work.hardest, work.pace = easiest, hardest, pace
    work.rng, work.meter = &random.state, meter_for(budget)
    work.prober.meter, work.prober.answer = &work.meter, &work.answer
    open_search(&work.search, &work.fixed, &work.meter)
    try:
        with nogil:
            found = (not is_drawn or _draw_answer(&work)) and _climb(&work, steps)
            found = found and _count(&work, &work.puzzle, 2) == 1
            if found:
                count_moves(&work.prober, &work.puzzle, work.level, &tally)
    finally:
        close_search(&work.search)
    if not found:
        return None
    return (
        grid_of(&work.puzzle),
        signs_of(&work.puzzle, True),
        signs_of(&work.puzzle, False),
        grid_of(&work.answer),
        work.level,
        uses_by_name(&tally),
    )


cdef int _draw_answer(Work* work) except -1 nogil:
    """Toss a coin for each square, and overrule it if the fixed clues would have no answer."""
    cdef Board trial, witness
    cdef int row, col, value
    if not work.fixed.changed:
        return random_answer(&work.answer, work.rng, &work.meter)
    if not _find_answer(work, &work.fixed, &witness):
        return False
    copy(&work.answer, &work.fixed)
    for row in range(work.answer.rows):
        while empty_in(&work.answer, row):
            col, value = lowest(empty_in(&work.answer, row)), below(work.rng, 2)
            if value != value_at(&witness, row, col):
                copy(&trial, &work.answer)
                fill(&trial, row, value, bit(col))
                _find_answer(work, &trial, &witness)
            fill(&work.answer, row, value_at(&witness, row, col), bit(col))
    return True


cdef int _find_answer(Work* work, const Board* board, Board* found) except -1 nogil:
    begin(&work.search, board)
    if not next_answer(&work.search):
        return False
    copy(found, last_answer(&work.search))
    return True


cdef int _climb(Work* work, int steps) except -1 nogil:
    cdef Rectangle corners
    cdef int score = _score(work, MOST_COUNTED), worst, found, _
    for _ in range(steps):
        if score == 0 or not _swap_at_random(work, &corners):
            break
        if _changes_a_clue(work, corners):
            worst = tolerated(work.rng, score)
            found = _score(work, worst)
            if found <= worst:
                score = found
            else:
                _swap(&work.answer, corners)
    return score == 0


cdef int _swap_at_random(Work* work, Rectangle* corners) except -1 nogil:
    """Swap 1 0 over 0 1 for 0 1 over 1 0, which keeps every line's balance. It may fail."""
    cdef Board* answer = &work.answer
    cdef uint32_t upper, lower
    cdef int _
    for _ in range(SWAP_TRIES):
        spend(&work.meter, 1)
        corners.top, corners.bottom = below(work.rng, answer.rows), below(work.rng, answer.rows)
        upper, lower = answer.lines[corners.top].has[1], answer.lines[corners.bottom].has[1]
        upper, lower = upper & ~lower, lower & ~upper
        if not (upper and lower):
            continue
        corners.left = _any_of(upper, work.rng)
        corners.right = _any_of(lower, work.rng)
        _swap(answer, corners[0])
        if (
            _is_sound(work, corners.top)
            and _is_sound(work, corners.bottom)
            and _is_sound(work, answer.rows + corners.left)
            and _is_sound(work, answer.rows + corners.right)
        ):
            return True
        _swap(answer, corners[0])
    return False


cdef inline int _any_of(uint32_t squares, Rng* rng) noexcept nogil:
    cdef int _
    for _ in range(<int>below(rng, ones(squares))):
        squares &= squares - 1
    return lowest(squares)


cdef inline void _swap(Board* answer, Rectangle corners) noexcept nogil:
    cdef int value
    for value in range(2):
        toggle(answer, corners.top, value, bit(corners.left) | bit(corners.right))
        toggle(answer, corners.bottom, value, bit(corners.left) | bit(corners.right))


cdef bint _is_sound(const Work* work, int index) noexcept nogil:
    """Whether a balanced line of the answer keeps the other rules, and the fixed clues."""
    cdef const Board* answer = &work.answer
    cdef const Line* fixed = &work.fixed.lines[index]
    cdef uint32_t zeros = answer.lines[index].has[0], its_ones = answer.lines[index].has[1]
    cdef uint32_t changes = its_ones ^ its_ones >> 1
    cdef int first = first_parallel(answer, index), other
    if zeros & zeros >> 1 & zeros >> 2 or its_ones & its_ones >> 1 & its_ones >> 2:
        return False
    if fixed.has[0] & its_ones or fixed.has[1] & zeros:
        return False
    if fixed.same & changes or fixed.differ & ~changes:
        return False
    if answer.distinct:
        for other in range(first, first + length_of(answer, first_crossing(answer, index))):
            if other != index and answer.lines[other].has[1] == its_ones:
                return False
    return True


cdef bint _changes_a_clue(const Work* work, Rectangle corners) noexcept nogil:
    cdef uint32_t across = bit(corners.left) | bit(corners.right)
    cdef uint32_t down = bit(corners.top) | bit(corners.bottom)
    cdef const Line* rows = &work.places.lines[0]
    cdef const Line* cols = rows + work.places.rows
    return (
        (known(rows + corners.top) | known(rows + corners.bottom)) & across
        or (rows[corners.top].same | rows[corners.bottom].same) & (across ^ across >> 1)
        or (cols[corners.left].same | cols[corners.right].same) & (down ^ down >> 1)
    ) != 0


cdef int _score(Work* work, int worst) except -1 nogil:
    """The score of the answer, or any number above `worst` if it is that bad."""
    cdef Board board
    cdef int count
    copy(&work.puzzle, &work.fixed)
    show_clues(&work.puzzle, &work.places, &work.answer)
    copy(&board, &work.puzzle)
    spend(&work.meter, 2 * line_count(&board))
    exhaust_easy(&board)
    work.level = EASY
    if work.hardest > EASY and _empty_squares(&board):
        exhaust(&board)
        work.level = MEDIUM
    cdef int left = _empty_squares(&board)
    if left and work.hardest <= MEDIUM:
        return left
    if left > MOST_EMPTY:
        return MOST_COUNTED + left
    if left:
        count = _count(work, &board, min(max(2, worst), <int>MOST_COUNTED))
        if count > 1:
            return count + (left // 4 if count == MOST_COUNTED else 1)
        work.level = level_of(&work.prober, &work.puzzle, EXPERT)
    if work.level < work.easiest:
        return LEVEL_APART * (work.easiest - work.level)
    if work.level > work.hardest:
        return work.level - work.hardest
    return _rounds_too_many(work) if work.level == EASY and work.pace else 0


cdef int _count(Work* work, const Board* board, int limit) except -1 nogil:
    cdef int count = 0
    begin(&work.search, board)
    while count < limit and next_answer(&work.search):
        count += 1
    return count


cdef int _rounds_too_many(Work* work) noexcept nogil:
    """A round makes every easy move open at its start. Few rounds mean many to choose from."""
    cdef Board board
    cdef uint32_t barred[MAX_LINES][2]
    cdef int rounds = 0, allowed = _empty_squares(&work.puzzle) // work.pace, index, value
    copy(&board, &work.puzzle)
    while board.changed and _empty_squares(&board):
        rounds += 1
        board.changed = 0
        for index in range(line_count(&board)):
            for value in range(2):
                barred[index][value] = easily_barred(
                    &board.lines[index], length_of(&board, index), value
                )
        for index in range(line_count(&board)):
            for value in range(2):
                fill(&board, index, 1 - value, barred[index][value] & empty_in(&board, index))
    return max(0, rounds - allowed)


cdef inline int _empty_squares(const Board* board) noexcept nogil:
    cdef int count = 0, row
    for row in range(board.rows):
        count += ones(empty_in(board, row))
    return count
