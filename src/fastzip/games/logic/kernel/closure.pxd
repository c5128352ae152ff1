"""Everything that a level's ideas give, as fast as possible and with no record of the steps.

No idea is ever lost by knowing more, so the result does not depend on the order of the work.
Items that go together always hold equal rows, which does the grid's bookkeeping at once.
"""

from fastzip._native.limits cimport EXPERT, HARD, MEDIUM
from fastzip._native.meter cimport Meter, spend
from fastzip._native.words cimport lowest
from fastzip.games.logic.kernel.board cimport (
    SAME, SIDE, Case, Choice, Clue, Grid, Items, bit, blank_row, category_of, choice_count,
    choice_of, is_apart, is_order, is_single, out_of_step, sole_options, take, twin_of, two_options,
    unavoidable_places, undecided, whole_categories, within_reach,
)


cdef inline void part(Grid* grid, int item, Items others) noexcept nogil:
    """Cross an item, and all that goes with it, against the others and all that goes with them."""
    others &= grid.rows[item].may
    if not others:
        return
    cdef Items group = grid.rows[item].sure, parted = 0, rest
    if others & group:
        grid.broken = item + 1
        return
    while others:
        parted |= grid.rows[lowest(others)].sure
        others &= ~parted
    grid.changed |= group | parted
    rest = group
    while rest:
        grid.rows[take(&rest)].may &= ~parted
    while parted:
        grid.rows[take(&parted)].may &= ~group


cdef inline void join(Grid* grid, int item, int other) noexcept nogil:
    """Tick two items against each other: each takes on all that is known of the other."""
    if not undecided(grid, item) & bit(other):
        if not grid.rows[item].may & bit(other):
            grid.broken = item + 1
        return
    part(grid, item, ~grid.rows[other].may)
    part(grid, other, ~grid.rows[item].may)
    cdef Items group = grid.rows[item].sure | grid.rows[other].sure, rest = group
    while rest:
        grid.rows[take(&rest)].sure = group
    grid.changed |= group
    grid.joins_left -= 1


cdef inline void take_last_options(Grid* grid, const Case* case, int item) noexcept nogil:
    cdef Items may = grid.rows[item].may
    if case.firsts & ~whole_categories(may):
        grid.broken = item + 1
        return
    cdef Items options = sole_options(case, may) & ~grid.rows[item].sure
    while options:
        join(grid, item, take(&options))


cdef inline void follow_choice(Grid* grid, Choice choice, int level) noexcept nogil:
    cdef Items may = grid.rows[choice.item].may
    if not may & bit(choice.first):
        join(grid, choice.item, choice.second)
    elif not may & bit(choice.second):
        join(grid, choice.item, choice.first)
    elif level >= HARD:
        part(grid, choice.item, ~(grid.rows[choice.first].may | grid.rows[choice.second].may))


cdef inline void follow_order(Grid* grid, const Clue* clue, int level) noexcept nogil:
    cdef Items line = <Items>0xff << SIDE * clue.along, places
    cdef int side, other
    for side in range(2):
        other = clue.items[1 - side]
        if level >= MEDIUM or grid.rows[other].sure & line:
            part(grid, clue.items[side], out_of_step(clue, side, grid.rows[other].may))
    if level >= EXPERT and not grid.rows[clue.items[0]].sure & line:
        places = unavoidable_places(grid, clue)
        while places:
            part(grid, take(&places), ~within_reach(grid, clue.members))


cdef inline void call_the_roll(Grid* grid, const Case* case, Items everyone) noexcept nogil:
    cdef Items rest = case.everything & ~everyone, options
    cdef int item
    while rest:
        item = take(&rest)
        options = grid.rows[item].may & everyone
        if not options:
            grid.broken = item + 1
        elif is_single(options):
            join(grid, item, lowest(options))


cdef inline void follow_clue(
    Grid* grid, const Case* case, const Clue* clue, int level
) noexcept nogil:
    """What a watching clue gives from the marks so far."""
    cdef int index
    if is_order(clue):
        follow_order(grid, clue, level)
    elif choice_count(clue):
        for index in range(choice_count(clue)):
            follow_choice(grid, choice_of(clue, index), level)
    elif level >= MEDIUM:
        call_the_roll(grid, case, clue.members)


cdef inline void enter_clue(
    Grid* grid, const Case* case, const Clue* clue, int level
) noexcept nogil:
    """Read a clue for the first time."""
    cdef Items rest = clue.members
    cdef Choice choice
    cdef int index
    if clue.kind == SAME:
        join(grid, clue.items[0], clue.items[1])
    elif is_apart(clue):
        while rest:
            index = take(&rest)
            part(grid, index, rest)
    elif is_order(clue):
        part(grid, clue.items[0], bit(clue.items[1]))
        for index in range(2):
            rest = blank_row(case, clue.items[1 - index])
            part(grid, clue.items[index], out_of_step(clue, index, rest))
    for index in range(choice_count(clue)):
        choice = choice_of(clue, index)
        part(grid, choice.first, bit(choice.second))
        part(grid, choice.item, ~(blank_row(case, choice.first) | blank_row(case, choice.second)))
    if clue.watched:
        follow_clue(grid, case, clue, level)


cdef inline void reserve_for_twins(Grid* grid, const Case* case, int item) noexcept nogil:
    cdef Items twos = two_options(case, grid.rows[item].may), two, twin, others
    while twos:
        two = twos & category_of(lowest(twos))
        twos &= ~two
        twin = twin_of(grid, case, item, two)
        if twin:
            others = category_of(item) & ~(bit(item) | twin)
            while two:
                part(grid, take(&two), others)


cdef inline void part_strangers(Grid* grid, const Case* case, int item) noexcept nogil:
    """Cross an item against whatever shares no option with it in some category."""
    cdef Items options = undecided(grid, item), block, unmet, strangers = 0
    while options:
        block = options & category_of(lowest(options))
        options ^= block
        unmet = grid.rows[item].may & ~block
        while block and unmet:
            unmet &= ~grid.rows[take(&block)].may
        strangers |= unmet
    part(grid, item, strangers)


cdef inline void compare_rows(Grid* grid, const Case* case, Items rows, int level) noexcept nogil:
    cdef Items groups_done = 0
    cdef int item
    while rows and not grid.broken:
        item = take(&rows)
        reserve_for_twins(grid, case, item)
        if level >= EXPERT and not groups_done & bit(item):
            groups_done |= grid.rows[item].sure
            part_strangers(grid, case, item)


cdef inline int close(Grid* grid, const Case* case, int level, Meter* meter) except -1 nogil:
    """Follow up the changed rows until the level's ideas give no more, or a rule breaks."""
    cdef Items for_clues = 0, for_comparing = 0
    cdef int item, index
    while not grid.broken:
        if grid.changed:
            item = lowest(grid.changed)
            for_clues |= grid.rows[item].sure
            grid.changed &= ~grid.rows[item].sure
            take_last_options(grid, case, item)
        elif for_clues:
            spend(meter, 2 + case.clue_count // 4)
            for index in range(case.clue_count):
                if case.clues[index].watched & (for_clues | grid.changed):
                    follow_clue(grid, case, &case.clues[index], level)
            for_comparing |= for_clues
            for_clues = 0
        elif for_comparing and level >= HARD and grid.joins_left:
            compare_rows(grid, case, for_comparing, level)
            for_comparing = 0
        else:
            break
    return 0


cdef inline int enter_clues(
    Grid* grid, const Case* case, int start, int level, Meter* meter
) except -1 nogil:
    """Read the clues from `start` on, and close the grid."""
    cdef int index
    for index in range(start, case.clue_count):
        enter_clue(grid, case, &case.clues[index], level)
    return close(grid, case, level, meter)
