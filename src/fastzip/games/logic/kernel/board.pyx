"""A case as the kernels hold it. An item is (category, index)."""

from fastzip._native.words cimport ones


cdef int read_clue(
    Clue* clue, const Case* case, int kind, items, int along, int steps
) except -1:
    cdef int index, length = len(items)
    cdef int usual = 4 if kind == PAIRS else 3 if kind == EITHER or kind == NEITHER else 2
    if not (0 <= kind < KINDS and 0 <= along < case.categories and 0 <= steps < SIDE):
        raise ValueError("no such clue")
    if length != usual and not (kind == ALL_DIFFERENT and 2 <= length <= SIDE):
        raise ValueError("the clue has the wrong number of items")
    clue.kind, clue.along, clue.steps, clue.length = kind, along, steps, length
    for index in range(length):
        clue.items[index] = checked_item(case, items[index])
    finish_clue(clue, case)
    if ones(clue.members) != length:
        raise ValueError("the clue names an item twice")
    return 0


cdef class Board:
    """A case, with each clue as (kind, items, along, steps). It never changes once made."""

    def __cinit__(self, int categories, int size, list clues not None):
        if not (2 <= categories <= SIDE and 2 <= size <= SIDE):
            raise ValueError("no such size")
        shape_case(&self.case, categories, size)
        cdef Clue clue
        for kind, items, along, steps in clues:
            read_clue(&clue, &self.case, kind, items, along or 0, steps or 0)
            self.clues.push_back(clue)
        self.case.clues, self.case.clue_count = self.clues.data(), <int>self.clues.size()
