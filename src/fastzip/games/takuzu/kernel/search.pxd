"""The counter: a complete search that settles the board, then tries a square both ways.

It picks the square whose own trials have lately failed most, and whose two lines have lately
broken most and are nearest full.
"""

from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport free, malloc

from fastzip._native.limits cimport MAX_SIDE, MAX_SQUARES
from fastzip._native.meter cimport Meter, spend
from fastzip._native.words cimport lowest, ones
from fastzip.games.takuzu.kernel.board cimport (
    MAX_LINES, Board, bit, copy, empty_in, fill, line_count, value_at,
)
from fastzip.games.takuzu.kernel.closure cimport SOUND, exhaust


cdef enum:
    # Weights start at their floor, gain by each failure and fade back.
    LINE_FLOOR = 4096
    LINE_BLAME = 4096
    LINE_FADES_EVERY = 16
    SQUARE_FLOOR = 1024
    SQUARE_BLAME = 256
    SQUARE_FADES_EVERY = 64
    NO_SQUARE = -1


cdef struct Trial:
    int square  # the last that was tried, as its row times MAX_SIDE plus its column
    Board board


cdef struct Search:
    Trial* waiting  # a stack, with room for a split at every square
    int depth
    const Board* guide  # an answer whose values are tried first; may be NULL
    uint32_t line_weights[MAX_LINES]
    uint32_t square_weights[MAX_SQUARES]
    uint32_t failures
    Meter* meter


cdef inline int open_search(Search* search, const Board* board, Meter* meter) except -1 nogil:
    """Make room for boards of this size. The weights last until `close_search`."""
    cdef int index
    search.waiting = <Trial*>malloc((board.rows * board.cols + 1) * sizeof(Trial))
    if not search.waiting:
        raise MemoryError()
    search.meter, search.failures = meter, 0
    search.guide = NULL
    for index in range(line_count(board)):
        search.line_weights[index] = LINE_FLOOR
    for index in range(board.rows * MAX_SIDE):
        search.square_weights[index] = SQUARE_FLOOR
    return 0


cdef inline void close_search(Search* search) noexcept nogil:
    free(search.waiting)


cdef inline void begin(Search* search, const Board* board) noexcept nogil:
    copy(&search.waiting.board, board)
    search.waiting.square = NO_SQUARE
    search.depth = 1


cdef inline int next_answer(Search* search) except -1 nogil:
    """Go on to another answer. False means that there are no more."""
    while search.depth:
        if _visit(search):
            return True
    return False


cdef inline int soon_finds_answer(Search* search, int visits) except -1 nogil:
    """Like `next_answer`, but False proves nothing."""
    while search.depth and visits:
        if _visit(search):
            return True
        visits -= 1
    return False


cdef inline const Board* last_answer(const Search* search) noexcept nogil:
    return &search.waiting[search.depth].board


cdef inline int _visit(Search* search) except -1 nogil:
    """Settle the top board, then split it or take it off. True if it was an answer."""
    cdef Trial* trial = &search.waiting[search.depth - 1]
    spend(search.meter, line_count(&trial.board))
    cdef int broken = exhaust(&trial.board), square
    if broken != SOUND:
        _blame(search, trial, broken)
    else:
        square = _most_urgent(search, &trial.board)
        if square != NO_SQUARE:
            _split(search, trial, square)
            return False
    search.depth -= 1
    return broken == SOUND


cdef inline void _blame(Search* search, const Trial* trial, int broken) noexcept nogil:
    search.line_weights[broken] += LINE_BLAME
    if trial.square != NO_SQUARE:
        search.square_weights[trial.square] += SQUARE_BLAME
    search.failures += 1
    if search.failures % LINE_FADES_EVERY == 0:
        _fade(search.line_weights, line_count(&trial.board), LINE_FLOOR)
    if search.failures % SQUARE_FADES_EVERY == 0:
        _fade(search.square_weights, trial.board.rows * MAX_SIDE, SQUARE_FLOOR)


cdef inline void _fade(uint32_t* weights, int length, uint32_t floor) noexcept nogil:
    cdef int index
    for index in range(length):
        weights[index] -= (weights[index] - floor) // 8


cdef inline int _most_urgent(const Search* search, const Board* board) noexcept nogil:
    """An empty square, or NO_SQUARE only if the board is full."""
    cdef uint64_t urgency[MAX_LINES]
    cdef uint64_t best = 0, score
    cdef uint32_t squares
    cdef int index, row, col, chosen = NO_SQUARE
    for index in range(line_count(board)):
        squares = empty_in(board, index)
        urgency[index] = search.line_weights[index] // ones(squares) if squares else 0
    for row in range(board.rows):
        squares = empty_in(board, row)
        while squares:
            col = lowest(squares)
            squares &= squares - 1
            score = urgency[row] + urgency[board.rows + col]
            score *= search.square_weights[row * MAX_SIDE + col]
            if score >= best:
                best, chosen = score, row * MAX_SIDE + col
    return chosen


cdef inline void _split(Search* search, Trial* trial, int square) noexcept nogil:
    cdef int row = square // MAX_SIDE, col = square % MAX_SIDE
    cdef int first = value_at(search.guide, row, col) if search.guide else (row + col) & 1
    trial[0].square = trial[1].square = square
    copy(&trial[1].board, &trial[0].board)
    fill(&trial[0].board, row, 1 - first, bit(col))
    fill(&trial[1].board, row, first, bit(col))
    search.depth += 1
