"""A record's clues in normal form, when they are as fastzip writes them."""

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.plain_fields cimport NOT_PLAIN, item, length_of, number_below, square_within


cdef enum:
    MAX_NAMED = 8


def plain_clues(value, int categories, int size, dict kinds not None, clue_type):
    """The clues, or None to leave them to the checks in Python.

    `kinds` has how many items each kind names (None: any), and whether it has `along` and `steps`.
    """
    cdef int count = length_of(value), i
    cdef list clues = []
    if count == NOT_PLAIN:
        return None
    for i in range(count):
        entry = item(value, i)
        clue = plain_clue(entry, categories, size, kinds) if type(entry) is dict else None
        if clue is None:
            return None
        clues.append(make(clue_type, clue))
    return tuple(clues)


cdef object make = tuple.__new__


cdef plain_clue(dict entry, int categories, int size, dict kinds):
    cdef bint has_along, has_steps
    kind, along, steps = entry.get("kind"), entry.get("along"), entry.get("steps")
    if type(kind) is not str or kind not in kinds:
        return None
    named, has_along, has_steps = kinds[kind]
    if len(entry) != 2 + has_along + has_steps:
        return None
    if has_along and number_below(along, categories) == NOT_PLAIN:
        return None
    if has_steps and number_below(steps, MAX_NAMED) < 1:
        return None
    items = plain_items(entry.get("items"), categories, size)
    if items is None or (named is not None and len(items) != named):
        return None
    return kind, items, along, steps


cdef plain_items(value, int categories, int size):
    cdef int count = length_of(value), i, j
    cdef int found[MAX_NAMED]
    if not 2 <= count <= MAX_NAMED:
        return None
    for i in range(count):
        found[i] = square_within(item(value, i), categories, size)
        if found[i] == NOT_PLAIN:
            return None
        for j in range(i):
            if found[j] == found[i]:
                return None
    return tuple([(found[i] // MAX_SIDE, found[i] % MAX_SIDE) for i in range(count)])
