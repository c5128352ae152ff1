"""The JSON that records are made of, read and written several times as fast as by `json`.

A record is mostly pairs of small numbers, and `json` goes through text or a general object for
each. This knows only the plain cases. Every other one, and so every error, is left to `json`.
"""

from cpython.long cimport PyLong_AsLongAndOverflow
from cpython.unicode cimport PyUnicode_AsUTF8AndSize, PyUnicode_DecodeUTF8
from libc.string cimport strncmp
from libcpp.string cimport string

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.plain_fields cimport item, length_of, square_within


cdef enum:
    MAX_DEPTH = 32
    MAX_DIGITS = 18

cdef object NOT_PLAIN = object()
cdef tuple PAIRS = tuple([(one, other) for one in range(10) for other in range(10)])


def read_plain(text, tuple lists_in=None):
    """What `json` would read; None if that takes an escape, a repeated key, depth or an error.

    With `lists_in`, a pair of digits may come as a shared tuple, except under those keys.
    """
    cdef Py_ssize_t length
    cdef const char* start
    try:
        start = PyUnicode_AsUTF8AndSize(text, &length)
    except UnicodeEncodeError:
        return None
    # The text ends in a zero byte, which no rule below steps over.
    cdef const char* at = start
    value = read_value(&at, 0, lists_in)
    return None if value is NOT_PLAIN or peek(&at) or at != start + length else value


cdef inline char peek(const char** at) noexcept:
    while at[0][0] in b" \t\n\r":
        at[0] += 1
    return at[0][0]


cdef inline bint takes(const char** at, char sign) noexcept:
    if peek(at) != sign:
        return False
    at[0] += 1
    return True


cdef inline bint takes_word(const char** at, const char* word, int length) noexcept:
    if strncmp(at[0], word, length):
        return False
    at[0] += length
    return True


cdef inline bint is_digit(char letter) noexcept:
    return c"0" <= letter <= c"9"


cdef inline int skip_digits(const char** at) noexcept:
    cdef int count = 0
    while is_digit(at[0][0]) and count <= MAX_DIGITS:
        at[0] += 1
        count += 1
    return count


cdef read_value(const char** at, int depth, tuple lists_in):
    cdef char first = peek(at)
    if is_digit(first) or first == c"-":
        return read_number(at)
    if depth < MAX_DEPTH and takes(at, c"["):
        return read_list(at, depth + 1, lists_in)
    if depth < MAX_DEPTH and takes(at, c"{"):
        return read_object(at, depth + 1, lists_in)
    if takes_word(at, "null", 4):
        return None
    if takes_word(at, "true", 4):
        return True
    if takes_word(at, "false", 5):
        return False
    return read_text(at)


cdef inline read_number(const char** at):
    cdef const char* start = at[0]
    cdef bint is_negative = takes(at, c"-")
    cdef const char* digits = at[0]
    cdef int count = skip_digits(at), i
    cdef long long number = 0
    if not 0 < count <= MAX_DIGITS or (count > 1 and digits[0] == c"0"):
        return NOT_PLAIN
    if at[0][0] == c".":
        at[0] += 1
        return float(start[: at[0] - start]) if skip_digits(at) else NOT_PLAIN
    for i in range(count):
        number = 10 * number + (digits[i] - c"0")
    return -number if is_negative else number


cdef read_text(const char** at):
    if not takes(at, c'"'):
        return NOT_PLAIN
    cdef const char* start = at[0]
    while at[0][0] != c'"':
        if <unsigned char>at[0][0] < c" " or at[0][0] == c"\\":
            return NOT_PLAIN
        at[0] += 1
    at[0] += 1
    return PyUnicode_DecodeUTF8(start, at[0] - start - 1, NULL)


cdef read_list(const char** at, int depth, tuple lists_in):
    cdef const char* text = at[0]
    if is_digit(text[0]) and text[1] == c"," and is_digit(text[2]) and text[3] == c"]":
        at[0] += 4  # most lists are a square of a small board
        pair = PAIRS[10 * (text[0] - c"0") + text[2] - c"0"]
        return list(pair) if lists_in is None else pair
    cdef list values = []
    if takes(at, c"]"):
        return values
    while True:
        value = read_value(at, depth, lists_in)
        if value is NOT_PLAIN:
            return value
        values.append(value)
        if not takes(at, c","):
            return values if takes(at, c"]") else NOT_PLAIN


cdef read_object(const char** at, int depth, tuple lists_in):
    cdef dict values = {}
    if takes(at, c"}"):
        return values
    while True:
        key = read_text(at)
        if key is NOT_PLAIN or key in values or not takes(at, c":"):
            return NOT_PLAIN
        within = None if lists_in is None or key in lists_in else lists_in
        value = values[key] = read_value(at, depth, within)
        if value is NOT_PLAIN:
            return value
        if not takes(at, c","):
            return values if takes(at, c"}") else NOT_PLAIN


def write_plain(value, write_other):
    """Compact JSON. `write_other` gives that of any part which is not plain."""
    cdef string out
    out.reserve(1024)
    write_value(&out, value, write_other, 0)
    return PyUnicode_DecodeUTF8(out.data(), out.size(), NULL)


cdef int write_value(string* out, value, write_other, int depth) except -1:
    cdef int overflow
    cdef long number
    if type(value) is int:
        number = PyLong_AsLongAndOverflow(value, &overflow)
        if number >= 0:
            return write_number(out, number)
    elif length_of(value) >= 0 and depth < MAX_DEPTH:
        return write_list(out, value, write_other, depth + 1)
    elif type(value) is str:
        if write_text(out, value):
            return 0
    elif type(value) is dict and depth < MAX_DEPTH:
        if write_object(out, value, write_other, depth + 1):
            return 0
    elif value is None:
        out.append(<const char*>"null")
        return 0
    elif value is True or value is False:
        out.append(<const char*>"true" if value else <const char*>"false")
        return 0
    out.append(<string>write_other(value).encode())
    return 0


cdef int write_number(string* out, long number) except -1:
    if number > 9:
        write_number(out, number // 10)
    out.push_back(c"0" + number % 10)
    return 0


cdef int write_text(string* out, text) except -1:
    """Whether it needed no escape, and so was written."""
    cdef Py_ssize_t length, i
    cdef const char* letters
    try:
        letters = PyUnicode_AsUTF8AndSize(text, &length)
    except UnicodeEncodeError:
        return False
    for i in range(length):
        if not c" " <= letters[i] <= c"~" or letters[i] in b'"\\':
            return False
    out.push_back(c'"')
    out.append(letters, length)
    out.push_back(c'"')
    return True


cdef int write_list(string* out, values, write_other, int depth) except -1:
    cdef int square, i
    cdef char text[5]
    out.push_back(c"[")
    for i in range(length_of(values)):
        if i:
            out.push_back(c",")
        value = item(values, i)
        square = square_within(value, 10, 10)
        if square >= 0:
            text = [c"[", c"0" + square // MAX_SIDE, c",", c"0" + square % MAX_SIDE, c"]"]
            out.append(text, 5)
        else:
            write_value(out, value, write_other, depth)
    out.push_back(c"]")
    return 0


cdef int write_object(string* out, dict values, write_other, int depth) except -1:
    """Whether all of its keys were plain, and so it was written."""
    cdef size_t start = out.size()
    out.push_back(c"{")
    for key, value in values.items():
        if out.size() > start + 1:
            out.push_back(c",")
        if type(key) is not str or not write_text(out, key):
            out.resize(start)
            return False
        out.push_back(c":")
        write_value(out, value, write_other, depth)
    out.push_back(c"}")
    return True
