"""The Python face of the counter."""

from libc.stdint cimport uint64_t

from fastzip._native.meter cimport Meter, meter_for
from fastzip.games.takuzu.kernel.board cimport Board
from fastzip.games.takuzu.kernel.convert cimport grid_of, load_puzzle
from fastzip.games.takuzu.kernel.search cimport (
    Search, begin, close_search, last_answer, next_answer, open_search,
)


def count(puzzle, uint64_t limit, budget):
    """The number of answers, or `limit` if there are that many."""
    cdef Meter meter = meter_for(budget)
    cdef Board board
    cdef Search search
    cdef uint64_t found = 0
    load_puzzle(&board, puzzle)
    open_search(&search, &board, &meter)
    try:
        with nogil:
            begin(&search, &board)
            while found < limit and next_answer(&search):
                found += 1
    finally:
        close_search(&search)
    return found


def answers(puzzle, uint64_t limit, budget):
    """Every answer, or `limit` of them."""
    cdef Meter meter = meter_for(budget)
    cdef Board board
    cdef Search search
    cdef int more
    load_puzzle(&board, puzzle)
    open_search(&search, &board, &meter)
    found = []
    try:
        begin(&search, &board)
        while <uint64_t>len(found) < limit:
            with nogil:
                more = next_answer(&search)
            if not more:
                break
            found.append(grid_of(last_answer(&search)))
    finally:
        close_search(&search)
    return found
