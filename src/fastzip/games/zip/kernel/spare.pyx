"""Which clues of a unique puzzle could go: a count to two without each, on one board."""

from libc.stdint cimport uint16_t, uint64_t

from fastzip._native.meter cimport Meter, meter_for
from fastzip.games.zip.kernel.board cimport (
    Board, Tally, drop, put, read_board, read_square, start_tally,
)
from fastzip.games.zip.kernel.branching cimport Blame, clear_blame
from fastzip.games.zip.kernel.learning cimport learn
from fastzip.games.zip.kernel.search cimport patience_for, search


def spare_clues(puzzle, budget):
    """Each as its field and its square."""
    cdef Board board
    cdef Blame blame
    cdef Meter meter = meter_for(budget)
    cdef uint64_t* marked
    cdef int square, i
    cdef list spare = []
    read_board(&board, puzzle)
    clear_blame(&blame, board.size)
    for i in range(1, board.number_count - 1):
        if is_unique_without_number(&board, i, &blame, &meter):
            spare.append(("numbers", puzzle.numbers[i]))
    for field in ("straights", "turns"):
        marked = &board.straights[0] if field == "straights" else &board.turns[0]
        for mark in getattr(puzzle, field):
            square = read_square(mark, board.rows, board.cols)
            drop(marked, square)
            if is_unique(&board, &blame, &meter):
                spare.append((field, mark))
            put(marked, square)
    return spare


cdef int is_unique_without_number(Board* board, int index, Blame* blame, Meter* meter) except -1:
    cdef uint16_t square = board.numbers[index]
    cdef int i
    board.number_count -= 1
    for i in range(index, board.number_count):
        board.numbers[i] = board.numbers[i + 1]
    cdef int found = is_unique(board, blame, meter)
    for i in range(board.number_count, index, -1):
        board.numbers[i] = board.numbers[i - 1]
    board.numbers[index] = square
    board.number_count += 1
    return found


cdef int is_unique(Board* board, Blame* blame, Meter* meter) except -1:
    cdef Tally tally
    start_tally(&tally, 2)
    with nogil:
        if not search(board, &tally, blame, patience_for(board), meter):
            learn(board, &tally, meter)
    return tally.found == 1
