"""The Python face of the Zip engine: counting, and reshaping a trail at random."""

from libc.stdint cimport int64_t, uint16_t
from libcpp.vector cimport vector

from fastzip._native.limits cimport MAX_SIDE, MAX_SQUARES
from fastzip._native.meter cimport Meter, meter_for
from fastzip._native.rng cimport Random, Rng
from fastzip._native.rows cimport LEFT, Rows, counts_of, has_next, next_row, open_rows
from fastzip.games.zip.kernel.board cimport Board, Tally, read_row, squares_as_tuples, start_tally
from fastzip.games.zip.kernel.count cimport EITHER, LEARNING, PLAIN, count_board, tally_up
from fastzip.games.zip.kernel.random_answer cimport (
    Trail, draw_signs, draw_trail, holes_of, sample, spare_links, unframed, wall_on,
)

cdef dict ENGINES = {None: EITHER, "plain": PLAIN, "learning": LEARNING}


def count(puzzle, int64_t limit, budget, /):
    """The number of answers, up to a limit."""
    cdef Board board
    cdef Tally tally
    start_tally(&tally, limit)
    tally_up(&board, &tally, puzzle, EITHER, budget)
    return tally.found


def count_rows(bytes cells not None, int rows, int cols, int64_t limit, int64_t few, budget):
    """A board with `few` answers is not counted on up to the limit, but left."""
    cdef Rows table
    cdef Board board
    cdef Tally tally
    open_rows(&table, cells, rows, cols, 6 * rows * cols, min(limit, few), budget)
    with nogil:
        while has_next(&table):
            if read_row(&board, next_row(&table), rows, cols):
                start_tally(&tally, min(limit, few))
                count_board(&board, &tally, EITHER, &table.meter)
                table.counts.push_back(LEFT if few == tally.found < limit else tally.found)
            else:
                table.counts.push_back(LEFT)
    return counts_of(&table)


def answers(puzzle, int64_t limit, budget, engine=None):
    """Distinct answers, up to a limit."""
    cdef Board board
    cdef Tally tally
    cdef vector[uint16_t] trails
    cdef int64_t i
    start_tally(&tally, limit)
    tally.trails = &trails
    tally_up(&board, &tally, puzzle, ENGINES[engine], budget)
    return [
        squares_as_tuples(&trails[i * board.length], board.length, board.cols)
        for i in range(tally.found)
    ]


def search_cost(puzzle, int64_t limit, budget, engine=None):
    """The count, and the nodes that it took: the same on every platform."""
    cdef Board board
    cdef Tally tally
    start_tally(&tally, limit)
    tally_up(&board, &tally, puzzle, ENGINES[engine], budget)
    return tally.found, tally.nodes


def random_answer(
    int rows, int cols, int walls, int holes, int straights, int turns, Random random not None,
    budget,
):
    """A trail with its walls, straights, turns and holes; None if it has no room for the walls."""
    cdef Trail trail
    cdef uint16_t links[2 * MAX_SQUARES + 1]
    cdef Rng* rng = &random.state
    cdef Meter meter = meter_for(budget)
    if not (0 < rows <= MAX_SIDE and 0 < cols <= MAX_SIDE and 0 <= holes <= rows * cols - 2):
        raise ValueError("the board's size is out of range")
    if min(walls, straights, turns) < 0:
        raise ValueError("a count is negative")
    with nogil:
        draw_trail(&trail, rows, cols, holes, rng, &meter)
    cdef int spare = spare_links(&trail, links)
    if spare < walls:
        return None
    built = tuple([wall_on(link) for link in sample(links, spare, walls, rng)])
    straight_signs = draw_signs(&trail, True, straights, rng)
    turn_signs = draw_signs(&trail, False, turns, rng)
    squares = unframed(trail.squares, trail.length)
    return squares, built, straight_signs, turn_signs, holes_of(&trail)
