"""Reading exact lists, tuples and ints, which can run none of the caller's code."""

from cpython.list cimport PyList_GetItem, PyList_Size
from cpython.long cimport PyLong_AsLongAndOverflow
from cpython.ref cimport Py_INCREF, PyObject
from cpython.tuple cimport PyTuple_GetItem, PyTuple_SetItem, PyTuple_Size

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


cdef inline int put_item(new_tuple, int i, value) except -1:
    Py_INCREF(value)  # the tuple takes over a reference
    return PyTuple_SetItem(new_tuple, i, value)


cdef inline int number_below(value, int bound) noexcept:
    cdef int overflow
    cdef long number = PyLong_AsLongAndOverflow(value, &overflow) if type(value) is int else -1
    return number if 0 <= number < bound else NOT_PLAIN


cdef inline int _borrowed_below(PyObject* value, int bound) noexcept:
    """Under the stable ABI, each change to a count of references is a call."""
    return number_below(<object>value, bound)


cdef inline int square_within(value, int rows, int cols) except -2:
    """A pair as row * MAX_SIDE + col."""
    cdef int row = NOT_PLAIN, col = NOT_PLAIN
    rows, cols = min(rows, <int>MAX_SIDE), min(cols, <int>MAX_SIDE)
    if type(value) is tuple and PyTuple_Size(value) == 2:
        row = _borrowed_below(PyTuple_GetItem(value, 0), rows)
        col = _borrowed_below(PyTuple_GetItem(value, 1), cols)
    elif type(value) is list and PyList_Size(value) == 2:
        row = _borrowed_below(PyList_GetItem(value, 0), rows)
        col = _borrowed_below(PyList_GetItem(value, 1), cols)
    return NOT_PLAIN if row == NOT_PLAIN or col == NOT_PLAIN else row * MAX_SIDE + col
