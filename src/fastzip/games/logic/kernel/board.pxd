"""The staircase grid as bit masks, and the clues as the kernels hold them.

Item i of category c is bit 8c + i, so a set of items is one word with a byte a category:

    rows[item].may     the items that it is not crossed against, itself included
    rows[item].sure    the items that it is ticked against, itself included

Both are symmetric. A set of places is the byte of the category that a clue runs along.
"""

from libc.stdint cimport uint64_t
from libc.string cimport memcpy
from libcpp.vector cimport vector

from fastzip._native.words cimport highest, lowest, ones

ctypedef uint64_t Items
ctypedef unsigned int Places


cdef enum:
    SIDE = 8  # the most categories, and the most items in one
    MAX_ITEMS = 64


# In the order of puzzle.KINDS. Fingerprints hold these numbers, so a new kind goes last.
cdef enum Kind:
    SAME, DIFFERENT, ALL_DIFFERENT, NEITHER, EITHER, PAIRS, BEFORE, OFFSET, NEXT_TO, KINDS


cdef struct Clue:
    Items members
    Items watched  # the rows whose changes can give the clue more to say
    int kind, along, steps, length
    int serial  # in a draft: how many clues were drawn before it
    unsigned char items[SIDE]


cdef struct Case:
    int categories, size, clue_count
    Items everything
    Items firsts  # the first item of each category
    Clue* clues


cdef class Board:
    cdef Case case
    cdef vector[Clue] clues


cdef struct Row:
    Items may, sure


cdef struct Grid:
    Items changed
    int joins_left
    int broken  # 0, or 1 + an item that took part in a contradiction
    Row rows[MAX_ITEMS]


# "item goes with exactly one of first and second"
cdef struct Choice:
    int item, first, second


cdef inline Items bit(int item) noexcept nogil:
    return <Items>1 << item


cdef inline Items category_of(int item) noexcept nogil:
    return <Items>0xff << (item & ~7)


cdef inline int take(Items* items) noexcept nogil:
    """Remove the lowest item of a set, and return it."""
    cdef int item = lowest(items[0])
    items[0] &= items[0] - 1
    return item


cdef inline bint is_single(Items items) noexcept nogil:
    return items != 0 and items & (items - 1) == 0


cdef inline Items whole_categories(Items items) noexcept nogil:
    """Every bit of the categories that hold one of the items."""
    cdef Items low_bits = 0x7f7f7f7f7f7f7f7fULL
    return (((((items & low_bits) + low_bits) | items) & ~low_bits) >> 7) * 0xff


cdef inline Items sole_options(const Case* case, Items may) noexcept nogil:
    """The items of a row that are the only one left of their category."""
    return may & ~whole_categories(may & (may - case.firsts))


cdef inline Items two_options(const Case* case, Items may) noexcept nogil:
    """The items of a row that are one of just two left of their category."""
    cdef Items rest = may & (may - case.firsts)
    cdef Items several = whole_categories(rest)
    return may & several & ~whole_categories(rest & (rest - (case.firsts & several)))


cdef inline Items undecided(const Grid* grid, int item) noexcept nogil:
    return grid.rows[item].may & ~grid.rows[item].sure


cdef inline Items blank_row(const Case* case, int item) noexcept nogil:
    return case.everything & ~category_of(item) | bit(item)


cdef inline Items within_reach(const Grid* grid, Items items) noexcept nogil:
    """What may go with at least one of the items."""
    cdef Items reach = 0
    while items:
        reach |= grid.rows[take(&items)].may
    return reach


cdef inline void shape_case(Case* case, int categories, int size) noexcept nogil:
    case.categories, case.size, case.clue_count = categories, size, 0
    case.firsts = 0x0101010101010101ULL >> SIDE * (SIDE - categories)
    case.everything = case.firsts * ((1 << size) - 1)


cdef inline void clear_grid(Grid* grid, const Case* case) noexcept nogil:
    cdef int item
    grid.changed, grid.broken = 0, 0
    grid.joins_left = (case.categories - 1) * case.size
    for item in range(SIDE * case.categories):
        grid.rows[item].may = blank_row(case, item)
        grid.rows[item].sure = bit(item)


cdef inline void copy_grid(Grid* copy, const Grid* grid, const Case* case) noexcept nogil:
    memcpy(copy, grid, sizeof(Grid) - sizeof(Row) * SIDE * (SIDE - case.categories))


cdef inline bint is_apart(const Clue* clue) noexcept nogil:
    return DIFFERENT <= clue.kind <= NEITHER


cdef inline bint is_order(const Clue* clue) noexcept nogil:
    return BEFORE <= clue.kind <= NEXT_TO


cdef inline bint names_everyone(const Clue* clue, const Case* case) noexcept nogil:
    return is_apart(clue) and clue.length == case.size


cdef inline void finish_clue(Clue* clue, const Case* case) noexcept nogil:
    """Fill in the masks of a clue whose kind and items are set."""
    cdef int i
    clue.members = 0
    for i in range(clue.length):
        clue.members |= bit(clue.items[i])
    cdef bint watches = choice_count(clue) or is_order(clue) or names_everyone(clue, case)
    clue.watched = clue.members if watches else 0


cdef inline int choice_count(const Clue* clue) noexcept nogil:
    return 1 if clue.kind == EITHER else 4 if clue.kind == PAIRS else 0


cdef inline Choice choice_of(const Clue* clue, int index) noexcept nogil:
    """An either/or clue is one choice. A pairs clue is four, one for each of its items."""
    cdef Choice choice
    cdef int options = 1 if clue.kind == EITHER else 2 if index < 2 else 0
    choice.item = clue.items[index]
    choice.first, choice.second = clue.items[options], clue.items[options + 1]
    return choice


cdef inline Places places_in(Items items, const Clue* clue) noexcept nogil:
    return <Places>(items >> SIDE * clue.along) & 0xff


cdef inline Items out_of_step(const Clue* clue, int side, Items partner) noexcept nogil:
    """The places closed to item `side` of an order clue, if the other has a place in `partner`."""
    cdef Places places = places_in(partner, clue), fitting
    if places == 0:
        fitting = 0
    elif clue.kind == NEXT_TO:
        fitting = places << 1 | places >> 1
    elif clue.kind == OFFSET:
        fitting = places << clue.steps if side else places >> clue.steps
    elif side:
        fitting = 0xfeU << lowest(places)
    else:
        fitting = (1U << highest(places)) - 1
    return <Items>(~fitting & 0xff) << SIDE * clue.along


cdef inline Items unavoidable_places(const Grid* grid, const Clue* clue) noexcept nogil:
    """The places that one or the other item of an order clue takes, however the two stand."""
    cdef Items line = <Items>0xff << SIDE * clue.along
    cdef Items firsts = grid.rows[clue.items[0]].may & line
    cdef Items seconds = grid.rows[clue.items[1]].may & line
    cdef Items always = firsts | seconds, place, fitting
    while firsts and always:
        place = bit(take(&firsts))
        fitting = seconds & ~out_of_step(clue, 1, place)
        if fitting:
            always &= place | fitting if is_single(fitting) else place
    return always


cdef inline Items twin_of(const Grid* grid, const Case* case, int item, Items two) noexcept nogil:
    """Another item of the item's category that has just the same two options, if there is one."""
    cdef Items siblings = case.everything & category_of(item) & ~bit(item)
    cdef Items block = category_of(lowest(two))
    cdef int sibling
    while siblings:
        sibling = take(&siblings)
        if grid.rows[sibling].may & block == two:
            return bit(sibling)
    return 0


cdef inline int option_count(const Grid* grid, int item, int category) noexcept nogil:
    return ones(grid.rows[item].may >> SIDE * category & 0xff)


cdef inline int checked_item(const Case* case, item) except -1:
    cdef int category, index
    category, index = item
    if not (0 <= category < case.categories and 0 <= index < case.size):
        raise ValueError("no such item")
    return SIDE * category + index
