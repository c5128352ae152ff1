"""Making puzzles: a random answer, then only the clues that a level needs."""

from libc.stdint cimport uint32_t

from fastzip._native.meter cimport Meter, meter_for, spend
from fastzip._native.rng cimport Random, Rng, below, shuffle
from fastzip.games.takuzu._board cimport (
    MAX_SIDE, MAX_SQUARES, Board, add_sign, bit, clear, copy, empty_in, fill, is_full, known,
    length_of, line_count, value_at,
)
from fastzip.games.takuzu._convert cimport grid_of, load_grid, load_puzzle, signs_of, start_board
from fastzip.games.takuzu._fullgrid cimport random_grid
from fastzip.games.takuzu._search cimport (
    Search, begin, close_search, next_answer, open_search, soon_finds_answer,
)
from fastzip.games.takuzu._settle cimport settle, settle_easy
from fastzip.games.takuzu._walk cimport (
    EASY, EXPERT, MEDIUM, Tally, count_moves, level_of, uses_by_name,
)
from fastzip.games.takuzu._whatif cimport Prober, can_finish


cdef enum:
    UNGRADED = -1
    # A clue is a line times MAX_SIDE plus a place in it. For a given, the line is its row.
    SIGN = 1 << 11  # added for the sign after that place
    DROPPED = -1
    QUICK_LOOK = 200  # boards to visit in search of a rival; it changes only the speed


cdef struct Loom:
    Board answer
    int level
    int clues[3 * MAX_SQUARES]
    int clue_count
    int swaps_left  # how many more givens may be swapped for signs
    Board chosen  # the signs so far, and the givens that had to stay
    Rng* rng
    Meter meter
    Prober prober
    Search search


def weave(
    int rows, int cols, int signs, bint distinct, level, int attempts, Random random not None,
    budget,
):
    """Givens, ties, crosses, answer and uses of techniques; None if no attempt has the level."""
    cdef Loom loom
    cdef Board puzzle
    cdef Tally tally
    cdef bint made = False
    if signs < 0 or not (level is None or EASY <= level <= EXPERT):
        raise ValueError("there is no such level or number of signs")
    start_board(&loom.answer, rows, cols, distinct)
    _open_loom(&loom, UNGRADED if level is None else level, random, budget)
    try:
        with nogil:
            while attempts > 0 and not made:
                made = _attempt(&loom, signs, &puzzle)
                attempts -= 1
            if made and loom.level != UNGRADED:
                count_moves(&loom.prober, &puzzle, loom.level, &tally)
    finally:
        close_search(&loom.search)
    if not made:
        return None
    return (
        grid_of(&puzzle),
        signs_of(&puzzle, True),
        signs_of(&puzzle, False),
        grid_of(&loom.answer),
        {} if level is None else uses_by_name(&tally),
    )


def pin_down(puzzle, answer, Random random not None, budget):
    """The givens, with enough of one of its answers added to leave no other, and none to spare."""
    cdef Loom loom
    cdef Board board, settled
    load_puzzle(&board, puzzle)
    clear(&loom.answer, board.rows, board.cols, board.distinct)
    load_grid(&loom.answer, answer)
    _open_loom(&loom, UNGRADED, random, budget)
    try:
        with nogil:
            copy(&settled, &board)
            settle(&settled)
            _list_empty_squares(&loom, &settled)
            _thin(&loom, &settled, 0, loom.clue_count)
            _add_clues(&loom, &board, 0, loom.clue_count)
    finally:
        close_search(&loom.search)
    return grid_of(&board)


cdef int _open_loom(Loom* loom, int level, Random random, object budget) except -1:
    loom.level, loom.rng, loom.meter = level, &random.state, meter_for(budget)
    loom.prober.meter, loom.prober.answer = &loom.meter, &loom.answer
    loom.clue_count = loom.swaps_left = 0
    open_search(&loom.search, &loom.answer, &loom.meter)
    loom.search.guide = &loom.answer
    return 0


cdef int _attempt(Loom* loom, int signs, Board* puzzle) except -1 nogil:
    if not random_grid(&loom.answer, loom.rng, &loom.meter):
        return False
    clear(puzzle, loom.answer.rows, loom.answer.cols, loom.answer.distinct)
    _choose_clues(loom, puzzle, signs)
    _add_clues(loom, puzzle, 0, loom.clue_count)
    if loom.level == UNGRADED:
        return True
    return level_of(&loom.prober, puzzle, loom.level) == loom.level and _is_unique(loom, puzzle)


cdef int _choose_clues(Loom* loom, const Board* blank, int signs) except -1 nogil:
    """Start with half the signs and every square, and thin out the squares; then the signs."""
    cdef Board board
    loom.clue_count = 0
    _list_random_signs(loom, signs // 2)
    cdef int first_square = loom.clue_count
    _list_empty_squares(loom, blank)
    copy(&loom.chosen, blank)
    _add_clues(loom, &loom.chosen, 0, first_square)
    copy(&board, &loom.chosen)
    _deduce(loom, &board)
    loom.swaps_left = signs - first_square
    _thin(loom, &board, first_square, loom.clue_count)
    if signs:
        # A sign that was swapped in may also have made an earlier given needless.
        loom.swaps_left = 0
        _list_chosen(loom)
        _thin(loom, blank, 0, loom.clue_count)
    return 0


cdef void _list_random_signs(Loom* loom, int wanted) noexcept nogil:
    cdef int index, place, links = 0
    for index in range(line_count(&loom.answer) if wanted else 0):
        for place in range(length_of(&loom.answer, index) - 1):
            loom.clues[links] = SIGN + index * MAX_SIDE + place
            links += 1
    shuffle(loom.rng, loom.clues, links)
    loom.clue_count = min(wanted, links)


cdef void _list_empty_squares(Loom* loom, const Board* board) noexcept nogil:
    """Append them to the clues, in random order."""
    cdef int first = loom.clue_count, row, col
    for row in range(board.rows):
        for col in range(board.cols):
            if empty_in(board, row) & bit(col):
                loom.clues[loom.clue_count] = row * MAX_SIDE + col
                loom.clue_count += 1
    shuffle(loom.rng, loom.clues + first, loom.clue_count - first)


cdef void _list_chosen(Loom* loom) noexcept nogil:
    """Leave only the clues that stayed: the givens, then the signs."""
    cdef int signs[2 * MAX_SQUARES]
    cdef int givens = 0, sign_count = 0, at, clue
    for at in range(loom.clue_count):
        clue = loom.clues[at]
        if clue >= SIGN:
            signs[sign_count] = clue
            sign_count += 1
        elif clue != DROPPED:
            loom.clues[givens] = clue
            givens += 1
    for at in range(sign_count):
        loom.clues[givens + at] = signs[at]
    loom.clue_count = givens + sign_count


cdef int _thin(Loom* loom, const Board* others, int first, int end) except -1 nogil:
    """Try to drop each of these clues in turn. `others` holds what all the other clues give.

    Halving the range lets neighbouring trials share their deductions, which saves solving the
    puzzle afresh for each clue.
    """
    cdef Board board
    cdef int middle = (first + end) // 2, at
    if is_full(others):
        for at in range(first, end):
            loom.clues[at] = DROPPED
    elif end - first == 1:
        loom.clues[first] = _what_stays(loom, others, loom.clues[first])
    elif end > first:
        copy(&board, others)
        _add_clues(loom, &board, middle, end)
        _deduce(loom, &board)
        _thin(loom, &board, first, middle)
        copy(&board, others)
        _add_clues(loom, &board, first, middle)
        _deduce(loom, &board)
        _thin(loom, &board, middle, end)
    return 0


cdef int _what_stays(Loom* loom, const Board* others, int clue) except -2 nogil:
    """DROPPED if the puzzle can do without the clue; else a sign in its stead, or the clue."""
    cdef Board board
    if _suffices(loom, others, clue):
        return DROPPED
    if loom.swaps_left <= 0:
        return clue
    cdef int row = clue // MAX_SIDE, col = clue % MAX_SIDE, first = below(loom.rng, 4), turn, sign
    for turn in range(4):
        sign = _sign_beside(&loom.chosen, row, col, (first + turn) % 4)
        if sign == DROPPED:
            continue
        copy(&board, others)
        _add_clue(loom, &board, sign)
        _deduce(loom, &board)
        if _suffices(loom, &board, clue):
            loom.swaps_left -= 1
            clue = sign
            break
    _add_clue(loom, &loom.chosen, clue)
    return clue


cdef int _sign_beside(const Board* chosen, int row, int col, int side) noexcept nogil:
    """The sign to a square's left, right, top or bottom, or DROPPED if none should go there."""
    cdef int index = row if side < 2 else chosen.rows + col
    cdef int here = col if side < 2 else row
    cdef int neighbour = here + 1 if side & 1 else here - 1
    cdef int place = min(here, neighbour)
    if not 0 <= neighbour < length_of(chosen, index):
        return DROPPED
    cdef uint32_t signs = chosen.lines[index].same | chosen.lines[index].differ
    # A sign to a given that stays would be the same clue in disguise.
    if signs & bit(place) or known(&chosen.lines[index]) & bit(neighbour):
        return DROPPED
    return SIGN + index * MAX_SIDE + place


cdef int _suffices(Loom* loom, const Board* board, int missing) except -1 nogil:
    """Whether a settled board, which suffices with the `missing` clue, does so without it."""
    cdef Board trial
    if is_full(board):
        return True
    if loom.level == UNGRADED:
        return not (_seek_rival(loom, board, missing) and next_answer(&loom.search))
    if loom.level <= MEDIUM:
        return False
    # A shortcut: most clues that must stay have a rival close by, and no what-if removes that.
    if _seek_rival(loom, board, missing) and soon_finds_answer(&loom.search, QUICK_LOOK):
        return False
    copy(&trial, board)
    return can_finish(&loom.prober, &trial, loom.level - MEDIUM)


cdef bint _seek_rival(Loom* loom, const Board* board, int missing) noexcept nogil:
    """Begin a search for another answer, which must go against the missing clue, if it can."""
    cdef Board denied
    cdef int index = missing % SIGN // MAX_SIDE, place = missing % MAX_SIDE
    copy(&denied, board)
    if missing >= SIGN:
        add_sign(&denied, index, place, not _is_tie(loom, index, place))
    elif empty_in(board, index) & bit(place):
        fill(&denied, index, 1 - value_at(&loom.answer, index, place), bit(place))
    else:
        return False
    begin(&loom.search, &denied)
    return True


cdef int _is_unique(Loom* loom, const Board* puzzle) except -1 nogil:
    begin(&loom.search, puzzle)
    return next_answer(&loom.search) and not next_answer(&loom.search)


cdef inline int _deduce(Loom* loom, Board* board) except -1 nogil:
    if loom.level == EASY:
        settle_easy(board)
    else:
        settle(board)
    return spend(&loom.meter, line_count(board))


cdef inline void _add_clues(const Loom* loom, Board* board, int first, int end) noexcept nogil:
    cdef int at
    for at in range(first, end):
        if loom.clues[at] != DROPPED:
            _add_clue(loom, board, loom.clues[at])


cdef inline void _add_clue(const Loom* loom, Board* board, int clue) noexcept nogil:
    cdef int index = clue % SIGN // MAX_SIDE, place = clue % MAX_SIDE
    if clue >= SIGN:
        add_sign(board, index, place, _is_tie(loom, index, place))
    elif empty_in(board, index) & bit(place):
        fill(board, index, value_at(&loom.answer, index, place), bit(place))


cdef inline bint _is_tie(const Loom* loom, int index, int place) noexcept nogil:
    return value_at(&loom.answer, index, place) == value_at(&loom.answer, index, place + 1)
