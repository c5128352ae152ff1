"""A random track: wander from one border square to another, then push out detours."""

from libc.stdint cimport int16_t, uint8_t
from libc.string cimport memset

from fastzip._native.rng cimport Rng, below
from fastzip.games.tracks.kernel.board cimport (
    CELLS, EAST, NORTH, SOUTH, STRIDE, WEST, beside, cell_at, col_of, row_of,
)
from fastzip.games.tracks.kernel.convert cimport squares_offset


cdef enum:
    # What a cell holds, beside the side by which the track goes on from it.
    FREE = 4
    OFF_BOARD = 5
    TRIED = 6

    STRAIGHT_WEIGHT = 2  # against 1 for each turn
    LONGEST_PUSH = 4
    PUSHES_PER_SQUARE = 6


cdef struct Track:
    int rows, cols, length
    bint tatham_ends
    int ends[2]
    int end_sides[2]
    int totals[2][STRIDE]  # of the rows and the columns, from 1, with a 0 at either end
    uint8_t onward[CELLS]
    int16_t cells[CELLS]  # in order once the track is laid


cdef inline void _choose_end(Track* track, int end, Rng* rng) noexcept nogil:
    cdef int at = below(rng, 2 * (track.rows + track.cols))
    cdef bint far = at & 1
    at >>= 1
    if at < track.rows:
        track.ends[end] = cell_at(at, track.cols - 1 if far else 0)
        track.end_sides[end] = EAST if far else WEST
    else:
        track.ends[end] = cell_at(track.rows - 1 if far else 0, at - track.rows)
        track.end_sides[end] = SOUTH if far else NORTH


cdef inline void _choose_ends(Track* track, Rng* rng) noexcept nogil:
    if track.tatham_ends:
        track.ends[0] = cell_at(below(rng, track.rows), 0)
        track.ends[1] = cell_at(track.rows - 1, below(rng, track.cols))
        track.end_sides[0], track.end_sides[1] = WEST, SOUTH
    else:
        _choose_end(track, 0, rng)
        _choose_end(track, 1, rng)


cdef inline void _wander(Track* track, Rng* rng) noexcept nogil:
    """A random walk between the ends that backs out of dead ends, and so always arrives."""
    cdef int ways[3 + STRAIGHT_WEIGHT]
    cdef int cell = track.ends[0], heading = track.end_sides[0] ^ 2, count, side
    track.length = 0
    while cell != track.ends[1]:
        count = 0
        for side in range(4):
            if track.onward[beside(cell, side)] == FREE:
                for _ in range(STRAIGHT_WEIGHT if side == heading else 1):
                    ways[count] = side
                    count += 1
        if count:
            heading = track.onward[cell] = ways[below(rng, count)]
            track.cells[track.length] = cell
            track.length += 1
            cell = beside(cell, heading)
        else:
            track.onward[cell] = TRIED
            track.length -= 1
            cell = track.cells[track.length]
    track.onward[cell] = track.end_sides[1]
    track.cells[track.length] = cell
    track.length += 1


cdef inline void _tally(Track* track, int cell, int change) noexcept nogil:
    track.totals[0][row_of(cell) + 1] += change
    track.totals[1][col_of(cell) + 1] += change


cdef inline bint _is_dull_line(const int* total) noexcept nogil:
    return total[0] == 0 or (total[0] == 1 and ((total - 1)[0] == 1 or total[1] == 1))


cdef inline bint _is_dull_square(Track* track, int cell) noexcept nogil:
    return (
        _is_dull_line(&track.totals[0][row_of(cell) + 1])
        or _is_dull_line(&track.totals[1][col_of(cell) + 1])
    )


cdef inline bint _is_dull(Track* track) noexcept nogil:
    """Whether a line is empty, or two side by side have a total of 1."""
    cdef int axis, i
    for axis in range(2):
        for i in range(track.cols if axis else track.rows):
            if _is_dull_line(&track.totals[axis][i + 1]):
                return True
    return False


cdef inline bint _is_free(Track* track, int cell) noexcept nogil:
    return track.onward[cell] == FREE or track.onward[cell] == TRIED


cdef inline bint _push(Track* track, bint for_length, Rng* rng) noexcept nogil:
    """Try to move a straight stretch one square sideways, which adds two squares."""
    cdef int choice = below(rng, track.rows * track.cols * 2 * LONGEST_PUSH)
    cdef int square = choice // (2 * LONGEST_PUSH), most = choice // 2 % LONGEST_PUSH + 1
    cdef int first = cell_at(square // track.cols, square % track.cols), last = first
    cdef int heading = track.onward[first], side = (heading + (1 if choice & 1 else 3)) & 3
    cdef int links = 0, cell
    if heading >= FREE or not _is_free(track, beside(first, side)):
        return False
    while links < most and track.onward[last] == heading and last != track.ends[1]:
        if not _is_free(track, beside(beside(last, heading), side)):
            break
        last, links = beside(last, heading), links + 1
    if not links or not (
        for_length
        or _is_dull_square(track, beside(first, side))
        or _is_dull_square(track, beside(last, side))
    ):
        return False
    cell = first
    for _ in range(links + 1):
        track.onward[beside(cell, side)] = side ^ 2 if cell == last else heading
        _tally(track, beside(cell, side), 1)
        if cell != first and cell != last:
            track.onward[cell] = FREE
            _tally(track, cell, -1)
        cell = beside(cell, heading)
    track.onward[first] = side
    track.length += 2
    return True


cdef inline bint random_answer(Track* track, int least, Rng* rng) noexcept nogil:
    """Try once for a track of at least this length that is not dull."""
    cdef int row, i, tries = PUSHES_PER_SQUARE * track.rows * track.cols
    memset(track.onward, OFF_BOARD, (track.rows + 2) * STRIDE)
    memset(track.totals, 0, sizeof(track.totals))
    for row in range(track.rows):
        memset(&track.onward[cell_at(row, 0)], FREE, track.cols)
    _choose_ends(track, rng)
    if track.ends[0] == track.ends[1]:
        return False
    _wander(track, rng)
    for i in range(track.length):
        _tally(track, track.cells[i], 1)
    while track.length < least or _is_dull(track):
        i = 0
        while not _push(track, track.length < least, rng):
            i += 1
            if i == tries:
                return False
    track.cells[0] = track.ends[0]
    for i in range(1, track.length):
        track.cells[i] = beside(track.cells[i - 1], track.onward[track.cells[i - 1]])
    return True


cdef inline int piece_at(Track* track, int index) noexcept nogil:
    """The two sides that the track's index-th square joins."""
    cdef int back = track.onward[track.cells[index - 1]] ^ 2 if index else track.end_sides[0]
    return 1 << back | 1 << track.onward[track.cells[index]]


cdef inline int plan_index(const uint8_t* plan, int cell) noexcept nogil:
    return squares_offset(plan) + row_of(cell) * plan[1] + col_of(cell)


cdef inline void write_plan(Track* track, uint8_t* plan) noexcept nogil:
    """The track's totals and ends. Only Tatham's ends come with their pieces."""
    cdef int i
    plan[0], plan[1] = track.rows, track.cols
    for i in range(track.rows):
        plan[2 + i] = track.totals[0][i + 1]
    for i in range(track.cols):
        plan[2 + track.rows + i] = track.totals[1][i + 1]
    memset(plan + squares_offset(plan), 0, track.rows * track.cols)
    for i in range(2):
        plan[plan_index(plan, track.ends[i])] |= 16 << track.end_sides[i]
        if track.tatham_ends:
            plan[plan_index(plan, track.ends[i])] |= piece_at(track, i * (track.length - 1))
