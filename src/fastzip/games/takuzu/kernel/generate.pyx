"""Making puzzles: a random answer, then only the clues that a level needs."""

from libc.stdint cimport uint32_t
from libc.string cimport memcpy

from fastzip._native.limits cimport EASY, EXPERT, MAX_SIDE, MAX_SQUARES, MEDIUM
from fastzip._native.meter cimport Meter, meter_for, spend
from fastzip._native.rng cimport Random, Rng, below, shuffle
from fastzip.games.takuzu.kernel.board cimport (
    Board, add_sign, bit, clear, copy, empty_in, fill, is_full, known, length_of, line_count,
    show_clues, value_at,
)
from fastzip.games.takuzu.kernel.closure cimport exhaust, exhaust_easy
from fastzip.games.takuzu.kernel.convert cimport (
    grid_of, load_grid, load_puzzle, signs_of, start_board,
)
from fastzip.games.takuzu.kernel.random_answer cimport random_answer
from fastzip.games.takuzu.kernel.search cimport (
    Search, begin, close_search, next_answer, open_search, soon_finds_answer,
)
from fastzip.games.takuzu.kernel.steps cimport Tally, count_moves, level_of, uses_by_name
from fastzip.games.takuzu.kernel.what_ifs cimport Prober, can_finish


cdef enum:
    UNGRADED = -1
    # A clue is a line times MAX_SIDE plus a place in it. For a given, the line is its row.
    SIGN = 1 << 11  # added for the sign after that place
    DROPPED = -1
    QUICK_LOOK = 200  # boards to visit in search of a rival; it changes only the speed


cdef struct Draft:
    Board answer
    int level
    int clues[3 * MAX_SQUARES]
    int clue_count
    int swaps_left  # how many more givens may be swapped for signs
    Board chosen  # the signs so far, and the givens that had to stay
    int* images  # if givens come and go with their images: each one's next, round to itself
    Rng* rng
    Meter meter
    Prober prober
    Search search


def generate(
    int rows, int cols, int signs, bint distinct, level, int attempts, Random random not None,
    budget,
):
    """Givens, ties, crosses, answer and uses of techniques; None if no attempt has the level."""
    cdef Draft draft
    cdef Board puzzle
    cdef Tally tally
    cdef bint made = False
    if signs < 0 or not (level is None or EASY <= level <= EXPERT):
        raise ValueError("there is no such level or number of signs")
    start_board(&draft.answer, rows, cols, distinct)
    _open_draft(&draft, UNGRADED if level is None else level, &random.state, budget)
    try:
        with nogil:
            while attempts > 0 and not made:
                made = _attempt(&draft, signs, &puzzle)
                attempts -= 1
            if made and draft.level != UNGRADED:
                count_moves(&draft.prober, &puzzle, draft.level, &tally)
    finally:
        close_search(&draft.search)
    return _result(&draft, &puzzle, &tally) if made else None


def complete(places, list orbits not None, int level, int attempts, Random random not None, budget):
    """The same from a layout, with as many of these sets of givens added as the level needs."""
    cdef Draft draft
    cdef Board layout, puzzle
    cdef Tally tally
    cdef int images[MAX_SQUARES]
    cdef int firsts[MAX_SQUARES]
    cdef int at, row, col, last, square, count = 0
    cdef bint made = False
    load_puzzle(&layout, places)
    for at in range(MAX_SQUARES):
        images[at] = DROPPED
    for orbit in orbits:
        last = DROPPED
        for row, col in orbit:
            square = row * MAX_SIDE + col
            if not (0 <= row < layout.rows and 0 <= col < layout.cols) or images[square] != DROPPED:
                raise ValueError("a square is off the board, or in two sets")
            if last == DROPPED:
                firsts[count] = last = square
                count += 1
            images[last], images[square], last = square, firsts[count - 1], square
    clear(&draft.answer, layout.rows, layout.cols, layout.distinct)
    _open_draft(&draft, min(max(level, <int>EASY), <int>EXPERT), &random.state, budget)
    draft.images, draft.clue_count = images, count
    try:
        with nogil:
            while attempts > 0 and not made:
                attempts -= 1
                if not random_answer(&draft.answer, draft.rng, &draft.meter):
                    continue
                memcpy(draft.clues, firsts, count * sizeof(int))
                shuffle(draft.rng, draft.clues, count)
                clear(&puzzle, layout.rows, layout.cols, layout.distinct)
                show_clues(&puzzle, &layout, &draft.answer)
                made = _thin(&draft, &puzzle) == level and _is_unique(&draft, &puzzle)
            if made:
                count_moves(&draft.prober, &puzzle, level, &tally)
    finally:
        close_search(&draft.search)
    return _result(&draft, &puzzle, &tally) if made else None


cdef tuple _result(const Draft* draft, const Board* puzzle, Tally* tally):
    uses = {} if draft.level == UNGRADED else uses_by_name(tally)
    same, differ = signs_of(puzzle, True), signs_of(puzzle, False)
    return grid_of(puzzle), same, differ, grid_of(&draft.answer), uses


def thin(puzzle, answer, list loose not None, int level, budget):
    """The loose clues that a level needs beside the puzzle's, and the level then."""
    cdef Draft draft
    cdef Board board
    cdef int at, row, col, last_row, last_col, is_sign
    load_puzzle(&board, puzzle)
    clear(&draft.answer, board.rows, board.cols, board.distinct)
    load_grid(&draft.answer, answer)
    if not EASY <= level <= EXPERT or len(loose) > 3 * MAX_SQUARES:
        raise ValueError("there is no such level, or there are too many clues")
    for at, (kind, place) in enumerate(loose):
        is_sign = len(kind) > 1
        (row, col), (last_row, last_col) = place if is_sign else (place, place)
        if not (0 <= row <= last_row < board.rows and 0 <= col <= last_col < board.cols):
            raise ValueError("a clue is off the board")
        if row != last_row:
            row, col = board.rows + col, row
        draft.clues[at] = is_sign * SIGN + row * MAX_SIDE + col
    _open_draft(&draft, level, NULL, budget)
    draft.clue_count = len(loose)
    try:
        with nogil:
            level = _thin(&draft, &board)
    finally:
        close_search(&draft.search)
    return [loose[at] for at in range(draft.clue_count) if draft.clues[at] != DROPPED], level


cdef int _thin(Draft* draft, Board* puzzle) except -1 nogil:
    """Add those of the draft's clues that its level needs, and give the level then."""
    cdef Board deduced
    copy(&deduced, puzzle)
    _deduce(draft, &deduced)
    _remove_clues(draft, &deduced, 0, draft.clue_count)
    _add_clues(draft, puzzle, 0, draft.clue_count)
    return level_of(&draft.prober, puzzle, draft.level)


cdef int _open_draft(Draft* draft, int level, Rng* rng, object budget) except -1:
    draft.level, draft.rng, draft.meter = level, rng, meter_for(budget)
    draft.prober.meter, draft.prober.answer = &draft.meter, &draft.answer
    draft.clue_count = draft.swaps_left = 0
    draft.images = NULL
    open_search(&draft.search, &draft.answer, &draft.meter)
    draft.search.guide = &draft.answer
    return 0


cdef int _attempt(Draft* draft, int signs, Board* puzzle) except -1 nogil:
    if not random_answer(&draft.answer, draft.rng, &draft.meter):
        return False
    clear(puzzle, draft.answer.rows, draft.answer.cols, draft.answer.distinct)
    _choose_clues(draft, puzzle, signs)
    _add_clues(draft, puzzle, 0, draft.clue_count)
    if draft.level == UNGRADED:
        return True
    return level_of(&draft.prober, puzzle, draft.level) == draft.level and _is_unique(draft, puzzle)


cdef int _choose_clues(Draft* draft, const Board* blank, int signs) except -1 nogil:
    """Start with half the signs and every square, and remove spare squares; then signs."""
    cdef Board board
    draft.clue_count = 0
    _list_random_signs(draft, signs // 2)
    cdef int first_square = draft.clue_count
    _list_empty_squares(draft, blank)
    copy(&draft.chosen, blank)
    _add_clues(draft, &draft.chosen, 0, first_square)
    copy(&board, &draft.chosen)
    _deduce(draft, &board)
    draft.swaps_left = signs - first_square
    _remove_clues(draft, &board, first_square, draft.clue_count)
    if signs:
        # A sign that was swapped in may also have made an earlier given needless.
        draft.swaps_left = 0
        _list_chosen(draft)
        _remove_clues(draft, blank, 0, draft.clue_count)
    return 0


cdef void _list_random_signs(Draft* draft, int wanted) noexcept nogil:
    cdef int index, place, links = 0
    for index in range(line_count(&draft.answer) if wanted else 0):
        for place in range(length_of(&draft.answer, index) - 1):
            draft.clues[links] = SIGN + index * MAX_SIDE + place
            links += 1
    shuffle(draft.rng, draft.clues, links)
    draft.clue_count = min(wanted, links)


cdef void _list_empty_squares(Draft* draft, const Board* board) noexcept nogil:
    """Append them to the clues, in random order."""
    cdef int first = draft.clue_count, row, col
    for row in range(board.rows):
        for col in range(board.cols):
            if empty_in(board, row) & bit(col):
                draft.clues[draft.clue_count] = row * MAX_SIDE + col
                draft.clue_count += 1
    shuffle(draft.rng, draft.clues + first, draft.clue_count - first)


cdef void _list_chosen(Draft* draft) noexcept nogil:
    """Leave only the clues that stayed: the givens, then the signs."""
    cdef int signs[2 * MAX_SQUARES]
    cdef int givens = 0, sign_count = 0, at, clue
    for at in range(draft.clue_count):
        clue = draft.clues[at]
        if clue >= SIGN:
            signs[sign_count] = clue
            sign_count += 1
        elif clue != DROPPED:
            draft.clues[givens] = clue
            givens += 1
    for at in range(sign_count):
        draft.clues[givens + at] = signs[at]
    draft.clue_count = givens + sign_count


cdef int _remove_clues(Draft* draft, const Board* others, int first, int end) except -1 nogil:
    """Try to drop each of these clues in turn. `others` holds what all the other clues give.

    Halving the range lets neighbouring trials share their deductions, which saves solving the
    puzzle afresh for each clue.
    """
    cdef Board board
    cdef int middle = (first + end) // 2, at
    if is_full(others):
        for at in range(first, end):
            draft.clues[at] = DROPPED
    elif end - first == 1:
        draft.clues[first] = _what_stays(draft, others, draft.clues[first])
    elif end > first:
        copy(&board, others)
        _add_clues(draft, &board, middle, end)
        _deduce(draft, &board)
        _remove_clues(draft, &board, first, middle)
        copy(&board, others)
        _add_clues(draft, &board, first, middle)
        _deduce(draft, &board)
        _remove_clues(draft, &board, middle, end)
    return 0


cdef int _what_stays(Draft* draft, const Board* others, int clue) except -2 nogil:
    """DROPPED if the puzzle can do without the clue; else a sign in its stead, or the clue."""
    cdef Board board
    if _suffices(draft, others, clue):
        return DROPPED
    if draft.swaps_left <= 0:
        return clue
    cdef int row = clue // MAX_SIDE, col = clue % MAX_SIDE, first = below(draft.rng, 4), turn, sign
    for turn in range(4):
        sign = _sign_beside(&draft.chosen, row, col, (first + turn) % 4)
        if sign == DROPPED:
            continue
        copy(&board, others)
        _add_clue(draft, &board, sign)
        _deduce(draft, &board)
        if _suffices(draft, &board, clue):
            draft.swaps_left -= 1
            clue = sign
            break
    _add_clue(draft, &draft.chosen, clue)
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


cdef int _suffices(Draft* draft, const Board* board, int missing) except -1 nogil:
    """Whether a settled board, which suffices with the `missing` clue, does so without it."""
    cdef Board trial
    if is_full(board):
        return True
    if draft.level == UNGRADED:
        return not (_seek_rival(draft, board, missing) and next_answer(&draft.search))
    if draft.level <= MEDIUM:
        return False
    # A shortcut: most clues that must stay have a rival close by, and no what-if removes that.
    if _seek_rival(draft, board, missing) and soon_finds_answer(&draft.search, QUICK_LOOK):
        return False
    copy(&trial, board)
    return can_finish(&draft.prober, &trial, draft.level - MEDIUM)


cdef bint _seek_rival(Draft* draft, const Board* board, int missing) noexcept nogil:
    """Begin a search for another answer, which must go against the missing clue, if it can."""
    cdef Board denied
    cdef int index = missing % SIGN // MAX_SIDE, place = missing % MAX_SIDE
    copy(&denied, board)
    if missing >= SIGN:
        add_sign(&denied, index, place, not _is_tie(draft, index, place))
    elif empty_in(board, index) & bit(place):
        fill(&denied, index, 1 - value_at(&draft.answer, index, place), bit(place))
    else:
        return False
    begin(&draft.search, &denied)
    return True


cdef int _is_unique(Draft* draft, const Board* puzzle) except -1 nogil:
    begin(&draft.search, puzzle)
    return next_answer(&draft.search) and not next_answer(&draft.search)


cdef inline int _deduce(Draft* draft, Board* board) except -1 nogil:
    if draft.level == EASY:
        exhaust_easy(board)
    else:
        exhaust(board)
    return spend(&draft.meter, line_count(board))


cdef inline void _add_clues(const Draft* draft, Board* board, int first, int end) noexcept nogil:
    cdef int at
    for at in range(first, end):
        if draft.clues[at] != DROPPED:
            _add_clue(draft, board, draft.clues[at])


cdef inline void _add_clue(const Draft* draft, Board* board, int clue) noexcept nogil:
    cdef int index = clue % SIGN // MAX_SIDE, place = clue % MAX_SIDE, image
    if clue >= SIGN:
        add_sign(board, index, place, _is_tie(draft, index, place))
        return
    while True:
        if empty_in(board, index) & bit(place):
            fill(board, index, value_at(&draft.answer, index, place), bit(place))
        image = draft.images[index * MAX_SIDE + place] if draft.images else clue
        if image == clue:
            return
        index, place = image // MAX_SIDE, image % MAX_SIDE


cdef inline bint _is_tie(const Draft* draft, int index, int place) noexcept nogil:
    return value_at(&draft.answer, index, place) == value_at(&draft.answer, index, place + 1)
