"""The Python face of the technique solver. An item is (category, index)."""

from fastzip._native.features cimport Features, by_name
from fastzip._native.meter cimport Meter, meter_for
from fastzip.games.logic.kernel.board cimport (
    SIDE, Board, Grid, Items, bit, checked_item, clear_grid, take, undecided,
)
from fastzip.games.logic.kernel.closure cimport enter_clues
from fastzip.games.logic.kernel.features cimport count_steps
from fastzip.games.logic.kernel.long_what_ifs cimport follow_on, is_refuted
from fastzip.games.logic.kernel.steps cimport (
    TECHNIQUES, Mark, Walker, begin_walk, is_finished, mark, rate_case, take_step,
)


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


cdef int take_up(Walker* walker, Board board, known) except -1:
    cdef Items square
    begin_walk(walker, &board.case)
    for item, other, value in known:
        square = bit(checked_item(&board.case, other))
        mark(walker, checked_item(&board.case, item), square, value)
    return 0


def rate(Board board not None, budget):
    """The level, or -1, and the uses of each technique."""
    cdef Meter meter = meter_for(budget)
    cdef int uses[<int>TECHNIQUES]
    cdef int level
    with nogil:
        level = rate_case(&board.case, uses, &meter)
    return level, uses


def features(Board board not None, budget):
    """The features of a unique puzzle's solve."""
    cdef Meter meter = meter_for(budget)
    cdef Features found
    with nogil:
        count_steps(&board.case, &found, &meter)
    return by_name(&found)


def closure(Board board not None, int level, budget):
    """What a level's ideas come to: "finished", "stuck" or "broken"."""
    cdef Meter meter = meter_for(budget)
    cdef Grid grid
    with nogil:
        clear_grid(&grid, &board.case)
        enter_clues(&grid, &board.case, 0, level, &meter)
    return "broken" if grid.broken else "stuck" if grid.joins_left else "finished"


def walk(Board board not None, int level, known, Py_ssize_t limit, budget):
    """Steps as (technique, clue, item, grounds, marks), and whether they finish the case."""
    cdef Meter meter = meter_for(budget)
    cdef Walker walker
    cdef int stepped
    take_up(&walker, board, known)
    steps = []
    while len(steps) < limit:
        with nogil:
            stepped = take_step(&walker, level, &meter)
        if not stepped:
            break
        steps.append(latest_step(&walker))
    return steps, is_finished(&walker)


def refuted_marks(Board board not None, known, budget):
    """The marks that lead to a broken rule, from `known` ones that leave no step."""
    cdef Meter meter = meter_for(budget)
    cdef Walker walker
    cdef Items rest = board.case.everything, others
    cdef int item, other, value, refuted
    take_up(&walker, board, known)
    marks = []
    while rest:
        item = take(&rest)
        others = undecided(&walker.grid, item) & rest
        while others:
            other = take(&others)
            for value in range(2):
                with nogil:
                    refuted = is_refuted(&walker, item, other, value, &meter)
                if refuted:
                    marks.append((named(item), named(other), value != 0))
    return marks


def chain(Board board not None, known, Py_ssize_t limit, budget):
    """Up to `limit` steps from marks that are not all right, the last a broken rule; or None."""
    cdef Meter meter = meter_for(budget)
    cdef Walker walker
    cdef int stepped
    take_up(&walker, board, known)
    steps = []
    while len(steps) < limit:
        with nogil:
            stepped = follow_on(&walker, &meter)
        if not stepped:
            break
        steps.append(latest_step(&walker))
        if not walker.mark_count:
            return steps
    return None
