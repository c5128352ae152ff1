"""The Python face of the complete search."""

from libc.stdint cimport uint8_t, uint64_t

from fastzip.errors import GaveUp

from fastzip.games.tracks.kernel.board cimport Board, col_of, row_of
from fastzip.games.tracks.kernel.convert cimport checked_plan, load
from fastzip.games.tracks.kernel.ideas cimport follow
from fastzip.games.tracks.kernel.search cimport (
    Search, free_search, new_search, next_answer, start_search,
)


cdef enum:
    MAX_LISTED_SQUARES = 1 << 24


def count(bytes plan not None, uint64_t limit, budget):
    """The number of answers, up to `limit`."""
    cdef const uint8_t* clues = checked_plan(plan)
    cdef Search* search = new_search(budget)
    cdef uint64_t found = 0
    try:
        with nogil:
            load(&search.board, clues)
            start_search(search)
            while found < limit and next_answer(search):
                found += 1
    finally:
        free_search(search)
    return found


def answers(bytes plan not None, uint64_t limit, budget):
    """Up to `limit` tracks, each as its squares from the end that comes first in the plan."""
    cdef const uint8_t* clues = checked_plan(plan)
    cdef Search* search = new_search(budget)
    cdef int found, listed = 0
    cdef list tracks = []
    cdef dict squares = {}
    try:
        with nogil:
            load(&search.board, clues)
            start_search(search)
        while <uint64_t>len(tracks) < limit:
            with nogil:
                found = next_answer(search)
            if not found:
                break
            tracks.append(_track(&search.board, squares))
            listed += len(tracks[len(tracks) - 1])
            if listed > MAX_LISTED_SQUARES:
                raise GaveUp("there are too many answers to hold in memory")
    finally:
        free_search(search)
    return tracks


cdef tuple _track(Board* board, dict squares):
    """The finished track. `squares` lets many answers share one tuple a square."""
    cdef int i, cell
    cdef list track = []
    for i in range(follow(board, board.gates[0], board.area)):
        cell = board.area[i]
        track.append(squares.setdefault(cell, (row_of(cell), col_of(cell))))
    return tuple(track)
