"""The sixteen ways to turn, mirror and relabel a board, and the canonical one among them."""

from libc.stdint cimport uint32_t, uint64_t

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.symmetries cimport FLIP_COLS, FLIP_ROWS, RELABEL, SYMMETRIES, TRANSPOSE
from fastzip.games.takuzu.kernel.board cimport Board, Line, clear, every_line, length_of, line_count


cdef inline uint32_t backwards(uint32_t mask, int length) noexcept nogil:
    mask = mask >> 1 & 0x55555555u | (mask & 0x55555555u) << 1
    mask = mask >> 2 & 0x33333333u | (mask & 0x33333333u) << 2
    mask = mask >> 4 & 0x0F0F0F0Fu | (mask & 0x0F0F0F0Fu) << 4
    mask = mask >> 8 & 0x00FF00FFu | (mask & 0x00FF00FFu) << 8
    return (mask >> 16 | mask << 16) >> (MAX_SIDE - length)


cdef inline int source_of(const Board* board, int symmetry, int index) noexcept nogil:
    """The board's line that the symmetry brings to this index."""
    if symmetry & TRANSPOSE:
        index += board.rows if index < board.cols else -board.cols
    if index < board.rows:
        return board.rows - 1 - index if symmetry & FLIP_ROWS else index
    return line_count(board) - 1 - (index - board.rows) if symmetry & FLIP_COLS else index


cdef inline bint reverses(const Board* board, int symmetry, int source) noexcept nogil:
    return symmetry & (FLIP_COLS if source < board.rows else FLIP_ROWS) != 0


cdef inline Line _turned_line(const Board* board, int symmetry, int index) noexcept nogil:
    cdef int source = source_of(board, symmetry, index)
    cdef int length = length_of(board, source)
    cdef Line line = board.lines[source]
    if symmetry & RELABEL:
        line.has[0], line.has[1] = line.has[1], line.has[0]
    if reverses(board, symmetry, source):
        line.has[0] = backwards(line.has[0], length)
        line.has[1] = backwards(line.has[1], length)
        line.same = backwards(line.same, length - 1)
        line.differ = backwards(line.differ, length - 1)
    return line


cdef inline void turn(Board* target, const Board* board, int symmetry) noexcept nogil:
    cdef int index
    if symmetry & TRANSPOSE:
        clear(target, board.cols, board.rows, board.distinct)
    else:
        clear(target, board.rows, board.cols, board.distinct)
    for index in range(line_count(board)):
        target.lines[index] = _turned_line(board, symmetry, index)
    target.changed = every_line(target)


cdef inline int canonical_symmetry(const Board* board) noexcept nogil:
    """Of those that leave no more rows than columns, the one whose lines sort first."""
    cdef int best = TRANSPOSE if board.rows > board.cols else 0, symmetry
    for symmetry in range(best + 1, 2 * SYMMETRIES):
        if board.rows != board.cols and (symmetry ^ best) & TRANSPOSE:
            continue
        if _sorts_before(board, symmetry, best):
            best = symmetry
    return best


cdef inline bint _sorts_before(const Board* board, int symmetry, int rival) noexcept nogil:
    cdef Line one, other
    cdef int index
    for index in range(line_count(board)):
        one, other = _turned_line(board, symmetry, index), _turned_line(board, rival, index)
        if _givens_key(&one) != _givens_key(&other):
            return _givens_key(&one) < _givens_key(&other)
        if _signs_key(&one) != _signs_key(&other):
            return _signs_key(&one) < _signs_key(&other)
    return False


cdef inline uint64_t _givens_key(const Line* line) noexcept nogil:
    return <uint64_t>line.has[1] << MAX_SIDE | line.has[0]


cdef inline uint64_t _signs_key(const Line* line) noexcept nogil:
    return <uint64_t>line.differ << MAX_SIDE | line.same
