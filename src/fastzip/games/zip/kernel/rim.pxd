"""The crossing argument, for the squares round the outside of the board.

Cut the trail anywhere: its two parts cannot cross, so round the rim they cannot alternate. If two
early squares part a third from a late one, the third is early too. So the rim rises once and
falls once, which bounds the leg of every square on it.

A link that is ruled out opens the *face* behind it to the outside, so the rim can also be traced
through such gaps. A deduction then rests on the gaps that lead to its squares.
"""

from libcpp.vector cimport vector

from fastzip._native.limits cimport MAX_SQUARES
from fastzip.games.zip.kernel.board cimport holds
from fastzip._native.clauses cimport FALSE, TRUE, fail, imply
from fastzip.games.zip.kernel.legs cimport (
    ALL_WAYS, EAST, HIGH, LOW, NORTH, NO_NUMBER, Cell, Model, stronger_bound, weakest_bound,
)


cdef enum:
    OUTSIDE = 0
    UNKNOWN = -1


cdef cppclass Rim:
    vector[int] squares  # clockwise; one that the rim touches twice is there twice
    vector[int] times  # scratch space, twice round
    vector[int] best_ahead
    vector[int] touched  # the face at which each square is met; empty if no gap is used
    vector[int] faces  # by 4 * square + way: the one to the left of that way out
    vector[int] gaps  # by face: the link through which it was entered
    vector[int] parents  # and the face before that


cdef inline int trace_rim(Rim* rim, Model* model) except -1 nogil:
    """Walk round the outside with the left hand on the wall."""
    cdef int start = 0, way, square, first_way
    while not holds(model.board.squares, start):
        start += 1
    if model.cells[start].off == ALL_WAYS:
        return 0
    square = start
    way = first_way = _leftmost(&model.cells[start], EAST)
    while rim.squares.empty() or square != start or way != first_way:
        rim.squares.push_back(square)
        model.cells[square].is_on_rim = True
        square += model.step[way]
        way = _leftmost(&model.cells[square], way)
    rim.times.resize(2 * rim.squares.size())
    rim.best_ahead.resize(2 * rim.squares.size())
    return 0


cdef inline int _leftmost(const Cell* cell, int heading) noexcept nogil:
    cdef int way = (heading + 3) & 3
    while cell.link[way] == FALSE:
        way = (way + 1) & 3
    return way


cdef inline int _first_turn(const Model* model) noexcept nogil:
    """A way out of the first square that has the outside on its left."""
    cdef int start = 0
    while not holds(model.board.squares, start):
        start += 1
    return 4 * start + NORTH


cdef inline int _next_turn(const Model* model, int turn, bint is_shut) noexcept nogil:
    """Look further clockwise, or else take the way and look left."""
    if is_shut:
        return turn & ~3 | (turn + 1) & 3
    return 4 * ((turn >> 2) + model.step[turn & 3]) + ((turn + 3) & 3)


cdef inline int _find_faces(Rim* rim, const Model* model) except -1 nogil:
    cdef int start, turn, count = 0
    rim.faces.assign(4 * model.board.size, UNKNOWN)
    for start in range(-1, 4 * model.board.size):
        turn = _first_turn(model) if start < 0 else start
        count += rim.faces[turn] == UNKNOWN
        while rim.faces[turn] == UNKNOWN:
            rim.faces[turn] = count - 1
            turn = _next_turn(model, turn, model.cells[turn >> 2].link[turn & 3] == FALSE)
    rim.parents.resize(count)
    return 0


cdef inline int check_gaps(Rim* rim, Model* model) except -1 nogil:
    """Trace the rim through the gaps, entering each face once, and apply the argument to it."""
    cdef int first = _first_turn(model), turn = first, link, face, beyond
    cdef const Cell* cell
    cdef bint is_shut
    if rim.faces.empty():
        _find_faces(rim, model)
    rim.squares.clear()
    rim.touched.clear()
    rim.gaps.assign(rim.parents.size(), UNKNOWN)
    rim.gaps[<int>OUTSIDE] = TRUE
    while True:
        cell, face = &model.cells[turn >> 2], rim.faces[turn]
        link, beyond = cell.link[turn & 3], rim.faces[_next_turn(model, turn, True)]
        is_shut = link == FALSE or link == rim.gaps[face]
        if not is_shut and cell.off >> (turn & 3) & 1 and rim.gaps[beyond] == UNKNOWN:
            is_shut, rim.gaps[beyond], rim.parents[beyond] = True, link, face
        if not is_shut:
            rim.squares.push_back(turn >> 2)
            rim.touched.push_back(face)
        turn = _next_turn(model, turn, is_shut)
        if turn == first:
            break
    if not rim.squares.empty():
        rim.times.resize(2 * rim.squares.size())
        rim.best_ahead.resize(2 * rim.squares.size())
        _level_rim(rim, model, LOW)
        _level_rim(rim, model, HIGH)
    return 0


cdef inline int check_rim(Rim* rim, Model* model) except -1 nogil:
    if model.rim_changed and not model.sat.failed and not rim.squares.empty():
        model.rim_changed = False
        _level_rim(rim, model, LOW)
        _level_rim(rim, model, HIGH)
    return 0


cdef inline int _time(const Cell* cell, int side) noexcept nogil:
    """A bound in half legs, so that the number at index i is at 2i and leg i is at 2i + 1."""
    if cell.number != NO_NUMBER:
        return 2 * cell.number * (1 - 2 * side)
    return 2 * cell.bound[side] + 1 - 2 * side


cdef inline int _why_time(const Model* model, int square, int side, int time) noexcept nogil:
    """A false literal that a square would need in order to break a bound on its time."""
    cdef const Cell* cell = &model.cells[square]
    if cell.number != NO_NUMBER:
        return FALSE
    return weakest_bound(model, cell, side, (time + 2 * side) >> 1) ^ 1


cdef inline int _level_rim(Rim* rim, Model* model, int side) except -1 nogil:
    """For LOW: seen from the earliest square, whatever lies between two late ones is as late."""
    cdef int length = rim.squares.size(), origin = 0, extreme = -2 * MAX_SQUARES
    cdef int i, time, behind, ahead
    cdef int* times = rim.times.data()
    cdef const Cell* cell
    for i in range(length):
        cell = &model.cells[rim.squares[i]]
        times[i] = times[length + i] = _time(cell, side)
        time = _time(cell, side ^ 1)
        if time > extreme:
            origin, extreme = i, time
    ahead = origin + length - 1
    for i in range(origin + length - 1, origin, -1):
        if times[i] >= times[ahead]:
            ahead = i
        rim.best_ahead[i] = ahead
    behind = origin + 1
    for i in range(origin + 1, origin + length):
        if times[i] >= times[behind]:
            behind = i
        time = min(times[behind], times[rim.best_ahead[i]])
        if time > times[i] and time + extreme > 0:
            _raise_time(rim, model, i, side, time, origin, behind)
    return 0


cdef inline int _raise_time(
    Rim* rim, Model* model, int place, int side, int time, int origin, int behind
) except -1 nogil:
    cdef int length = rim.squares.size(), square = rim.squares[place % length]
    cdef vector[int]* reason = &model.reason
    reason.clear()
    _cite_place(rim, model, behind, side, time)
    _cite_place(rim, model, rim.best_ahead[place], side, time)
    _cite_place(rim, model, origin, side ^ 1, 1 - time)
    _cite_gaps(rim, model, place)
    if model.cells[square].number != NO_NUMBER:
        return fail(&model.sat, reason.data(), reason.size())
    cdef int literal = stronger_bound(model, square, side, (time + 2 * side) >> 1)
    return imply(&model.sat, literal, reason.data(), reason.size())


cdef inline int _cite_place(Rim* rim, Model* model, int place, int side, int time) except -1 nogil:
    model.reason.push_back(_why_time(model, rim.squares[place % rim.squares.size()], side, time))
    return _cite_gaps(rim, model, place)


cdef inline int _cite_gaps(Rim* rim, Model* model, int place) except -1 nogil:
    cdef int face = OUTSIDE if rim.touched.empty() else rim.touched[place % rim.touched.size()]
    while face != OUTSIDE:
        model.reason.push_back(rim.gaps[face])
        face = rim.parents[face]
    return 0
