"""The least of the sixteen ways to write a board down: eight symmetries, either way round.

The form is rows, cols, and then five lists, each after its length: numbers in order, and sorted
walls, straights, turns and holes. Every entry is two bytes, high first. A square is
32 * row + col, and a wall the sum of its squares' rows times 64 plus the sum of their columns.
"""

from libc.stdint cimport uint16_t
from libcpp.algorithm cimport sort
from libcpp.vector cimport vector

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.symmetries cimport FLIP_COLS, FLIP_ROWS, RELABEL, SYMMETRIES, TRANSPOSE
from fastzip.games.zip.kernel.board cimport read_square


cdef enum:
    NUMBERS = 0
    WALLS = 1
    LISTS = 5
    MAX_ENTRIES = 0xFFFF


cdef inline int moved(int row, int col, int last_row, int last_col, int bits, int way) noexcept:
    if way & FLIP_ROWS:
        row = last_row - row
    if way & FLIP_COLS:
        col = last_col - col
    return col << bits | row if way & TRANSPOSE else row << bits | col


cdef inline int moved_square(int square, int rows, int cols, int way) noexcept:
    return moved(square >> 5, square & 31, rows - 1, cols - 1, 5, way)


cdef inline int moved_wall(int wall, int rows, int cols, int way) noexcept:
    return moved(wall >> 6, wall & 63, 2 * rows - 2, 2 * cols - 2, 6, way)


cdef int read_entry(object entry, int kind, int rows, int cols) except -1:
    cdef int one, other
    if kind != WALLS:
        one = read_square(entry, rows, cols)
        return one // cols << 5 | one % cols
    first, second = entry
    one, other = read_square(first, rows, cols), read_square(second, rows, cols)
    return (one // cols + other // cols) << 6 | (one % cols + other % cols)


cdef void turn(const uint16_t* form, uint16_t* turned, int way) noexcept:
    cdef int rows = form[0], cols = form[1], at = 2, kind, length, i
    turned[0], turned[1] = (cols, rows) if way & TRANSPOSE else (rows, cols)
    for kind in range(LISTS):
        length = turned[at] = form[at]
        at += 1
        for i in range(length):
            if kind == WALLS:
                turned[at + i] = moved_wall(form[at + i], rows, cols, way)
            elif kind == NUMBERS and way & RELABEL:
                turned[at + i] = moved_square(form[at + length - 1 - i], rows, cols, way)
            else:
                turned[at + i] = moved_square(form[at + i], rows, cols, way)
        if kind != NUMBERS:
            sort(turned + at, turned + at + length)
        at += length


cdef int opening(const uint16_t* form, int way) noexcept:
    """The shape and the first number, which rule out most ways before they are written."""
    cdef int rows = form[0], cols = form[1], length = form[2]
    cdef int first = form[2 + length if way & RELABEL else 3]
    cdef int shape = cols if way & TRANSPOSE else rows
    return shape << 10 | (moved_square(first, rows, cols, way) if length else 0)


def least_form(int rows, int cols, tuple lists not None):
    """The least form, and the first symmetry that gives it, with RELABEL if it is reversed."""
    cdef vector[uint16_t] form, turned, best
    cdef int kind, way, best_way = -1, least_opening = 1 << 30
    cdef size_t i
    if not (0 < rows <= MAX_SIDE and 0 < cols <= MAX_SIDE and len(lists) == LISTS):
        raise ValueError("not a board")
    form.reserve(128)
    form.push_back(rows)
    form.push_back(cols)
    for kind in range(LISTS):
        entries = <tuple?>lists[kind]
        if len(entries) > MAX_ENTRIES:
            raise ValueError("a list is too long")
        form.push_back(len(entries))
        for entry in entries:
            form.push_back(read_entry(entry, kind, rows, cols))

    for way in range(2 * SYMMETRIES):
        least_opening = min(least_opening, opening(form.data(), way))
    for way in range(2 * SYMMETRIES):
        if opening(form.data(), way) == least_opening:
            turned.resize(form.size())
            turn(form.data(), turned.data(), way)
            if best_way < 0 or turned < best:
                best.swap(turned)
                best_way = way

    cdef unsigned char* written = <unsigned char*>form.data()
    for i in range(best.size()):
        written[2 * i], written[2 * i + 1] = best[i] >> 8, best[i] & 0xFF
    return written[: 2 * best.size()], best_way
