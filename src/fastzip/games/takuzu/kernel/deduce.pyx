"""The Python face of the technique solver. It works in the canonical orientation."""

from libc.stdint cimport uint32_t, uint64_t
from libcpp.vector cimport vector

from fastzip._native.features cimport Steps, by_name, finish_steps
from fastzip._native.limits cimport EASY, EXPERT, MEDIUM, UNFAIR
from fastzip._native.meter cimport Meter, meter_for
from fastzip._native.symmetries cimport RELABEL
from fastzip._native.words cimport lowest
from fastzip.games.takuzu.kernel.board cimport (
    Board, Line, bit, empty, is_full, length_of, line_bit, line_count,
)
from fastzip.games.takuzu.kernel.convert cimport grid_of, load_grid, load_puzzle, signs_of, spelt
from fastzip.games.takuzu.kernel.features cimport count_steps
from fastzip.games.takuzu.kernel.ideas cimport WHAT_IF, Move, name_of
from fastzip.games.takuzu.kernel.lines cimport line_options
from fastzip.games.takuzu.kernel.long_what_ifs cimport long_what_if as find_long_what_if
from fastzip.games.takuzu.kernel.steps cimport (
    Tally, Walker, advance, count_moves, level_of, start_walk, uses_by_name,
)
from fastzip.games.takuzu.kernel.symmetry cimport (
    backwards, canonical_symmetry, reverses, source_of, turn,
)
from fastzip.games.takuzu.kernel.what_ifs cimport Prober


def canonical(puzzle):
    """The givens, ties and crosses in the canonical orientation."""
    cdef Board board, turned
    load_puzzle(&board, puzzle)
    turn(&turned, &board, canonical_symmetry(&board))
    return grid_of(&turned), signs_of(&turned, True), signs_of(&turned, False)


def rate(puzzle, budget):
    """A unique puzzle's level, counted from 0, and the uses of each technique; None if unfair."""
    cdef Meter meter = meter_for(budget)
    cdef Board board
    cdef Prober prober
    cdef Tally tally
    cdef int level
    load_puzzle(&board, puzzle)
    prober.meter = &meter
    prober.answer = NULL
    with nogil:
        level = level_of(&prober, &board, EXPERT)
        if level != UNFAIR:
            count_moves(&prober, &board, level, &tally)
    return None if level == UNFAIR else (level, uses_by_name(&tally))


def walk(puzzle, grid, int level, int limit, budget):
    """Up to `limit` moves from the squares in `grid`, each with its chain, and whether they end."""
    if not EASY <= level <= EXPERT:
        raise ValueError("there is no such level")
    cdef Meter meter = meter_for(budget)
    cdef Board board
    cdef Prober prober
    cdef Walker walker
    cdef Move move
    cdef int moved, link
    load_puzzle(&board, puzzle)
    cdef int symmetry = canonical_symmetry(&board)
    load_grid(&board, grid)
    prober.meter = &meter
    start_walk(&walker, &prober, &board, symmetry, level)
    moves = []
    while len(moves) < limit:
        with nogil:
            moved = advance(&walker, &move)
        if not moved:
            break
        chain = [
            _turned_back(&board, symmetry, &prober.chain[link])
            for link in reversed(range(prober.chain_length if move.kind == WHAT_IF else 0))
        ]
        moves.append((_turned_back(&board, symmetry, &move), chain))
    return moves, is_full(&walker.board)


def long_what_if(puzzle, grid, budget):
    """The chain of a long what-if from a `grid` that leaves no other move, or an empty one."""
    cdef Meter meter = meter_for(budget)
    cdef Board board
    cdef Prober prober
    cdef Walker walker
    cdef Move move
    cdef vector[Move] chain
    load_puzzle(&board, puzzle)
    cdef int symmetry = canonical_symmetry(&board)
    load_grid(&board, grid)
    prober.meter = &meter
    start_walk(&walker, &prober, &board, symmetry, MEDIUM)
    with nogil:
        # Looking for a move also reads every line, which each supposition is then spared.
        if not advance(&walker, &move):
            find_long_what_if(&walker, &chain)
    moves = []
    for move in chain:
        moves.append(_turned_back(&board, symmetry, &move))
    return moves[::-1]


def features(puzzle, answer, budget):
    """The features of a unique puzzle's solve."""
    cdef Meter meter = meter_for(budget)
    cdef Board board, full, turned
    cdef Prober prober
    cdef Walker walker
    cdef Steps steps
    cdef int level
    load_puzzle(&board, puzzle)
    cdef int symmetry = canonical_symmetry(&board)
    full = board
    load_grid(&full, answer)
    turn(&turned, &full, symmetry)
    prober.meter, prober.answer = &meter, &full
    with nogil:
        level = level_of(&prober, &board, EXPERT)
        start_walk(&walker, &prober, &board, symmetry, MEDIUM if level == UNFAIR else level)
        prober.answer = &turned
        count_steps(&walker, &steps, &turned)
    return by_name(finish_steps(&steps))


def ways(puzzle, grid, int index, int limit):
    """Up to `limit` ways to finish one line of `grid` by itself: rows first, then columns."""
    cdef Board board
    load_puzzle(&board, puzzle)
    load_grid(&board, grid)
    if not 0 <= index < line_count(&board):
        raise ValueError("there is no such line")
    found = []
    _list_ways(board.lines[index], length_of(&board, index), limit, found)
    return found


cdef int _list_ways(Line line, int length, int limit, list found) except -1:
    cdef uint32_t free = empty(&line, length)
    cdef Line further
    cdef int value
    if len(found) >= limit or not line_options(&line, length).can_be[0]:
        return 0
    if not free:
        found.append(spelt(&line, length))
        return 0
    for value in range(2):
        further = line
        further.has[value] |= bit(lowest(free))
        _list_ways(further, length, limit, found)
    return 0


cdef tuple _turned_back(const Board* board, int symmetry, const Move* move):
    """A move as the caller's board has it, with each mask as a list of places in the line."""
    cdef int source = source_of(board, symmetry, move.line), index
    cdef int zero = symmetry & RELABEL != 0
    cdef uint64_t others = 0
    for index in range(line_count(board) if move.others else 0):
        if move.others & line_bit(index):
            others |= line_bit(source_of(board, symmetry, index))
    return (
        name_of(move.kind),
        source,
        _places(board, symmetry, source, move.sets[zero]),
        _places(board, symmetry, source, move.sets[1 - zero]),
        _places(board, symmetry, source, move.because),
        _places(board, symmetry, source, move.reserved),
        _members(others),
    )


cdef list _places(const Board* board, int symmetry, int source, uint32_t squares):
    if reverses(board, symmetry, source):
        squares = backwards(squares, length_of(board, source))
    return _members(squares)


cdef list _members(uint64_t mask):
    members = []
    while mask:
        members.append(lowest(mask))
        mask &= mask - 1
    return members
