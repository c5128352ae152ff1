"""Which clues of a draft can go, asked again after each clue that the recipe replaces.

What showed a clue to be needed is kept, and usually shows it again. The clues left in doubt are
halved and halved again, so that the grids without each of them share most of their work.
"""

from libcpp.vector cimport vector

from fastzip._native.limits cimport HARD
from fastzip._native.meter cimport Meter
from fastzip.games.logic.kernel.board cimport (
    SIDE, Case, Clue, Grid, Items, bit, category_of, clear_grid, copy_grid, finish_clue, is_order,
    out_of_step, take, undecided,
)
from fastzip.games.logic.kernel.closure cimport close, enter_clue, join, part
from fastzip.games.logic.kernel.search cimport Search, begin_search, count_from


cdef enum:
    NONE = -1


cdef struct Evidence:
    # That one clue is needed. It starts as zeros.
    Grid stuck  # what the level's ideas made of the other clues
    Items rival[SIDE]  # the groups of an answer that broke this clue alone
    int stuck_drawn, rival_drawn  # how many clues had been drawn by then


cdef cppclass Removal:
    Case* draft
    Meter* meter
    int level
    Items answer[SIDE]  # its groups
    vector[Evidence] evidence  # by a clue's serial
    vector[int] doubtful  # places in the case, in order
    vector[Items] found
    Search search
    bint is_counting  # whether the counter decides, or the level's ideas


cdef inline int enrol(Removal* work, Clue* clue) except -1 nogil:
    """Take note of a clue that has just been added to the case."""
    clue.serial = work.evidence.size()
    work.evidence.resize(clue.serial + 1)
    return 0


cdef inline int drop_unused(Removal* work, int first) except -1 nogil:
    """Drop, in order, each clue from the first on that the level's ideas can finish without."""
    cdef Case* case = work.draft
    cdef int index, kept = 0
    work.doubtful.clear()
    for index in range(first, case.clue_count):
        if not (_rival_stands(work, index) or _is_still_stuck(work, index)):
            work.doubtful.push_back(index)
    work.is_counting = False
    _settle_doubts(work)
    for index in range(case.clue_count):
        case.clues[kept] = case.clues[index]
        kept += case.clues[index].serial != NONE
    case.clue_count = kept
    return 0


cdef inline int first_spare(Removal* work) except -2 nogil:
    """The first clue without which the counter still finds one answer, or NONE."""
    cdef int index
    work.doubtful.clear()
    for index in range(work.draft.clue_count):
        if not _rival_stands(work, index):
            work.doubtful.push_back(index)
    work.is_counting = True
    begin_search(&work.search, work.draft, work.meter)
    # On a draft, the expert ideas cost more than the branches that they save.
    work.search.answers, work.search.level = &work.found, HARD
    return _settle_doubts(work)


cdef inline bint _rival_stands(Removal* work, int index) noexcept nogil:
    """Whether the clue's rival keeps the clues that have come since it was found."""
    cdef Case* case = work.draft
    cdef Evidence* evidence = &work.evidence[case.clues[index].serial]
    cdef Grid grid
    cdef Items rest
    cdef int person, item, other
    if not evidence.rival_drawn:
        return False
    grid.changed = grid.broken = grid.joins_left = 0
    for person in range(case.size):
        rest = evidence.rival[person]
        while rest:
            item = take(&rest)
            grid.rows[item].may = grid.rows[item].sure = evidence.rival[person]
    for other in range(case.clue_count):
        if case.clues[other].serial >= evidence.rival_drawn:
            enter_clue(&grid, case, &case.clues[other], HARD)
    return not grid.broken


cdef inline int _is_still_stuck(Removal* work, int index) except -1 nogil:
    """The old grid also knows what dropped clues gave, so if it stays stuck, so does a new one."""
    cdef Case* case = work.draft
    cdef Evidence* evidence = &work.evidence[case.clues[index].serial]
    cdef int other
    if not evidence.stuck.joins_left:
        return False
    case.clues[index].watched = 0
    for other in range(case.clue_count):
        if case.clues[other].serial >= evidence.stuck_drawn:
            enter_clue(&evidence.stuck, case, &case.clues[other], work.level)
    close(&evidence.stuck, case, work.level, work.meter)
    finish_clue(&case.clues[index], case)
    evidence.stuck_drawn = work.evidence.size()
    return evidence.stuck.joins_left > 0


cdef inline int _level(const Removal* work) noexcept nogil:
    return HARD if work.is_counting else work.level


cdef inline int _settle_doubts(Removal* work) except -2 nogil:
    """Try the case without each doubtful clue. Returns the first that the counter can spare."""
    cdef Case* case = work.draft
    cdef Grid grid
    cdef int index, spare, count = work.doubtful.size(), passed = 0
    if not count:
        return NONE
    clear_grid(&grid, case)
    for index in range(case.clue_count):
        if passed < count and work.doubtful[passed] == index:
            passed += 1
        else:
            enter_clue(&grid, case, &case.clues[index], _level(work))
    spare = _try_each(work, &grid, 0, count)
    for index in range(case.clue_count):
        finish_clue(&case.clues[index], case)
    return spare


cdef inline int _try_each(Removal* work, Grid* grid, int start, int end) except -2 nogil:
    """The grid has been told all the clues but those in doubt from `start` to `end`."""
    cdef Grid half
    cdef int index, spare, middle = (start + end) // 2
    for index in range(start, end):
        work.draft.clues[work.doubtful[index]].watched = 0
    close(grid, work.draft, _level(work), work.meter)
    if end - start == 1:
        return _judge(work, grid, work.doubtful[start])
    copy_grid(&half, grid, work.draft)
    _tell(work, &half, middle, end)
    spare = _try_each(work, &half, start, middle)
    if spare != NONE:
        return spare
    _tell(work, grid, start, middle)
    return _try_each(work, grid, middle, end)


cdef inline void _tell(Removal* work, Grid* grid, int start, int end) noexcept nogil:
    cdef Clue* clue
    cdef int index
    for index in range(start, end):
        clue = &work.draft.clues[work.doubtful[index]]
        if clue.serial != NONE:
            finish_clue(clue, work.draft)
            enter_clue(grid, work.draft, clue, _level(work))


cdef inline int _judge(Removal* work, Grid* grid, int index) except -2 nogil:
    """Keep the evidence that a clue is needed, given the closed grid of the others."""
    cdef Clue* clue = &work.draft.clues[index]
    cdef Evidence* evidence = &work.evidence[clue.serial]
    cdef int person
    if not work.is_counting:
        copy_grid(&evidence.stuck, grid, work.draft)
        evidence.stuck_drawn = work.evidence.size()
        if not grid.joins_left:
            clue.serial = NONE
        return NONE
    work.found.clear()
    if not (_breaks_order(work, grid, clue) if is_order(clue) else _breaks_match(work, grid, clue)):
        return index
    for person in range(work.draft.size):
        evidence.rival[person] = work.found[person]
    evidence.rival_drawn = work.evidence.size()
    return NONE


cdef inline int _breaks_order(Removal* work, const Grid* grid, const Clue* clue) except -1 nogil:
    """Whether the grid has an answer against the clue, as any rival must be."""
    cdef Items line = category_of(SIDE * clue.along), places = grid.rows[clue.items[0]].may & line
    cdef Grid trial
    cdef int place
    while places:
        place = take(&places)
        copy_grid(&trial, grid, work.draft)
        part(&trial, clue.items[1], line & ~out_of_step(clue, 1, bit(place)))
        if not trial.broken:
            join(&trial, clue.items[0], place)
        if _has_answer(work, &trial):
            return True
    return False


cdef inline int _breaks_match(Removal* work, Grid* grid, const Clue* clue) except -1 nogil:
    """A rival differs from the answer on whether some two of the clue's items go together."""
    cdef Items rest = clue.members, others
    cdef Grid trial
    cdef int item, other, person
    cdef bint are_together
    while rest:
        item = take(&rest)
        while undecided(grid, item) & rest:
            others = undecided(grid, item) & rest
            other, person = take(&others), 0
            while not work.answer[person] & bit(item):
                person += 1
            are_together = work.answer[person] & bit(other) != 0
            copy_grid(&trial, grid, work.draft)
            _mark(&trial, item, other, not are_together)
            if _has_answer(work, &trial):
                return True
            _mark(grid, item, other, are_together)
            close(grid, work.draft, HARD, work.meter)
    return False


cdef inline void _mark(Grid* grid, int item, int other, bint are_together) noexcept nogil:
    if are_together:
        join(grid, item, other)
    else:
        part(grid, item, bit(other))


cdef inline int _has_answer(Removal* work, Grid* grid) except -1 nogil:
    close(grid, work.draft, HARD, work.meter)
    count_from(&work.search, grid, 1)
    return work.search.found
