"""The counter: a complete search that ticks a pair, or crosses it, and closes the grid."""

from libc.stdint cimport int64_t, uint64_t
from libcpp.vector cimport vector

from fastzip._native.limits cimport EXPERT
from fastzip._native.meter cimport Meter, spend
from fastzip._native.words cimport lowest
from fastzip.games.logic.kernel.board cimport (
    MAX_ITEMS, SIDE, Case, Clue, Grid, Items, bit, category_of, copy_grid, is_order, option_count,
    take, undecided,
)
from fastzip.games.logic.kernel.closure cimport close, join, part


cdef struct Search:
    const Case* case
    Meter* meter
    int level  # of the ideas that close each grid; medium or more
    uint64_t found, limit
    vector[Items]* answers  # each answer's groups, in the first category's order; may be NULL
    int64_t trouble[MAX_ITEMS]  # steers the order of the search, never its result


cdef struct Pair:
    int item, other


cdef inline void begin_search(Search* search, const Case* case, Meter* meter) noexcept nogil:
    cdef int index, item
    cdef const Clue* clue
    search.case, search.meter, search.level = case, meter, EXPERT
    search.answers = NULL
    for item in range(MAX_ITEMS):
        search.trouble[item] = 0
    for index in range(case.clue_count):
        clue = &case.clues[index]
        for item in range(clue.length):
            search.trouble[clue.items[item]] += 2 if clue.watched else 1
        if is_order(clue):
            for item in range(case.size):
                search.trouble[SIDE * clue.along + item] |= 1


cdef inline Pair pair_to_try(const Search* search, const Grid* grid) noexcept nogil:
    """Of the choices with few options, one among the items that have given most trouble."""
    cdef int64_t trouble[MAX_ITEMS]
    cdef int64_t weight, best_weight = -1, cost, best_cost = 1
    cdef Items rest = search.case.everything, leaders = 0, group, members, options
    cdef int item, other
    cdef Pair best
    while rest:
        leaders |= bit(lowest(rest))
        group = members = grid.rows[lowest(rest)].sure
        rest &= ~group
        weight = 0
        while members:
            weight += search.trouble[take(&members)]
        while group:
            trouble[take(&group)] = weight
    best.item = best.other = 0
    while leaders:
        item = take(&leaders)
        options = undecided(grid, item)
        while options:
            other = lowest(options)
            options &= ~category_of(other)
            weight = (1 + trouble[item]) * (1 + min(trouble[other], 3))
            cost = option_count(grid, item, other // SIDE)
            if weight * best_cost > best_weight * cost * cost:
                best.item, best.other, best_weight, best_cost = item, other, weight, cost * cost
    return best


cdef inline int explore(Search* search, Grid* grid) except -1 nogil:
    """Count the answers of a closed grid, which is used up.

    Each call deeper holds one more tick, so at most 56 grids of 1 KB are on the stack.
    """
    cdef Grid trial
    cdef Pair pair
    cdef int item
    while grid.joins_left and not grid.broken:
        spend(search.meter, search.case.categories)
        pair = pair_to_try(search, grid)
        copy_grid(&trial, grid, search.case)
        join(&trial, pair.item, pair.other)
        close(&trial, search.case, search.level, search.meter)
        explore(search, &trial)
        if search.found >= search.limit:
            return 0
        part(grid, pair.item, bit(pair.other))
        close(grid, search.case, search.level, search.meter)
    if grid.broken:
        search.trouble[grid.broken - 1] += 1
        return 0
    search.found += 1
    if search.answers != NULL:
        for item in range(search.case.size):
            search.answers.push_back(grid.rows[item].sure)
    return 0


cdef inline int count_from(Search* search, Grid* grid, uint64_t limit) except -1 nogil:
    search.found, search.limit = 0, limit
    return explore(search, grid)
