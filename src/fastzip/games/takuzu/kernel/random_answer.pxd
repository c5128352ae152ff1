"""A random finished grid. What `settle` deduces is fixed by the rules, so no search shapes it."""

from libc.stdint cimport uint32_t

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.meter cimport Meter, spend
from fastzip._native.rng cimport Rng, below, next_word
from fastzip._native.symmetries cimport RELABEL, TRANSPOSE
from fastzip._native.words cimport lowest
from fastzip.games.takuzu.kernel.board cimport Board, bit, clear, copy, empty_in, fill, line_count
from fastzip.games.takuzu.kernel.closure cimport SOUND, exhaust
from fastzip.games.takuzu.kernel.symmetry cimport turn


cdef enum:
    MOST_DEAD_ENDS = 256


cdef inline int random_answer(Board* grid, Rng* rng, Meter* meter) except -1 nogil:
    """Fill a board of the grid's size with coin tosses, a short line at a time. It may fail."""
    cdef Board before[MAX_SIDE + 1]
    cdef int rows = max(grid.rows, grid.cols), row = 0, dead_ends = 0, drawn, symmetry
    clear(&before[0], rows, min(grid.rows, grid.cols), grid.distinct)
    while row < rows:
        spend(meter, 4 * line_count(grid))
        copy(&before[row + 1], &before[row])
        if _toss_row(&before[row + 1], row, <uint32_t>(next_word(rng) >> 32)):
            row += 1
            continue
        dead_ends += 1
        if dead_ends == MOST_DEAD_ENDS:
            return False
        # Go back 0, 1, 0, 2, 0, 1, 0, 3 ... rows: the fault may lie further up.
        row = max(0, row - lowest(dead_ends))
    # The last rows had the least choice, so they go to any side.
    # Recipe 1 draws the two flips, then the symbols, and on a square board the transposition.
    drawn = below(rng, 16 if grid.rows == grid.cols else 8)
    symmetry = drawn & 3 | (RELABEL if drawn & 4 else 0) | (TRANSPOSE if drawn & 8 else 0)
    turn(grid, &before[rows], symmetry | (TRANSPOSE if grid.rows < grid.cols else 0))
    return True


cdef inline bint _toss_row(Board* board, int row, uint32_t coins) noexcept nogil:
    cdef int col
    while empty_in(board, row):
        col = lowest(empty_in(board, row))
        fill(board, row, coins >> col & 1, bit(col))
        if exhaust(board) != SOUND:
            return False
    return True
