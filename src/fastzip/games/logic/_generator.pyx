"""Recipe 1: choose the clues of a case. Every random draw and its order here is frozen.

Only what the clues mean decides anything: how the closure and the counter work does not.
"""

from libcpp.vector cimport vector

from fastzip._native.meter cimport Meter, meter_for, spend
from fastzip._native.rng cimport Random, Rng, below, shuffle
from fastzip._native.words cimport ones
from fastzip.games.logic._closure cimport close, enter_clue, enter_clues
from fastzip.games.logic._grid cimport (
    ALL_DIFFERENT, BEFORE, DIFFERENT, EASY, EITHER, EXPERT, KINDS, MAX_ITEMS, NEITHER, NEXT_TO,
    OFFSET, PAIRS, SAME, SIDE, Case, Clue, Grid, Items, bit, clear_grid, copy_grid, finish_clue,
    shape_case, take, whole_categories,
)
from fastzip.games.logic._search cimport Search, begin_search, count_from
from fastzip.games.logic._steps cimport TECHNIQUES, rate_case


cdef enum:
    MENDS = 300  # spare clues replaced in one attempt


cdef struct Maker:
    Case case
    Rng* rng
    Meter* meter
    int level
    bint any_level  # whether an easier case will do
    int fewest, most
    Items ordered  # the first item of each ordered category
    int weights[<int>KINDS]
    int total_weight
    int item_of[SIDE][SIDE]  # by category and person
    int person_of[MAX_ITEMS]


cdef void arrange(Maker* maker) noexcept nogil:
    """Choose the answer. Person p has item p of the first category."""
    cdef int category, person
    for category in range(maker.case.categories):
        for person in range(maker.case.size):
            maker.item_of[category][person] = SIDE * category + person
        if category:
            shuffle(maker.rng, maker.item_of[category], maker.case.size)
        for person in range(maker.case.size):
            maker.person_of[maker.item_of[category][person]] = person


cdef int any_of(Rng* rng, Items items) noexcept nogil:
    cdef int _
    for _ in range(<int>below(rng, ones(items))):
        take(&items)
    return take(&items)


cdef int any_item(Maker* maker, int person, Items barred) noexcept nogil:
    """One of a person's items, from none of the categories of the barred items."""
    cdef int first = any_of(maker.rng, maker.case.firsts & ~whole_categories(barred))
    return maker.item_of[first // SIDE][person]


cdef int new_person(Maker* maker, Items* unused) noexcept nogil:
    cdef int person = any_of(maker.rng, unused[0])
    unused[0] &= ~bit(person)
    return person


cdef void swap_at_random(Maker* maker, Clue* clue, int first) noexcept nogil:
    if below(maker.rng, 2):
        clue.items[first], clue.items[first + 1] = clue.items[first + 1], clue.items[first]


cdef void draw_matching(Maker* maker, Clue* clue, Items people) noexcept nogil:
    """A clue about one item and one or two of other categories."""
    cdef int subject = new_person(maker, &people), person, index
    clue.length = 2 if clue.kind == SAME or clue.kind == DIFFERENT else 3
    clue.items[0] = any_item(maker, subject, 0)
    for index in range(1, clue.length):
        if index == 1 and (clue.kind == SAME or clue.kind == EITHER):
            person = subject
        else:
            person = new_person(maker, &people)
        clue.items[index] = any_item(maker, person, bit(clue.items[0]))
    if clue.length == 3:
        swap_at_random(maker, clue, 1)
    elif clue.items[0] > clue.items[1]:
        clue.items[0], clue.items[1] = clue.items[1], clue.items[0]


cdef void draw_all_different(Maker* maker, Clue* clue, Items people) noexcept nogil:
    """Three to five people, the first three of them named by different categories."""
    cdef Items named = 0
    cdef int index, person
    clue.length = 3 + below(maker.rng, min(maker.case.size, 5) - 2)
    for index in range(clue.length):
        person = new_person(maker, &people)
        named |= bit(any_item(maker, person, named if index < 3 else 0))
    for index in range(clue.length):
        clue.items[index] = take(&named)


cdef void draw_pairs(Maker* maker, Clue* clue, Items people) noexcept nogil:
    cdef int one = new_person(maker, &people)
    cdef int other = new_person(maker, &people)
    clue.length = 4
    clue.items[0] = any_item(maker, one, 0)
    clue.items[2] = any_item(maker, one, bit(clue.items[0]))
    clue.items[1] = any_item(maker, other, bit(clue.items[2]))
    clue.items[3] = any_item(maker, other, bit(clue.items[0]) | bit(clue.items[1]))
    swap_at_random(maker, clue, 2)


cdef void draw_order(Maker* maker, Clue* clue, Items places) noexcept nogil:
    cdef int line = any_of(maker.rng, maker.ordered), early, late
    if clue.kind == BEFORE:
        early = new_person(maker, &places)
        late = new_person(maker, &places)
        early, late = min(early, late), max(early, late)
    else:
        # A gap from end to end would only be two plain facts in disguise.
        late = 1 if clue.kind == NEXT_TO else 1 + below(maker.rng, min(maker.case.size - 2, 3))
        early = below(maker.rng, maker.case.size - late)
        late += early
    clue.length, clue.along = 2, line // SIDE
    clue.steps = late - early if clue.kind == OFFSET else 0
    clue.items[0] = any_item(maker, maker.person_of[line + early], bit(line))
    clue.items[1] = any_item(maker, maker.person_of[line + late], bit(line))
    if clue.kind == NEXT_TO:
        swap_at_random(maker, clue, 0)


cdef int draw_kind(Maker* maker) noexcept nogil:
    cdef int kind = 0, ticket = below(maker.rng, maker.total_weight)
    while ticket >= maker.weights[kind]:
        ticket -= maker.weights[kind]
        kind += 1
    return NEITHER if kind == ALL_DIFFERENT and maker.case.categories < 3 else kind


cdef void draw_clue(Maker* maker, Clue* clue) noexcept nogil:
    """A random true clue. The kind comes first, or the kinds that name most items would swamp."""
    cdef Items everyone = bit(maker.case.size) - 1
    clue.kind = draw_kind(maker)
    clue.along = clue.steps = 0
    if clue.kind >= BEFORE:
        draw_order(maker, clue, everyone)
    elif clue.kind == PAIRS:
        draw_pairs(maker, clue, everyone)
    elif clue.kind == ALL_DIFFERENT:
        draw_all_different(maker, clue, everyone)
    else:
        draw_matching(maker, clue, everyone)
    finish_clue(clue, &maker.case)


cdef int add_clues(Maker* maker) except -1 nogil:
    """Add true clues that tell the grid something new, until the level's ideas finish it."""
    cdef Case* case = &maker.case
    cdef Clue* clue
    cdef Grid grid
    clear_grid(&grid, case)
    enter_clues(&grid, case, 0, maker.level, maker.meter)
    while grid.joins_left:
        spend(maker.meter, 1)
        clue = &case.clues[case.clue_count]
        draw_clue(maker, clue)
        enter_clue(&grid, case, clue, maker.level)
        if grid.changed:
            case.clue_count += 1
            close(&grid, case, maker.level, maker.meter)
    return 0


cdef void remove_clue(Case* case, int index) noexcept nogil:
    cdef int later
    case.clue_count -= 1
    for later in range(index, case.clue_count):
        case.clues[later] = case.clues[later + 1]


cdef void shuffle_clues(Maker* maker) noexcept nogil:
    cdef Clue* clues = maker.case.clues
    cdef int last, chosen
    for last in range(maker.case.clue_count - 1, 0, -1):
        chosen = below(maker.rng, last + 1)
        clues[last], clues[chosen] = clues[chosen], clues[last]


cdef int close_without(
    Maker* maker, Grid* grid, const Grid* earlier, int index, int level
) except -1 nogil:
    """Close the grid of all clues but one, from the closed grid of those before it."""
    cdef Clue* clue = &maker.case.clues[index]
    cdef Items watched = clue.watched
    clue.watched = 0
    copy_grid(grid, earlier, &maker.case)
    enter_clues(grid, &maker.case, index + 1, level, maker.meter)
    clue.watched = watched
    return 0


cdef int enter_next(Maker* maker, Grid* earlier, int index, int level) except -1 nogil:
    cdef Case so_far = maker.case
    so_far.clue_count = index + 1
    return enter_clues(earlier, &so_far, index, level, maker.meter)


cdef int drop_unused(Maker* maker) except -1 nogil:
    """Drop, in order, each clue that the level's ideas can finish without."""
    cdef Grid earlier, grid
    cdef int index = 0
    clear_grid(&earlier, &maker.case)
    while index < maker.case.clue_count:
        close_without(maker, &grid, &earlier, index, maker.level)
        if grid.joins_left:
            enter_next(maker, &earlier, index, maker.level)
            index += 1
        else:
            remove_clue(&maker.case, index)
    return 0


cdef int first_spare(Maker* maker) except -2 nogil:
    """The first clue without which the counter still finds one answer, or -1."""
    cdef Grid earlier, grid
    cdef Search search
    cdef Clue* clue
    cdef int index
    begin_search(&search, &maker.case, maker.meter)
    clear_grid(&earlier, &maker.case)
    for index in range(maker.case.clue_count):
        close_without(maker, &grid, &earlier, index, EXPERT)
        clue = &maker.case.clues[index]
        clue.watched = 0
        count_from(&search, &grid, 2)
        finish_clue(clue, &maker.case)
        if search.found == 1:
            return index
        enter_next(maker, &earlier, index, EXPERT)
    return -1


cdef int is_wanted(Maker* maker) except -1 nogil:
    """Whether the clues are of the right number and kinds, and need the level's ideas."""
    cdef bint has_either = False, has_order = False
    cdef Grid grid
    cdef int index
    for index in range(maker.case.clue_count):
        has_either |= maker.case.clues[index].kind == EITHER
        has_order |= maker.case.clues[index].kind >= BEFORE
    if not (has_either and has_order and maker.fewest <= maker.case.clue_count <= maker.most):
        return False
    if maker.any_level or maker.level == EASY:
        return True
    clear_grid(&grid, &maker.case)
    enter_clues(&grid, &maker.case, 0, maker.level - 1, maker.meter)
    return grid.joins_left > 0


cdef int attempt(Maker* maker) except -1 nogil:
    """A clue that the ideas need but uniqueness does not is replaced, as a large case has many."""
    cdef int spare, _
    arrange(maker)
    maker.case.clue_count = 0
    for _ in range(MENDS):
        add_clues(maker)
        drop_unused(maker)
        if not is_wanted(maker):
            return False
        shuffle_clues(maker)
        spare = first_spare(maker)
        if spare < 0:
            return True
        remove_clue(&maker.case, spare)
    return False


cdef tuple clue_values(const Clue* clue):
    cdef int index
    items = [(clue.items[index] // SIDE, clue.items[index] % SIDE) for index in range(clue.length)]
    return clue.kind, tuple(items), clue.along if clue.kind >= BEFORE else None, clue.steps or None


cdef tuple answer_of(const Maker* maker):
    cdef int person, category
    cdef list rows = [], row
    for person in range(maker.case.size):
        row = [maker.item_of[category][person] % SIDE for category in range(maker.case.categories)]
        rows.append(tuple(row))
    return tuple(rows)


cdef int set_up(Maker* maker, int categories, int size, ordered, weights) except -1:
    cdef int category, kind
    if not (2 <= categories <= SIDE and 3 <= size <= SIDE):
        raise ValueError("no such size")
    shape_case(&maker.case, categories, size)
    maker.ordered = maker.total_weight = 0
    for category in range(categories):
        if ordered[category]:
            maker.ordered |= bit(SIDE * category)
    if not maker.ordered:
        raise ValueError("a category must be ordered")
    for kind in range(KINDS):
        maker.weights[kind] = weights[kind]
        if not 0 < maker.weights[kind] < 1000:
            raise ValueError("a weight is out of range")
        maker.total_weight += maker.weights[kind]
    return 0


def make_case(
    size, ordered, weights, level, clue_range, int attempts, Random random not None, budget
):
    """Clues, answer, level and the uses of each technique; or None. A level of None takes any."""
    cdef Meter meter = meter_for(budget)
    cdef Maker maker
    cdef vector[Clue] room
    cdef int uses[<int>TECHNIQUES]
    cdef int rated = -1, index
    cdef bint made = False
    set_up(&maker, size[0], size[1], ordered, weights)
    # Each clue that is held marks a square that the clues before it do not.
    room.resize(1 + ones(maker.case.everything) * ones(maker.case.everything) // 2)
    maker.case.clues, maker.rng, maker.meter = room.data(), &random.state, &meter
    maker.any_level = level is None
    maker.level = EXPERT if level is None else level
    maker.fewest, maker.most = clue_range
    with nogil:
        while attempts > 0 and not made:
            made = attempt(&maker)
            attempts -= 1
        if made:
            rated = rate_case(&maker.case, uses, &meter)
    if not made:
        return None
    clues = [clue_values(&maker.case.clues[index]) for index in range(maker.case.clue_count)]
    return clues, answer_of(&maker), rated, uses
