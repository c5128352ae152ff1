"""The counter: a complete search that settles the board, then tries a square both ways."""

from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport free, malloc

from fastzip._native.meter cimport Meter, spend
from fastzip._native.words cimport lowest, ones
from fastzip.games.takuzu._board cimport (
    MAX_LINES, Board, bit, copy, empty_in, fill, line_count, value_at,
)
from fastzip.games.takuzu._settle cimport SOUND, settle


cdef enum:
    FIRST_RESTART = 100
    FAILURE_WEIGHT = 256


cdef struct Search:
    Board* waiting
    int depth
    const Board* guide
    uint64_t weights[MAX_LINES]
    Meter* meter


cdef inline int open_search(Search* search, const Board* board, Meter* meter) except -1:
    cdef int index
    search.waiting = <Board*>malloc((board.rows * board.cols + 1) * sizeof(Board))
    if not search.waiting:
        raise MemoryError()
    search.meter = meter
    search.guide = NULL
    for index in range(line_count(board)):
        search.weights[index] = FAILURE_WEIGHT
    return 0


cdef inline void close_search(Search* search) noexcept nogil:
    free(search.waiting)


cdef inline void begin(Search* search, const Board* board) noexcept nogil:
    copy(search.waiting, board)
    search.depth = 1


cdef inline const Board* last_answer(const Search* search) noexcept nogil:
    return &search.waiting[search.depth]


cdef inline int next_answer(Search* search) except -1 nogil:
    cdef Board* board
    cdef int broken
    while search.depth:
        board = &search.waiting[search.depth - 1]
        spend(search.meter, line_count(board))
        broken = settle(board)
        if broken != SOUND:
            search.weights[broken] += FAILURE_WEIGHT
            search.depth -= 1
        elif not _branch(search, board):
            search.depth -= 1
            return True
    return False


cdef inline bint _branch(Search* search, Board* board) noexcept nogil:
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
