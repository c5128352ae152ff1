"""A position in which the answer is given, but for the links within one patch of squares.

It is what joining the other links would leave, written in one pass along the trail.
"""

from fastzip._native.words cimport lowest
from fastzip.games.zip.kernel.position cimport (
    EAST, NORTH, SOUTH, WEST, Cell, Outline, Solver, begin, bit, count_ways, flip, look_at,
    opposite, set_end,
)


cdef enum:
    PATCH_RADIUS = 3


cdef inline int _ways_in_patch(const Solver* solver, int square, int centre) noexcept nogil:
    cdef int down = solver.row[square] - solver.row[centre]
    cdef int across = solver.col[square] - solver.col[centre]
    return (max(abs(down), abs(across)) <= PATCH_RADIUS) * (
        (down > -PATCH_RADIUS) << NORTH | (across < PATCH_RADIUS) << EAST
        | (down < PATCH_RADIUS) << SOUTH | (across > -PATCH_RADIUS) << WEST
    )


cdef inline void _give(Solver* solver, int square, int kept) noexcept nogil:
    """Settle a square's ways, but for those that are kept."""
    cdef Cell* cell = &solver.now.cells[square]
    cdef Outline* outline = &solver.now.outline
    cdef int settled = cell.open & ~kept
    cell.open, cell.joined = cell.open & kept, solver.answer[square] & ~kept
    cell.wanted -= count_ways(cell.joined)
    cell.slack = count_ways(cell.open) - cell.wanted
    flip(outline.open[0], square, settled >> EAST & 1)
    flip(outline.open[1], square, settled >> SOUTH & 1)
    flip(outline.joined[0], square, cell.joined >> EAST & 1)
    flip(outline.joined[1], square, cell.joined >> SOUTH & 1)
    flip(outline.live, square, cell.wanted == 0)
    if kept:
        look_at(solver, square)


cdef inline void begin_patch(Solver* solver, int centre) noexcept nogil:
    cdef Cell* cells = &solver.now.cells[0]
    cdef int square = solver.square_of[1], start = square, size = 0, first = 0, last = 0
    cdef int onward = solver.answer[square], kept, way, _
    begin(solver)
    solver.tail = 0
    for _ in range(solver.length):
        kept = _ways_in_patch(solver, square, centre)
        _give(solver, square, kept)
        size += 1
        if cells[square].number:
            if last:
                cells[solver.square_of[last]].leg_done = True
                solver.now.outline.open_legs ^= bit(last - 1)
            last = cells[square].number
            first = first if first else last
        way = lowest(onward | 16) & 3
        if not onward & ~kept:
            set_end(solver, start, square, size, first)
            set_end(solver, square, start, size, last)
            solver.now.links_wanted -= size - 1
            start, size, first, last = square + solver.step[way], 0, 0, 0
        if onward:
            square += solver.step[way]
            onward = solver.answer[square] ^ 1 << opposite(way)
