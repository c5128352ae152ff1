"""The deduction pass: one idea at a time, easiest first, with a record of what each step marks.

Unlike the closure, it marks only what a step says, as a player does, so it can start from any
right marks. An idea may count on the easier ones having nothing left to give.
"""

from fastzip._native.limits cimport EASY, EXPERT, HARD, MEDIUM
from fastzip._native.meter cimport Meter, spend
from fastzip._native.words cimport lowest
from fastzip.games.logic.kernel.board cimport (
    EITHER, PAIRS, SAME, SIDE, Case, Choice, Clue, Grid, Items, bit, blank_row, category_of,
    choice_count, choice_of, clear_grid, is_apart, is_order, is_single, names_everyone, out_of_step,
    sole_options, take, twin_of, two_options, unavoidable_places, undecided, whole_categories,
    within_reach,
)


# In the order of techniques.TECHNIQUES.
cdef enum Technique:
    ONE_MATCH, PLAIN_CLUE, LAST_OPTION, CARRY_OVER, EITHER_OR, TWO_PAIRS, COUNT_ALONG
    NO_ROOM, ROLL_CALL
    EITHER_WAY, TWO_FOR_TWO
    NOTHING_IN_COMMON, OVERLAP
    TECHNIQUES


cdef enum:
    MAX_MARKS = 28 * SIDE * SIDE


cdef struct Mark:
    unsigned char item, other, value


# A step is about `item`, and rests on what is known of `grounds`.
cdef struct Step:
    int technique, clue, item
    Items grounds


cdef struct Walker:
    const Case* case
    Grid grid
    int clues_read
    Step step
    int mark_count  # of the latest step
    Mark marks[MAX_MARKS]


cdef inline int level_of(int technique) noexcept nogil:
    if technique < EITHER_WAY:
        return EASY if technique < NO_ROOM else MEDIUM
    return HARD if technique < NOTHING_IN_COMMON else EXPERT


cdef inline void begin_walk(Walker* walker, const Case* case) noexcept nogil:
    walker.case, walker.clues_read, walker.mark_count = case, 0, 0
    clear_grid(&walker.grid, case)


cdef inline void mark(Walker* walker, int item, Items others, bint value) noexcept nogil:
    """Tick or cross those of an item's squares against the others that are still blank."""
    cdef Mark* entry
    cdef int other
    others &= undecided(&walker.grid, item)
    while others:
        other = take(&others)
        if value:
            walker.grid.rows[item].sure |= bit(other)
            walker.grid.rows[other].sure |= bit(item)
        else:
            walker.grid.rows[item].may &= ~bit(other)
            walker.grid.rows[other].may &= ~bit(item)
        entry = &walker.marks[walker.mark_count]
        entry.item, entry.other, entry.value = item, other, value
        walker.mark_count += 1


cdef inline bint progress(Walker* walker, int item, Items grounds) noexcept nogil:
    """Whether anything has been marked, which makes a step."""
    if walker.mark_count:
        walker.step.item, walker.step.grounds = item, grounds
    return walker.mark_count > 0


cdef inline bint one_match(Walker* walker, int item) noexcept nogil:
    cdef Items ticked = walker.grid.rows[item].sure
    cdef Items untidy = ticked & whole_categories(undecided(&walker.grid, item))
    if not untidy:
        return False
    cdef int other = lowest(untidy)
    mark(walker, item, category_of(other), False)
    mark(walker, other, category_of(item), False)
    return progress(walker, item, bit(other))


cdef inline bint last_option(Walker* walker, int item) noexcept nogil:
    cdef Items last = sole_options(walker.case, walker.grid.rows[item].may)
    last &= undecided(&walker.grid, item)
    if last:
        mark(walker, item, bit(lowest(last)), True)
    return progress(walker, item, 0)


cdef inline bint carry_over(Walker* walker, int item, bint ticks) noexcept nogil:
    cdef Items partners = walker.grid.rows[item].sure & ~bit(item)
    cdef int other
    while partners:
        other = take(&partners)
        if ticks:
            mark(walker, item, walker.grid.rows[other].sure, True)
        else:
            mark(walker, item, ~walker.grid.rows[other].may, False)
        if progress(walker, item, bit(other)):
            return True
    return False


cdef inline bint two_for_two(Walker* walker, int item) noexcept nogil:
    cdef Items twos = two_options(walker.case, walker.grid.rows[item].may), two, twin, rest
    while twos:
        two = rest = twos & category_of(lowest(twos))
        twos &= ~two
        twin = twin_of(&walker.grid, walker.case, item, two)
        while twin and rest:
            mark(walker, take(&rest), category_of(item) & ~(bit(item) | twin), False)
        if progress(walker, item, twin | two):
            return True
    return False


cdef inline bint nothing_in_common(Walker* walker, int item, int most) noexcept nogil:
    """`most` bounds the options to be looked through, so that the plainest case comes first."""
    cdef Items rest = undecided(&walker.grid, item), options, beyond
    cdef int _
    while rest:
        options = beyond = rest & category_of(lowest(rest))
        rest &= ~options
        for _ in range(most):
            beyond &= beyond - 1
        if not beyond:
            mark(walker, item, ~within_reach(&walker.grid, options), False)
            if progress(walker, item, options):
                return True
    return False


cdef inline bint plain_clue(Walker* walker, const Clue* clue) noexcept nogil:
    cdef Items rest = clue.members
    cdef Choice choice
    cdef int index
    if clue.kind == SAME:
        mark(walker, clue.items[0], clue.members, True)
    elif is_apart(clue):
        for index in range(clue.length):
            mark(walker, clue.items[index], clue.members, False)
    elif is_order(clue):
        mark(walker, clue.items[0], clue.members, False)
        for index in range(2):
            rest = blank_row(walker.case, clue.items[1 - index])
            mark(walker, clue.items[index], out_of_step(clue, index, rest), False)
    for index in range(choice_count(clue)):
        choice = choice_of(clue, index)
        rest = blank_row(walker.case, choice.first) | blank_row(walker.case, choice.second)
        mark(walker, choice.item, ~rest, False)
        mark(walker, choice.first, bit(choice.second), False)
    return progress(walker, clue.items[0], 0)


cdef inline bint other_option(Walker* walker, const Clue* clue) noexcept nogil:
    cdef Choice choice
    cdef Items options, left
    cdef int index
    for index in range(choice_count(clue)):
        choice = choice_of(clue, index)
        options = bit(choice.first) | bit(choice.second)
        left = options & walker.grid.rows[choice.item].may
        if left != options:
            mark(walker, choice.item, left, True)
            if progress(walker, choice.item, options & ~left):
                return True
    return False


cdef inline bint either_way(Walker* walker, const Clue* clue) noexcept nogil:
    cdef Choice choice
    cdef Items options
    cdef int index
    for index in range(choice_count(clue)):
        choice = choice_of(clue, index)
        options = bit(choice.first) | bit(choice.second)
        mark(walker, choice.item, ~within_reach(&walker.grid, options), False)
        if progress(walker, choice.item, options):
            return True
    return False


cdef inline bint keep_in_order(Walker* walker, const Clue* clue, bint placed) noexcept nogil:
    """Fit one item of an order clue to the other's ticked place, or else to its open places."""
    cdef Items partner, closed, left
    cdef int side, item, other
    for side in range(2):
        item, other = clue.items[side], clue.items[1 - side]
        partner = walker.grid.rows[other].sure if placed else walker.grid.rows[other].may
        partner &= category_of(SIDE * clue.along)
        if not partner:
            continue
        closed = out_of_step(clue, side, partner)
        left = walker.case.everything & category_of(SIDE * clue.along) & ~closed
        if placed and is_single(left):
            mark(walker, item, left, True)
        else:
            mark(walker, item, closed, False)
        if progress(walker, item, bit(other)):
            return True
    return False


cdef inline bint roll_call(Walker* walker, const Clue* clue) noexcept nogil:
    cdef Items rest = walker.case.everything & ~clue.members, options
    cdef int item
    while rest:
        item = take(&rest)
        options = walker.grid.rows[item].may & clue.members
        if is_single(options):
            mark(walker, item, options, True)
            if progress(walker, item, clue.members & ~options):
                return True
    return False


cdef inline bint overlap(Walker* walker, const Clue* clue) noexcept nogil:
    cdef Items places = unavoidable_places(&walker.grid, clue)
    cdef int place
    while places:
        place = take(&places)
        mark(walker, place, ~within_reach(&walker.grid, clue.members), False)
        if progress(walker, place, clue.members):
            return True
    return False


cdef inline bint try_on_clue(Walker* walker, int technique, const Clue* clue) noexcept nogil:
    if technique == EITHER_OR:
        return clue.kind == EITHER and other_option(walker, clue)
    if technique == TWO_PAIRS:
        return clue.kind == PAIRS and other_option(walker, clue)
    if technique == ROLL_CALL:
        return names_everyone(clue, walker.case) and roll_call(walker, clue)
    if technique == EITHER_WAY:
        return either_way(walker, clue)
    if not is_order(clue):
        return False
    if technique == OVERLAP:
        return overlap(walker, clue)
    return keep_in_order(walker, clue, technique == COUNT_ALONG)


cdef inline bint try_on_item(Walker* walker, int technique, int item, int turn) noexcept nogil:
    if technique == ONE_MATCH:
        return one_match(walker, item)
    if technique == LAST_OPTION:
        return last_option(walker, item)
    if technique == CARRY_OVER:
        return carry_over(walker, item, turn == 0)
    if technique == TWO_FOR_TWO:
        return two_for_two(walker, item)
    return nothing_in_common(walker, item, turn + 2)


cdef inline bint try_on_grid(Walker* walker, int technique, int turns) noexcept nogil:
    cdef Items rest
    cdef int turn
    walker.step.clue = -1
    for turn in range(turns):
        rest = walker.case.everything
        while rest:
            if try_on_item(walker, technique, take(&rest), turn):
                return True
    return False


cdef inline bint try_technique(Walker* walker, int technique) noexcept nogil:
    cdef int index
    walker.step.technique = technique
    if technique == ONE_MATCH or technique == LAST_OPTION or technique == TWO_FOR_TWO:
        return try_on_grid(walker, technique, 1)
    if technique == CARRY_OVER:
        return try_on_grid(walker, technique, 2)
    if technique == NOTHING_IN_COMMON:
        return try_on_grid(walker, technique, walker.case.size - 2)
    if technique == PLAIN_CLUE:
        while walker.clues_read < walker.case.clue_count:
            walker.step.clue = walker.clues_read
            walker.clues_read += 1
            if plain_clue(walker, &walker.case.clues[walker.step.clue]):
                return True
        return False
    for index in range(walker.case.clue_count):
        if try_on_clue(walker, technique, &walker.case.clues[index]):
            walker.step.clue = index
            return True
    return False


cdef inline bint is_finished(const Walker* walker) noexcept nogil:
    """Whether every item of the first category has a tick in each of the others."""
    cdef int item
    for item in range(walker.case.size):
        if walker.case.firsts & ~whole_categories(walker.grid.rows[item].sure):
            return False
    return True


cdef inline int take_step(Walker* walker, int level, Meter* meter) except -1 nogil:
    """Take the easiest step within a level. 0 if the case is finished or no idea helps."""
    cdef int technique
    walker.mark_count = 0
    if is_finished(walker):
        return 0
    spend(meter, 4 + walker.case.clue_count // 2)
    for technique in range(TECHNIQUES):
        if level_of(technique) <= level and try_technique(walker, technique):
            return 1
    return 0


cdef inline int rate_case(const Case* case, int* uses, Meter* meter) except -2 nogil:
    """The level of the hardest idea needed, or -1 if none is enough. `uses` counts each."""
    cdef Walker walker
    cdef int technique, level = EASY
    for technique in range(TECHNIQUES):
        uses[technique] = 0
    begin_walk(&walker, case)
    while take_step(&walker, EXPERT, meter):
        uses[walker.step.technique] += 1
        level = max(level, level_of(walker.step.technique))
    return level if is_finished(&walker) else -1
