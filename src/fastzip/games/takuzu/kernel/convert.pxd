"""Between boards and a puzzle's fields. Whatever comes from Python is checked."""

from cpython.unicode cimport PyUnicode_DecodeASCII
from libc.stdint cimport uint32_t

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.words cimport lowest
from fastzip.games.takuzu.kernel.board cimport Board, Line, add_sign, bit, clear, empty_in, fill


cdef inline int start_board(Board* board, int rows, int cols, bint distinct) except -1:
    if not (0 < rows <= MAX_SIDE and 0 < cols <= MAX_SIDE) or (rows | cols) & 1:
        raise ValueError("the sides must be even, from 2 to 32")
    clear(board, rows, cols, distinct)
    return 0


cdef inline int load_puzzle(Board* board, object puzzle) except -1:
    start_board(board, puzzle.rows, puzzle.cols, puzzle.distinct_lines)
    load_grid(board, puzzle.givens)
    _load_signs(board, puzzle.same, True)
    _load_signs(board, puzzle.differ, False)
    return 0


cdef inline int load_grid(Board* board, object grid) except -1:
    """Write the 0s and 1s of row strings in the squares that are still empty."""
    cdef bytes squares = "".join(grid).encode()
    if len(squares) != board.rows * board.cols:
        raise ValueError("the grid does not fit the board")
    cdef const char* symbols = squares
    cdef uint32_t zeros, ones
    cdef int row, col
    for row in range(board.rows):
        zeros = ones = 0
        for col in range(board.cols):
            zeros |= <uint32_t>(symbols[row * board.cols + col] == c"0") << col
            ones |= <uint32_t>(symbols[row * board.cols + col] == c"1") << col
        fill(board, row, 0, zeros & empty_in(board, row))
        fill(board, row, 1, ones & empty_in(board, row))
    return 0


cdef inline int _load_signs(Board* board, object links, bint alike) except -1:
    cdef int row, col, last_row, last_col
    for (row, col), (last_row, last_col) in links:
        if not (0 <= row <= last_row < board.rows and 0 <= col <= last_col < board.cols):
            raise ValueError("a sign is off the board")
        if last_row - row + last_col - col != 1:
            raise ValueError("a sign is not between neighbours")
        if row == last_row:
            add_sign(board, row, col, alike)
        else:
            add_sign(board, board.rows + col, row, alike)
    return 0


cdef inline str spelt(const Line* line, int length):
    cdef char symbols[MAX_SIDE]
    cdef int place
    for place in range(length):
        symbols[place] = (
            c"1" if line.has[1] & bit(place) else c"0" if line.has[0] & bit(place) else c"."
        )
    return PyUnicode_DecodeASCII(symbols, length, NULL)


cdef inline tuple grid_of(const Board* board):
    cdef int row
    return tuple([spelt(&board.lines[row], board.cols) for row in range(board.rows)])


cdef inline tuple signs_of(const Board* board, bint alike):
    """The ties or the crosses, as sorted pairs of squares."""
    cdef list links = []
    cdef uint32_t signs
    cdef int index, place, col
    for index in range(board.rows + board.cols):
        signs = board.lines[index].same if alike else board.lines[index].differ
        while signs:
            place, col = lowest(signs), index - board.rows
            signs &= signs - 1
            if col < 0:
                links.append(((index, place), (index, place + 1)))
            else:
                links.append(((place, col), (place + 1, col)))
    links.sort()
    return tuple(links)
