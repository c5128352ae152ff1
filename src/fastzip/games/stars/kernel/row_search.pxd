"""The counter for small two-star boards: it fills a whole row at a time, from one side.

A *tally* holds the stars of every column, or of every region, in four bits each. Adding a bias to
it and looking at each top bit tests them all at once.
"""

from libc.stdint cimport int64_t, uint64_t

from fastzip._native.meter cimport Meter, spend
from fastzip._native.words cimport lowest
from fastzip.games.stars.kernel.board cimport Board
from fastzip.games.stars.kernel.search cimport GAVE_WAY


cdef enum:
    WIDEST = 11  # past this, the search by squares is faster
    MAX_PAIRS = 64  # of stars in a row; a set of them is one word
    TOP = 8  # the top bit of one count
    # A fault near the far side is found late, so after so many rows without an answer it gives way.
    MOST_ROWS = 1 << 15


cdef struct View:
    # The board as seen from one side.
    uint64_t star_in[WIDEST][WIDEST]  # the regions' tally of one star there
    uint64_t region_bias[WIDEST]  # by row: lifts each region that can still be filled to TOP
    int owed  # the stars that regions must have by each of the first rows, summed


cdef struct RowSearch:
    View view
    int side
    uint64_t ones  # a tally with every count 1
    int left[MAX_PAIRS]
    int right[MAX_PAIRS]
    uint64_t pair_tally[MAX_PAIRS]
    uint64_t clear_of[MAX_PAIRS]  # the pairs that may lie in the next row
    uint64_t using[WIDEST]  # the pairs with a star in a column
    uint64_t column_bias[WIDEST]
    uint64_t neighbours_bias[WIDEST]  # for two neighbouring columns together
    int64_t found, limit
    int rows_left
    Meter* meter


cdef inline bint suits_rows(const Board* board) noexcept nogil:
    return board.stars == 2 and board.side <= WIDEST


cdef inline int64_t count_by_rows(const Board* board, int64_t limit, Meter* meter) except -1 nogil:
    """The number of answers, up to `limit`; or GAVE_WAY."""
    cdef RowSearch search
    cdef View view
    cdef int turn
    search.side, search.meter = board.side, meter
    search.found, search.limit, search.rows_left = 0, limit, MOST_ROWS
    search.ones = _one_at(board.side) // 15
    # Start from the side whose regions end soonest.
    for turn in range(4):
        _look(&view, board, turn)
        if turn == 0 or view.owed > search.view.owed:
            search.view = view
    _bias_columns(&search)
    _fill(&search, 0, _list_pairs(&search), ~<uint64_t>0, 0, 0)
    return search.found if search.rows_left else GAVE_WAY


cdef inline uint64_t _one_at(int index) noexcept nogil:
    return <uint64_t>1 << 4 * index


cdef inline void _look(View* view, const Board* board, int turn) noexcept nogil:
    """A region has room for one star in a 2x2 box; in anything larger, two are allowed for."""
    cdef int side = board.side, row, col, depth, region, room
    cdef uint64_t[WIDEST] rows, cols
    for region in range(side):
        rows[region] = cols[region] = 0
    view.owed = 0
    for row in range(side - 1, -1, -1):
        view.region_bias[row] = 0
        for region in range(side):
            room = (rows[region] != 0) + (_is_wide(rows[region]) or _is_wide(cols[region]))
            view.region_bias[row] += (TOP - 2 + room) * _one_at(region)
            view.owed += (2 - room) * (2 * row <= side)
        depth = side - 1 - row if turn & 1 else row
        for col in range(side):
            region = board.region[col * side + depth if turn & 2 else depth * side + col]
            view.star_in[row][col] = _one_at(region)
            rows[region] |= 1 << row
            cols[region] |= 1 << col


cdef inline bint _is_wide(uint64_t lines) noexcept nogil:
    return lines != 0 and lines >> lowest(lines) > 3


cdef inline void _bias_columns(RowSearch* search) noexcept nogil:
    """One column, or two that are neighbours, takes at most a star in every second row."""
    cdef int row, room
    for row in range(search.side):
        room = (search.side - row) // 2
        search.column_bias[row] = (TOP - max(0, 2 - room)) * search.ones
        search.neighbours_bias[row] = TOP * search.ones - max(0, 4 - room) * (search.ones >> 4)


cdef inline uint64_t _list_pairs(RowSearch* search) noexcept nogil:
    """Number the ways to put two stars in a row, and return them all."""
    cdef int side = search.side, count = 0, left, right, pair
    cdef uint64_t[WIDEST] near
    for left in range(side):
        search.using[left] = 0
    for left in range(side):
        for right in range(left + 2, side):
            search.left[count], search.right[count] = left, right
            search.pair_tally[count] = _one_at(left) + _one_at(right)
            search.using[left] |= <uint64_t>1 << count
            search.using[right] |= <uint64_t>1 << count
            count += 1
    for left in range(side):
        near[left] = search.using[left]
        near[left] |= search.using[max(left - 1, 0)] | search.using[min(left + 1, side - 1)]
    cdef uint64_t every = (<uint64_t>1 << count) - 1
    for pair in range(count):
        search.clear_of[pair] = every & ~(near[search.left[pair]] | near[search.right[pair]])
    return every


cdef inline int _fill(
    RowSearch* search, int row, uint64_t clear, uint64_t unfilled, uint64_t columns,
    uint64_t regions,
) except -1 nogil:
    """Try each pair that is `clear` of the last row and in `unfilled` columns. True: stop."""
    if row == search.side:
        search.found += 1
        search.rows_left = MOST_ROWS
        return search.found == search.limit
    cdef const uint64_t* star_in = search.view.star_in[row]
    cdef uint64_t pairs = clear & unfilled, in_columns, in_regions, fitting, filled, rest
    cdef int pair
    spend(search.meter, 1)
    search.rows_left -= 1
    while pairs and search.rows_left:
        pair = lowest(pairs)
        pairs &= pairs - 1
        in_columns = columns + search.pair_tally[pair]
        in_regions = regions + star_in[search.left[pair]] + star_in[search.right[pair]]
        fitting = (
            ~(in_regions + (TOP - 3) * search.ones)
            & (in_regions + search.view.region_bias[row])
            & (in_columns + search.column_bias[row])
            & (in_columns + (in_columns >> 4) + search.neighbours_bias[row])
        )
        if ~fitting & TOP * search.ones:
            continue
        filled, rest = in_columns & ~columns & 2 * search.ones, unfilled
        while filled:
            rest &= ~search.using[lowest(filled) >> 2]
            filled &= filled - 1
        if _fill(search, row + 1, search.clear_of[pair], rest, in_columns, in_regions):
            return True
    return search.rows_left == 0
