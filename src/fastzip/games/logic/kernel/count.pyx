"""The Python face of the counter."""

from libc.stdint cimport uint64_t
from libcpp.vector cimport vector

from fastzip._native.limits cimport EXPERT
from fastzip._native.meter cimport Meter, meter_for
from fastzip.games.logic.kernel.board cimport SIDE, Board, Case, Grid, Items, clear_grid, take
from fastzip.games.logic.kernel.closure cimport enter_clues
from fastzip.games.logic.kernel.search cimport Search, begin_search, count_from

from fastzip.errors import GaveUp


cdef enum:
    MOST_ANSWERS = 1 << 20  # as Python tuples, this many take up to 1 GB


cdef uint64_t search_case(
    const Case* case, uint64_t limit, vector[Items]* answers, budget
) except? 0:
    cdef Meter meter = meter_for(budget)
    cdef Search search
    cdef Grid grid
    with nogil:
        begin_search(&search, case, &meter)
        search.answers = answers
        clear_grid(&grid, case)
        enter_clues(&grid, case, 0, EXPERT, &meter)
        count_from(&search, &grid, limit)
    return search.found


cdef tuple indexes(Items group):
    cdef list numbers = []
    while group:
        numbers.append(take(&group) % SIDE)
    return tuple(numbers)


def count(Board board not None, uint64_t limit, budget):
    return search_case(&board.case, limit, NULL, budget)


def answers(Board board not None, uint64_t limit, budget):
    cdef vector[Items] groups
    cdef size_t size = board.case.size, answer, row
    cdef uint64_t most = MOST_ANSWERS + 1
    cdef size_t found = <size_t>search_case(&board.case, min(limit, most), &groups, budget)
    if found > MOST_ANSWERS:
        raise GaveUp("there are too many answers to hold in memory")
    answers = []
    for answer in range(found):
        if answer % 1024 == 1023:
            budget.check()
        rows = [indexes(groups[answer * size + row]) for row in range(size)]
        answers.append(tuple(rows))
    return answers
