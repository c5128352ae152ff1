"""Boards of one size as rows of int16: a puzzle's arrays end to end, in the order of its table.

A kernel counts the rows that are plainly sound. It leaves all others, and every error, to Python.
"""

from libc.stdint cimport int16_t, int64_t
from libcpp.vector cimport vector

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.meter cimport Meter, meter_for, spend


cdef enum:
    LEFT = -1  # in place of a count


cdef cppclass Rows:
    const int16_t* first
    size_t length, width
    vector[int64_t] counts
    Meter meter


cdef inline int open_rows(
    Rows* table, bytes cells, int rows, int cols, size_t width, int64_t limit, budget
) except -1:
    if not (0 < rows <= MAX_SIDE and 0 < cols <= MAX_SIDE) or len(cells) % (2 * width) or limit < 1:
        raise ValueError("the size, the rows' width or the limit is wrong")
    table.first, table.width = <const int16_t*><const char*>cells, width
    table.length, table.meter = len(cells) // (2 * width), meter_for(budget)
    table.counts.reserve(table.length + 1)
    return 0


cdef inline int has_next(Rows* table) except -1 nogil:
    spend(&table.meter, 1 + table.width // 32)
    return table.counts.size() < table.length


cdef inline const int16_t* next_row(const Rows* table) noexcept nogil:
    """The first that has no count yet."""
    return table.first + table.counts.size() * table.width


cdef inline bytes counts_of(Rows* table):
    return (<char*>table.counts.data())[: table.length * sizeof(int64_t)]
