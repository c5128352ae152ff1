"""Choosing the clues of a case. Every random draw and its order is part of the recipe.

Only what the clues mean decides anything: how the closure and the counter work does not.
"""

from libcpp.vector cimport vector

from fastzip._native.limits cimport EASY, EXPERT
from fastzip._native.meter cimport Meter, meter_for, spend
from fastzip._native.rng cimport Random, Rng, below, shuffle
from fastzip._native.words cimport ones
from fastzip.games.logic.kernel.board cimport (
    ALL_DIFFERENT, BEFORE, DIFFERENT, EITHER, KINDS, MAX_ITEMS, NEITHER, NEXT_TO, OFFSET, PAIRS,
    SAME, SIDE, Board, Case, Clue, Grid, Items, bit, clear_grid, finish_clue, is_order, shape_case,
    take, whole_categories,
)
from fastzip.games.logic.kernel.closure cimport close, enter_clue, enter_clues
from fastzip.games.logic.kernel.removal cimport Removal, drop_unused, enrol, first_spare
from fastzip.games.logic.kernel.steps cimport TECHNIQUES, rate_case


cdef enum:
    MENDS = 300  # spare clues replaced in one attempt


cdef struct Draft:
    Case case
    Rng* rng
    Meter* meter
    Removal* removal
    int level
    bint any_level  # whether an easier case will do
    int fewest, most
    Items ordered  # the first item of each ordered category
    int weights[<int>KINDS]
    int total_weight
    int item_of[SIDE][SIDE]  # by category and person
    int person_of[MAX_ITEMS]


cdef void arrange(Draft* draft) noexcept nogil:
    """Choose the answer. Person p has item p of the first category."""
    cdef int category, person
    for person in range(draft.case.size):
        draft.removal.answer[person] = 0
    for category in range(draft.case.categories):
        for person in range(draft.case.size):
            draft.item_of[category][person] = SIDE * category + person
        if category:
            shuffle(draft.rng, draft.item_of[category], draft.case.size)
        for person in range(draft.case.size):
            draft.person_of[draft.item_of[category][person]] = person
            draft.removal.answer[person] |= bit(draft.item_of[category][person])


cdef int any_of(Rng* rng, Items items) noexcept nogil:
    cdef int _
    for _ in range(<int>below(rng, ones(items))):
        take(&items)
    return take(&items)


cdef int any_item(Draft* draft, int person, Items barred) noexcept nogil:
    """One of a person's items, from none of the categories of the barred items."""
    cdef int first = any_of(draft.rng, draft.case.firsts & ~whole_categories(barred))
    return draft.item_of[first // SIDE][person]


cdef int new_person(Draft* draft, Items* unused) noexcept nogil:
    cdef int person = any_of(draft.rng, unused[0])
    unused[0] &= ~bit(person)
    return person


cdef void swap_at_random(Draft* draft, Clue* clue, int first) noexcept nogil:
    if below(draft.rng, 2):
        clue.items[first], clue.items[first + 1] = clue.items[first + 1], clue.items[first]


cdef void draw_matching(Draft* draft, Clue* clue, Items people) noexcept nogil:
    """A clue about one item and one or two of other categories."""
    cdef int subject = new_person(draft, &people), person, index
    clue.length = 2 if clue.kind == SAME or clue.kind == DIFFERENT else 3
    clue.items[0] = any_item(draft, subject, 0)
    for index in range(1, clue.length):
        if index == 1 and (clue.kind == SAME or clue.kind == EITHER):
            person = subject
        else:
            person = new_person(draft, &people)
        clue.items[index] = any_item(draft, person, bit(clue.items[0]))
    if clue.length == 3:
        swap_at_random(draft, clue, 1)
    elif clue.items[0] > clue.items[1]:
        clue.items[0], clue.items[1] = clue.items[1], clue.items[0]


cdef void draw_all_different(Draft* draft, Clue* clue, Items people) noexcept nogil:
    """Three to five people, the first three of them named by different categories."""
    cdef Items named = 0
    cdef int index, person
    clue.length = 3 + below(draft.rng, min(draft.case.size, 5) - 2)
    for index in range(clue.length):
        person = new_person(draft, &people)
        named |= bit(any_item(draft, person, named if index < 3 else 0))
    for index in range(clue.length):
        clue.items[index] = take(&named)


cdef void draw_pairs(Draft* draft, Clue* clue, Items people) noexcept nogil:
    cdef int one = new_person(draft, &people)
    cdef int other = new_person(draft, &people)
    clue.length = 4
    clue.items[0] = any_item(draft, one, 0)
    clue.items[2] = any_item(draft, one, bit(clue.items[0]))
    clue.items[1] = any_item(draft, other, bit(clue.items[2]))
    clue.items[3] = any_item(draft, other, bit(clue.items[0]) | bit(clue.items[1]))
    swap_at_random(draft, clue, 2)


cdef void draw_order(Draft* draft, Clue* clue, Items places) noexcept nogil:
    cdef int line = any_of(draft.rng, draft.ordered), early, late
    if clue.kind == BEFORE:
        early = new_person(draft, &places)
        late = new_person(draft, &places)
        early, late = min(early, late), max(early, late)
    else:
        # A gap from end to end would only be two plain facts in disguise.
        late = 1 if clue.kind == NEXT_TO else 1 + below(draft.rng, min(draft.case.size - 2, 3))
        early = below(draft.rng, draft.case.size - late)
        late += early
    clue.length, clue.along = 2, line // SIDE
    clue.steps = late - early if clue.kind == OFFSET else 0
    clue.items[0] = any_item(draft, draft.person_of[line + early], bit(line))
    clue.items[1] = any_item(draft, draft.person_of[line + late], bit(line))
    if clue.kind == NEXT_TO:
        swap_at_random(draft, clue, 0)


cdef int draw_kind(Draft* draft) noexcept nogil:
    cdef int kind = 0, ticket = below(draft.rng, draft.total_weight)
    while ticket >= draft.weights[kind]:
        ticket -= draft.weights[kind]
        kind += 1
    return NEITHER if kind == ALL_DIFFERENT and draft.case.categories < 3 else kind


cdef void draw_clue(Draft* draft, Clue* clue) noexcept nogil:
    """A random true clue. The kind comes first, or the kinds that name most items would swamp."""
    cdef Items everyone = bit(draft.case.size) - 1
    clue.kind = draw_kind(draft)
    clue.along = clue.steps = 0
    if is_order(clue):
        draw_order(draft, clue, everyone)
    elif clue.kind == PAIRS:
        draw_pairs(draft, clue, everyone)
    elif clue.kind == ALL_DIFFERENT:
        draw_all_different(draft, clue, everyone)
    else:
        draw_matching(draft, clue, everyone)
    finish_clue(clue, &draft.case)


cdef int add_clues(Draft* draft) except -1 nogil:
    """Add true clues that tell the grid something new, until the level's ideas finish it."""
    cdef Case* case = &draft.case
    cdef Clue* clue
    cdef Grid grid
    clear_grid(&grid, case)
    enter_clues(&grid, case, 0, draft.level, draft.meter)
    while grid.joins_left:
        spend(draft.meter, 1)
        clue = &case.clues[case.clue_count]
        draw_clue(draft, clue)
        enter_clue(&grid, case, clue, draft.level)
        if grid.changed:
            case.clue_count += 1
            enrol(draft.removal, clue)
            close(&grid, case, draft.level, draft.meter)
    return 0


cdef void remove_clue(Case* case, int index) noexcept nogil:
    cdef int later
    case.clue_count -= 1
    for later in range(index, case.clue_count):
        case.clues[later] = case.clues[later + 1]


cdef void shuffle_clues(Draft* draft) noexcept nogil:
    cdef Clue* clues = draft.case.clues
    cdef int last, chosen
    for last in range(draft.case.clue_count - 1, 0, -1):
        chosen = below(draft.rng, last + 1)
        clues[last], clues[chosen] = clues[chosen], clues[last]


cdef int is_wanted(Draft* draft) except -1 nogil:
    """Whether the clues are of the right number and kinds, and need the level's ideas."""
    cdef bint has_either = False, has_order = False
    cdef Grid grid
    cdef int index
    for index in range(draft.case.clue_count):
        has_either |= draft.case.clues[index].kind == EITHER
        has_order |= is_order(&draft.case.clues[index])
    if not (has_either and has_order and draft.fewest <= draft.case.clue_count <= draft.most):
        return False
    if draft.any_level or draft.level == EASY:
        return True
    clear_grid(&grid, &draft.case)
    enter_clues(&grid, &draft.case, 0, draft.level - 1, draft.meter)
    return grid.joins_left > 0


cdef int attempt(Draft* draft) except -1 nogil:
    """A clue that the ideas need but uniqueness does not is replaced, as a large case has many."""
    cdef int spare, _
    arrange(draft)
    draft.case.clue_count = 0
    draft.removal.evidence.clear()
    for _ in range(MENDS):
        add_clues(draft)
        drop_unused(draft.removal, 0)
        if not is_wanted(draft):
            return False
        shuffle_clues(draft)
        spare = first_spare(draft.removal)
        if spare < 0:
            return True
        remove_clue(&draft.case, spare)
    return False


cdef tuple clue_values(const Clue* clue):
    cdef int index
    items = [(clue.items[index] // SIDE, clue.items[index] % SIDE) for index in range(clue.length)]
    return clue.kind, tuple(items), clue.along if is_order(clue) else None, clue.steps or None


cdef tuple answer_of(const Draft* draft):
    cdef int person, category
    cdef list rows = [], row
    for person in range(draft.case.size):
        row = [draft.item_of[category][person] % SIDE for category in range(draft.case.categories)]
        rows.append(tuple(row))
    return tuple(rows)


cdef int set_up(Draft* draft, int categories, int size, ordered, weights) except -1:
    cdef int category, kind
    if not (2 <= categories <= SIDE and 3 <= size <= SIDE):
        raise ValueError("no such size")
    shape_case(&draft.case, categories, size)
    draft.ordered = draft.total_weight = 0
    for category in range(categories):
        if ordered[category]:
            draft.ordered |= bit(SIDE * category)
    if not draft.ordered:
        raise ValueError("a category must be ordered")
    if len(weights) > KINDS:
        raise ValueError("there are too many weights")
    for kind in range(len(weights)):
        draft.weights[kind] = weights[kind]
        if not 0 < draft.weights[kind] < 1000:
            raise ValueError("a weight is out of range")
        draft.total_weight += draft.weights[kind]
    return 0


def generate(
    size, ordered, weights, level, clue_range, int attempts, Random random not None, budget
):
    """Clues, answer, level and the uses of each technique; or None. A level of None takes any."""
    cdef Meter meter = meter_for(budget)
    cdef Draft draft
    cdef Removal removal
    cdef vector[Clue] room
    cdef int uses[<int>TECHNIQUES]
    cdef int rated = -1, index
    cdef bint made = False
    set_up(&draft, size[0], size[1], ordered, weights)
    # Each clue that is held marks a square that the clues before it do not.
    room.resize(1 + ones(draft.case.everything) * ones(draft.case.everything) // 2)
    draft.case.clues, draft.rng, draft.meter = room.data(), &random.state, &meter
    draft.any_level = level is None
    draft.level = EXPERT if level is None else level
    draft.fewest, draft.most = clue_range
    draft.removal = &removal
    removal.draft, removal.meter, removal.level = &draft.case, &meter, draft.level
    with nogil:
        while attempts > 0 and not made:
            made = attempt(&draft)
            attempts -= 1
        if made:
            rated = rate_case(&draft.case, uses, &meter)
    if not made:
        return None
    clues = [clue_values(&draft.case.clues[index]) for index in range(draft.case.clue_count)]
    return clues, answer_of(&draft), rated, uses


def thin(Board board not None, size_t fixed, int level, budget):
    """The places of the clues after the fixed ones that a level needs, and the level then."""
    cdef Meter meter = meter_for(budget)
    cdef Removal removal
    cdef vector[Clue] clues = board.clues
    cdef Case case = board.case
    cdef Grid grid
    cdef size_t index
    case.clues = clues.data()
    removal.draft, removal.meter, removal.level = &case, &meter, level
    with nogil:
        for index in range(clues.size()):
            enrol(&removal, &clues[index])
        drop_unused(&removal, fixed)
        while level >= EASY:
            clear_grid(&grid, &case)
            enter_clues(&grid, &case, 0, level, &meter)
            if grid.joins_left:
                break
            level -= 1
    kept = [clues[index].serial - fixed for index in range(fixed, <size_t>case.clue_count)]
    return kept, level + 1
