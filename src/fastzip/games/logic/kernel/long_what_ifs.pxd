"""What-ifs: suppose a mark, and follow every idea to a broken rule. They serve hints alone."""

from fastzip._native.limits cimport EXPERT
from fastzip._native.meter cimport Meter, spend
from fastzip._native.words cimport lowest
from fastzip.games.logic.kernel.board cimport (
    SIDE, Choice, Clue, Grid, Items, bit, category_of, choice_count, choice_of, copy_grid, is_order,
    names_everyone, out_of_step, take, whole_categories,
)
from fastzip.games.logic.kernel.closure cimport close, join, part
from fastzip.games.logic.kernel.steps cimport TECHNIQUES, Step, Walker, try_technique


# Broken rules are numbered on from the techniques, in the order of explain.FAULTS.
cdef enum:
    NO_OPTION = TECHNIQUES
    CLASH, NO_CHOICE, OUT_OF_ORDER


cdef inline bint _fault(
    Walker* walker, int kind, int clue, int item, Items grounds
) noexcept nogil:
    walker.step = Step(kind, clue, item, grounds)
    return True


cdef inline bint _row_is_broken(Walker* walker, int item) noexcept nogil:
    cdef Items lacking = walker.case.everything & ~whole_categories(walker.grid.rows[item].may)
    cdef Items partners = walker.grid.rows[item].sure & ~bit(item), apart
    cdef int other
    if lacking:
        return _fault(walker, NO_OPTION, -1, item, lacking & category_of(lowest(lacking)))
    while partners:
        other = take(&partners)
        apart = partners & ~walker.grid.rows[other].may
        if apart:
            return _fault(walker, CLASH, -1, item, bit(other) | bit(lowest(apart)))
    return False


cdef inline bint _clue_is_broken(Walker* walker, int number) noexcept nogil:
    cdef const Clue* clue = &walker.case.clues[number]
    cdef Items rest = walker.case.everything if names_everyone(clue, walker.case) else 0
    cdef Items options, place
    cdef Choice choice
    cdef int index, item
    while rest:
        item = take(&rest)
        if not walker.grid.rows[item].may & clue.members:
            return _fault(walker, NO_CHOICE, number, item, clue.members)
    for index in range(choice_count(clue)):
        choice = choice_of(clue, index)
        options = bit(choice.first) | bit(choice.second)
        if not walker.grid.rows[choice.item].may & options:
            return _fault(walker, NO_CHOICE, number, choice.item, options)
    if is_order(clue):
        place = walker.grid.rows[clue.items[0]].sure & category_of(SIDE * clue.along)
        if place and walker.grid.rows[clue.items[1]].sure & out_of_step(clue, 1, place):
            return _fault(walker, OUT_OF_ORDER, number, clue.items[0], clue.members)
    return False


cdef inline int follow_on(Walker* walker, Meter* meter) except -1 nogil:
    """Find a broken rule, or else take the easiest step. 0 if there is neither."""
    cdef Items rest = walker.case.everything
    cdef int index
    walker.mark_count = 0
    spend(meter, 8 + walker.case.clue_count)
    while rest:
        if _row_is_broken(walker, take(&rest)):
            return 1
    for index in range(walker.case.clue_count):
        if _clue_is_broken(walker, index):
            return 1
    for index in range(TECHNIQUES):
        if try_technique(walker, index):
            return 1
    return 0


cdef inline int is_refuted(
    const Walker* walker, int item, int other, bint value, Meter* meter
) except -1 nogil:
    """Quickly and without steps, for a walker that has no idea left."""
    cdef Grid grid
    copy_grid(&grid, &walker.grid, walker.case)
    if value:
        join(&grid, item, other)
    else:
        part(&grid, item, bit(other))
    close(&grid, walker.case, EXPERT, meter)
    return grid.broken != 0
