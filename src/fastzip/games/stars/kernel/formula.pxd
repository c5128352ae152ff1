"""A board's rules as clauses, for the learning search.

A unit counts its stars with variables "at least j of them lie in the first i places". Two
neighbouring lines are counted together as well, which leaves their stars very little play, and a
region is counted by boxes of 2x2, which hold one star at most.
"""

from libcpp.vector cimport vector

from fastzip._native.clauses cimport (
    FALSE, TRUE, Clauses, new_literal, offer, require, start_clauses,
)
from fastzip.games.stars.kernel.board cimport Board


cdef cppclass Formula:
    Clauses sat
    vector[int] places  # of the unit being counted: a literal for each
    vector[int] counts  # its literals, by place and number of stars


cdef inline int star_on(int square) noexcept nogil:
    return 2 * square + 2


cdef inline int state_rules(Formula* formula, const Board* board) except -1 nogil:
    cdef int side = board.side, square, _square, index, width
    start_clauses(&formula.sat, 4 * side * side * board.stars)
    for _square in range(side * side):
        _new_choice(formula)
    for square in range(side * (side - 1)):
        if square % side:
            _require(formula, star_on(square) ^ 1, star_on(square + side - 1) ^ 1, FALSE)
            _require(formula, star_on(square - 1) ^ 1, star_on(square + side) ^ 1, FALSE)
    for width in range(1, 3):
        for index in range(side - width + 1):
            _count_lines(formula, board, index, width, 1)
            _count_lines(formula, board, index, width, side)
    for index in range(side):
        _count_region(formula, board, index)
    return 0


cdef inline int _new_choice(Formula* formula) except -1 nogil:
    cdef int literal = new_literal(&formula.sat)
    offer(&formula.sat, literal >> 1)
    return literal


cdef inline int _require(Formula* formula, int one, int two, int three) except -1 nogil:
    cdef int literals[3]
    literals[0], literals[1], literals[2] = one, two, three
    return require(&formula.sat, literals, 3)


cdef inline int _add_place(Formula* formula, int* stars, int count) except -1 nogil:
    """Squares that touch each other. `stars` has room for one more literal."""
    cdef int i, place = stars[0]
    if count > 1:
        place = _new_choice(formula)
        for i in range(count):
            _require(formula, place, stars[i] ^ 1, FALSE)
        stars[count] = place ^ 1
        require(&formula.sat, stars, count + 1)
    formula.places.push_back(place)
    return 0


cdef inline int _count_lines(
    Formula* formula, const Board* board, int first, int width, int step
) except -1 nogil:
    """Rows if a step along them is 1, else columns."""
    cdef int stars[3]
    cdef int place, line, across = board.side + 1 - step
    formula.places.clear()
    for place in range(board.side):
        for line in range(width):
            stars[line] = star_on((first + line) * across + place * step)
        _add_place(formula, stars, width)
        if place:
            _require(formula, formula.places[place - 1] ^ 1, formula.places[place] ^ 1, FALSE)
    return _count_places(formula, width * board.stars, 2)


cdef inline int _count_region(Formula* formula, const Board* board, int region) except -1 nogil:
    cdef Board rest = board[0]
    cdef int stars[5]
    cdef int square, corner, count, i
    formula.places.clear()
    for square in range(board.side * board.side):
        if rest.region[square] != region:
            continue
        corner = square
        if square % board.side:
            corner -= _box(&rest, region, square - 1, stars) > _box(&rest, region, square, stars)
        count = _box(&rest, region, corner, stars)
        for i in range(count):
            rest.region[stars[i] // 2 - 1] = region + 1
        _add_place(formula, stars, count)
    return _count_places(formula, board.stars, 1)


cdef inline int _box(const Board* board, int region, int corner, int* stars) noexcept nogil:
    """List the region's part of the 2x2 box that has this top left corner."""
    cdef int side = board.side, count = 0, row, col
    for row in range(corner // side, min(corner // side + 2, side)):
        for col in range(corner % side, min(corner % side + 2, side)):
            stars[count] = star_on(row * side + col)
            count += board.region[row * side + col] == region
    return count


cdef inline int _count_places(Formula* formula, int stars, int gap) except -1 nogil:
    """Just so many of the places hold a star, and those lie `gap` apart or more."""
    cdef int length = formula.places.size(), width = stars + 2, done, number, star
    cdef int* now
    cdef int* before
    formula.counts.resize((length + 2) * width)
    for done in range(-1, length + 1):
        now = &formula.counts[(done + 1) * width]
        now[0] = TRUE
        for number in range(1, width):
            if number > stars or done <= gap * (number - 1):
                now[number] = FALSE
            elif length - done <= gap * (stars - number):
                now[number] = TRUE
            else:
                now[number] = _new_choice(formula)
            if done > 0:
                before, star = now - width, formula.places[done - 1]
                _require(formula, before[number] ^ 1, now[number], FALSE)
                _require(formula, now[number] ^ 1, (now - gap * width)[number - 1], FALSE)
                _require(formula, now[number] ^ 1, before[number], star)
                _require(formula, star ^ 1, before[number - 1] ^ 1, now[number])
    return _require(formula, formula.counts[(length + 1) * width + stars], FALSE, FALSE)
