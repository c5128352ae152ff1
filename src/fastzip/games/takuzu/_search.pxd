"""The counter: a complete search that settles the board, then tries a square both ways.

It tries next where an empty square's two lines have broken most often and are nearest full.
"""

from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport free, malloc

from fastzip._native.meter cimport Meter, spend
from fastzip._native.words cimport lowest, ones
from fastzip.games.takuzu._board cimport (
    MAX_LINES, Board, bit, copy, empty_in, fill, line_count, value_at,
)
from fastzip.games.takuzu._settle cimport SOUND, settle


cdef enum:
    FAILURE_WEIGHT = 1 << 12
    FAILURES_BETWEEN_FADES = 16


cdef struct Search:
    Board* waiting  # a stack, with room for a split at every square
    int depth
    const Board* guide  # an answer whose values are tried first; may be NULL
    uint64_t weights[MAX_LINES]
    uint64_t failures
    Meter* meter


cdef inline int open_search(Search* search, const Board* board, Meter* meter) except -1:
    """Make room for boards of this size. The weights last until `close_search`."""
    cdef int index
    search.waiting = <Board*>malloc((board.rows * board.cols + 1) * sizeof(Board))
    if not search.waiting:
        raise MemoryError()
    search.meter, search.failures = meter, 0
    search.guide = NULL
    for index in range(line_count(board)):
        search.weights[index] = FAILURE_WEIGHT
    return 0


cdef inline void close_search(Search* search) noexcept nogil:
    free(search.waiting)


cdef inline void begin(Search* search, const Board* board) noexcept nogil:
    copy(search.waiting, board)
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
    return &search.waiting[search.depth]


cdef inline int _visit(Search* search) except -1 nogil:
    """Settle the top board, then split it or take it off. True if it was an answer."""
    cdef Board* board = &search.waiting[search.depth - 1]
    spend(search.meter, line_count(board))
    cdef int broken = settle(board)
    if broken != SOUND:
        _blame(search, broken, line_count(board))
    elif _split(search, board):
        return False
    search.depth -= 1
    return broken == SOUND


cdef inline void _blame(Search* search, int broken, int lines) noexcept nogil:
    cdef int index
    search.weights[broken] += FAILURE_WEIGHT
    search.failures += 1
    if search.failures % FAILURES_BETWEEN_FADES == 0:
        for index in range(lines):
            search.weights[index] -= (search.weights[index] - FAILURE_WEIGHT) >> 3


cdef inline bint _split(Search* search, Board* board) noexcept nogil:
    cdef uint64_t urgency[MAX_LINES]
    cdef uint64_t best = 0, score
    cdef uint32_t squares
    cdef int index, row = -1, col = 0, value
    for index in range(line_count(board)):
        squares = empty_in(board, index)
        urgency[index] = search.weights[index] // ones(squares) if squares else 0
    for index in range(board.rows):
        squares = empty_in(board, index)
        while squares:
            score = urgency[index] + urgency[board.rows + lowest(squares)]
            if score > best:
                best, row, col = score, index, lowest(squares)
            squares &= squares - 1
    if row < 0:
        return False
    value = value_at(search.guide, row, col) if search.guide else (row + col) & 1
    copy(board + 1, board)
    fill(board, row, 1 - value, bit(col))
    fill(board + 1, row, value, bit(col))
    search.depth += 1
    return True
