"""The Python face of the counter and the deduction pass. An item is (category, index)."""

from libc.stdint cimport uint64_t
from libcpp.vector cimport vector

from fastzip._native.meter cimport Meter, meter_for
from fastzip._native.words cimport ones
from fastzip.games.logic._closure cimport enter_clues
from fastzip.games.logic._grid cimport (
    ALL_DIFFERENT, EITHER, EXPERT, KINDS, NEITHER, PAIRS, SIDE, Case, Clue, Grid, Items,
    bit, clear_grid, finish_clue, shape_case, take,
)
from fastzip.games.logic._search cimport Search, begin_search, count_from
from fastzip.games.logic._steps cimport (
    TECHNIQUES, Mark, Walker, begin_walk, is_finished, mark, rate_case, take_step,
)

from fastzip.errors import GaveUp


cdef enum:
    MOST_ANSWERS = 1 << 20  # as Python tuples, this many take up to 1 GB


cdef int checked_item(const Case* case, item) except -1:
    cdef int category, index
    category, index = item
    if not (0 <= category < case.categories and 0 <= index < case.size):
        raise ValueError("no such item")
    return SIDE * category + index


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


cdef uint64_t search_case(
    const Case* case, uint64_t limit, vector[Items]* answers, budget
) except? 0:
    cdef Meter meter = meter_for(budget)
    cdef Search search
    cdef Grid grid
    with nogil:
        begin_search(&search, case, &meter)
        search.answers = answers
        clear_grid(&grid, case)
        enter_clues(&grid, case, 0, EXPERT, &meter)
        count_from(&search, &grid, limit)
    return search.found


cdef tuple indexes(Items group):
    cdef list numbers = []
    while group:
        numbers.append(take(&group) % SIDE)
    return tuple(numbers)


cdef tuple named(int item):
    return item // SIDE, item % SIDE


cdef tuple latest_step(const Walker* walker):
    cdef list marks = [], grounds = []
    cdef Items rest = walker.step.grounds
    cdef Mark entry
    cdef int index
    for index in range(walker.mark_count):
        entry = walker.marks[index]
        marks.append((named(entry.item), named(entry.other), entry.value != 0))
    while rest:
        grounds.append(named(take(&rest)))
    return walker.step.technique, walker.step.clue, named(walker.step.item), grounds, marks


cdef class Solver:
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

    def count(self, uint64_t limit, budget):
        return search_case(&self.case, limit, NULL, budget)

    def answers(self, uint64_t limit, budget):
        cdef vector[Items] groups
        cdef size_t size = self.case.size, answer, row
        cdef uint64_t most = MOST_ANSWERS + 1
        cdef size_t found = <size_t>search_case(&self.case, min(limit, most), &groups, budget)
        if found > MOST_ANSWERS:
            raise GaveUp("there are too many answers to hold in memory")
        answers = []
        for answer in range(found):
            if answer % 1024 == 1023:
                budget.check()
            rows = [indexes(groups[answer * size + row]) for row in range(size)]
            answers.append(tuple(rows))
        return answers

    def rate(self, budget):
        """The level, or -1, and the uses of each technique."""
        cdef Meter meter = meter_for(budget)
        cdef int uses[<int>TECHNIQUES]
        cdef int level
        with nogil:
            level = rate_case(&self.case, uses, &meter)
        return level, uses

    def closure(self, int level, budget):
        """What a level's ideas come to: "finished", "stuck" or "broken"."""
        cdef Meter meter = meter_for(budget)
        cdef Grid grid
        with nogil:
            clear_grid(&grid, &self.case)
            enter_clues(&grid, &self.case, 0, level, &meter)
        return "broken" if grid.broken else "stuck" if grid.joins_left else "finished"

    def walk(self, int level, known, Py_ssize_t limit, budget):
        """Steps as (technique, clue, item, grounds, marks), and whether they finish the case."""
        cdef Meter meter = meter_for(budget)
        cdef Walker walker
        cdef Items square
        cdef int stepped
        begin_walk(&walker, &self.case)
        for item, other, value in known:
            square = bit(checked_item(&self.case, other))
            mark(&walker, checked_item(&self.case, item), square, value)
        steps = []
        while len(steps) < limit:
            with nogil:
                stepped = take_step(&walker, level, &meter)
            if not stepped:
                break
            steps.append(latest_step(&walker))
        return steps, is_finished(&walker)
