"""A solve counted for its effort.

The order of single steps depends on how items are numbered. So this goes in rounds: each takes
every step that the easiest level with any offers on the grid as it stands.
"""

from fastzip._native.features cimport Features, start_features
from fastzip._native.limits cimport EASY, EXPERT, HARD, MEDIUM, UNFAIR
from fastzip._native.meter cimport Meter, spend
from fastzip._native.words cimport lowest, ones
from fastzip.games.logic.kernel.board cimport (
    SAME, SIDE, Case, Choice, Clue, Grid, Items, bit, blank_row, category_of, choice_count,
    choice_of, clear_grid, copy_grid, is_apart, is_order, is_single, names_everyone, out_of_step,
    sole_options, take, twin_of, two_options, unavoidable_places, undecided, within_reach,
)
from fastzip.games.logic.kernel.closure cimport close, join, part


cdef struct Round:
    const Case* case
    Grid before, after
    int level


cdef inline bint _cross(Round* it, int item, Items others) noexcept nogil:
    """Returns whether that is news."""
    part(&it.after, item, others)
    return others & it.before.rows[item].may != 0


cdef inline bint _tick(Round* it, int item, int other) noexcept nogil:
    join(&it.after, item, other)
    return undecided(&it.before, item) & bit(other) != 0


cdef inline void _read_clue(Round* it, const Clue* clue) noexcept nogil:
    cdef Choice choice
    cdef Items reach
    cdef int index
    if clue.kind == SAME:
        _tick(it, clue.items[0], clue.items[1])
    for index in range(clue.length if is_apart(clue) or is_order(clue) else 0):
        _cross(it, clue.items[index], clue.members & ~bit(clue.items[index]))
    for index in range(2 if is_order(clue) else 0):
        reach = blank_row(it.case, clue.items[1 - index])
        _cross(it, clue.items[index], out_of_step(clue, index, reach))
    for index in range(choice_count(clue)):
        choice = choice_of(clue, index)
        _cross(it, choice.first, bit(choice.second))
        reach = blank_row(it.case, choice.first) | blank_row(it.case, choice.second)
        _cross(it, choice.item, ~reach)


cdef inline bint _use_choices(Round* it, const Clue* clue) noexcept nogil:
    cdef Choice choice
    cdef Items options
    cdef int index
    cdef bint news = False
    for index in range(choice_count(clue)):
        choice = choice_of(clue, index)
        options = (bit(choice.first) | bit(choice.second)) & it.before.rows[choice.item].may
        if is_single(options):
            news |= _tick(it, choice.item, lowest(options))
        elif it.level == HARD:
            news |= _cross(it, choice.item, ~within_reach(&it.before, options))
    return news


cdef inline bint _use_order(Round* it, const Clue* clue) noexcept nogil:
    cdef Items places = unavoidable_places(&it.before, clue) if it.level == EXPERT else 0
    cdef int side, other
    cdef bint news = False
    for side in range(2):
        other = clue.items[1 - side]
        if it.level == MEDIUM or it.before.rows[other].sure & category_of(SIDE * clue.along):
            news |= _cross(it, clue.items[side], out_of_step(clue, side, it.before.rows[other].may))
    while places:
        news |= _cross(it, take(&places), ~within_reach(&it.before, clue.members))
    return news


cdef inline bint _use_roll(Round* it, const Clue* clue) noexcept nogil:
    cdef Items rest = it.case.everything & ~clue.members, options
    cdef int item
    cdef bint news = False
    while rest:
        item = take(&rest)
        options = it.before.rows[item].may & clue.members
        if is_single(options):
            news |= _tick(it, item, lowest(options))
    return news


cdef inline bint _use_clue(Round* it, const Clue* clue) noexcept nogil:
    if is_order(clue):
        return _use_order(it, clue)
    if names_everyone(clue, it.case):
        return it.level == MEDIUM and _use_roll(it, clue)
    return _use_choices(it, clue)


cdef inline bint _use_row(Round* it, int item) noexcept nogil:
    cdef Items may = it.before.rows[item].may, rest = undecided(&it.before, item), block, twin
    cdef bint news = False
    while rest:
        block = rest & category_of(lowest(rest))
        rest &= ~block
        if block & sole_options(it.case, may):
            news |= _tick(it, item, lowest(block))
        elif it.level == EXPERT:
            news |= _cross(it, item, ~within_reach(&it.before, block))
        elif it.level == HARD and block & two_options(it.case, may):
            twin = twin_of(&it.before, it.case, item, block)
            while twin and block:
                news |= _cross(it, take(&block), category_of(item) & ~(bit(item) | twin))
    return news


cdef inline int _use_ideas(Round* it) noexcept nogil:
    """Returns how many clues and rows had news."""
    cdef Items rest = it.case.everything
    cdef int index, found = 0
    for index in range(it.case.clue_count):
        found += _use_clue(it, &it.case.clues[index])
    while rest:
        found += _use_row(it, take(&rest))
    return found


cdef inline int _suppose_ticks(Round* it, Meter* meter) except -1 nogil:
    """Cross each square whose tick would break a rule. Returns how many there are."""
    cdef Items rest = it.case.everything, others
    cdef Grid supposed
    cdef int item, other, found = 0
    while rest:
        item = take(&rest)
        others = undecided(&it.before, item) & rest
        while others:
            other = take(&others)
            copy_grid(&supposed, &it.before, it.case)
            supposed.changed = it.case.everything
            join(&supposed, item, other)
            close(&supposed, it.case, EXPERT, meter)
            if supposed.broken:
                found += _cross(it, item, bit(other))
    return found


cdef inline int _blanks(const Grid* grid, const Case* case) noexcept nogil:
    cdef Items rest = case.everything
    cdef int count = 0
    while rest:
        count += ones(undecided(grid, take(&rest)))
    return count // 2


cdef inline void _count_round(Features* features, int level, int found, int blanks) noexcept nogil:
    """A player takes every easy step, but goes back to those after one harder step."""
    cdef int left
    features.depth += 1
    if level == EASY:
        features.at_level[level] += found
        for left in range(1, found + 1):
            features.bottleneck += 1.0 / left
    else:
        features.at_level[level] += 1
        features.search += blanks
        features.bottleneck += 1.0 / found
        features.hard_bottleneck += 1.0 / found


cdef inline int count_steps(const Case* case, Features* features, Meter* meter) except -1 nogil:
    cdef Round it
    cdef int index, level, found
    it.case = case
    clear_grid(&it.before, case)
    clear_grid(&it.after, case)
    start_features(features, _blanks(&it.before, case))
    for index in range(case.clue_count):
        _read_clue(&it, &case.clues[index])
    _count_round(features, EASY, case.clue_count, 0)
    while it.after.joins_left and not it.after.broken:
        spend(meter, 20 + case.clue_count)
        copy_grid(&it.before, &it.after, case)
        for level in range(EASY, EXPERT + 1):
            it.level = level
            found = _use_ideas(&it)
            if found:
                break
        else:
            level, found = UNFAIR, _suppose_ticks(&it, meter)
        if not found:
            # Which guess comes first would depend on the numbering, so count one a row.
            features.at_level[level] += 1 + it.after.joins_left // (case.categories - 1)
            break
        _count_round(features, level, found, _blanks(&it.before, case))
    return 0
