"""Reading exact lists, tuples and ints, which can run none of the caller's code."""

from cpython.list cimport PyList_GetItem, PyList_Size
from cpython.long cimport PyLong_AsLongAndOverflow
from cpython.tuple cimport PyTuple_GetItem, PyTuple_Size

from fastzip._native.limits cimport MAX_SIDE


cdef enum:
    NOT_PLAIN = -1
    MAX_ITEMS = 4096  # a longer list is left to Python, which has its own limit


cdef inline int length_of(value) noexcept:
    cdef Py_ssize_t length = NOT_PLAIN
    if type(value) is list:
        length = PyList_Size(value)
    elif type(value) is tuple:
        length = PyTuple_Size(value)
    return length if length <= MAX_ITEMS else NOT_PLAIN


cdef inline item(values, int i):
    if type(values) is list:
        return <object>PyList_GetItem(values, i)
    return <object>PyTuple_GetItem(values, i)


cdef inline int number_below(value, int bound) noexcept:
    cdef int overflow
    cdef long number = PyLong_AsLongAndOverflow(value, &overflow) if type(value) is int else -1
    return number if 0 <= number < bound else NOT_PLAIN


cdef inline int square_within(value, int rows, int cols) except -2:
    """A pair as row * MAX_SIDE + col."""
    if length_of(value) != 2:
        return NOT_PLAIN
    cdef int row = number_below(item(value, 0), min(rows, <int>MAX_SIDE))
    cdef int col = number_below(item(value, 1), min(cols, <int>MAX_SIDE))
    return NOT_PLAIN if row == NOT_PLAIN or col == NOT_PLAIN else row * MAX_SIDE + col
