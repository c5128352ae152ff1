"""The Python face of the counter."""

from libc.stdint cimport int16_t, int64_t, uint32_t, uint64_t

from fastzip._native.meter cimport Meter, meter_for
from fastzip._native.rows cimport LEFT, Rows, counts_of, has_next, next_row, open_rows
from fastzip.games.takuzu.kernel.board cimport Board, add_sign, clear, fill
from fastzip.games.takuzu.kernel.convert cimport grid_of, load_puzzle
from fastzip.games.takuzu.kernel.search cimport (
    Search, begin, close_search, last_answer, next_answer, open_search,
)


def count(puzzle, uint64_t limit, budget):
    """The number of answers, or `limit` if there are that many."""
    cdef Meter meter = meter_for(budget)
    cdef Board board
    cdef int64_t found
    load_puzzle(&board, puzzle)
    with nogil:
        found = _count(&board, limit, &meter)
    return found


def count_rows(bytes cells not None, int rows, int cols, bint is_crowded, int64_t limit, budget):
    """`is_crowded` says that the size has too few lines for them to be distinct."""
    cdef Rows table
    cdef Board board
    open_rows(&table, cells, rows, cols, 3 * rows * cols + 1, limit, budget)
    with nogil:
        while has_next(&table):
            if not _read_row(&board, next_row(&table), rows, cols):
                table.counts.push_back(LEFT)
            elif is_crowded and board.distinct:
                table.counts.push_back(0)
            else:
                table.counts.push_back(_count(&board, limit, &table.meter))
    return counts_of(&table)


cdef bint _read_row(Board* board, const int16_t* givens, int rows, int cols) noexcept nogil:
    cdef const int16_t* east = givens + rows * cols
    cdef const int16_t* south = east + rows * cols
    cdef uint32_t zeros, ones
    cdef int row, col, at = 0
    clear(board, rows, cols, south[rows * cols] != 0)
    for row in range(rows):
        zeros = ones = 0
        for col in range(cols):
            zeros |= <uint32_t>(givens[at] == 0) << col
            ones |= <uint32_t>(givens[at] == 1) << col
            if (east[at] and col == cols - 1) or (south[at] and row == rows - 1):
                return False
            if east[at]:
                add_sign(board, row, col, east[at] > 0)
            if south[at]:
                add_sign(board, rows + col, row, south[at] > 0)
            at += 1
        fill(board, row, 0, zeros)
        fill(board, row, 1, ones)
    return not (rows | cols) & 1


cdef int64_t _count(const Board* board, uint64_t limit, Meter* meter) except -1 nogil:
    cdef Search search
    cdef uint64_t found = 0
    open_search(&search, board, meter)
    try:
        begin(&search, board)
        while found < limit and next_answer(&search):
            found += 1
    finally:
        close_search(&search)
    return found


def answers(puzzle, uint64_t limit, budget):
    """Every answer, or `limit` of them."""
    cdef Meter meter = meter_for(budget)
    cdef Board board
    cdef Search search
    cdef int more
    load_puzzle(&board, puzzle)
    open_search(&search, &board, &meter)
    found = []
    try:
        begin(&search, &board)
        while <uint64_t>len(found) < limit:
            with nogil:
                more = next_answer(&search)
            if not more:
                break
            found.append(grid_of(last_answer(&search)))
    finally:
        close_search(&search)
    return found
