"""Which clues of a unique puzzle could go: a search for a rival without each, on one board."""

from libc.stdint cimport uint16_t, uint64_t
from libc.string cimport memset
from libcpp.vector cimport vector

from fastzip._native.meter cimport Meter, meter_for
from fastzip.games.zip.kernel.board cimport (
    Board, LinkSet, Tally, drop, put, read_board, read_square, start_tally,
)
from fastzip.games.zip.kernel.branching cimport Blame, clear_blame
from fastzip.games.zip.kernel.learning cimport learn
from fastzip.games.zip.kernel.search cimport patience_for, search


cdef struct Work:
    Board board
    Blame blame
    Meter meter
    LinkSet answer


def spare_clues(puzzle, budget):
    """Each as its field and its square."""
    cdef Work work
    cdef Board* board = &work.board
    cdef uint64_t* squares
    cdef int square, i
    cdef list spare = []
    read_board(board, puzzle)
    clear_blame(&work.blame, board.size)
    work.meter = meter_for(budget)
    if not find_answer(&work):
        return spare
    for i in range(1, board.number_count - 1):
        if is_unique_without_number(&work, i):
            spare.append(("numbers", puzzle.numbers[i]))
    for signs, field in ((puzzle.straights, "straights"), (puzzle.turns, "turns")):
        for sign in signs:
            squares = &board.straights[0] if field == "straights" else &board.turns[0]
            square = read_square(sign, board.rows, board.cols)
            drop(squares, square)
            if is_unique(&work):
                spare.append((field, sign))
            put(squares, square)
    return spare


cdef int find_answer(Work* work) except -1:
    cdef Tally tally
    cdef vector[uint16_t] trail
    cdef size_t i
    cdef int square
    cdef bint is_south
    start_tally(&tally, 1)
    tally.trails = &trail
    seek(work, &tally)
    memset(&work.answer, 0, sizeof(LinkSet))
    for i in range(1, trail.size()):
        is_south = abs(<int>trail[i] - <int>trail[i - 1]) == work.board.cols
        square = min(trail[i], trail[i - 1])
        put(&work.answer.south[0] if is_south else &work.answer.east[0], square)
    return tally.found


cdef int is_unique_without_number(Work* work, int index) except -1:
    cdef Board* board = &work.board
    cdef uint16_t square = board.numbers[index]
    cdef int i
    board.number_count -= 1
    for i in range(index, board.number_count):
        board.numbers[i] = board.numbers[i + 1]
    cdef int found = is_unique(work)
    for i in range(board.number_count, index, -1):
        board.numbers[i] = board.numbers[i - 1]
    board.numbers[index] = square
    board.number_count += 1
    return found


cdef int is_unique(Work* work) except -1:
    cdef Tally tally
    start_tally(&tally, 1)
    tally.known = &work.answer
    seek(work, &tally)
    return not tally.found


cdef int seek(Work* work, Tally* tally) except -1:
    with nogil:
        if not search(&work.board, tally, &work.blame, patience_for(&work.board), &work.meter):
            learn(&work.board, tally, &work.meter)
    return 0
