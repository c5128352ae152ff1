"""A record's lists in normal form, when they are as fastzip writes them.

Each function gives None for anything else, right or wrong. The checks in Python then accept it or
say what is wrong with it.
"""

from cpython.tuple cimport PyTuple_New
from cpython.unicode cimport PyUnicode_AsUTF8AndSize
from libcpp.algorithm cimport sort
from libcpp.vector cimport vector

from fastzip._native.limits cimport MAX_SIDE, MAX_SQUARES

# Every record shares these, so that a list of squares allocates a single tuple.
cdef tuple SQUARES = tuple([(row, col) for row in range(MAX_SIDE) for col in range(MAX_SIDE)])


def squares(value, int rows, int cols):
    """Squares on the board, in the order given."""
    cdef int length = length_of(value), square, i
    if length == NOT_PLAIN:
        return None
    found = PyTuple_New(length)
    for i in range(length):
        square = square_within(item(value, i), rows, cols)
        if square == NOT_PLAIN:
            return None
        put_item(found, i, SQUARES[square])
    return found


def square_set(value, int rows, int cols):
    """Squares on the board, sorted, without repeats."""
    cdef int length = length_of(value), square, i
    cdef vector[int] found
    if length == NOT_PLAIN:
        return None
    for i in range(length):
        square = square_within(item(value, i), rows, cols)
        if square == NOT_PLAIN:
            return None
        found.push_back(square)
    sort_distinct(&found)
    return tuple([SQUARES[square] for square in found])


def link_set(value, int rows, int cols):
    """Pairs of neighbours, sorted within and between the pairs, without repeats."""
    cdef int length = length_of(value), one, other, link, i
    cdef vector[int] found
    if length == NOT_PLAIN:
        return None
    for i in range(length):
        pair = item(value, i)
        if length_of(pair) != 2:
            return None
        one = square_within(item(pair, 0), rows, cols)
        other = square_within(item(pair, 1), rows, cols)
        if one == NOT_PLAIN or other == NOT_PLAIN:
            return None
        if abs(one // MAX_SIDE - other // MAX_SIDE) + abs(one % MAX_SIDE - other % MAX_SIDE) != 1:
            return None
        found.push_back(min(one, other) * MAX_SQUARES + max(one, other))
    sort_distinct(&found)
    return tuple([(SQUARES[link // MAX_SQUARES], SQUARES[link % MAX_SQUARES]) for link in found])


cdef int sort_distinct(vector[int]* values) except -1:
    cdef size_t kept = 0, i
    sort(values.begin(), values.end())
    for i in range(values.size()):
        if not kept or values[0][i] != values[0][kept - 1]:
            values[0][kept] = values[0][i]
            kept += 1
    values.resize(kept)
    return 0


def placed(value, key, dict words not None, int rows, int cols):
    """Objects of "at" and `key`, as pairs of a square and what `words` has for the key's text."""
    cdef int length = length_of(value), square, i
    cdef list found = []
    if length == NOT_PLAIN:
        return None
    for i in range(length):
        entry = item(value, i)
        if type(entry) is not dict or len(entry) != 2:
            return None
        square, word = square_within((<dict>entry).get("at"), rows, cols), (<dict>entry).get(key)
        if square == NOT_PLAIN or type(word) is not str or word not in words:
            return None
        found.append((SQUARES[square], words[word]))
    return found


def numbers(value, int length, int bound):
    """So many entries, each None or from 0 to below the bound."""
    return numbers_in(value, length, bound)


cdef numbers_in(value, int length, int bound):
    cdef int i
    if length_of(value) != length:
        return None
    for i in range(length):
        entry = item(value, i)
        if entry is not None and number_below(entry, bound) == NOT_PLAIN:
            return None
    return tuple(value)


def numbered_rows(value, int rows, int cols, int bound):
    """Rows of such numbers, each of which starts with its own index."""
    cdef int i
    if cols < 1 or length_of(value) != rows:
        return None
    found = PyTuple_New(rows)
    for i in range(rows):
        row = numbers_in(item(value, i), cols, bound)
        if row is None or row[0] != i:
            return None
        put_item(found, i, row)
    return found


def labels(value, int rows, int cols):
    """A grid of small numbers, numbered afresh from 0 in the order that they are first met."""
    cdef vector[int] fresh = vector[int](MAX_SQUARES, NOT_PLAIN)
    cdef int met = 0, label, row, col
    if cols < 0 or length_of(value) != rows:
        return None
    grid = PyTuple_New(rows)
    for row in range(rows):
        given = item(value, row)
        if length_of(given) != cols:
            return None
        line = PyTuple_New(cols)
        for col in range(cols):
            label = number_below(item(given, col), MAX_SQUARES)
            if label == NOT_PLAIN:
                return None
            if fresh[label] == NOT_PLAIN:
                fresh[label] = met
                met += 1
            put_item(line, col, fresh[label])
        put_item(grid, row, line)
    return grid


def texts(value, int shortest, int longest, bytes letters not None):
    """Strings of these ASCII letters, with no space at either end."""
    cdef int count = length_of(value), i
    cdef Py_ssize_t length, at
    cdef const char* text
    cdef vector[char] is_allowed = vector[char](256, False)
    cdef unsigned char letter
    if count == NOT_PLAIN or shortest < 1:
        return None
    for letter in letters:
        is_allowed[letter] = letter < 128
    for i in range(count):
        entry = item(value, i)
        if type(entry) is not str:
            return None
        try:
            text = PyUnicode_AsUTF8AndSize(entry, &length)
        except UnicodeEncodeError:
            return None
        if not shortest <= length <= longest or text[0] == c" " or text[length - 1] == c" ":
            return None
        for at in range(length):
            if not is_allowed[<unsigned char>text[at]]:
                return None
    return tuple(value)


def origin(value, tuple levels not None):
    """An origin's recipe, seed, level and options, whose lists become tuples."""
    if type(value) is not dict or len(value) != 4:
        return None
    cdef dict data = value, options = {}
    recipe, seed, given = data.get("recipe"), data.get("seed"), data.get("options")
    level = data.get("level", False)
    if number_below(recipe, MAX_ITEMS) < 1 or type(seed) is not str or not seed.isascii():
        return None
    if type(given) is not dict or not (level is None or (type(level) is str and level in levels)):
        return None
    for name, option in (<dict>given).items():
        if isinstance(option, list):
            option = numbers_in(option, len(option), MAX_ITEMS)
            if option is None:
                return None
        if type(name) is not str:
            return None
        options[name] = option
    return recipe, seed, level, options
