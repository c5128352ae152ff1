"""Workers' results, packed for the trip to their parent.

A result is mostly tuples of squares. Pickle is slow on those, and unpickles a whole chunk at once,
which sets off the garbage collector: together a third of the cost of a small puzzle. A parcel turns
tuples and small numbers into 16-bit words, and leaves everything else to pickle.
"""

cimport cython
from cpython.long cimport PyLong_AsLongAndOverflow
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_GetItem, PyTuple_New, PyTuple_SetItem
from libcpp.string cimport string

from fastzip._native.limits cimport MAX_SIDE, MAX_SQUARES


cdef enum:
    SMALL = MAX_SQUARES
    MAX_DEPTH = 8
    # A word is one of these, plus a value below SMALL.
    SQUARE = 0
    NUMBER = SMALL
    TUPLE = 2 * SMALL
    OTHER = 3 * SMALL

cdef tuple SQUARES = tuple([(row, col) for row in range(MAX_SIDE) for col in range(MAX_SIDE)])


cdef inline int small_number(value) noexcept:
    """The value, if it is an int that fits a word; else SMALL."""
    cdef int overflow
    cdef long number = PyLong_AsLongAndOverflow(value, &overflow) if type(value) is int else -1
    return number if 0 <= number < SMALL else SMALL


@cython.final
cdef class Parcel:
    """A queue of values that pickles quickly."""

    cdef string words
    cdef list others
    cdef size_t words_taken
    cdef Py_ssize_t others_taken

    def __cinit__(self, bytes words not None=b"", others=()):
        self.words = words
        self.others = list(others)

    def __reduce__(self):
        return Parcel, (self.words.substr(self.words_taken), self.others[self.others_taken :])

    def __iter__(self):
        return self

    def __next__(self):
        if self.words_taken == self.words.size():
            raise StopIteration
        return self.take(0)

    def add(self, value):
        self.put(value, 0)

    cdef int put(self, value, int depth) except -1:
        cdef Py_ssize_t length = len(<tuple>value) if type(value) is tuple else SMALL
        if length < SMALL and depth < MAX_DEPTH:
            return self.put_tuple(value, length, depth)
        cdef int number = small_number(value)
        if number < SMALL:
            return self.put_word(NUMBER + number)
        self.others.append(value)
        return self.put_word(OTHER)

    cdef int put_tuple(self, values, int length, int depth) except -1:
        cdef int row, col, i
        if length == 2:
            row = small_number(<object>PyTuple_GetItem(values, 0))
            col = small_number(<object>PyTuple_GetItem(values, 1))
            if row < MAX_SIDE and col < MAX_SIDE:
                return self.put_word(SQUARE + row * MAX_SIDE + col)
        self.put_word(TUPLE + length)
        for i in range(length):
            self.put(<object>PyTuple_GetItem(values, i), depth + 1)
        return 0

    cdef inline int put_word(self, int word) except -1:
        self.words.push_back(word >> 8)
        self.words.push_back(word & 255)
        return 0

    cdef take(self, int depth):
        cdef int word = self.take_word()
        if word < NUMBER:
            return SQUARES[word]
        if word < TUPLE:
            return word - NUMBER
        if word < OTHER and depth < MAX_DEPTH:
            return self.take_tuple(word - TUPLE, depth)
        if word != OTHER or self.others_taken == len(self.others):
            raise ValueError("the parcel is damaged")
        self.others_taken += 1
        return self.others[self.others_taken - 1]

    cdef take_tuple(self, int length, int depth):
        cdef int i
        values = PyTuple_New(length)
        for i in range(length):
            value = self.take(depth + 1)
            Py_INCREF(value)  # the tuple takes over a reference
            PyTuple_SetItem(values, i, value)
        return values

    cdef inline int take_word(self) except -1:
        if self.words_taken + 2 > self.words.size():
            raise ValueError("the parcel is damaged")
        cdef unsigned char high = self.words[self.words_taken]
        cdef unsigned char low = self.words[self.words_taken + 1]
        self.words_taken += 2
        return high << 8 | low
