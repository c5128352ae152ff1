"""The Python face of the complete search."""

from libc.stdint cimport int16_t, int64_t, uint8_t, uint64_t

from fastzip.errors import GaveUp

from fastzip._native.rows cimport LEFT, Rows, counts_of, has_next, next_row, open_rows
from fastzip.games.tracks.kernel.board cimport HIDDEN, Board, col_of, edge_sides, row_of, side_count
from fastzip.games.tracks.kernel.convert cimport MAX_PLAN, checked_plan, load, squares_offset
from fastzip.games.tracks.kernel.ideas cimport follow
from fastzip.games.tracks.kernel.search cimport (
    Search, free_search, new_search, next_answer, start_search,
)


cdef enum:
    MAX_LISTED_SQUARES = 1 << 24

cdef enum:
    # Why the totals cannot add up. A search would take very long to find this out.
    NO_FAULT, SUMS, LENGTH, COLOURS


def count(bytes plan not None, uint64_t limit, budget):
    """The number of answers, up to `limit`."""
    cdef const uint8_t* clues = checked_plan(plan)
    cdef Search* search = new_search(budget)
    cdef int64_t found
    try:
        with nogil:
            found = _count(search, clues, limit)
    finally:
        free_search(search)
    return found


def count_rows(bytes cells not None, int rows, int cols, int64_t limit, budget):
    cdef Rows table
    cdef uint8_t plan[MAX_PLAN]
    open_rows(&table, cells, rows, cols, rows + cols + 6 + rows * cols, limit, budget)
    cdef Search* search = new_search(budget)
    plan[0], plan[1] = rows, cols
    try:
        with nogil:
            while has_next(&table):
                if _read_row(plan, next_row(&table)):
                    table.counts.push_back(_count(search, plan, limit))
                else:
                    table.counts.push_back(LEFT)
    finally:
        free_search(search)
    return counts_of(&table)


def wrong_sum(bytes plan not None):
    return (None, "sums", "length", "colours")[_wrong_sum(checked_plan(plan))]


cdef int64_t _count(Search* search, const uint8_t* plan, uint64_t limit) except -1 nogil:
    cdef uint64_t found = 0
    if not _wrong_sum(plan):
        load(&search.board, plan)
        start_search(search)
        while found < limit and next_answer(search):
            found += 1
    return found


cdef bint _read_row(uint8_t* plan, const int16_t* totals) noexcept nogil:
    """Finish a plan that has its size. False if the constructor would refuse the row."""
    cdef int rows = plan[0], cols = plan[1], at, row, col, side, edges
    cdef const int16_t* ends = totals + rows + cols
    cdef const int16_t* pieces = ends + 6
    cdef uint8_t* squares = plan + squares_offset(plan)
    for at in range(rows + cols):
        plan[2 + at] = HIDDEN if totals[at] < 0 else totals[at]
    for at in range(rows * cols):
        squares[at] = pieces[at] & 15
    for at in range(0, 6, 3):
        row, col, side = ends[at], ends[at + 1], ends[at + 2]
        if not (0 <= row < rows and 0 <= col < cols and 0 <= side < 4):
            return False
        if not (edge_sides(rows, cols, row, col) & ~(squares[row * cols + col] >> 4)) >> side & 1:
            return False
        squares[row * cols + col] |= 16 << side
    for at in range(rows * cols):
        if pieces[at]:
            edges = edge_sides(rows, cols, at // cols, at % cols)
            if side_count(squares[at] & 15) != 2 or squares[at] & edges != squares[at] >> 4:
                return False
    return True


cdef int _wrong_sum(const uint8_t* plan) noexcept nogil:
    cdef const uint8_t* total = plan + 2
    cdef int least = 0, most = MAX_PLAN, odd = 0, hidden = 0, ends = 0, first = 0
    cdef int axis, shown, unknown, at
    for axis in range(2):
        shown = unknown = 0
        for at in range(plan[axis]):
            unknown += total[at] == HIDDEN
            shown += total[at] * (total[at] != HIDDEN)
            odd += total[at] * (at & 1)
        least, most = max(least, shown), min(most, shown + unknown * plan[1 - axis])
        hidden, total = hidden + unknown, total + plan[axis]
    if least != most:
        return SUMS if least > most else NO_FAULT
    for at in range(plan[0] * plan[1]):
        if total[at] >> 4:
            first = (at // plan[1] + at % plan[1]) & 1
            ends += first * side_count(total[at] >> 4)
    if (least + ends) % 2 == 0:
        return LENGTH
    # The track alternates between a chessboard's colours. A square is dark if just one of its
    # row and column is odd, so the odd lines count it once, and any other twice or not at all.
    return COLOURS if not hidden and ((least + first) // 2 + odd) % 2 else NO_FAULT


def answers(bytes plan not None, uint64_t limit, budget):
    """Up to `limit` tracks, each as its squares from the end that comes first in the plan."""
    cdef const uint8_t* clues = checked_plan(plan)
    cdef Search* search = new_search(budget)
    cdef int found, listed = 0
    cdef list tracks = []
    cdef dict squares = {}
    try:
        with nogil:
            load(&search.board, clues)
            start_search(search)
        while <uint64_t>len(tracks) < limit:
            with nogil:
                found = next_answer(search)
            if not found:
                break
            tracks.append(_track(&search.board, squares))
            listed += len(tracks[len(tracks) - 1])
            if listed > MAX_LISTED_SQUARES:
                raise GaveUp("there are too many answers to hold in memory")
    finally:
        free_search(search)
    return tracks


cdef tuple _track(Board* board, dict squares):
    """The finished track. `squares` lets many answers share one tuple a square."""
    cdef int i, cell
    cdef list track = []
    for i in range(follow(board, board.gates[0], board.area)):
        cell = board.area[i]
        track.append(squares.setdefault(cell, (row_of(cell), col_of(cell))))
    return tuple(track)
